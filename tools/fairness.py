"""How the reels treat modelled players. Prints the table in docs/reels.md."""

import argparse
from collections.abc import Sequence
from random import Random
from typing import NamedTuple

from goose_arcade.engine import game
from goose_arcade.engine.aiming import press_position
from goose_arcade.engine.players import Level, Strength
from goose_arcade.engine.prospects import is_big_moment, prospects
from goose_arcade.engine.reels import Reels, Stop
from goose_arcade.engine.rules import EVERY_THROW, START, Dice, Rules
from goose_arcade.engine.state import State
from goose_arcade.storage.shelf import built_in

Model = tuple[Level, Strength] | None  # None throws automatic dice

ADULT: Model = ("goose", "sharp")
CHILD: Model = ("gosling", "easy")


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


def spin(rules: Rules, state: State, model: Model, chance: Random, *, pure_skill: bool) -> Dice:
    if model is None:
        return chance.choice(EVERY_THROW)
    level, strength = model
    reels = Reels(level, chance, wild=not pure_skill and is_big_moment(rules, state))
    ahead = prospects(rules, state)
    for reel in reels.pair:
        index = round(press_position(reels, reel, ahead, strength, chance))
        reel.stop = Stop(index, reel.strip[index], 0)
    assert reels.dice
    return reels.dice


def play(models: Sequence[Model], chance: Random, *, pure_skill: bool) -> tuple[int | None, int]:
    """The winner of one game of `family`, and the round in which it ended."""
    rules = built_in("family")
    state, rounds = game.begin(rules, [START] * len(models)), 1
    while (seat := state.turn) is not None:
        state = game.throw(
            rules, state, spin(rules, state, models[seat], chance, pure_skill=pure_skill)
        ).state
        rounds += state.turn is not None and state.turn <= seat
    return state.winner, rounds


def measure(games: int, seed: int, *, pure_skill: bool = False) -> Fairness:
    chance = Random(seed)

    def odd_one_wins(odd: Model, others: Model) -> float:
        # The odd one out takes each seat in turn, so that going first does not colour the figure.
        wins = 0
        for number in range(games):
            models = [odd if seat == number % 4 else others for seat in range(4)]
            wins += play(models, chance, pure_skill=pure_skill)[0] == number % 4
        return wins / games

    return Fairness(
        sum(play([ADULT] * 4, chance, pure_skill=pure_skill)[1] <= 2 for _ in range(games)) / games,
        sum(play([ADULT] * 12, chance, pure_skill=pure_skill)[0] == 0 for _ in range(games)) / games,
        odd_one_wins(ADULT, None),
        odd_one_wins(CHILD, ADULT),
    )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=10_000)
    parser.add_argument("--seed", type=int, default=1)
    flags = parser.parse_args()
    print("| Modelled players | Big moment | Pure skill |\n|---|---|---|")
    columns = (measure(flags.games, flags.seed, pure_skill=pure) for pure in (False, True))
    for label, usual, pure in zip(LABELS, *columns, strict=True):
        print(f"| {label} | {usual:.1%} | {pure:.1%} |")


if __name__ == "__main__":
    main()
