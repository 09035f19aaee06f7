"""pyglet's Cocoa window, views and loop, over a mocked Cocoa."""

import importlib
import signal
import subprocess
import sys
from itertools import pairwise
from types import SimpleNamespace
from unittest.mock import MagicMock

import pyglet
import pytest

from goose_arcade.controls.digits import digit_in
from goose_arcade.language import catalogue
from goose_arcade.window.frame_loop import LIVELY, FrameLoop
from tests.quirks.other_desktops import keep_pyglets_state, load_macos, modules_loaded_anew, open_window

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="mocks another system")

KEY_DOWN, KEY_UP, FLAGS_CHANGED, SCROLL = 10, 11, 12, 22
SHIFT, COMMAND, FULLSCREEN = 1 << 17, 1 << 20, 1 << 14
UPTIME = 5000.0
# A television that stands above the laptop: its corner for Quartz, with y down, and for Cocoa, with y up.
SCREENS = {1: ("Laptop", (0, 0), (0, 0), (1440, 900)), 2: ("TV", (0, -1080), (0, 900), (1920, 1080))}


class Mac:
    def __init__(self, monkeypatch):
        self.objc, self.cocoapy = load_macos()
        self.app = self.objc("NSApplication").sharedApplication()
        self.app.isRunning.return_value = False
        self.objc("NSProcessInfo").processInfo().systemUptime.return_value = UPTIME
        self.views = sys.modules["pyglet.window.cocoa"].pyglet_view.PygletView_Implementation
        self.text_views = sys.modules["pyglet.window.cocoa"].pyglet_textview.PygletTextView_Implementation
        self.signals = {}
        monkeypatch.setattr(signal, "signal", self.signals.__setitem__)
        self._plug_in_screens(monkeypatch)
        self._make_an_nswindow()

    def open(self, monitor=""):
        cocoa_window = sys.modules["pyglet.window.cocoa"].CocoaWindow
        self.window = open_window("darwin", cocoa_window, self.display.get_default_screen(), monitor)
        self.view = MagicMock(_window=self.window)
        return self.window

    def event(self, kind, **answers):
        answers = {"type": kind, "timestamp": UPTIME, "modifierFlags": 0, **answers}
        event = SimpleNamespace(**{name: lambda *_, value=value: value for name, value in answers.items()})
        self.app.currentEvent.return_value = event
        return event

    def key(self, code, alone, typed=None, *, repeats=0, up=True, **answers):
        typed = alone if typed is None else typed
        answers |= {
            "keyCode": code,
            "charactersIgnoringModifiers": typed,
            "charactersByApplyingModifiers_": alone,
        }
        text_view = MagicMock(_window=self.window)
        text_view.performKeyEquivalent_.return_value = False
        text_view.nextResponder().keyDown_ = lambda event: self.views.keyDown_(self.view, event)
        if not answers.get("modifierFlags", 0) & COMMAND:
            text_view.interpretKeyEvents_ = lambda _: self.text_views.insertText_(text_view, typed)
        for count in range(1 + repeats):
            self.text_views.keyDown_(text_view, self.event(KEY_DOWN, isARepeat=count > 0, **answers))
        if up:
            self.views.keyUp_(self.view, self.event(KEY_UP, **answers))

    def scroll(self, delta, *, trackpad):
        answers = {"deltaX": 0, "deltaY": delta, "locationInWindow": None}
        self.views.scrollWheel_(self.view, self.event(SCROLL, hasPreciseScrollingDeltas=trackpad, **answers))

    def screen_of_the_window(self):
        x, y = (
            self.frame.origin.x + self.frame.size.width / 2,
            self.frame.origin.y + self.frame.size.height / 2,
        )
        for name, _, (left, bottom), (width, height) in SCREENS.values():
            if left <= x < left + width and bottom <= y < bottom + height:
                return name
        return None

    def _plug_in_screens(self, monkeypatch):
        def list_displays(most, numbers, count):
            numbers[:2], count._obj.value = [*SCREENS], 2

        quartz, rect, screens = self.cocoapy.quartz, self.cocoapy.NSMakeRect, []
        quartz.CGGetActiveDisplayList = list_displays
        quartz.CGMainDisplayID.return_value = 1
        quartz.CGDisplayBounds = lambda number: rect(*SCREENS[number][1], *SCREENS[number][3])
        for number, (name, _, corner, size) in SCREENS.items():
            screens.append(screen := MagicMock())
            screen.localizedName.return_value, screen.frame.return_value = name, rect(*corner, *size)
            screen.deviceDescription().objectForKey_().intValue.return_value = number
        self.objc("NSScreen").screens.return_value = SimpleNamespace(
            count=lambda: 2, objectAtIndex_=screens.__getitem__
        )
        self.display = object.__new__(sys.modules["pyglet.display.cocoa"].CocoaDisplay)
        monkeypatch.setattr(pyglet.display, "get_display", lambda: self.display)

    def _make_an_nswindow(self):
        def toggle(_):
            self.toggles.append(self.screen_of_the_window())
            nswindow.styleMask.return_value ^= FULLSCREEN

        self.frame, self.toggles = self.cocoapy.NSMakeRect(0, 0, 640, 360), []
        nswindow = self.objc("PygletWindow").alloc().initWithContentRect_styleMask_backing_defer_()
        nswindow.frame.return_value, nswindow.styleMask.return_value = self.frame, 0
        nswindow.contentRectForFrameRect_ = lambda frame: type(frame).from_buffer_copy(frame)
        nswindow.setFrameOrigin_ = lambda point: setattr(self.frame, "origin", point)
        nswindow.toggleFullScreen_ = toggle


