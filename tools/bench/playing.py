"""An evening of twelve in the game's own loop, on the real clock. Prints its figures as JSON."""

import resource
import time
from collections.abc import Callable, Iterator
from dataclasses import replace
from random import Random
from statistics import median, quantiles
from threading import Thread

import goose_arcade.window  # noqa: F401  (It sets pyglet up, so it goes first.)

# isort: split

from goose_arcade.engine.race import Race
from goose_arcade.language.names import default_players
from goose_arcade.session import Session
from goose_arcade.storage.rule_folder import built_in
from goose_arcade.ui.screen import Screen
from goose_arcade.views.editor import Editor
from goose_arcade.window.game_window import GameWindow
from tools.bench.script import run_script
from tools.bench.stopwatch import Stopwatch, cpu_a_frame, waits
from tools.robot.xtest import DOWN, UP, XTest

PRESSES = 20
SETTING_UP = 4  # seconds, about as long as drawing the order takes


def evening(window: GameWindow, figures: dict[str, float]) -> Iterator[float]:
    """Yields the seconds for which to let the game run."""
    app, screens = window.app, window.navigator.screens
    navigator, watch = window.navigator, Stopwatch(window)
    geese = default_players(12)
    app.files.family.change(lambda family: replace(family, lineup=tuple(geese)))

    def play(*, by_computer: bool) -> Session:
        players = [replace(player, computer="fair" if by_computer else None) for player in geese]
        game = Session(app.files, Race.begin(built_in("family"), players, 1))
        navigator.restart(screens.play(game))
        return game

    def visit(screen: Screen) -> Iterator[float]:
        navigator.open(screen)
        yield 0.5
        navigator.back()

    navigator.new_game()
    yield SETTING_UP
    first_frame, game = len(watch.frames), play(by_computer=True)
    visits: list[Callable[[], Screen]] = [
        lambda: screens.pause(game),
        screens.settings,
        lambda: screens.rules_card(game.race.rules),
    ]
    for make in visits:
        yield 10
        yield from visit(make())
    frames = watch.frames[first_frame:]
    figures |= {
        "moving_cpu": cpu_a_frame(frames, camera_moved=True),
        "standing_cpu": cpu_a_frame(frames, camera_moved=False),
        "frames": sum(frame.drew for frame in frames),
        "median": median(frame.seconds for frame in frames if frame.drew),
        "slowest": max(frame.seconds for frame in watch.frames[1:]),
        "first_board": waits(frames)[0],
        "longest_wait": max(waits(frames)),
    }

    app.change(dice_mode="reels")
    play(by_computer=False)
    yield 1
    first_flip, cpu = len(watch.flips), time.process_time()
    yield 5
    figures["reels_cpu"] = (time.process_time() - cpu) / (len(watch.flips) - first_flip)
    gaps = [b - a for a, b in zip(watch.flips[first_flip:], watch.flips[first_flip + 1 :], strict=False)]
    figures |= {"reels_median": median(gaps), "reels_slow": quantiles(gaps, n=100)[-1]}

    app.change(dice_mode="automatic", wait_for_press=True)
    play(by_computer=False)
    for name, event in (("idle", "on_show"), ("minimised", "on_hide")):
        window.dispatch_event(event)
        yield 1
        first_flip = len(watch.flips)
        yield 4
        figures[name] = (len(watch.flips) - first_flip) / 4
    window.dispatch_event("on_show")

    navigator.open(screens.settings())
    yield 1
    pressed: list[float] = []
    presser = Thread(target=_press_now_and_then, args=[pressed])
    presser.start()
    while presser.is_alive():
        yield 0.5
    figures["answer"] = median(next(flip for flip in watch.flips if flip > at) - at for at in pressed)

    began = time.perf_counter()
    navigator.open(editor := Editor(built_in("family"), None, 12))
    while not (editor.forecast and editor.forecast.odds) or window.renderer.behind:
        yield 0.005
    figures["estimate"] = watch.flips[-1] - began
    figures["kilobytes"] = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss


def _press_now_and_then(pressed: list[float]) -> None:
    keyboard, chance = XTest(), Random(1)
    for press in range(PRESSES):
        pressed.append(keyboard.tap(UP if press % 2 else DOWN)[0])
        time.sleep(chance.uniform(0.2, 0.3))


if __name__ == "__main__":
    run_script(evening)
