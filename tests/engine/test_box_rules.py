"""One die, rescue, escape, tolls and forfeits."""

from dataclasses import replace
from random import Random

import pytest

from goose_arcade.engine import events as ev
from goose_arcade.engine import rounds
from goose_arcade.engine.choice_turns import turn_for
from goose_arcade.engine.deeds import deeds
from goose_arcade.engine.game import IllegalMoveError
from goose_arcade.engine.moments import best_moments
from goose_arcade.engine.odds import Simulation
from goose_arcade.engine.prospects import is_big_moment, prospects
from goose_arcade.engine.race import Race
from goose_arcade.engine.recap import fair_totals, one_die_throws
from goose_arcade.engine.turns import TurnOptions
from tests.engine.positions import ANN, BOB, events, house, play, then, throwers

ONE_DIE = house(one_die_from=0)
WELL = {"hold": True, "escape": 6}


def test_one_die_is_thrown_from_its_square_on_and_two_before_it():
    rules = house(one_die_from=60)
    assert play(rules, [59, 60], "1+1 2").state.squares == (61, 62)
    for square, throw in ((59, "2"), (60, "1+1")):
        with pytest.raises(IllegalMoveError):
            play(rules, [square, 0], throw)


def test_one_die_has_no_opening_and_still_flies_with_the_geese():
    assert play(house(geese=[3], opening={(3, 3): 26}, one_die_from=0), [0, 0], "3").state.squares == (6, 0)


def test_with_one_die_62_is_no_dead_end():
    assert play(house(overshoot="lost"), [62, 62]).state.draw
    assert play(house(overshoot="lost", one_die_from=60), [62, 62], "2 1").state.winner == 1


def test_in_a_round_a_goose_that_is_pushed_plays_the_dice_that_it_threw():
    race = play(house(occupied="swap", one_die_from=60), [57, 60], together=True)
    with pytest.raises(IllegalMoveError):
        rounds.declare(race, {1: (1, 1)})
    race = rounds.declare(race, {0: (1, 2), 1: (2,)})
    assert race.state.squares == (60, 59)
    assert [race.dice_for(seat) for seat in (0, 1)] == [1, 2]


def test_an_extra_throw_in_a_round_goes_by_the_square_it_is_made_from():
    race = play(house({60: {"throw_again": True}}, one_die_from=60), [57, 58], "1+2 1", together=True)
    assert race.state.squares == (61, 58)


def test_the_one_automatic_die_is_the_first_of_the_two():
    assert play(ONE_DIE, [0, 0]).automatic_dice(0) == play(house(), [0, 0]).automatic_dice(0)[:1]


def test_one_reel_runs_wild_only_when_a_face_wins():
    wild = [square for square in range(63) if is_big_moment(ONE_DIE, play(ONE_DIE, [square, 0]).state, 0)]
    assert wild == [57, 58, 59, 60, 61, 62]


def test_the_computer_aims_one_reel():
    rules, faces = house({4: {"go_to": 50}}, one_die_from=0), []
    for seed in range(20):
        race = Race.begin(rules, [replace(ANN, computer="sharp"), BOB], seed)
        turn = turn_for(race, 0, TurnOptions("reels", same_for_all=True))
        while not turn.dice:
            turn.advance(0.05)
        faces.append(turn.dice)
    assert faces.count((4,)) >= 16


def test_the_odds_throw_one_die():
    # Whoever throws a 1 wins, and the others go back to Start: the first seat wins 6 games in 11.
    rules = house({1: {"go_to": 63}} | {square: {"go_to": 0} for square in range(2, 7)}, one_die_from=0)
    simulation = Simulation(rules, 2, Random(1))
    for _ in range(4000):
        simulation.play()
    assert simulation.odds().wins[0] == pytest.approx(6 / 11, abs=0.025)
    assert simulation.odds().throws == pytest.approx(6, abs=0.3)


def test_one_die_makes_no_doubles_and_is_fair_in_its_own_way():
    race = play(house(one_die_from=5), [0, 0], "3+3 1+2 6")
    assert (deeds(race)[0]["doubles"], one_die_throws(race, 0)) == (1, 1)
    assert fair_totals(12, 12) == dict.fromkeys(range(1, 7), 2)
    assert [fair_totals(42, 6)[total] for total in (1, 2, 7, 12)] == [1, 2, 6, 1]


