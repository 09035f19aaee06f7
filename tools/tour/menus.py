"""The stops before a game: setup, Settings and the rules."""

from collections.abc import Iterator
from dataclasses import replace
from itertools import cycle
from pathlib import Path

from goose_arcade.controls.press import KEYBOARD, Press
from goose_arcade.engine.family import Result
from goose_arcade.language import _
from goose_arcade.language.descriptions import based_on
from goose_arcade.storage.rule_folder import built_in
from goose_arcade.views.error_screen import ErrorScreen
from tools.robot.pads import SimulatedPad
from tools.robot.robot import Robot
from tools.tour.steps import LONGEST_NAMES, choose, press, show


def setup_stops(robot: Robot) -> Iterator[str]:
    robot.navigator.new_game()
    yield "setup"
    if robot.app.files.family.now.bench:
        choose(robot, "bench")
        yield "bench"
        press(robot, "back")
    for game in ("party", "little", "classic"):
        choose(robot, f"game/{game}")
        yield f"setup-{game}"
    choose(robot, "details")
    choose(robot, "mode/automatic")
    yield "details"
    press(robot, "back")
    choose(robot, "go")
    robot.wait(4.5)
    yield "order"
    choose(robot, "card/0")
    yield "player"
    choose(robot, "claim")
    yield "listening"
    press(robot, "back", control="ESCAPE")
    choose(robot, "name")
    press(robot, "text", text=LONGEST_NAMES[1] + "!")
    yield "naming"
    robot.navigator.new_game()
    ids = tuple(player.id for player in robot.app.files.family.now.lineup)
    results = {str(game): Result(ids, ids[game**2 % 11 % len(ids)]) for game in range(14)}
    robot.app.files.family.change(lambda family: replace(family, results=results))
    choose(robot, "card/0")
    choose(robot, "name")
    press(robot, "text", text=LONGEST_NAMES[0][::-1])
    choose(robot, "done")
    yield "same-person"
    robot.navigator.new_game()
    choose(robot, "family")
    yield "family"
    choose(robot, "forget")
    yield "forgetting"
    choose(robot, robot.screen.widgets()[1].key)
    yield "question"


def settings_stops(robot: Robot) -> Iterator[str]:
    for page in ("playing", "party", "access", "controls", "about"):
        show(robot, robot.navigator.screens.settings())
        if page == "playing":
            yield "settings"
        choose(robot, page)
        yield page
    yield from _controls_check(robot)
    show(robot, robot.navigator.screens.practice())
    for _press in range(7):
        robot.wait(1.25)
        press(robot, "confirm")
    yield "practice"
    show(
        robot,
        ErrorScreen(
            _("Your game is saved: start Goose Arcade again and choose Continue."),
            Path("/home/grandma/.local/share/goose-arcade/error.log"),
        ),
    )
    yield "sorry"


def _controls_check(robot: Robot) -> Iterator[str]:
    show(robot, robot.navigator.screens.controls_check())
    yield "check-no-pads"
    pads, devices = [SimulatedPad() for _pad in range(12)], robot.app.devices
    for count in (2, 12):
        for pad in pads[:count]:
            devices.pads.on_connect(pad)
        robot.app.toasts.waiting.clear()
        for pad, button in zip(pads[:count], cycle(("a", "lefttrigger", "rightshoulder", "y", "start"))):
            pad.simulated.hold(button)
        pads[1].simulated.dpad(-1, 0)
        pads[1].simulated.tilt(0.7, -0.7)
        devices.send(Press("confirm", KEYBOARD, robot.now, "SPACE"))
        robot.wait(0.3)
        yield f"check-{count}-pads"
    for pad in pads:
        devices.pads.on_disconnect(pad)
    robot.app.toasts.waiting.clear()


def rules_stops(robot: Robot) -> Iterator[str]:
    robot.navigator.new_game()
    choose(robot, "details")
    choose(robot, "rules")
    for shelf in ("usual", "places", "others"):
        if shelf != "usual":
            choose(robot, f"shelf/{shelf}")
        robot.until(lambda: not robot.screen.lively, frames=400)
        yield f"rules-{shelf}"
        press(robot, "back" if shelf != "usual" else "other")
    for name in ("dutch", "spanish", "stakes"):
        show(robot, robot.navigator.screens.our_box(name, 2))
        yield f"box-{name}"
    for name in ("simple", "family", "stakes", "seaside", "lake", "garden", "spanish"):
        show(robot, robot.navigator.screens.rules_card(built_in(name)))
        yield f"card-{name}"
    choose(robot, "page-on")
    yield "story"
    choose(robot, "point")
    robot.screen.menu.focus = "square/42"
    yield "squares"
    show(
        robot,
        robot.navigator.screens.editor(
            built_in("stakes"), "ours.toml", len(robot.app.files.family.now.lineup)
        ),
    )
    robot.until(lambda: "%" in robot.words, frames=200)
    yield "editor"
    choose(robot, "square/52")
    yield "editor-square"
    choose(robot, "forfeit")
    choose(robot, "forfeit/9")
    choose(robot, "forfeit")
    yield "editor-forfeits"
    press(robot, "back")
    for key in ("more", "rescue", "escape"):
        choose(robot, key)
    yield "editor-more"
    press(robot, "back")
    for key in ("tricks", "wave", "sand"):
        choose(robot, key)
    yield "editor-tricks"
    press(robot, "back")
    press(robot, "back")
    for key in ("square/9", "picture", "pay"):
        choose(robot, key)
    yield "editor-goose"
    choose(robot, "flies")
    yield "editor-grounded-goose"
    press(robot, "back")
    for key in ("the-dice", "dice"):
        choose(robot, key)
    yield "editor-one-die"
    choose(robot, "dice")
    yield "editor-dice"
    press(robot, "back")
    for key in ("the-place", "board", "eggs"):
        choose(robot, key)
    yield "editor-place"
    files = robot.app.files
    chosen = robot.app.settings.rules
    ours = replace(built_in("stakes"), name="Oma", description=based_on(built_in("stakes")))
    files.choose_rules(key := files.rule_folder.keep(ours))
    show(robot, robot.navigator.screens.rule_sets(2))
    yield "rules-own"
    files.rule_folder.discard(key)
    files.choose_rules(chosen)
    robot.navigator.new_game()
