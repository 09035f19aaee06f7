"""An evening of twelve in the game's own loop, on the real clock. Prints its figures as JSON."""

import resource
import time
from collections.abc import Callable, Iterator
from dataclasses import replace
from random import Random
from statistics import median, quantiles
from threading import Thread
from typing import Any

import goose_arcade.window  # noqa: F401  (It sets pyglet up, so it goes first.)

# isort: split

from goose_arcade.controls.press import KEYBOARD, Press
from goose_arcade.language.names import default_players
from goose_arcade.session import Session
from goose_arcade.storage.rule_folder import built_in
from goose_arcade.ui.screen import Screen
from goose_arcade.views.editor import Editor
from goose_arcade.views.play import Play
from goose_arcade.window.game_window import GameWindow
from tools.bench.script import run_script
from tools.bench.stopwatch import Frame, Stopwatch, cpu_a_frame, holds, waits
from tools.robot.xtest import DOWN, UP, XTest

PRESSES = 20
SETTING_UP = 4  # seconds, about as long as drawing the order takes
CALL, THINKING, SPINNING = 1.5, 2, 4  # seconds
TURNS_A_VISIT = 2
KEYS = "QWERTYUIOLKJ"  # by seat
ROUNDS, PRESSES_AT_ONCE = 2, 4


def evening(window: GameWindow, figures: dict[str, Any]) -> Iterator[float]:
    """Yields the seconds for which to let the game run."""
    app, screens = window.app, window.navigator.screens
    navigator, watch = window.navigator, Stopwatch(window)
    geese = default_players(12)
    app.files.family.change(lambda family: replace(family, lineup=tuple(geese)))

    def play() -> Session:
        game = Session.begin(app.files, app.files.chosen_rules(), geese, 1)
        navigator.restart(screens.play(game))
        return game

    def set_up(rules: str = "family", **settings: object) -> Iterator[float]:
        app.files.choose_rules(rules)
        app.change(**settings)
        navigator.new_game()
        yield SETTING_UP

    def visit(screen: Screen) -> Iterator[float]:
        navigator.open(screen)
        yield 0.5
        navigator.back()

    yield from set_up()
    first_frame, game = len(watch.frames), play()
    visits: list[Callable[[], Screen]] = [
        lambda: screens.pause(game),
        screens.settings,
        lambda: screens.rules_card(game.race.rules),
    ]
    for make in visits:
        for _ in range(TURNS_A_VISIT):
            while not game.turns:
                yield 0.05
            yield THINKING
            app.devices.send(Press("confirm", KEYBOARD, window.clock(), "SPACE"))
            yield CALL
        yield from visit(make())
    frames = watch.frames[first_frame:]
    figures |= {
        "moving_cpu": cpu_a_frame(frames, camera_moved=True),
        "standing_cpu": cpu_a_frame(frames, camera_moved=False),
        "first_board": waits(frames)[0],
        "turns": _timed(watch, frames),
    }

    yield from set_up(dice_mode="reels")
    first_frame = len(watch.frames)
    play()
    yield CALL
    spinning = len(watch.frames)
    yield SPINNING
    figures["reels"] = _timed(watch, watch.frames[spinning:])
    figures["reels"]["holds"] = holds(watch.frames, watch.frames[first_frame:])

    app.devices.claims.preset(KEYS.lower())
    yield from set_up("party", together=True)
    game, spins, moves = play(), list[Frame](), list[Frame]()
    table = window.screen_up
    assert isinstance(table, Play)
    for _ in range(ROUNDS):
        first_frame = len(watch.frames)
        yield SPINNING
        assert len(game.turns) > 1, "the round has not begun"
        while table.presenter.caught_up:
            for seat in list(game.turns)[:PRESSES_AT_ONCE]:
                app.devices.send(Press("other", KEYBOARD, window.clock(), KEYS[seat]))
            yield 0.2
        spins += watch.frames[first_frame:]
        first_frame = len(watch.frames)
        while not table.presenter.caught_up:
            yield 0.05
        moves += watch.frames[first_frame:]
    figures |= {"round_reels": _timed(watch, spins), "round_moves": _timed(watch, moves)}
    slowest = max(watch.frames[1:], key=lambda frame: frame.seconds)
    figures |= {"slowest": slowest.seconds, "slowest_at": slowest.screen}

    yield from set_up(together=False, dice_mode="automatic", wait_for_press=True)
    play()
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


def _timed(watch: Stopwatch, frames: list[Frame]) -> dict[str, Any]:
    times = [frame.seconds for frame in frames if frame.drew]
    return {
        "cpu": cpu_a_frame(frames),
        "frames": len(times),
        "median": median(times),
        "slow": quantiles(times, n=100, method="inclusive")[-1],
        "slowest": max(frame.seconds for frame in frames),
        "holds": holds(watch.frames, frames),
    }


def _press_now_and_then(pressed: list[float]) -> None:
    keyboard, chance = XTest(), Random(1)
    for press in range(PRESSES):
        pressed.append(keyboard.tap(UP if press % 2 else DOWN)[0])
        time.sleep(chance.uniform(0.2, 0.3))


if __name__ == "__main__":
    run_script(evening)
