"""The game asks for each frame as it needs one, so neither library may draw one of its own.

Arcade would draw on a fixed schedule. pyglet calls `draw` while Windows drags the window, and from the timer
of an M1 Mac, and that would flip a buffer which nobody has painted.
"""

from goose_arcade.quirks.plain_window import PlainWindow


class OwnFrames(PlainWindow):
    def set_update_rate(self, rate: float) -> None:
        """Schedules nothing."""

    def draw(self, dt: float) -> None:
        """Draws nothing."""
