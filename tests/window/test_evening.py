"""Undo, history, coming and going, and what follows a win."""

import pytest

from goose_arcade.views.play import Play
from goose_arcade.views.results import Results
from tests.window.games import dice_thrown, play_from, score
from tools.robot.hands import Keys

pytestmark = pytest.mark.usefixtures("undrawn")


def win(hands, dice):
    hands.take_turn(dice)
    hands.robot.until(lambda: isinstance(hands.robot.screen, Results))
    hands.robot.until(hands.robot.screen.widgets)


def test_undo_names_the_throw_and_automatic_dice_come_up_the_same(start):
    robot = start()
    play, keys = play_from(robot, 10, 20), Keys(robot)
    keys.take_turn()
    thrown = dice_thrown(play)
    keys.press("pause")
    assert "Undo: Ann,\u00a0{}+{}".format(*thrown[0]) in robot.words
    keys.choose("undo")
    keys.press("confirm")
    assert play.race.state.squares == (10, 20)
    keys.choose("redo", "undo", "continue")
    keys.take_turn()
    assert dice_thrown(play) == thrown


def test_undoing_a_win_undoes_its_record_and_the_game_goes_on(start):
    robot = start(dice_mode="manual")
    keys = Keys(robot)
    keys.choose("card/0", "name")
    keys.type("Ann")
    keys.press("confirm")
    play_from(robot, 60, 20)
    win(keys, (1, 2))
    assert score(robot, "Ann") == (1, 1)
    keys.choose("more", "undo", "continue")
    robot.frame()
    assert robot.on(Play).race.state.squares == (60, 20)
    assert score(robot, "Ann") == (0, 0)
    assert start(resume=True).on(Play).race.state.squares == (60, 20)


def test_history_tells_each_turn_and_replays_it_without_changing_the_game(start):
    robot = start()
    play, keys = play_from(robot, 10, 40, throws=[(2, 2), (1, 1)]), Keys(robot)
    race = play.race
    keys.press("pause")
    keys.choose("history")
    assert "Bob throws 1 and 1. Bob hops to 42. Bob gets lost in the maze" in robot.words
    keys.choose("0")
    robot.until(lambda: robot.screen.board.move.beat.scene == "goose")
    robot.until(lambda: robot.screen.board.move is None)
    assert play.race is race


def test_players_join_hand_over_and_leave_in_mid_game(start):
    robot = start()
    play, keys = play_from(robot, 10, 20), Keys(robot)
    keys.press("pause")
    keys.choose("players", "add", "name/Grandma", "card/1", "computer", "back", "card/0", "leave", "yes")
    keys.press("back", "back")
    assert play.race.state.squares == (None, 20, 0)
    robot.until(lambda: "Your turn, Grandma!" in robot.words)
    assert [step.before.turn for step in play.race.throws] == [1]


def test_when_all_but_one_leave_that_one_wins(start):
    robot = start()
    play_from(robot, 10, 20, throws=[(1, 2)])
    keys = Keys(robot)
    keys.press("pause")
    keys.choose("players", "card/0", "leave", "yes")
    robot.frame()
    keys.choose("continue")
    robot.until(lambda: "Bob wins!" in robot.words, frames=50)


def test_undo_takes_a_leaving_back_and_leaves_the_throw_before_it(start):
    robot = start()
    play = play_from(robot, 10, 20, 30, throws=[(1, 2)])
    keys = Keys(robot)
    keys.press("pause")
    keys.choose("players", "card/2", "leave", "yes", "back")
    assert "Undo: Cas\u00a0leaves" in robot.words
    keys.choose("undo")
    assert play.race.state.squares == (13, 20, 30)


def test_the_others_play_on_for_places(start):
    robot = start(dice_mode="manual")
    play, keys = play_from(robot, 60, 61, 30), Keys(robot)
    win(keys, (1, 2))
    keys.choose("on")
    win(keys, (1, 1))
    assert play.race.state.places == (0, 1, 2)


def test_the_winner_takes_the_pot_and_purses_carry_over_a_rematch(start):
    robot = start(dice_mode="manual")
    play_from(robot, 60, 17, 30, rules="stakes")
    keys = Keys(robot)
    win(keys, (1, 2))
    assert "The pot: 3 coins" in robot.words
    keys.choose("again")
    assert [(p.name, p.purse) for p in robot.on(Play).race.players] == [("Bob", 19), ("Cas", 19), ("Ann", 22)]


def test_a_game_whose_podium_was_seen_is_not_offered_again(start):
    robot = start(dice_mode="manual")
    play_from(robot, 60, 20)
    win(Keys(robot), (1, 2))
    assert not list(robot.app.files.saves.newest_first())
