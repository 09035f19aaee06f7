"""The commands of `dev.py`, and what each needs of the machine."""

import signal
import sys
from collections.abc import Callable, Sequence
from contextlib import nullcontext
from dataclasses import dataclass

from tools.machine import checks, play, system
from tools.machine.display import FULL_HD, ULTRA_HD, private_display
from tools.machine.environment import Environment
from tools.machine.shell import CannotError, run, say

BAD_USAGE, INTERRUPTED = 2, 130
HELP = {"-h", "--help"}


@dataclass(frozen=True)
class Tool:
    """A module that runs in `.venv`; on a private display, if it has a screen."""

    module: str
    extras: tuple[str, ...] = ()
    screen: str | None = None
    needs: tuple[system.Need, ...] = ()

    def __call__(self, arguments: Sequence[str]) -> int:
        screen = None if HELP & {*arguments} else self.screen
        if screen:
            system.provide((*system.VIRTUAL_DISPLAY, *self.needs))
        python = Environment().provide(*self.extras)
        with private_display(screen) if screen else nullcontext() as env:
            return run(python, "-m", self.module, *arguments, env=env)


def _art(arguments: Sequence[str]) -> int:
    fonts, pictures = Tool("tools.art.fonts", ("art",)), Tool("tools.art", ("art",))
    if list(arguments) == ["fonts"]:
        return fonts(())
    # The pictures are lettered with the fonts, so those come first.
    return pictures(arguments) if arguments else fonts(()) or pictures(())


COMMANDS: dict[str, tuple[Callable[[Sequence[str]], int], str]] = {
    "play": (play.play, "Play the game. With no display, leave a picture of a short demo."),
    "test": (checks.test, "Run every check; --long adds slow tests. Other arguments go to pytest alone."),
    "package": (
        Tool("tools.package", ("package",), FULL_HD, (*system.FREEZING, *system.SOUND)),
        "Build the download for this system in dist/, and play it.",
    ),
    "package-wine": (
        Tool("tools.package.wine", ("package", "test"), FULL_HD, system.WINE),
        "On Linux, build the Windows download under Wine, and play it.",
    ),
    "bench": (
        Tool("tools.bench", ("test",), FULL_HD, (*system.KEY_PRESSES, *system.BROWSER)),
        "Measure speed and memory.",
    ),
    "screenshots": (Tool("tools.screenshots", ("test",), ULTRA_HD), "Take pictures of the screens."),
    "film": (Tool("tools.film", screen=FULL_HD), "Film a few turns for the README."),
    "monkey": (Tool("tools.monkey", ("test",), FULL_HD), "Send random input to the real window."),
    "fairness": (Tool("tools.fairness"), "Simulate skilled players at the reels."),
    "save-time": (Tool("tools.save_time"), "Measure the cost of saving a long game."),
    "art": (_art, "Render the fonts and pictures: all, `fonts`, or the pictures named."),
    "score": (Tool("tools.score", ("art",)), "Render the music and effects: all, or those named."),
    "translations": (Tool("tools.translations"), "Bring the catalogues up to date, or --check them."),
}


def usage() -> str:
    rows = "\n".join(f"  {name:14}{summary}" for name, (_, summary) in COMMANDS.items())
    return f"usage: python tools/dev.py COMMAND [arguments]\n\nEach sets up what it needs first.\n\n{rows}"


def main(arguments: Sequence[str]) -> int:
    name, *rest = arguments or ["--help"]
    if name in HELP:
        print(usage())
        return 0
    if name not in COMMANDS:
        say(f"There is no command {name!r}.\n\n{usage()}")
        return BAD_USAGE
    # Leaving by an exception ends the display and the program on it too.
    signal.signal(signal.SIGTERM, lambda number, _: sys.exit(128 + number))
    try:
        return COMMANDS[name][0](rest)
    except CannotError as error:
        say(str(error))
        return 1
    except KeyboardInterrupt:
        return INTERRUPTED
