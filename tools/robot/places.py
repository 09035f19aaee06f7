"""A short way to every screen, in a random game, for the monkey."""

from collections.abc import Callable, Mapping
from dataclasses import replace
from random import Random

from goose_arcade.engine.cards import Quiz
from goose_arcade.engine.game import Throw
from goose_arcade.engine.players import COLOURS, Player
from goose_arcade.engine.race import CupRace, Race
from goose_arcade.engine.rules import Rules, Square
from goose_arcade.session import Lineup, Session
from goose_arcade.storage.rule_folder import BUILT_IN, built_in
from goose_arcade.ui.navigation import NameWanted
from goose_arcade.ui.screen import Screen
from goose_arcade.views.all_home import AllHome
from tools.robot.robot import Robot

# Every key from printed boxes, where the random games are played.
FROM_A_LID = Rules(
    name="From a lid",
    occupied="leap",
    one_die_from=57,
    geese=frozenset({54, 59}),
    squares={
        54: Square(picture="bridge", pay=1, forfeit="Flap your wings"),
        56: Square(picture="jail", hold=True, escape=6, rescue="passing"),
        58: Square(picture="well", wait=2, rescue="landing"),
        61: Square(forfeit="Sing a song", throw_again=True),
    },
)
LAST_RACE = 2


class Places:
    def __init__(self, robot: Robot, chance: Random) -> None:
        self._robot, self._chance = robot, chance
        to, lineup = robot.navigator.screens, Lineup(robot.app.files)
        self._from_setup: Mapping[str, Callable[[], Screen]] = {
            "Bench": lambda: to.bench(lineup),
            "PlayerOptions": lambda: to.player(lineup, 0),
            "Naming": lambda: to.naming(NameWanted("?", "Ann", 16, ["Bob"], ["Bob", "Cas"], len)),
            "ButtonRequest": lambda: to.button_request("?", lambda press: press.by_pad),
            "Question": lambda: to.question("?", "!", list),
            "SamePerson": lambda: to.same_person(lineup.players[0], "Anne", list, list),
            "Scores": to.scores,
            "SavedGames": to.saved_games,
            "SettingsPage": to.settings,
            "Controls": to.controls,
            "About": to.about,
            "ControlsCheck": to.controls_check,
            "Practice": to.practice,
            "Details": lambda: to.details(4),
            "Album": lambda: to.album(lineup.players[0]),
            "Decks": lambda: to.decks(chance.choice([None, lineup.players[0]])),
            "Listing": lambda: to.listing("?", "icons/cards", [("?", "!")] * 20),
            "Records": to.records,
            "RuleSets": lambda: to.rule_sets(4),
            "RulesCard": lambda: to.rules_card(self._rules()),
            "SquareGuide": lambda: to.square_guide(self._rules()),
            "Editor": lambda: to.editor(self._rules(), None, 4),
            "OurBox": lambda: to.our_box(chance.choice(("dutch", "spanish")), 4),
            "ForfeitChoice": lambda: to.forfeit_choice("", len),
        }
        # Each with the number of its race in a cup, if any, and whether that race is over.
        self._from_play: Mapping[str, tuple[int, bool, Callable[[Session], Screen]]] = {
            "Pause": (0, False, to.pause),
            "PlayersInGame": (0, False, to.players_in_game),
            "HandOut": (0, False, lambda session: to.hand_out(session.players)),
            "RaceTitle": (1, False, lambda session: to.race_title(session.race)),
            "History": (0, True, lambda session: to.history(session.race)),
            "Recap": (0, True, lambda session: to.recap(session.race)),
            "FairDice": (0, True, lambda session: to.fair_dice(session.race)),
            "Results": (0, True, to.results),
            "CupTable": (1, True, to.cup_table),
            "AllHome": (0, True, AllHome),
            "Trophy": (LAST_RACE, True, to.trophy),
        }

    @property
    def names(self) -> list[str]:
        return ["Setup", "Play", *self._from_setup, *self._from_play]

    def go_to(self, name: str) -> None:
        navigator = self._robot.navigator
        if name in self._from_play:
            cup_race, over, make = self._from_play[name]
            session = self.session(cup_race, goes_on=1 if over else 0)
            navigator.restart(navigator.screens.play(session), make(session))
        elif name == "Play":
            navigator.restart(navigator.screens.play(self.session(goes_on=0)))
        else:
            navigator.new_game()
            if name in self._from_setup:
                navigator.open(self._from_setup[name]())

    def session(self, cup_race: int | None = None, *, goes_on: float = 0.93) -> Session:
        """A race near its end, in turns or all together. After each throw it `goes_on` with that chance."""
        app, chance = self._robot.app, self._chance
        players = [Player(colour, colour) for colour in COLOURS[: chance.randint(2, 12)]]
        rules = self._rules()
        squares = [rules.finish - chance.randrange(2, 24) for _ in players]
        race = Race.begin(rules, players, app.new_seed(), squares, together=chance.random() < 0.5)
        if number := chance.randint(0, LAST_RACE) if cup_race is None else cup_race:
            points = tuple(chance.randrange(3) * (number - 1) for _ in players)
            race = replace(race, cup_race=CupRace(number, LAST_RACE, points, points))
        if chance.random() < 0.2:
            race = replace(race, quiz=Quiz({"sums": app.files.decks.get("sums")[0]}, 1))
        while not race.state.over and chance.random() < goes_on:
            race = race.then(Throw(race.automatic_dice(race.state.turn or 0)))
        return Session(app.files, race)

    def _rules(self) -> Rules:
        return FROM_A_LID if self._chance.random() < 0.3 else built_in(self._chance.choice(BUILT_IN))
