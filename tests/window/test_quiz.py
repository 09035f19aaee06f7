"""The quiz, at the television."""

import pytest

from goose_arcade.views.decks import Decks
from goose_arcade.views.play import Play
from tests.window.games import ready
from tools.robot.hands import Keys, MouseHands, PadHands

pytestmark = pytest.mark.usefixtures("undrawn")

ROWS = "".join(f"word {number}\tmeaning {number}\n" for number in range(20))


def begun(robot, hands):
    hands.choose("go")
    robot.wait(6)
    hands.choose("go")
    return ready(robot)


@pytest.mark.parametrize("by", ["paste", "drop"])
def test_a_teachers_words_are_shown_as_read_and_then_asked(start, tmp_path, by):
    robot = start()
    keys = Keys(robot)
    keys.choose("game/quiz")
    robot.on(Decks)
    if by == "paste":
        robot.window.set_clipboard_text(ROWS + "lonely\n")
        keys.choose("paste")
    else:
        (path := tmp_path / "Week 3.csv").write_text(ROWS + "lonely\n", "utf-16")
        robot.window.dispatch_event("on_file_drop", 0, 0, [str(path)])
    robot.wait(0.2)
    assert {"20 cards", "word 0", "meaning 0", "1 row is left out"} <= set(robot.words.split("\n"))
    keys.press("confirm")
    turn = begun(robot, keys).turn
    assert turn.asked.card.question.startswith("word ") and turn.asked.card.question in robot.words


@pytest.mark.parametrize("by", ["one button", "arrows", "digit", "pad", "mouse"])
def test_each_device_can_give_the_right_answer(start, manager, by):
    robot = start(quiz=True, deck="sums")
    hands = PadHands(robot, manager.plug().simulated) if by == "pad" else Keys(robot)
    play = begun(robot, hands)
    turn, (ask,) = play.turn, play.presenter.throwing.asks.values()
    (right,) = turn.asked.right
    robot.wait(2)
    if by == "mouse":
        (hands := MouseHands(robot)).point_at(ask.tiles()[right].centre)
    elif by == "one button":
        robot.until(lambda: turn.pointer() != right)
        robot.until(lambda: turn.pointer() == right)
        robot.wait(0.3)
    elif by != "digit":
        hands.press("down")
        while turn.pointer() != right:
            hands.press("right")
    hands.type(str(right + 1)) if by == "digit" else hands.press("confirm")
    robot.wait(0.2)
    assert "Right!" in robot.words
    robot.until(lambda: play.race.throws, frames=200)
    assert play.race.throws[0].action.right and len(play.race.throws[0].action.dice) == 2


def test_a_parent_gives_each_child_a_deck_with_one_pad_and_a_kill_loses_nothing(start, manager):
    robot = start()
    pad = PadHands(robot, manager.plug().simulated)
    pad.choose("game/quiz", "deck/tables", "done", "card/0", "deck", "deck/counting", "done", "back")
    play = begun(robot, pad)
    asked = {}
    for _ in range(2):
        robot.until(lambda: play.turn and play.turn.kind == "answer")
        robot.wait(2)
        asked[play.turn.seat] = play.turn.asked
        if len(asked) == 1:
            pad.press("confirm")
            robot.until(lambda: play.race.throws)
    assert sorted("×" in one.card.question for one in asked.values()) == [False, True]
    robot = start(resume=True)
    robot.until(lambda: robot.on(Play).turn)
    assert robot.screen.turn.asked == asked[robot.screen.turn.seat]
