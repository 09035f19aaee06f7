"""How the reels treat modelled players. Prints the tables in docs/reels.md."""

import argparse
from collections.abc import Mapping, Sequence
from functools import cache
from random import Random
from statistics import NormalDist
from typing import NamedTuple

from goose_arcade.engine import cup, game, rounds
from goose_arcade.engine.aiming import TIMING_ERROR, press_position
from goose_arcade.engine.players import COLOURS, Level, Player, Strength
from goose_arcade.engine.prospects import Prospect, is_big_moment, plain_turns, prospects
from goose_arcade.engine.race import Race
from goose_arcade.engine.reels import FACE_SECONDS, Reels, Stop
from goose_arcade.engine.routes import chart
from goose_arcade.engine.rules import EVERY_THROW, FACES, START, Dice
from goose_arcade.engine.state import State
from goose_arcade.engine.turns import Method, TurnOptions
from goose_arcade.storage.rule_folder import built_in
from tools.board_fairness import print_boards

RULES, PARTY = built_in("family"), built_in("party")
SWEEPS = 60


class Model(NamedTuple):
    level: Level
    strength: Strength
    patient: bool = False  # plans its own fewest turns, as if nobody could win first


ADULT = Model("goose", "sharp")
CUP_RACES = 4
CHILD = Model("gosling", "easy")
PATIENT_ADULT = ADULT._replace(patient=True)


class Fairness(NamedTuple):
    over_by_round_2: float
    first_of_twelve: float
    adult_against_dice: float
    child_against_adults: float


LABELS = (
    "Four adults: games over by the end of round 2",
    "Twelve adults: wins of the first seat",
    "One adult against three with automatic dice: wins",
    "A child on Gosling against three adults: wins",
)


class PartyFairness(NamedTuple):
    worst_of_twelve: float
    best_of_twelve: float
    won_by_round_3: float
    adult_against_dice: float
    child_races: float
    child_cups: float
    last_race_decides: float


PARTY_LABELS = (
    "Twelve adults: wins of the worst seat",
    "Twelve adults: wins of the best seat",
    "Twelve adults: races won within three rounds",
    "One adult against three with automatic dice: races won",
    "A child on Gosling against three adults: single races won",
    "A child on Gosling against three adults: cups won",
    "Those four: cups in which the last race changes the leader",
)


@cache
def patient_turns(model: Model) -> list[float]:
    """The turns that a lone player needs from each square, aiming as well as this one does."""
    hit = 2 * NormalDist(0, TIMING_ERROR[model.strength]).cdf(FACE_SECONDS[model.level] / 2) - 1

    def aimed(costs: list[float]) -> float:
        return hit * min(costs) + (1 - hit) * (sum(costs) - min(costs)) / 5

    turns = [0.0] * (RULES.finish + 1)
    for origin in [*reversed(range(RULES.finish))] * SWEEPS:
        cost = {dice: turns[way.end] + way.effects.wait for dice, way in chart(RULES).routes[origin].items()}
        rows = [[cost[first, second] for second in FACES] for first in FACES]
        wild = is_big_moment(RULES, game.begin(RULES, [origin, START]), 0)
        turns[origin] = 1 + aimed([sum(row) / 6 if wild else aimed(row) for row in rows])
    return turns


def look_ahead(state: State, model: Model) -> Mapping[Dice, Prospect]:
    ahead = prospects(RULES, state, state.turn or 0)
    if not model.patient:
        return ahead
    plain, patient = plain_turns(RULES), patient_turns(model)
    return {
        dice: way._replace(turns_to_go=way.turns_to_go - plain[way.end] + patient[way.end])
        for dice, way in ahead.items()
    }


def spin(state: State, model: Model | None, chance: Random, *, pure_skill: bool) -> Dice:
    """With no model, automatic dice."""
    if model is None:
        return chance.choice(EVERY_THROW)
    reels = Reels(model.level, chance, wild=not pure_skill and is_big_moment(RULES, state, state.turn or 0))
    return stopped(reels, look_ahead(state, model), model.strength, chance)


def stopped(reels: Reels, ahead: Mapping[Dice, Prospect], strength: Strength, chance: Random) -> Dice:
    for reel in reels:
        index = round(press_position(reels, reel, ahead, strength, chance))
        reel.stop = Stop(index, reel.strip[index], 0)
    assert reels.dice
    return reels.dice


def play(models: Sequence[Model | None], chance: Random, *, pure_skill: bool) -> tuple[int | None, int]:
    """The winner of one game, and the round in which it ended."""
    state, number = game.begin(RULES, [START] * len(models)), 1
    while (seat := state.turn) is not None:
        state = game.throw(
            RULES, state, game.Throw(spin(state, models[seat], chance, pure_skill=pure_skill))
        ).state
        number += state.turn is not None and state.turn <= seat
    return state.winner, number


