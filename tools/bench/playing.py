"""An evening of twelve in the game's own loop, on the real clock. Prints its figures as JSON."""

import resource
from collections.abc import Iterator
from dataclasses import replace
from itertools import pairwise
from statistics import median, quantiles
from typing import Any

import goose_arcade.window  # noqa: F401  (It sets pyglet up, so it goes first.)

# isort: split

from goose_arcade.controls.press import KEYBOARD, Command, Press
from goose_arcade.language.names import default_players
from goose_arcade.session import Session
from goose_arcade.storage.rule_folder import DEFAULT, TOUR
from goose_arcade.views.play import Play
from goose_arcade.views.results import Results
from goose_arcade.window.game_window import GameWindow
from tools.bench.script import run_script
from tools.bench.stopwatch import Stopwatch, cpu_a_frame, gaps

SETTING_UP = 4  # seconds, about as long as drawing the order takes
THINKING, SPINNING, SKIP_AFTER = 1, 2, 0.8  # seconds
SKIPS_EVERY = 3  # turns
KEYS = "QWERTYUIOLKJ"  # by seat
PRESSES_AT_ONCE = 4


def evening(window: GameWindow, figures: dict[str, Any]) -> Iterator[float]:
    """A game in turns, and one at the reels on each party board. Yields the seconds to let it run."""
    app, navigator, watch = window.app, window.navigator, Stopwatch(window)
    geese, rounds = default_players(12), dict[int, float]()  # when each began
    app.first_time("ready")
    app.files.family.change(lambda family: replace(family, lineup=tuple(geese)))

    def press(command: Command, key: str) -> None:
        app.devices.send(Press(command, KEYBOARD, window.clock(), key))

    def take_a_turn(game: Session) -> Iterator[float]:
        yield THINKING
        press("confirm", "SPACE")
        yield SKIP_AFTER
        if game.race.state.throws % SKIPS_EVERY == 0:
            press("confirm", "SPACE")

    def play_a_round(game: Session) -> Iterator[float]:
        rounds.setdefault(game.race.state.round, window.clock())
        yield SPINNING
        while game.turns:
            for seat in list(game.turns)[:PRESSES_AT_ONCE]:
                press("other", KEYS[seat])
            yield 0.2

    for name in (DEFAULT, *TOUR):
        together = name in TOUR
        throw = play_a_round if together else take_a_turn
        rounds.clear()
        del watch.frames[:], watch.flips[:]  # or they would count as the game's memory
        app.files.choose_rules(name)
        app.change(together=together, dice_mode="reels" if together else "automatic")
        app.devices.claims.preset(KEYS.lower() if together else "")
        navigator.new_game()
        yield SETTING_UP
        if "deaf" not in figures:
            first, *later = watch.frames
            figures["deaf"] = max(first.ended - watch.flips[0], *(frame.seconds for frame in later))
        game = Session.begin(app.files, app.files.chosen_rules(), geese, 1)
        navigator.restart(navigator.screens.play(game))
        began, first_throw = len(watch.frames), None
        while isinstance(navigator.pile[0], Play) and not isinstance(window.screen_up, Results):
            yield from throw(game) if game.turns else [0.05]
            if first_throw is None and game.race.state.throws:
                first_throw = len(watch.frames)
        yield SETTING_UP  # at the podium
        frames, between = watch.frames[began:], gaps(watch.frames[first_throw:])
        figures[name] = {
            "throws": game.race.state.throws,
            "round": median([end - start for start, end in pairwise(rounds.values())] or [0]),
            "first_board": frames[0].seconds,
            "cpu": cpu_a_frame(frames),
            "median": median(between),
            "slow": quantiles(between, n=100, method="inclusive")[-1],
            "longest": max(between),
        }
    figures["kilobytes"] = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss


if __name__ == "__main__":
    run_script(evening)
