from dataclasses import replace

from goose_arcade.engine import events as ev
from goose_arcade.engine import game
from goose_arcade.engine.referee import MOST_EXTRA_THROWS, MOST_THROWS
from tests.engine.positions import events, house, play, throwers


def test_the_turn_goes_round_in_order():
    assert throwers(play("gentle", [0, 0, 0], "1+1 " * 4)) == [0, 1, 2, 0]


def test_the_inn_costs_one_turn():
    assert throwers(play("family", [17, 0], "1+1 " * 4)) == [0, 1, 1, 0]


def test_the_well_costs_three_turns_and_each_is_announced():
    race = play("family", [29, 0], "1+1 1+1 1+1 1+2 1+2 1+1")
    missed = [event for step in race.steps for event in step.events if isinstance(event, ev.Missed)]
    assert throwers(race) == [0, 1, 1, 1, 1, 0]
    assert missed == [ev.Missed(0, "wait", left) for left in (2, 1, 0)]


def test_when_everyone_waits_the_shortest_wait_ends_first():
    assert throwers(play("family", [29, 17], "1+1 1+1 1+1")) == [0, 1, 1]


def test_throw_again_keeps_the_turn():
    assert throwers(play("stakes", [8, 0], "1+2 1+1 1+1")) == [0, 0, 1]


def test_a_held_player_does_not_throw_again():
    assert play(house({5: {"hold": True, "throw_again": True}}), [0, 0], "2+3").state.turn == 1


def test_a_wait_begins_after_the_extra_throw():
    race = play(house({5: {"wait": 1, "throw_again": True}}), [0, 0], "2+3 1+1 1+1 1+1 1+1")
    assert throwers(race) == [0, 0, 1, 1, 0]


def test_a_peon_that_no_throw_can_move_misses_its_turn():
    race = play("simple", [60, 0], "1+1 1+1")
    assert (events(race, ev.Missed), race.state.turn) == ([ev.Missed(0, "stuck", 0)], 1)


def test_a_game_does_not_begin_with_a_stranded_player():
    assert play("simple", [62, 0]).state.turn == 1


def test_everyone_stuck_on_62_is_a_draw():
    race = play("simple", [60, 60], "1+1 1+1")
    assert (race.state.draw, events(race)[-1]) == (True, ev.Halted("stranded", draw=True))


def test_everyone_held_is_a_draw():
    assert play("dutch", [29, 49], "1+1 1+2").state.draw


def test_one_held_and_one_waiting_is_no_draw():
    assert play("dutch", [29, 17], "1+1 1+1").state.turn == 1


def test_endless_extra_throws_pass_the_turn_at_last():
    race = play(house({2: {"go_to": 0, "throw_again": True}}), [0, 0], "1+1 " * (MOST_EXTRA_THROWS + 2))
    assert throwers(race) == [0] * (1 + MOST_EXTRA_THROWS) + [1]


def test_an_endless_game_is_a_draw_at_last():
    race = play("family", [0, 0])
    state, happened = game.throw(race.rules, replace(race.state, throws=MOST_THROWS - 1), game.Throw((1, 1)))
    assert (state.draw, happened[-1]) == (True, ev.Halted("endless", draw=True))
