"""Phones beside the game's own loop, on the real clock and on loopback. Prints its figures as JSON."""

import json
import subprocess
import sys
import time
from collections.abc import Generator, Iterator
from dataclasses import replace
from statistics import median, quantiles

import goose_arcade.window  # noqa: F401  (It sets pyglet up, so it goes first.)

# isort: split
from goose_arcade.language.names import default_players
from goose_arcade.session import Session
from goose_arcade.session.changes import Change, Played
from goose_arcade.storage.rule_folder import built_in
from goose_arcade.window.game_window import GameWindow
from tools.bench.script import run_script
from tools.bench.stopwatch import Stopwatch

SECONDS = 8  # of each stretch of play
STRETCHES = 2  # of each kind, taken in turns, so that other load on the machine is spread over all


def evening(window: GameWindow, figures: dict[str, float]) -> Iterator[float]:
    """Yields the seconds for which to let the game run."""
    app, navigator, watch = window.app, window.navigator, Stopwatch(window)
    geese = default_players(12)

    def play(count: int) -> Session:
        session = Session.begin(app.files, built_in("family"), geese[:count], 1, counts=False)
        navigator.restart(navigator.screens.play(session))
        return session

    def guests(task: str) -> Generator[float, None, subprocess.Popen[str]]:
        """In a process of their own, as phones would be. They go when their input is closed."""
        app.phones.open()
        command = [sys.executable, "-m", "tools.bench.guests", task, app.phones.link]
        process = subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True)
        while process.poll() is None and not all(
            map(app.phones.phone_of, geese[: 12 if task != "touch" else 2])
        ):
            yield 0.1
        return process

    def leave(process: subprocess.Popen[str]) -> Generator[float, None, str]:
        said = process.communicate()[0]
        while any(map(app.phones.phone_of, geese)):
            yield 0.1
        app.phones.close()
        return said

    app.files.family.change(lambda family: replace(family, lineup=tuple(geese)))
    play(12)
    yield SECONDS  # The pictures of these throws are loaded once, outside the comparison.
    frames: dict[str, list[float]] = {"none": [], "honk": [], "flood": []}
    for task in [*frames] * STRETCHES:
        process = None if task == "none" else (yield from guests(task))
        play(12)
        yield 1
        first = len(watch.frames)
        yield SECONDS
        frames[task] += [frame.seconds for frame in watch.frames[first:] if frame.drew]
        if process:
            yield from leave(process)
    for task, seconds in frames.items():
        figures |= {f"{task}_median": median(seconds), f"{task}_slow": quantiles(seconds, n=100)[-1]}

    app.change(dice_mode="manual", pace="fast")
    played: list[float] = []

    def note(change: Change) -> None:
        if isinstance(change, Played):
            played.append(time.perf_counter())

    play(2).listen(note)
    process = yield from guests("touch")
    while process.poll() is None:
        yield 0.5
    touched = json.loads((yield from leave(process)))
    shown = [next(flip for flip in watch.flips if flip > at) for at in played]
    # `perf_counter` is one clock for all processes.
    delays = [flip - touch for touch, flip in zip(touched, shown, strict=True)]
    figures |= {"touches": len(delays), "touch_median": median(delays), "touch_slowest": max(delays)}


if __name__ == "__main__":
    run_script(evening)
