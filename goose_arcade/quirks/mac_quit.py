"""Cmd+Q, the Dock's Quit and logging out end the process on the spot, with no `on_close` and no `finally`.

Cocoa first asks the application's delegate, if that can answer. Ours has the game write all that is
unwritten, and then agrees: declining would cancel a logout.
"""

import signal
from contextlib import suppress

import pyglet
from pyglet.libs.darwin.cocoapy import runtime

from goose_arcade.quirks.plain_window import PlainWindow

_AGREED = 1  # NSTerminateNow
_answers: list[object] = []  # Cocoa holds only a pointer.


class MacQuit(PlainWindow):
    def _create(self) -> None:
        super()._create()
        if _answers:
            return
        delegate = runtime.get_class("_AppDelegate")
        _answers.append(
            runtime.add_method(delegate, b"applicationShouldTerminate:", _put_away_and_agree, b"Q@:@")
        )
        # pyglet's handlers stop the loop's timer before they ask, and no frame would come to close the game.
        for number in (signal.SIGINT, signal.SIGTERM):
            signal.signal(number, _close)


def _close(*_: object) -> None:
    for window in list(pyglet.app.windows):
        window.dispatch_event("on_close")


def _put_away_and_agree(*_: object) -> int:
    for window in list(pyglet.app.windows):
        with suppress(Exception):  # An error cannot cross into Cocoa, which would be left with no answer.
            window.put_away()
    return _AGREED
