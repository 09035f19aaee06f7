"""What is about to be seen is loaded before it is needed."""

from dataclasses import replace

import pytest

from goose_arcade.controls.press import KEYBOARD, Press
from goose_arcade.engine.race import Race
from goose_arcade.engine.rules import FINISH
from goose_arcade.language.names import default_players
from goose_arcade.render import foresight, pacing, pictures, renderer
from goose_arcade.render.pacing import FRAMES_JUDGED, Pacing
from goose_arcade.render.theme import STAGE
from goose_arcade.session import Session
from goose_arcade.storage.rule_folder import built_in
from goose_arcade.views.play import Play
from goose_arcade.views.results import Results
from tests.window.painted import show
from tests.window.waiting import wait_for


@pytest.fixture
def robot(start, monkeypatch):
    """One that loads ahead as the game does, however slow the machine is."""
    monkeypatch.setattr(renderer, "LONGEST_HOLD", float("inf"))
    monkeypatch.setattr(pacing, "SPARE_UNTIL", float("inf"))
    monkeypatch.setattr(foresight, "ASKS_EVERY", float("inf"))
    robot = start(size=(640, 360))
    robot.window.pacing.real_time = True
    return robot


def load_ahead(robot):
    """With the game's clock standing still."""
    drawn = robot.window.renderer
    wait_for(lambda: not drawn.behind, lambda: robot.frame(0))
    drawn.work_ahead(lambda canvas: None)  # so that the screen is asked anew
    drawn.work_ahead(robot.screen.paint_ahead)
    wait_for(
        lambda: not drawn.busy,
        lambda: drawn.render(robot.window.canvas) or drawn.work_ahead(robot.screen.paint_ahead),
    )


def loaded_from_now_on(robot, monkeypatch):
    """The pictures that frames had to wait for."""
    names, load = set(), pictures.load
    monkeypatch.setattr(pictures, "load", lambda name, **how: names.add(name) or load(name, **how))
    robot.window.pacing.real_time = False
    return names


def large(names):
    return {name for name in names if name.startswith(("geese/", "dice/", "backdrops/", "props/rays"))}


def play(robot, squares, *, together=False, rules="family", **how):
    players = [replace(player, **how) for player in default_players(len(squares))]
    for player in players:
        robot.app.devices.claims.give(player, None)
    race = Race.begin(built_in(rules), players, 1, squares, together=together)
    robot.navigator.restart(Play(Session(robot.app.files, race, counts=False)))
    robot.frame(0)
    load_ahead(robot)
    return robot.screen


def test_a_sketch_is_painted_once_and_again_when_its_arguments_change(robot):
    painted, width = [], [100]

    def coin(canvas, width):
        painted.append(width)
        canvas.picture("props/coin", STAGE.centre, width)

    show(robot, lambda canvas: None, lambda canvas: canvas.sketch(coin, width[0]))
    robot.window.renderer.work_ahead(robot.screen.paint_ahead)
    with pytest.MonkeyPatch.context() as patch:
        for width[0] in (100, 100, 120):
            wait_for(lambda: not robot.window.renderer.behind, robot.frame)
            patch.setattr(foresight, "ASKS_EVERY", -1)
            robot.window.renderer.work_ahead(robot.screen.paint_ahead)
            patch.undo()
            wait_for(lambda: not robot.window.renderer.busy, robot.frame)
    assert painted == [100, 120]


@pytest.mark.parametrize("together", [False, True])
def test_no_reel_and_no_goose_waits_for_its_picture(robot, monkeypatch, together):
    screen = play(robot, [2, 17, 29, 40], together=together, dice_mode="reels", computer="fair")
    loaded = loaded_from_now_on(robot, monkeypatch)
    robot.until(lambda: not screen.presenter.caught_up, step=0.1)
    assert not large(loaded)
    robot.window.pacing.real_time = True
    load_ahead(robot)
    loaded = loaded_from_now_on(robot, monkeypatch)
    robot.until(lambda: screen.presenter.caught_up, step=0.1)
    robot.frame(0.3)
    assert not large(loaded)


def test_a_scene_s_props_are_ready_before_the_goose_gets_there(robot, monkeypatch):
    screen = play(robot, [29, 3])
    screen.session.throw(0, (1, 1))
    load_ahead(robot)
    loaded = loaded_from_now_on(robot, monkeypatch)
    robot.until(lambda: screen.presenter.caught_up, step=0.1)
    assert screen.race.state.squares[0] == 31
    assert not loaded & {"props/well-back", "props/well-front", "props/splash"}


def test_the_podium_is_loaded_during_the_winning_walk(robot, monkeypatch):
    screen = play(robot, [FINISH - 3, 3, 8, 13])
    screen.session.throw(0, (1, 2))
    load_ahead(robot)
    loaded = loaded_from_now_on(robot, monkeypatch)
    screen.board.stop()
    robot.frame()
    robot.on(Results)
    assert not large(loaded) and "props/podium" not in loaded


def test_the_game_that_continue_leads_to_is_loaded_while_it_has_the_focus(robot, monkeypatch):
    race = Race.begin(built_in("party"), default_players(6), 1, [2, 17, 29, 40, 7, 8])
    Session(robot.app.files, race).throw(0, (1, 2))
    robot.navigator.restart(robot.navigator.screens.welcome())
    robot.frame(0)
    load_ahead(robot)
    loaded = loaded_from_now_on(robot, monkeypatch)
    robot.app.devices.send(Press("confirm", KEYBOARD, robot.now, "SPACE"))
    robot.frame(0)
    assert robot.on(Play).race.rules == race.rules
    assert not large(loaded)


def test_a_slow_frame_does_not_work_ahead_unless_all_are_as_slow():
    machine = Pacing(real_time=True)
    assert all(machine.has_time(0.01) for _ in range(FRAMES_JUDGED))
    assert not machine.has_time(0.05)
    assert [machine.has_time(0.05) for _ in range(FRAMES_JUDGED)][-1]