def share_of_wins(
    side: Model, models: Sequence[Model | None], games: int, chance: Random, *, pure_skill: bool = False
) -> float:
    """Everyone moves up a seat after each game, so that going first does not colour the figure."""
    wins = 0
    for _ in range(games):
        winner = play(models, chance, pure_skill=pure_skill)[0]
        wins += winner is not None and models[winner] == side
        models = [*models[1:], models[0]]
    return wins / games


def measure(games: int, seed: int, adult: Model = ADULT, *, pure_skill: bool = False) -> Fairness:
    chance = Random(seed)
    return Fairness(
        sum(play([adult] * 4, chance, pure_skill=pure_skill)[1] <= 2 for _ in range(games)) / games,
        sum(play([adult] * 12, chance, pure_skill=pure_skill)[0] == 0 for _ in range(games)) / games,
        share_of_wins(adult, [adult, None, None, None], games, chance, pure_skill=pure_skill),
        share_of_wins(CHILD, [CHILD, adult, adult, adult], games, chance, pure_skill=pure_skill),
    )


def party_race(models: Sequence[Model | None], first: int = 0) -> Race:
    """A race in rounds, which the model at `first` begins. A player's name is the place of their model."""
    players = [
        Player(str(at), COLOURS[at], "reels", model.level, model.strength)
        if model
        else Player(str(at), COLOURS[at])
        for at, model in enumerate(models)
    ]
    first %= len(players)
    return Race.begin(PARTY, players[first:] + players[:first], 0, together=True)


def play_rounds(race: Race, chance: Random) -> Race:
    """The race played out. Each player aims by the board as it stands when the round begins."""

    def throw(seat: int) -> Dice:
        method = Method.of(race, seat, TurnOptions())
        if method.computer is None:
            return chance.choice(EVERY_THROW)
        reels = Reels(method.level, chance, wild=method.wild)
        return stopped(reels, prospects(race.rules, race.state, seat), method.computer, chance)

    while not race.state.over:
        race = rounds.declare(race, {seat: throw(seat) for seat in rounds.throwers(race)})
    return race


def measure_party(games: int, seed: int) -> PartyFairness:
    """The odd one out, who is named "0", takes each seat in turn."""
    chance, wins, quick, adult, child, child_cups, upsets = Random(seed), [0] * 12, 0, 0, 0, 0.0, 0

    def odd_one_won(race: Race) -> bool:
        return race.players[race.state.places[0]].name == "0"

    for number in range(games):
        state = play_rounds(party_race([ADULT] * 12), chance).state
        wins[state.places[0]] += 1
        quick += state.round <= 3
        adult += odd_one_won(play_rounds(party_race([ADULT, None, None, None], number), chance))
        race = play_rounds(party_race([CHILD, ADULT, ADULT, ADULT], number).opening_a_cup(CUP_RACES), chance)
        child += odd_one_won(race)  # Nobody leads before the first race, so it is like a single one.
        while cup.has_next_race(race):
            race = play_rounds(cup.next_race(race, 0), chance)
        ended = cup.Cup.of(race)
        assert ended
        child_cups += sum(race.players[seat].name == "0" for seat in ended.winners) / len(ended.winners)
        upsets += ended.leader != cup.leader_going_in(race)
    counts = min(wins), max(wins), quick, adult, child, child_cups, upsets
    return PartyFairness(*(count / games for count in counts))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=10_000)
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--only", choices=("family", "party", "boards"), help="print just one of the tables")
    flags = parser.parse_args()
    tables = {"family": (print_family, 1), "party": (print_party, 1), "boards": (print_boards, 5)}
    for name, (print_table, fewer) in tables.items():
        if flags.only in (None, name):
            print_table(flags.games // fewer, flags.seed)


def print_party(games: int, seed: int) -> None:
    print("| Eager players, `party`, all together | Measured |\n|---|---|")
    for label, share in zip(PARTY_LABELS, measure_party(games, seed), strict=True):
        print(f"| {label} | {share:.1%} |")


def print_family(games: int, seed: int) -> None:
    print("| Modelled players | Eager | Patient | Eager, Pure skill |\n|---|---|---|---|")
    columns = measure(games, seed), measure(games, seed, PATIENT_ADULT), measure(games, seed, pure_skill=True)
    for label, *shares in zip(LABELS, *columns, strict=True):
        print(f"| {label} |", *(f"{share:.1%} |" for share in shares))
    eager = share_of_wins(ADULT, [ADULT, PATIENT_ADULT] * 6, games, Random(seed))
    print(f"\nSix eager adults against six patient ones: {eager:.1%} of the wins\n")


if __name__ == "__main__":
    main()
