"""Cmd+Q and the Dock's Quit end the process on the spot, with no `on_close` and no `finally`.

Cocoa first asks the application's delegate, if that can answer. Ours declines, and closes the game itself.
"""

import signal

import pyglet
from pyglet.libs.darwin.cocoapy import runtime

from goose_arcade.quirks.plain_window import PlainWindow

_DECLINED = 0  # NSTerminateCancel
_answers: list[object] = []  # Cocoa holds only a pointer.


class MacQuit(PlainWindow):
    def _create(self) -> None:
        super()._create()
        if _answers:
            return
        delegate = runtime.get_class("_AppDelegate")
        _answers.append(runtime.add_method(delegate, b"applicationShouldTerminate:", _close, b"Q@:@"))
        # pyglet's handlers stop the loop's timer before they ask, and no frame would come to close the game.
        for number in (signal.SIGINT, signal.SIGTERM):
            signal.signal(number, _close)


def _close(*_: object) -> int:
    for window in list(pyglet.app.windows):
        window.dispatch_event("on_close")
    return _DECLINED
