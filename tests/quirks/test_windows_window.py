"""pyglet's Win32 window and loop, over a mocked user32."""

import ctypes
import importlib
import sys
from unittest.mock import MagicMock

import pyglet
import pytest

from goose_arcade.controls.digits import digit_in
from goose_arcade.window.frame_loop import FrameLoop
from tests.quirks.other_desktops import keep_pyglets_state, load_windows, modules_loaded_anew, open_window

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="mocks another system")

TITLE_BAR_CLICK, KEY_DOWN, KEY_UP, CHAR, CLICK, WHEEL, DRAG_BEGINS = (
    0xA1,
    0x100,
    0x101,
    0x102,
    0x201,
    0x20A,
    0x231,
)
CTRL, SPACE, TIMED_OUT, WAS_DOWN = 0x11, 0x20, 258, 1 << 30
GERMAN = {0xC0: ord("ö"), 0xDB: ord("ß"), 0xDC: ord("^") | 1 << 31, 0xBC: ord(",")}  # by virtual key


class Windows:
    def __init__(self, monkeypatch):
        user32 = self.user32 = load_windows(monkeypatch)
        self.queue, self.held, self.signalled = [], set(), set()
        user32.MapVirtualKeyW.side_effect = lambda code, _: GERMAN.get(code, 0)
        user32.GetKeyState.side_effect = lambda code: -128 if code in self.held else 0
        user32.PeekMessageW.side_effect = self._peek
        user32.DispatchMessageW.side_effect = lambda _: self.send(*self._taken)
        user32.MsgWaitForMultipleObjects.side_effect = self._wait
        self.loop = importlib.import_module("pyglet.app.win32").Win32EventLoop()
        monkeypatch.setattr(pyglet.app, "platform_event_loop", self.loop)
        monkeypatch.setattr(pyglet.app, "event_loop", pyglet.app.base.EventLoop())
        screen = MagicMock(
            x=0, y=0, width=1920, height=1080, **{"get_dpi.return_value": 96, "get_scale.return_value": 1}
        )
        display = MagicMock(
            **{"get_screens.return_value": [screen], "get_default_screen.return_value": screen}
        )
        monkeypatch.setattr(pyglet.display, "get_display", lambda: display)
        self.window = open_window("win32", sys.modules["pyglet.window.win32"].Win32Window, screen)

    def send(self, message, first=0, second=0):
        handlers = self.window._event_handlers | self.window._view_event_handlers
        self.window._get_window_proc(handlers)(1, message, first, second)

    def key(self, code, typed="", repeats=0):
        for count in range(1 + repeats):
            self.send(KEY_DOWN, code, WAS_DOWN if count else 0)
            for letter in typed:
                self.send(CHAR, ord(letter))
        self.send(KEY_UP, code, WAS_DOWN)

    def _peek(self, message, window, first, last, remove):
        self._taken = next((sent for sent in self.queue if not last or first <= sent[0] <= last), None)
        if self._taken:
            self.queue.remove(self._taken)
        return bool(self._taken)

    def _wait(self, count, signals, *_):
        return next((index for index in range(count) if signals[index] in self.signalled), TIMED_OUT)


@pytest.fixture
def windows(monkeypatch):
    keep_pyglets_state(monkeypatch)
    with modules_loaded_anew():
        yield Windows(monkeypatch)


def test_a_key_is_named_by_what_it_types(windows):
    for code in (*GERMAN, 0xAF):
        windows.key(code)
    assert [press.control for press in windows.window.presses] == [
        "Ö",
        "ß",
        "ASCIICIRCUM",
        "COMMA",
        "KEY_175",
    ]


def test_a_held_key_of_a_belgian_top_row_gives_its_digit_once(windows):
    windows.key(ord("6"), "§", repeats=3)
    assert [digit for digit in map(digit_in, windows.window.presses) if digit] == [6]


def test_an_emoji_arrives_whole_and_a_joiner_stays(windows):
    for unit in (0xD83E, 0xDEBF, 0x200D):
        windows.send(CHAR, unit)
    assert [press.text for press in windows.window.presses] == ["\U0001fabf", "\u200d"]


