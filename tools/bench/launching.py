"""Starts the game as its command does, and prints the time of its first frame as JSON."""

import json
import os
import sys
import time
from typing import TYPE_CHECKING

from goose_arcade import cli, launch

if TYPE_CHECKING:
    from goose_arcade.ui.screen import Screen
    from goose_arcade.window.game_window import GameWindow

_first_screen = launch.first_screen


def _stop_the_clock(at: float) -> None:
    print(json.dumps({"first_frame": time.monotonic()}), flush=True)
    os._exit(0)


def _watched(window: "GameWindow", wanted: launch.Launch) -> "Screen":
    screen = _first_screen(window, wanted)
    screen.shown = _stop_the_clock  # type: ignore[method-assign]
    return screen


if __name__ == "__main__":
    launch.first_screen = _watched
    cli.main(["--size", "1920x1080", "--data-dir", sys.argv[1]])
