"""Holds the tables in docs/reels.md, and the share of bumps in docs/rules.md."""

import re
from math import sqrt
from pathlib import Path
from random import Random

import pytest

from goose_arcade.engine import events as ev
from goose_arcade.engine import game
from goose_arcade.engine.referee import Referee
from goose_arcade.engine.rules import EVERY_THROW
from goose_arcade.storage.rule_folder import TOUR, built_in
from tools import board_fairness
from tools.fairness import ADULT, LABELS, PARTY_LABELS, PATIENT_ADULT, measure, measure_party

DOCS = (Path(__file__).parents[2] / "docs" / "reels.md").read_text(encoding="utf-8")
DOCUMENTED_GAMES = 10_000
EAGER, PATIENT, PURE_SKILL = range(3)


def check_column(column, measured, games, labels=LABELS, documented_games=DOCUMENTED_GAMES):
    for label, share in zip(labels, measured, strict=True):
        row = next(line for line in DOCS.splitlines() if f"{label} |" in line)
        documented = float(re.findall(r"(\d+\.\d)%", row)[column]) / 100
        error = sqrt(documented * (1 - documented) * (1 / games + 1 / documented_games))
        assert share == pytest.approx(documented, abs=3 * error), label


def test_a_short_run_agrees_with_the_table():
    check_column(EAGER, measure(500, seed=2), 500)


def test_without_the_big_moment_skill_ends_the_game_at_once():
    check_column(PURE_SKILL, measure(300, seed=2, pure_skill=True), 300)


@pytest.mark.long
@pytest.mark.parametrize(("column", "adult"), [(EAGER, ADULT), (PATIENT, PATIENT_ADULT)])
def test_a_long_run_agrees_with_the_table_and_meets_the_targets(column, adult):
    measured = measure(4000, 2, adult)
    check_column(column, measured, 4000)
    assert measured.over_by_round_2 <= 0.10
    assert 0.55 <= measured.adult_against_dice <= 0.75
    assert measured.child_against_adults >= 0.15


def test_a_short_run_of_party_games_agrees_with_the_table():
    # The best and the worst of twelve seats take a long run to settle.
    check_column(-1, measure_party(200, seed=2)[2:], 200, PARTY_LABELS[2:])


@pytest.mark.long
def test_a_long_run_of_party_games_agrees_with_the_table_and_meets_the_targets():
    measured = measure_party(2500, seed=2)
    check_column(-1, measured, 2500, PARTY_LABELS)
    assert 0.055 <= measured.worst_of_twelve <= measured.best_of_twelve <= 0.115
    assert measured.won_by_round_3 <= 0.08
    assert 0.55 <= measured.adult_against_dice <= 0.75
    assert measured.child_races >= 0.15
    assert measured.child_cups >= 0.12
    assert measured.last_race_decides >= 0.35


@pytest.mark.parametrize("name", TOUR)
def test_on_the_party_boards_every_throw_ends_where_its_hint_said(name):
    assert board_fairness.measure(built_in(name), 4, seed=2).as_hinted == 1


@pytest.mark.long
@pytest.mark.parametrize(("column", "name"), list(enumerate(TOUR)))
def test_a_run_on_each_board_agrees_with_the_table(column, name):
    measured = board_fairness.measure(built_in(name), 300, seed=2)
    check_column(column, measured[5:7], 300, board_fairness.LABELS[5:7], DOCUMENTED_GAMES // 5)
    assert name == "farm" or measured.trick_hits >= 0.85
    assert measured.won_by_round_3 <= 0.02 and 5 <= measured.median_rounds <= 7


@pytest.mark.parametrize(("name", "bumped", "quick"), [("family", 0.295, 0.075), ("party", 0.078, 0.0002)])
def test_bumps_and_quick_wins_among_twelve_with_plain_dice(name, bumped, quick):
    rules, chance, games = built_in(name), Random(2), 1000
    bumps = throws = quick_wins = 0
    for _ in range(games):
        referee, number = Referee(rules, game.begin(rules, [0] * 12)), 1
        while (seat := referee.turn) is not None:
            referee.travel(seat, referee.route(seat, chance.choice(EVERY_THROW)))
            number += referee.turn is not None and referee.turn <= seat
        bumps += sum(isinstance(event, ev.Pushed) and event.how == "back" for event in referee.events)
        throws += referee.throws
        quick_wins += number <= 3
    assert bumps / throws == pytest.approx(bumped, abs=0.01)
    assert quick_wins / games == pytest.approx(quick, abs=4 * sqrt(quick / games))
