"""Real X11 key presses, by the key's place, on the layouts that families have."""

import os
import subprocess
import sys

import pyglet
import pytest
from pyglet.libs.x11 import xlib

from goose_arcade.controls.bindings import key_command
from goose_arcade.controls.claims import claim_in
from goose_arcade.ui.widgets.prompts import claim_name
from tests.window.games import play_from
from tests.window.waiting import PATIENCE, wait_for
from tools.robot.hands import RealKeys
from tools.robot.xtest import XTest

pytestmark = pytest.mark.usefixtures("undrawn")

SHIFT, CTRL, INSERT, V, P = 50, 37, 118, 55, 33
LETTER_ROWS = [*range(24, 36), *range(38, 50), *range(51, 62)]


class Typist:
    def __init__(self, robot):
        self.robot, self._keyboard = robot, XTest()
        RealKeys(robot)
        wait_for(lambda: robot.app.attended, robot.frame)

    def strike(self, *codes):
        """A code goes down, and its negative comes up. Gives the presses that they made."""
        keyboard, display = self._keyboard, self.robot.window.display
        for code in codes:
            keyboard._test.XTestFakeKeyEvent(keyboard._display, abs(code), code > 0, 0)
        keyboard._x.XSync(keyboard._display, False)
        xlib.XSync(display._display, False)
        pyglet.app.platform_event_loop.step(0)
        return list(self.robot.app.devices._queue)

    def tap(self, *codes, holding=None):
        self.robot.app.devices.take()
        taps = [signed for code in codes for signed in (code, -code)]
        return self.strike(*([holding, *taps, -holding] if holding else taps))


@pytest.fixture
def typist(start):
    typists = []

    def on(layout, **flags):
        typists.append(typist := Typist(start(**flags)))
        typist.tap(SHIFT)  # X11 gives its test keyboard a layout of its own at the first press.
        subprocess.run(["setxkbmap", layout], check=True)
        typist.tap(SHIFT)
        return typist

    yield on
    subprocess.run(["setxkbmap", "us"], check=True)
    for typist in typists:
        typist.tap(SHIFT)
        typist._keyboard.close()


def keys_in(presses):
    return [press.control for press in presses if press.control not in ("", "LSHIFT")]


@pytest.mark.parametrize(("layout", "holding"), [("be", None), ("be", SHIFT), ("cz", None), ("us", SHIFT)])
def test_the_top_row_enters_dice_whatever_the_language(typist, layout, holding):
    hands = typist(layout, dice_mode="manual", language="nl")
    play = play_from(hands.robot, 10, 20)
    hands.tap(11, 15, holding=holding)
    hands.robot.frame()
    assert play.turn.faces == [2, 6]


@pytest.mark.parametrize(
    ("layout", "code", "cap"),
    [
        ("de", 47, "Ö"),
        ("de", 20, "ß"),
        ("de", 59, ","),
        ("fr", 34, "^"),
        ("ru", 24, "Й"),
        ("tr", 31, "\u0131"),
    ],
)
def test_a_claimed_key_shows_what_is_printed_on_it_and_can_be_bound(typist, layout, code, cap):
    press = typist(layout).tap(code)[0]
    assert claim_name(claim_in(press)) == f"Key {cap}"
    assert key_command({"confirm": press.control}, press.control) == "confirm"


@pytest.mark.parametrize("layout", ["us", "de", "fr", "ru", "gr", "tr", "il", "ara"])
def test_every_key_has_a_name_of_its_own_that_shift_leaves_alone(typist, layout):
    hands = typist(layout)
    names = keys_in(hands.tap(*LETTER_ROWS))
    assert len(set(names)) == len(LETTER_ROWS), names
    assert keys_in(hands.tap(*LETTER_ROWS, holding=SHIFT)) == names


def test_twelve_keys_that_go_down_together_are_twelve_presses_each_time(typist):
    hands, codes = typist("de"), range(38, 50)
    for _ in range(2):
        hands.robot.app.devices.take()
        presses = hands.strike(*codes, SHIFT, *(-code for code in codes), -SHIFT)
        assert keys_in(presses) == [*"ASDFGHJKLÖÄ", "ASCIICIRCUM"]


def test_a_key_that_types_two_letters_types_both(typist):
    assert "".join(press.text for press in typist("ara").tap(56)) == "\u0644\u0627"


def test_the_key_with_a_latin_p_pauses_on_a_russian_layout(typist):
    assert typist("ru").tap(P)[0].command == "pause"


@pytest.mark.parametrize(
    ("layout", "holding", "code"), [("us", CTRL, V), ("ru", CTRL, V), ("us", SHIFT, INSERT)]
)
def test_pasting_is_one_press_with_the_clipboards_text(typist, layout, holding, code):
    hands = typist(layout)
    hands.robot.window.set_clipboard_text("Tante Zoë")
    presses = hands.tap(code, holding=holding)
    assert [(press.command, press.text) for press in presses if press.text] == [("paste", "Tante Zoë")]


def test_a_clipboard_whose_owner_never_answers_pastes_nothing(typist):
    hands, owner = typist("us"), xlib.XOpenDisplay(None)
    window = xlib.XCreateSimpleWindow(owner, xlib.XDefaultRootWindow(owner), 0, 0, 1, 1, 0, 0, 0)
    xlib.XSetSelectionOwner(owner, xlib.XInternAtom(owner, b"CLIPBOARD", False), window, xlib.CurrentTime)
    xlib.XSync(owner, False)
    presses = hands.tap(V, holding=CTRL)
    xlib.XCloseDisplay(owner)
    assert (presses[-1].command, presses[-1].text) == ("paste", "")


def test_a_trackpad_that_x11_takes_for_a_fast_wheel_turns_one_page(start):
    robot, scrolls = start(), []
    robot.window.push_handlers(on_mouse_scroll=lambda *scroll: scrolls.append(scroll))
    robot.window.event_age = lambda: 0  # Only the robot's clock counts, and it stands still.
    over = "mousemove", "--window", str(robot.window._window), "9", "9"
    RealKeys(robot).xdotool(*over, "click", "--repeat", "30", "--delay", "0", "5", "mousemove", "0", "0")
    wait_for(lambda: len(scrolls) == 30, robot.window.dispatch_events)
    commands = [press.command for press in robot.app.devices.take()]
    assert [command for command in commands if command.startswith("scroll")] == ["scroll-down"]


@pytest.mark.parametrize("name", ["en_NG", "C"])
def test_the_window_opens_under_a_locale_that_xlib_cannot_use_and_still_reads_accents(tmp_path, name):
    subprocess.run(["localedef", "-i", "en_NG", "-f", "UTF-8", tmp_path / "en_NG"], check=True)
    script = """
import time
from goose_arcade.window.desktop import DesktopWindow
assert DesktopWindow("Goose", (320, 180), "", time.monotonic)._x_ic
"""
    environment = os.environ | {"LOCPATH": str(tmp_path), "LC_ALL": name}
    done = subprocess.run(
        [sys.executable, "-c", script], env=environment, capture_output=True, timeout=PATIENCE
    )
    assert (done.returncode, done.stderr) == (0, b"")
