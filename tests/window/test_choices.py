"""The egg and the snowball, at the television."""

import pytest

from goose_arcade.engine.game import Throw
from goose_arcade.views.play import Play
from tests.window.games import drawn, play_from, ready
from tools.robot.hands import Keys, MouseHands, PadHands

pytestmark = pytest.mark.usefixtures("undrawn")


def begun(robot, *squares, rules="farm", together=False):
    play_from(robot, *squares, rules=rules, together=together)
    return ready(robot)


def asked(play, seat=0):
    return play.race.declaration(seat).asks


@pytest.mark.parametrize("together", [False, True])
def test_a_fresh_press_cracks_the_egg_and_doing_nothing_keeps_it(start, together):
    robot = start(dice_mode="reels", buttons="qe")
    play = begun(robot, 0, 0, together=together)
    play.session.throw(0, (1, 1))
    robot.wait(1)
    Keys(robot).type("q")
    robot.wait(0.3)
    assert play.session.turns[0].kind == "reels" and drawn(robot.window.canvas, "props/egg-top")
    play.session.throw(0, (1, 2))
    if together:
        play.session.throw(1, (1, 1))
    robot.until(lambda: play.race.steps, frames=16)
    assert play.race.steps[0].action == Throw((1, 2), egg=True)
    assert [peon.eggs for peon in play.race.state.peons] == [0, 1]


@pytest.mark.parametrize("gap", [0.1, 0.45, 1, 2])
@pytest.mark.parametrize("how", [{}, {"together": True}, {"wait_for_press": True}], ids=str)
def test_steady_tapping_spends_no_egg_and_holds_nothing_up(start, gap, how):
    robot = start(buttons="qe", pace="fast", wait_for_press="wait_for_press" in how)
    play_from(robot, 0, 0, rules="farm", together="together" in how)
    play, offers = robot.navigator.pile[0], set()
    while len(play.race.throws) < 8:
        Keys(robot).type("qe")
        robot.wait(gap)
        offers |= {turn for turn in play.session.turns.values() if turn.kind == "egg"}
        assert play.age < 200
    assert (offers or gap > 0.4) and not any(step.action.egg for step in play.race.throws)


def test_one_players_choice_does_not_cost_another_a_press(start):
    robot = start(dice_mode="reels", buttons="qe")
    play = begun(robot, 0, 0, together=True)
    play.session.throw(0, (1, 1))
    robot.frame()
    Keys(robot).type("e")
    assert play.session.turns[1].reels[0].stop


def test_a_kill_while_the_egg_is_offered_gives_no_free_throw(start):
    robot = start()
    begun(robot, 0, 0).session.throw(0, (1, 1))
    robot = start(resume=True)
    robot.until(lambda: robot.on(Play).race.steps)
    assert robot.screen.race.steps[0].action == Throw((1, 1))


@pytest.mark.parametrize("by", ["one button", "arrows", "pad", "mouse"])
def test_the_snowball_is_aimed_with_any_device(start, manager, by):
    pad = manager.plug().simulated
    robot = start(dice_mode="manual")
    play = begun(robot, 20, 30, 2, 10, rules="lake")
    play.session.throw(0, (5, 6))
    robot.wait(0.7)
    assert (asked(play), play.turn.choices) == ("target", (1, 3, 2))
    if by == "mouse":
        (mouse := MouseHands(robot)).point_at(play.presenter.throwing.ask.tiles()[2].centre)
        mouse.press("confirm")
    elif by == "one button":
        robot.wait(1.8)
        Keys(robot).press("confirm")
    else:
        (PadHands(robot, pad) if by == "pad" else Keys(robot)).press("left", "confirm")
    assert play.race.steps[0].action == Throw((5, 6), target=2)


def test_a_pick_is_hidden_until_the_snowball_flies(start):
    robot = start(dice_mode="reels", buttons="qet")
    play = begun(robot, 20, 30, 2, rules="lake", together=True)
    play.session.throw(0, (5, 6))
    robot.wait(1)
    assert drawn(robot.window.canvas, "geese/yellow-head")
    Keys(robot).type("q")
    robot.frame()
    assert play.race.declaration(0).throw.target == 2 and not drawn(robot.window.canvas, "geese/yellow-head")
    robot.until(lambda: "Ann throws a snowball at Cas!" in robot.words, step=0.2, frames=200)


def test_a_reel_that_stopped_by_itself_earns_no_praise(start):
    robot = start(dice_mode="reels", buttons="qe")
    for seed in range(6):
        play = play_from(robot, 12, 20, seed=seed, together=True)
        turns = list(play.session.turns.values())
        play.session.advance(11)
        assert [turn.verdict(reel) for turn in turns for reel in (0, 1)] == [None] * 4
