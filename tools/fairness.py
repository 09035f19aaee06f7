"""How the reels treat modelled players. Prints the table in docs/reels.md."""

import argparse
from collections.abc import Mapping, Sequence
from functools import cache
from random import Random
from statistics import NormalDist
from typing import NamedTuple

from goose_arcade.engine import game
from goose_arcade.engine.aiming import TIMING_ERROR, press_position
from goose_arcade.engine.players import Level, Strength
from goose_arcade.engine.prospects import Prospect, is_big_moment, plain_turns, prospects
from goose_arcade.engine.reels import FACE_SECONDS, Reels, Stop
from goose_arcade.engine.routes import chart
from goose_arcade.engine.rules import EVERY_THROW, FACES, FINISH, START, Dice
from goose_arcade.engine.state import State
from goose_arcade.storage.rule_folder import built_in

RULES = built_in("family")
SWEEPS = 60


class Model(NamedTuple):
    level: Level
    strength: Strength
    patient: bool = False  # plans its own fewest turns, as if nobody could win first


ADULT = Model("goose", "sharp")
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


@cache
def patient_turns(model: Model) -> list[float]:
    """The turns that a lone player needs from each square, aiming as well as this one does."""
    hit = 2 * NormalDist(0, TIMING_ERROR[model.strength]).cdf(FACE_SECONDS[model.level] / 2) - 1

    def aimed(costs: list[float]) -> float:
        return hit * min(costs) + (1 - hit) * (sum(costs) - min(costs)) / 5

    turns = [0.0] * (FINISH + 1)
    for origin in [*reversed(range(FINISH))] * SWEEPS:
        cost = {dice: turns[way.end] + way.effects.wait for dice, way in chart(RULES).routes[origin].items()}
        rows = [[cost[first, second] for second in FACES] for first in FACES]
        wild = is_big_moment(RULES, game.begin(RULES, [origin, START]))
        turns[origin] = 1 + aimed([sum(row) / 6 if wild else aimed(row) for row in rows])
    return turns


def look_ahead(state: State, model: Model) -> Mapping[Dice, Prospect]:
    ahead = prospects(RULES, state)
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
    reels = Reels(model.level, chance, wild=not pure_skill and is_big_moment(RULES, state))
    ahead = look_ahead(state, model)
    for reel in reels.pair:
        index = round(press_position(reels, reel, ahead, model.strength, chance))
        reel.stop = Stop(index, reel.strip[index], 0)
    assert reels.dice
    return reels.dice


def play(models: Sequence[Model | None], chance: Random, *, pure_skill: bool) -> tuple[int | None, int]:
    """The winner of one game, and the round in which it ended."""
    state, rounds = game.begin(RULES, [START] * len(models)), 1
    while (seat := state.turn) is not None:
        state = game.throw(RULES, state, spin(state, models[seat], chance, pure_skill=pure_skill)).state
        rounds += state.turn is not None and state.turn <= seat
    return state.winner, rounds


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


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=10_000)
    parser.add_argument("--seed", type=int, default=1)
    flags = parser.parse_args()
    games, seed = flags.games, flags.seed
    print("| Modelled players | Eager | Patient | Eager, Pure skill |\n|---|---|---|---|")
    columns = measure(games, seed), measure(games, seed, PATIENT_ADULT), measure(games, seed, pure_skill=True)
    for label, *shares in zip(LABELS, *columns, strict=True):
        print(f"| {label} |", *(f"{share:.1%} |" for share in shares))
    eager = share_of_wins(ADULT, [ADULT, PATIENT_ADULT] * 6, games, Random(seed))
    print(f"\nSix eager adults against six patient ones: {eager:.1%} of the wins")


if __name__ == "__main__":
    main()