@pytest.mark.parametrize("rescue", ["landing", "passing"])
def test_landing_frees_a_goose_that_waits_and_the_rescuer_takes_its_place(rescue):
    rules = house({10: {"wait": 3, "rescue": rescue}}, occupied="back")
    assert prospects(rules, play(rules, [7, 6], "1+2").state, 1)[2, 2].end == 10
    race = play(rules, [7, 6], "1+2 2+2")
    assert events(race, ev.Freed) == [ev.Freed(0, 1)]
    assert [(peon.square, peon.wait) for peon in race.state.peons] == [(10, 0), (10, 3)]


def test_with_nobody_waiting_a_rescue_square_is_taken_like_any_other():
    rules = house({10: {"wait": 3, "rescue": "landing"}}, occupied="back")
    assert play(rules, [6, 10], "2+2").state.squares == (6, 10)


@pytest.mark.parametrize("stop", [{"hold": True}, {"wait": 3}])
@pytest.mark.parametrize(
    ("rescue", "origin", "throw", "freed"),
    [
        ("passing", 59, "1+2", True),  # a walk
        ("passing", 50, "3+3", True),  # a flight from 56
        ("passing", 61, "3+3", True),  # a bounce
        ("passing", 61, "1+2", False),  # it never came by
        ("passing", 50, "1+1", False),  # a jump from 52
        ("landing", 59, "1+2", False),
    ],
)
def test_who_frees_a_goose_in_passing(stop, rescue, origin, throw, freed):
    rules = house({60: {**stop, "rescue": rescue}, 52: {"go_to": 62}}, geese=[56])
    race = play(rules, [58, origin], f"1+1 {throw}")
    assert events(race, ev.Freed) == [ev.Freed(0, 1, passing=True)] * freed
    assert (race.state.turn == 0) == freed


def test_a_held_goose_throws_until_a_die_shows_its_face_and_plays_that_throw():
    race = play(house({10: WELL}), [7, 0], "1+2 1+1 3+3")
    assert events(race)[1:] == [ev.Stayed(0, 6)] and race.state.peons[0].held
    race = then(race, "1+1 1+6")
    assert events(race)[1] == ev.Escaped(0, 6)
    assert (race.state.squares[0], race.state.peons[0].held) == (17, False)


@pytest.mark.parametrize("together", [False, True])
def test_geese_that_can_escape_are_not_stranded(together):
    race = play(house({10: WELL, 20: WELL}), [7, 17], "1+2 1+2 1+1 1+1", together)
    assert throwers(race) == [0, 1, 0, 1] and not race.state.over


def test_an_escape_that_only_leads_back_in_is_none():
    rules = house({60: WELL, 10: {"hold": True}}, one_die_from=0)
    assert play(rules, [59, 9], "1 1").state.draw


def test_a_held_goose_has_prospects_only_with_its_face():
    rules = house({57: WELL})
    ahead = prospects(rules, (state := play(rules, [55, 0], "1+1 1+1").state), 0)
    assert {dice for dice, way in ahead.items() if way.end != 57} == {d for d in ahead if 6 in d} - {(6, 6)}
    assert not is_big_moment(rules, state, state.turn)


def test_a_toll_and_a_forfeit_apply_at_each_goose_that_is_flown_from():
    rules = house({3: {"pay": 1}, 6: {"pay": 2, "forfeit": "Sing"}}, geese=[3, 6])
    race = play(rules, [0, 0], "1+2")
    assert [(type(event), event.peon.square) for event in events(race)[1:]] == [
        (ev.Moved, 3), (ev.Paid, 3), (ev.Moved, 6), (ev.Paid, 6), (ev.Forfeit, 6), (ev.Moved, 9),
    ]  # fmt: skip
    assert race.state.pot == 3


def test_a_flight_that_is_lost_costs_no_toll():
    assert play(house({59: {"pay": 1}}, geese=[59], overshoot="lost"), [53, 0], "3+3").state.pot == 0


def test_a_forfeit_is_for_whoever_lands_and_changes_nothing():
    rules = house({3: {"forfeit": "Sing", "go_to": 9}, 9: {"forfeit": "Dance"}}, occupied="back")
    race = play(rules, [0, 0], "1+2")
    assert events(race, ev.Forfeit) == [ev.Forfeit(0, 3, "Sing")]
    assert race.state == play(house({3: {"go_to": 9}}), [0, 0], "1+2").state
    assert events(then(race, "1+2"), ev.Forfeit) == []


def test_a_leap_is_no_bump():
    race = play("party", [10, 15], "2+3")
    assert "unbumped" in deeds(race)[0]
    assert best_moments(race)[0].thrill != "bump"
    assert "unbumped" not in deeds(play("family", [10, 15], "2+3"))[0]
