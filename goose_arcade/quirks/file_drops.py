"""Arcade does not pass `file_drops` on to pyglet, so no file could be dropped on the window."""

from goose_arcade.quirks.plain_window import PlainWindow


class FileDrops(PlainWindow):
    def _create(self) -> None:
        self._file_drops = True
        super()._create()
