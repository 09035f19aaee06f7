"""Runs the game's own loop under a script."""

import gc
import json
import sys
from collections.abc import Callable, Iterator
from pathlib import Path

import pyglet

from goose_arcade.storage.stored_files import StoredFiles
from goose_arcade.window.game_window import GameWindow
from tools.bench import without_numpy


def run_script(evening: Callable[[GameWindow, dict[str, float]], Iterator[float]]) -> None:
    """The script yields the seconds for which to let the game run. Its figures are printed as JSON."""
    without_numpy()
    gc.freeze()  # As the game's own start does.
    window = GameWindow(StoredFiles(Path(sys.argv[1]), {}), size=(1920, 1080), seed=1)
    figures: dict[str, float] = {}
    script = evening(window, figures)

    def go_on(_: float) -> None:
        if (seconds := next(script, None)) is None:
            window.navigator.restart()
        else:
            pyglet.clock.schedule_once(go_on, seconds)

    go_on(0)
    window.play(_give_up)
    window.close()
    print(json.dumps(figures))


def _give_up(error: Exception) -> None:
    raise error
