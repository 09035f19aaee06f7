"""The one place that knows every view."""

from functools import partial

from goose_arcade.session import Session
from goose_arcade.ui.navigation import Screens
from goose_arcade.ui.screen import Screen
from goose_arcade.views.about import About
from goose_arcade.views.album import Album
from goose_arcade.views.all_home import AllHome
from goose_arcade.views.bench import Bench
from goose_arcade.views.button_request import ButtonRequest
from goose_arcade.views.controls import Controls
from goose_arcade.views.controls_check import ControlsCheck
from goose_arcade.views.cup_table import CupTable
from goose_arcade.views.decks import Decks
from goose_arcade.views.details import Details
from goose_arcade.views.editor import Editor
from goose_arcade.views.fair_dice import FairDice
from goose_arcade.views.forfeit_choice import ForfeitChoice
from goose_arcade.views.hand_out import HandOut
from goose_arcade.views.history import History
from goose_arcade.views.listing import Listing
from goose_arcade.views.naming import Naming
from goose_arcade.views.our_box import OurBox
from goose_arcade.views.pause import Pause
from goose_arcade.views.play import Play
from goose_arcade.views.player import PlayerOptions
from goose_arcade.views.players_in_game import PlayersInGame
from goose_arcade.views.practice import Practice
from goose_arcade.views.question import Question, SamePerson
from goose_arcade.views.race_title import RaceTitle
from goose_arcade.views.recap import Recap
from goose_arcade.views.records import Records
from goose_arcade.views.results import Results
from goose_arcade.views.rule_sets import RuleSets
from goose_arcade.views.rules_card import RulesCard
from goose_arcade.views.saved_games import SavedGames
from goose_arcade.views.scores import Scores
from goose_arcade.views.settings import SettingsPage
from goose_arcade.views.setup import Setup
from goose_arcade.views.square_guide import SquareGuide
from goose_arcade.views.trophy import Trophy


def _after_the_race(session: Session) -> Screen:
    if session.continues_between_races:
        return CupTable(session)
    all_come_home = session.race.rules.everyone_finishes and not session.race.cup_race
    return AllHome(session) if all_come_home else Results(session)


SCREENS: Screens[Screen] = Screens(
    welcome=partial(Setup, at_launch=True),
    setup=Setup,
    bench=Bench,
    player=PlayerOptions,
    naming=Naming,
    button_request=ButtonRequest,
    question=Question,
    same_person=SamePerson,
    scores=Scores,
    saved_games=SavedGames,
    settings=SettingsPage,
    controls=Controls,
    about=About,
    controls_check=ControlsCheck,
    practice=Practice,
    details=Details,
    decks=Decks,
    listing=Listing,
    album=Album,
    records=Records,
    rule_sets=RuleSets,
    rules_card=RulesCard,
    square_guide=SquareGuide,
    our_box=OurBox,
    forfeit_choice=ForfeitChoice,
    editor=Editor,
    play=Play,
    hand_out=HandOut,
    pause=Pause,
    history=History,
    players_in_game=PlayersInGame,
    results=_after_the_race,
    race_title=RaceTitle,
    cup_table=CupTable,
    trophy=Trophy,
    recap=Recap,
    fair_dice=FairDice,
)
