"""Keeps presses that were meant for what came before away from what comes next."""

from goose_arcade.controls.press import Press


class Guard:
    """Shut until the buttons have been left alone for a moment, though never for longer than `longest`."""

    def __init__(self, now: float, quiet: float, longest: float) -> None:
        self._quiet = quiet
        self._opens, self._opens_anyway = now + quiet, now + longest

    def stops(self, press: Press) -> bool:
        if press.command not in ("confirm", "click") or press.at >= min(self._opens, self._opens_anyway):
            return False
        self._opens = max(self._opens, press.at + self._quiet)
        return True
