from dataclasses import replace

import pytest

from goose_arcade.engine import events as ev
from goose_arcade.engine import game
from goose_arcade.engine.game import IllegalMoveError
from goose_arcade.engine.players import Player
from goose_arcade.engine.race import Join, Leave, PlayOn
from tests.engine.positions import ANN, BOB, CAT, DAN, events, play, then, throwers


def test_a_newcomer_takes_a_new_seat_and_throws_last_in_the_round():
    race = then(play("gentle", [0, 0], "1+1").joined_by(DAN), "1+1 1+2 1+1")
    assert (throwers(race), race.state.squares) == ([0, 1, 2, 0], (4, 2, 3))


def test_a_newcomer_gets_a_name_and_a_colour_that_are_free():
    twin = play("gentle", [0, 0]).joined_by(ANN).players[2]
    assert twin == Player("Ann 2", "yellow", id=twin.id) and twin.id != ANN.id


def test_a_thirteenth_player_needs_somebody_to_leave():
    race = play("gentle", [0] * 12)
    with pytest.raises(IllegalMoveError):
        race.then(Join())
    assert race.then(Leave(3)).joined_by(DAN).players[12] == DAN


def test_a_leaver_keeps_the_seat_and_hands_on_the_turn():
    state = play("family", [1, 2, 3]).then(Leave(0)).state
    assert (state.squares, state.turn, state.present) == ((None, 2, 3), 1, (1, 2))


def test_leaving_out_of_turn_leaves_the_turn_be():
    assert play("family", [1, 2, 3]).then(Leave(1)).state.turn == 0


def test_a_leaver_blocks_nobody():
    assert then(play("family", [1, 4, 0]).then(Leave(1)), "1+2").state.squares[0] == 4


@pytest.mark.parametrize("seat", [0, 3, -1])
def test_only_somebody_in_the_race_can_leave(seat):
    with pytest.raises(IllegalMoveError):
        play("family", [1, 2, 3]).then(Leave(0), Leave(seat))


def test_the_last_goose_left_wins():
    race = play("family", [30, 2]).then(Leave(0))
    assert (race.state.winner, events(race)) == (1, [ev.Left(0), ev.Finished(1, 1, by_default=True)])


def test_leaving_only_prisoners_behind_is_a_draw():
    assert play("dutch", [29, 49, 0], "1+1 1+2").then(Leave(2)).state.draw


def test_the_others_play_on_for_second_and_third():
    race = then(play("gentle", [60, 1, 60, 60, 2], "1+2").then(PlayOn()), "1+1 1+2 1+2")
    assert (race.state.places, race.state.over) == ((0, 2, 3), True)
    assert race.state.standings == (0, 2, 3, 1, 4)
    assert not game.can_play_on(race.rules, race.state)


def test_of_three_the_last_comes_third_without_finishing():
    assert then(play("gentle", [60, 60, 1], "1+2").then(PlayOn()), "1+2").state.places == (0, 1, 2)


def test_being_stranded_after_a_win_is_no_draw():
    race = then(play("dutch", [60, 29, 49], "1+2").then(PlayOn()), "1+1 1+2")
    assert (events(race)[-1], race.state.winner) == (ev.Halted("stranded", draw=False), 0)


def test_two_players_have_nothing_to_play_on_for():
    with pytest.raises(IllegalMoveError):
        play("family", [60, 0], "1+2").then(PlayOn())


def test_nobody_joins_once_there_is_a_winner():
    assert not game.can_join(play("family", [60, 0, 0], "1+2").then(PlayOn()).state)


def test_a_rematch_is_for_those_present_and_the_next_one_begins():
    race = then(play("family", [60, 0, 0]).joined_by(DAN).then(Leave(1)), "1+2")
    assert race.rematch(2).players == (CAT, DAN, ANN)


def test_the_last_goose_left_is_in_the_rematch_with_those_who_began():
    race = play("family", [0, 0]).joined_by(DAN).then(Leave(0), Leave(1))
    assert race.rematch(2).players == (BOB, DAN, ANN)


def test_somebody_who_left_and_came_back_has_one_seat_in_the_rematch():
    race = play("family", [0, 0, 0]).then(Leave(0)).joined_by(ANN).then(Leave(1), Leave(2))
    assert race.rematch(2).players == (BOB, CAT, ANN)


def test_undo_never_brings_back_a_second_goose_of_one_colour():
    race = play("family", [0, 0, 0], "1+1").then(Leave(0)).joined_by(replace(DAN, colour=ANN.colour))
    race = race.with_player(3, replace(DAN, colour=BOB.colour)).back_to(0)
    assert len({player.colour for player in race.present}) == 3


def test_undo_never_brings_back_a_second_goose_of_one_name():
    race = play("family", [0, 0, 0], "1+1").then(Leave(0)).with_player(1, replace(BOB, name="ann"))
    assert [player.name for player in race.step_back().present] == ["Ann", "ann 2", "Cat"]
