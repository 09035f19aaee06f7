"""Runs the game's own loop under a script."""

from collections.abc import Iterator

import pyglet

from goose_arcade.window.game_window import GameWindow


def run_script(window: GameWindow, script: Iterator[float]) -> None:
    """The script yields the seconds for which to let the game run. At its end the window is closed."""

    def go_on(_: float) -> None:
        if (seconds := next(script, None)) is None:
            window.navigator.restart()
        else:
            pyglet.clock.schedule_once(go_on, seconds)

    go_on(0)
    window.play(_give_up)
    window.close()


def _give_up(error: Exception) -> None:
    raise error
