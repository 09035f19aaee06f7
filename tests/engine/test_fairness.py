"""Holds the table in docs/reels.md."""

import re
from math import sqrt
from pathlib import Path

import pytest

from tools.fairness import ADULT, LABELS, PATIENT_ADULT, measure

DOCS = (Path(__file__).parents[2] / "docs" / "reels.md").read_text(encoding="utf-8")
DOCUMENTED_GAMES = 10_000
EAGER, PATIENT, PURE_SKILL = range(3)


def check_column(column, measured, games):
    for label, share in zip(LABELS, measured, strict=True):
        row = next(line for line in DOCS.splitlines() if label in line)
        documented = float(re.findall(r"(\d+\.\d)%", row)[column]) / 100
        error = sqrt(documented * (1 - documented) * (1 / games + 1 / DOCUMENTED_GAMES))
        assert share == pytest.approx(documented, abs=3 * error), label


def test_a_short_run_agrees_with_the_table():
    check_column(EAGER, measure(500, seed=2), 500)


def test_without_the_big_moment_skill_ends_the_game_at_once():
    check_column(PURE_SKILL, measure(300, seed=2, pure_skill=True), 300)


@pytest.mark.long
@pytest.mark.parametrize(("column", "adult"), [(EAGER, ADULT), (PATIENT, PATIENT_ADULT)])
def test_a_long_run_agrees_with_the_table_and_meets_the_targets_that_it_claims(column, adult):
    measured = measure(4000, 2, adult)
    check_column(column, measured, 4000)
    assert measured.over_by_round_2 <= 0.10
    assert 0.55 <= measured.adult_against_dice <= 0.75
    assert measured.child_against_adults >= 0.15
    # Eager players miss this target, as the table says.
    assert (measured.first_of_twelve <= 0.16) == adult.patient
