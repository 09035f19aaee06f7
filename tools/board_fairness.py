"""How the party boards treat modelled players, all together."""

from collections.abc import Mapping, Sequence
from itertools import takewhile
from random import Random
from statistics import median
from typing import Literal, NamedTuple

from goose_arcade.engine import events as ev
from goose_arcade.engine import rounds
from goose_arcade.engine.aiming import best_faces, cracks, press_position
from goose_arcade.engine.choices import Reply
from goose_arcade.engine.players import COLOURS, Player
from goose_arcade.engine.prospects import Prospect, is_big_moment, prospects
from goose_arcade.engine.race import Race, Step
from goose_arcade.engine.reels import Reels
from goose_arcade.engine.rules import FACES, Dice, Rules
from goose_arcade.storage.rule_folder import TOUR, built_in

Model = Literal["adult", "child", "casual", "dice"]
CASUAL_HITS = 0.6


class BoardFairness(NamedTuple):
    as_hinted: float
    won_by_round_3: float
    worst_of_twelve: float
    best_of_twelve: float
    trick_hits: float
    child: float
    adult_against_dice: float
    median_rounds: float


LABELS = (
    "Throws that end where their hint said, before tricks",
    "Twelve adults: races over within three rounds",
    "Twelve casual players: wins of the worst seat",
    "Twelve casual players: wins of the best seat",
    "Four casual players: races with a trick that hits someone",
    "A child on Gosling against three adults: races",
    "One adult against three with automatic dice: races",
    "Twelve adults: median rounds",
)


class Played(NamedTuple):
    race: Race
    as_hinted: int  # throws


def play(rules: Rules, models: Sequence[Model], chance: Random) -> Played:
    """Eggs are cracked as the computer cracks them, and snowballs are for the leader."""
    race, as_hinted = (
        Race.begin(rules, [Player(one, one) for one in COLOURS[: len(models)]], 0, together=True),
        0,
    )
    while not race.state.over:
        ahead, before = (
            {seat: prospects(rules, race.state, seat) for seat in race.state.to_move},
            len(race.steps),
        )
        while len(race.steps) == before:
            replies: dict[int, Reply] = {}
            for seat in rounds.throwers(race):
                _, throw, asks = race.declaration(seat)
                if asks == "dice":
                    replies[seat] = _dice(race, seat, ahead[seat], models[seat], chance)
                else:
                    aims = models[seat] != "dice"
                    replies[seat] = (
                        cracks(ahead[seat], throw.dice, at_the_reels=aims) if asks == "egg" else None
                    )
            race = rounds.declare(race, replies)
        for step in race.steps[before:]:
            threw, landed = _landing(step)
            as_hinted += ahead[threw.seat][threw.dice].end == landed
    return Played(race, as_hinted)


def _dice(race: Race, seat: int, ahead: Mapping[Dice, Prospect], model: Model, chance: Random) -> Dice:
    count, wild = race.dice_for(seat), is_big_moment(race.rules, race.state, seat)
    if model in ("adult", "child"):
        reels = Reels("goose" if model == "adult" else "gosling", chance, wild=wild, count=count)
        for reel in reels:
            reels.stop_on(press_position(reels, reel, ahead, "sharp" if model == "adult" else "easy", chance))
        return reels.faces
    faces: list[int] = []
    for die in range(count):
        wanted, *others = best_faces(ahead, faces[0] if faces else None, wild=wild)
        blind = model == "dice" or (wild and die == count - 1)
        faces.append(chance.choice(FACES if blind else [wanted] if chance.random() < CASUAL_HITS else others))
    return tuple(faces)


def _landing(step: Step) -> tuple[ev.Threw, int]:
    threw, *own = takewhile(lambda event: not isinstance(event, ev.Tricked), step.events)
    assert isinstance(threw, ev.Threw)
    return threw, [event.path[-1] for event in own if isinstance(event, ev.Moved)][-1]


def measure(rules: Rules, games: int, seed: int) -> BoardFairness:
    """The odd one out takes each seat in turn."""
    chance, wins, lengths = Random(seed), [0] * 12, []
    hinted = throws = tricks = child = adult = 0

    def odd_one_wins(odd: Model, others: Model, seat: int) -> bool:
        return (
            play(rules, [odd if at == seat else others for at in range(4)], chance).race.state.winner == seat
        )

    for number in range(games):
        race, as_hinted = play(rules, ["adult"] * 12, chance)
        hinted, throws = hinted + as_hinted, throws + race.state.throws
        lengths.append(race.state.round)
        wins[play(rules, ["casual"] * 12, chance).race.state.places[0]] += 1
        steps = play(rules, ["casual"] * 4, chance).race.steps
        tricks += any(isinstance(event, ev.Tricked) and event.hit for step in steps for event in step.events)
        child += odd_one_wins("child", "adult", number % 4)
        adult += odd_one_wins("adult", "dice", number % 4)
    counts = sum(length <= 3 for length in lengths), min(wins), max(wins), tricks, child, adult
    quick, worst, best, hit, childs, adults = (count / games for count in counts)
    return BoardFairness(hinted / throws, quick, worst, best, hit, childs, adults, median(lengths))


def print_boards(games: int, seed: int) -> None:
    print("| All together |", *(f"`{name}` |" for name in TOUR), "\n" + "|---" * (len(TOUR) + 1) + "|")
    columns = [measure(built_in(name), games, seed) for name in TOUR]
    for label, *figures in zip(LABELS, *columns, strict=True):
        print(
            f"| {label} |",
            *(f"{figure:.0f} |" if label == LABELS[-1] else f"{figure:.1%} |" for figure in figures),
        )