def test_ctrl_v_pastes_but_altgr_v_types(windows):
    text = ctypes.create_unicode_buffer("Zoë")
    sys.modules["pyglet.libs.win32"]._kernel32.GlobalLock.return_value = ctypes.addressof(text)
    windows.held.add(CTRL)
    windows.key(ord("V"))
    windows.send(KEY_DOWN, ord("V"), 1 << 29)
    assert [(press.command, press.text) for press in windows.window.presses] == [
        ("paste", "Zoë"),
        ("other", ""),
    ]


def test_a_touchpads_swipe_turns_one_page_and_a_wheel_one_for_each_notch(windows):
    for delta, seconds in [(-4, 0.01)] * 90 + [(120, 0.3), (120, 0.16), (120, 0.16)]:
        windows.window.now += seconds
        windows.send(WHEEL, (delta & 0xFFFF) << 16)
    assert [press.command for press in windows.window.presses] == ["scroll-down", *["scroll-up"] * 3]


def test_within_a_frame_keys_clicks_and_pads_are_read_but_no_drag_can_begin(windows):
    pads = {7: MagicMock(), 8: MagicMock()}
    for signal, read in pads.items():
        windows.loop.add_wait_object(signal, read)
    windows.signalled.add(8)
    windows.queue += [(TITLE_BAR_CLICK,), (KEY_DOWN, SPACE), (CLICK,)]
    windows.window.read_waiting_presses()
    assert [press.command for press in windows.window.presses] == ["confirm", "click"]
    assert [read.call_count for read in pads.values()] == [0, 1]
    assert windows.queue == [(TITLE_BAR_CLICK,)]


def test_while_the_window_is_dragged_frames_go_on_and_pyglet_flips_none_of_its_own(windows, monkeypatch):
    window, frames = windows.window, []
    clock = pyglet.app.event_loop.clock = pyglet.clock.Clock(lambda: window.now)
    for name in ("schedule_once", "unschedule"):
        monkeypatch.setattr(pyglet.clock, name, getattr(clock, name))

    def drag(*_):
        windows.send(DRAG_BEGINS)
        windows.queue.append((KEY_DOWN, SPACE))
        for _ in range(30):
            window.now += 0.02
            windows.loop._timer_proc_func(0, 0, 0, 0)
        pyglet.app.exit()
        return TIMED_OUT

    def frame():
        window.read_waiting_presses()
        frames.append(window.now)
        return 1 / 60

    windows.user32.MsgWaitForMultipleObjects.side_effect = drag
    FrameLoop(lambda: window.now).run(frame)
    assert len(frames) == 31
    assert not window.presses
    window.context.flip.assert_not_called()


@pytest.mark.parametrize(("fullscreen", "interval", "waits"), [(False, 0, 1), (True, True, 0)])
def test_a_flip_waits_for_the_display_once_in_a_window_and_in_fullscreen(
    windows, fullscreen, interval, waits
):
    window = windows.window
    window._fullscreen = fullscreen
    window.set_vsync(True)
    window.flip()
    window.context.set_vsync.assert_called_with(interval)
    assert sys.modules["pyglet.libs.win32"]._dwmapi.DwmFlush.call_count == waits


def test_timers_that_are_always_late_still_give_sixty_frames_a_second(windows, monkeypatch):
    window, frames = windows.window, []
    clock = pyglet.app.event_loop.clock = pyglet.clock.Clock(lambda: window.now)
    for name in ("schedule_once", "unschedule"):
        monkeypatch.setattr(pyglet.clock, name, getattr(clock, name))

    def sleep(count, signals, wait_all, milliseconds, mask):
        window.now += (milliseconds + 1.5) / 1000
        return TIMED_OUT

    def frame():
        frames.append(window.now)
        window.now += 0.005
        return 1 / 60 if len(frames) <= 600 else None

    windows.user32.MsgWaitForMultipleObjects.side_effect = sleep
    FrameLoop(lambda: window.now).run(frame)
    assert frames[-1] - frames[0] == pytest.approx(10, abs=0.01)
