"""On X11, pyglet waits for ever for a clipboard whose owner does not answer.

All the while it dispatches an empty event, which is the one place to give up from.
"""

import time
from math import inf
from typing import Any

from goose_arcade.quirks.plain_window import PlainWindow

PATIENCE = 1.0  # seconds


class X11Clipboard(PlainWindow):
    _give_up_at = inf

    def clipboard(self) -> str:
        self._give_up_at = time.monotonic() + PATIENCE
        try:
            return super().clipboard()
        finally:
            self._give_up_at = inf

    def dispatch_platform_event(self, event: Any) -> None:  # noqa: ANN401
        if time.monotonic() > self._give_up_at:
            raise TimeoutError
        super().dispatch_platform_event(event)
