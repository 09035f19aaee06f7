from dataclasses import replace
from random import Random

import pytest

from goose_arcade.engine.odds import CUT_OFF, Simulation, flaw, minutes
from goose_arcade.engine.rules import USUAL_OPENING
from goose_arcade.storage.rule_folder import built_in
from tests.engine.positions import house

# For two players, from enumerating every state: first seat, second seat, draw, mean throws.
EXACT = {
    "family": (0.510603514, 0.489396486, 0, 34.746),
    "gentle": (0.515012034, 0.484987966, 0, 25.825),
    "simple": (0.466916406, 0.440850576, 0.092233018, 23.641),
    "stakes": (0.511072164, 0.488927836, 0, 34.173),
    "dutch": (0.392809973, 0.379165190, 0.228024838, 29.203),
    "french": (0.415415024, 0.407925568, 0.176659408, 34.112),
    "spanish": (0.517394587, 0.482605413, 0, 20.426),
}
LEEWAY = 1.8  # 95% margins, or 3.5 standard errors: there are 28 figures to hit


def simulate(rules, players, games):
    simulation = Simulation(rules, players, Random(1))
    for _ in range(games):
        simulation.play()
    return simulation.odds()


@pytest.mark.parametrize("games", [8000, pytest.param(200_000, marks=pytest.mark.long)])
@pytest.mark.parametrize("name", EXACT)
def test_simulated_odds_agree_with_the_exact_ones(name, games):
    odds = simulate(built_in(name), 2, games)
    *shares, throws = EXACT[name]
    for simulated, exact in zip((*odds.wins, odds.draw), shares, strict=True):
        assert simulated == pytest.approx(exact, abs=LEEWAY * odds.margin(exact) if exact else 0)
    assert odds.throws == pytest.approx(throws, abs=LEEWAY * odds.throws_margin)
    assert odds.usual_throws < odds.throws < odds.long_throws


def test_the_margin_is_the_textbook_one_in_the_middle_and_never_nothing():
    odds = replace(simulate(built_in("gentle"), 2, 1), games=10_000)
    assert odds.margin(0.5) == pytest.approx(0.0098, abs=1e-5)
    assert odds.margin(0) == pytest.approx(odds.margin(1)) == pytest.approx(3.84e-4, rel=0.01)


@pytest.mark.parametrize("name", ["simple", "stakes"])
def test_the_opening_throws_mend_the_old_games_for_twelve(name):
    odds = simulate(built_in(name), 12, 1000)
    found = flaw(built_in(name), odds)
    assert odds.first_round == pytest.approx(1 - (8 / 9) ** 12, abs=0.04)
    assert found == ("short", "opening", replace(built_in(name), opening=USUAL_OPENING))
    cured = simulate(found.cured, 12, 500)
    assert cured.first_round < 0.01
    assert flaw(found.cured, cured) is None


def test_letting_prisoners_out_mends_too_many_draws():
    found = flaw(built_in("dutch"), simulate(built_in("dutch"), 2, 1000))
    assert found[:2] == ("draws", "no holds")
    assert simulate(found.cured, 2, 300).draw == 0


def test_a_game_that_drags_loses_its_worst_setback():
    rules = house({number: {"go_to": 0} for number in range(52, 61)})
    found = flaw(rules, simulate(rules, 2, 100))
    assert found[:2] == ("long", "no setback")
    assert rules.squares.keys() - found.cured.squares.keys() == {60}


def test_a_flaw_may_have_no_remedy():
    rules = house({number: {"go_to": 63} for number in range(2, 13)}, opening=USUAL_OPENING)
    assert flaw(rules, simulate(rules, 2, 50)) == ("short", None, None)


@pytest.mark.parametrize("players", [2, 12])
@pytest.mark.parametrize("name", ["family", "gentle", "spanish"])
def test_sound_rules_get_no_warning(name, players):
    assert flaw(built_in(name), simulate(built_in(name), players, 300)) is None


def test_a_few_unlucky_games_give_no_warning():
    odds = replace(simulate(built_in("gentle"), 2, 5), first_round=0.4, long_throws=40)
    assert flaw(built_in("gentle"), odds) is None


def test_an_endless_game_is_cut_off():
    odds = simulate(house({number: {"go_to": 0} for number in range(20, 40)}), 2, 3)
    assert (odds.unfinished, odds.throws, odds.draw, odds.wins) == (1, CUT_OFF, 0, (0, 0))


def test_minutes_allow_eight_seconds_a_turn_for_handing_over():
    assert (minutes(60, 4), minutes(1, 4)) == (12, 1)


def test_twelve_are_crowded_under_the_family_rules_and_not_under_the_party_rules():
    family, party = (simulate(built_in(name), 12, 400) for name in ("family", "party"))
    assert (family.nowhere, party.nowhere) == pytest.approx((0.30, 0.10), abs=0.015)
    assert (family.crowded, party.crowded) == (True, False)