@pytest.fixture
def mac(monkeypatch):
    keep_pyglets_state(monkeypatch)
    with modules_loaded_anew():
        yield Mac(monkeypatch)


def keys_in(window):
    return [press.control for press in window.presses if press.control]


def test_a_held_digit_enters_one_die_though_its_text_comes_first(mac):
    window = mac.open()
    mac.key(0x14, "3", repeats=4)
    assert [digit for digit in map(digit_in, window.presses) if digit] == [3]
    assert [press.repeat for press in window.presses if press.text] == [False, True, True, True, True]


def test_the_top_row_of_a_french_keyboard_gives_its_digits(mac):
    window = mac.open()
    for code, sign in zip(
        (0x12, 0x13, 0x14, 0x15, 0x17, 0x16, 0x1A, 0x1C, 0x19, 0x1D), "&é\"'(§è!çà", strict=True
    ):
        mac.key(code, sign)
    assert [digit_in(press) for press in window.presses if press.control] == [1, 2, 3, 4, 5, 6, 7, 8, 9, 0]


def test_a_key_that_pyglet_does_not_know_has_a_name_that_shift_leaves_alone(mac):
    window = mac.open()
    mac.key(0x29, "ö")
    mac.key(0x29, "ö", "Ö", modifierFlags=SHIFT)
    mac.key(0x2B, ",", ";", modifierFlags=SHIFT)
    mac.key(0x0C, "й")
    mac.key(0x66, "")
    mac.key(0x31, " ")
    assert keys_in(window) == ["Ö", "Ö", "COMMA", "Й", "KEY_102", "SPACE"]


def test_shift_itself_is_not_asked_what_it_types(mac):
    window = mac.open()
    mac.views.flagsChanged_(mac.view, mac.event(FLAGS_CHANGED, keyCode=0x38, modifierFlags=SHIFT | 2))
    assert keys_in(window) == ["LSHIFT"]


@pytest.mark.parametrize("letter", ["v", "м"])
def test_cmd_v_pastes_each_time_though_cocoa_sends_no_release(mac, letter):
    window, board = mac.open(), mac.objc("NSPasteboard").generalPasteboard()
    board.stringForType_().UTF8String.return_value = "Zoë".encode()
    mac.key(0x09, letter, modifierFlags=COMMAND, up=False)
    board.types.return_value = None
    mac.key(0x09, letter, modifierFlags=COMMAND, up=False)
    assert [(press.command, press.text) for press in window.presses] == [("paste", "Zoë"), ("paste", "")]


def test_a_press_is_dated_by_cocoa_and_no_event_is_pumped_by_hand(mac, monkeypatch):
    window = mac.open()
    monkeypatch.setattr(
        pyglet.app,
        "platform_event_loop",
        importlib.import_module("pyglet.app.cocoa").CocoaPlatformEventLoop(),
    )
    window.read_waiting_presses()
    mac.app.nextEventMatchingMask_untilDate_inMode_dequeue_.assert_not_called()
    mac.key(0x31, " ", timestamp=UPTIME - 0.125)
    assert [press.at for press in window.presses] == [window.now - 0.125] * 2


def test_a_swipe_turns_one_page_and_a_wheel_one_for_each_click_the_way_that_cocoa_means(mac):
    window = mac.open()
    for delta in [-0.03] * 30 + [-2, -1.4, -1, -0.3] * 10:
        window.now += 0.01
        mac.scroll(delta, trackpad=True)
    for _ in range(2):
        window.now += 0.5
        mac.scroll(0.1, trackpad=False)
    assert [press.command for press in window.presses] == ["scroll-down", "scroll-up", "scroll-up"]


def test_the_window_opens_on_a_television_above_the_laptop(mac):
    mac.open("TV")
    assert mac.screen_of_the_window() == "TV"


