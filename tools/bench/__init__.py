"""The game beside a floor, in the same run: a bare Arcade window that clears and draws one sprite."""

import sys


def without_numpy() -> None:
    """The sound decoder loads NumPy if it finds it. The tests bring it, and the game's download does not."""
    sys.modules.setdefault("numpy", None)  # type: ignore[arg-type]
