import pytest

from goose_arcade.engine import events as ev
from goose_arcade.engine.state import Peon
from tests.engine.positions import events, house, play, throwers


def test_under_share_both_stay():
    assert play("gentle", [1, 4], "1+2").state.squares == (4, 4)


def test_under_back_the_mover_returns_from_the_end_of_a_flight():
    race = play("family", [11, 17], "1+2")
    assert race.state.squares == (11, 17)
    assert events(race, ev.Pushed) == [ev.Pushed(0, "back", (17, 11), by=1)]


def test_a_peon_at_the_far_end_blocks_the_bridge():
    assert play("family", [4, 12], "1+1").state.squares == (4, 12)


def test_a_peon_on_the_bridge_itself_blocks_nothing():
    assert play("family", [4, 6], "1+1").state.squares == (12, 6)


def test_a_peon_does_not_block_itself():
    race = play("family", [51, 0], "4+4")
    assert (race.state.squares, events(race, ev.Pushed)) == ((51, 0), [])


def test_who_is_sent_back_escapes_the_effects():
    rules = house({5: {"pay": 1, "wait": 1, "throw_again": True}}, occupied="back")
    state = play(rules, [0, 5], "2+3").state
    assert (state.peons[0], state.turn) == (Peon(0, 0, False, 0), 1)


def test_being_sent_back_to_the_inn_costs_no_new_turn():
    state = play("family", [19, 21], "1+1 1+2").state
    assert (state.squares, state.turn) == ((19, 24), 0)


@pytest.mark.parametrize("rules", ["family", "french"])
def test_start_has_room_for_everyone(rules):
    assert play(rules, [55, 0, 0], "1+2").state.squares == (0, 0, 0)


def test_a_swap_frees_the_one_in_the_well_and_holds_the_newcomer():
    state = play("french", [29, 25], "1+1 3+3").state
    assert (state.peons, state.turn) == ((Peon(25, 0, False, 0), Peon(31, 0, True, 0)), 0)


def test_the_square_that_a_peon_is_swapped_to_has_no_effect_on_it():
    assert play("french", [19, 21], "1+1").state.peons[1] == Peon(19, 0, False, 0)


def test_a_square_that_displaces_sends_its_occupant_to_the_movers_origin():
    race = play("stakes", [29, 25, 1], "1+1 3+3")
    assert events(race, ev.Pushed) == [ev.Pushed(0, "displace", (31, 25), by=1)]
    assert [peon[:2] for peon in race.state.peons] == [(25, 0), (31, 1), (1, 0)]


def test_displace_outranks_hold_and_back():
    rules = house({5: {"displace": True, "hold": True}}, occupied="back")
    assert play(rules, [1, 5], "2+2").state.squares == (5, 1)


@pytest.mark.parametrize("rules", ["stakes", "dutch"])
def test_a_newcomer_frees_the_prisoner_and_is_held_instead(rules):
    race = play(rules, [49, 48], "1+2 2+2 1+2")
    assert ev.Freed(0, by=1) in race.steps[1].events
    assert (race.state.squares, throwers(race), race.state.turn) == ((55, 52), [0, 1, 0], 0)