def test_fullscreen_is_cocoas_own_and_moves_to_the_television_once_it_has_glided_back(mac, monkeypatch):
    window = mac.open()
    monkeypatch.setattr(
        "goose_arcade.quirks.mac_fullscreen.time", SimpleNamespace(monotonic=lambda: window.now)
    )

    def frames(**place):
        for _ in range(5):
            window.place(**place)
        window.now += 2
        return mac.toggles

    assert frames(fullscreen=True, monitor="") == ["Laptop"]
    assert frames(fullscreen=True, monitor="TV") == ["Laptop", "Laptop"]
    assert frames(fullscreen=True, monitor="TV") == ["Laptop", "Laptop", "TV"]
    assert window.fills_a_monitor()
    frames(fullscreen=False, monitor="TV")
    assert not window.fills_a_monitor()
    mac.cocoapy.quartz.CGDisplayCapture.assert_not_called()


def test_the_green_button_is_noticed_and_not_undone(mac):
    window = mac.open()
    window._nswindow.toggleFullScreen_(None)
    assert [window.toggled_by_the_system() for _ in range(2)] == [True, False]
    assert not window.place(fullscreen=True, monitor="")
    assert window.place(fullscreen=False, monitor="")
    assert not window.fills_a_monitor()


@pytest.mark.parametrize(("frozen", "sizes"), [(True, []), (False, [(512, 512)])])
def test_the_dock_keeps_the_downloads_icon_or_gets_a_sharp_one(mac, monkeypatch, frozen, sizes):
    monkeypatch.setattr(sys, "frozen", frozen, raising=False)
    mac.open().dress()
    assert [call.args[:2] for call in mac.cocoapy.quartz.CGImageCreate.call_args_list] == sizes


def test_cmd_q_and_a_logout_go_ahead_once_the_game_is_put_away_and_a_signal_closes_it(mac):
    importlib.import_module("pyglet.app.cocoa").CocoaPlatformEventLoop()
    window, closed, runtime = mac.open(), [], mac.cocoapy.runtime
    window.push_handlers(on_close=lambda: closed.append(True) or True)
    delegate, selector, answer, _ = runtime.add_method.call_args.args
    assert (delegate, selector) == (runtime.get_class.return_value, b"applicationShouldTerminate:")
    runtime.ObjCSubclass.assert_any_call("NSObject", *runtime.get_class.call_args.args)
    window.put_away = lambda: closed.append("put away")
    assert answer(None, None, None) == 1  # NSTerminateNow
    mac.signals[signal.SIGTERM](signal.SIGTERM, None)
    assert closed == ["put away", True]
    mac.app.terminate_.assert_not_called()


def test_an_m1_gets_sixty_even_frames_from_a_timer_that_does_not_spin(mac, monkeypatch):
    cocoa, window, frames = importlib.import_module("pyglet.app.cocoa"), mac.open(), []
    clock = pyglet.clock.Clock(lambda: window.now)
    for name in ("schedule_once", "unschedule"):
        monkeypatch.setattr(pyglet.clock, name, getattr(clock, name))
    monkeypatch.setattr(pyglet.clock, "get_default", lambda: clock)
    monkeypatch.setattr(pyglet.app, "event_loop", cocoa.CocoaAlternateEventLoop())
    monkeypatch.setattr(pyglet.app, "platform_event_loop", cocoa.CocoaPlatformEventLoop())
    timer, beats = mac.objc("NSTimer").scheduledTimerWithTimeInterval_target_selector_userInfo_repeats_, []

    def run():
        began = window.now
        while not mac.app.stop_.called:
            beats.append(max(0.0001, timer.call_args.args[0]))
            window.now = began + sum(beats) + len(beats) % 3 * 0.0002  # No timer is quite punctual.
            pyglet.app.platform_event_loop.nsapp_step()

    def frame():
        frames.append(window.now)
        return LIVELY if len(frames) <= 60 else None

    mac.app.run = run
    FrameLoop(lambda: window.now).run(frame)
    assert len(beats) < 250
    assert [later - earlier for earlier, later in pairwise(frames)] == [pytest.approx(1 / 60, abs=0.001)] * 60
    window.context.flip.assert_not_called()


def test_the_systems_language_is_asked_for_once(monkeypatch):
    asked = MagicMock(return_value="nl_BE\n")
    for name in ("LANGUAGE", "LC_ALL", "LC_MESSAGES", "LANG"):
        monkeypatch.delenv(name, raising=False)
    monkeypatch.setattr(sys, "platform", "darwin")
    monkeypatch.setattr(subprocess, "check_output", asked)
    catalogue._mac_locale.cache_clear()
    for _ in range(3):
        catalogue.use_language(None)
    catalogue._mac_locale.cache_clear()
    assert (catalogue.language(), asked.call_count) == ("nl", 1)
