"""`dev.py play`: the game, or where there is no display, a demo and a picture of it."""

import argparse
from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path

from tools.machine import system
from tools.machine.display import has_display, private_display
from tools.machine.environment import Environment
from tools.machine.shell import ROOT, run, say

# This seed's game is won in four throws.
SHORT_DEMO = ("--demo", "--pace", "fast", "--players", "2", "--seed", "303")
PICTURE = ROOT / "build" / "demo.png"


def play(flags: Sequence[str]) -> int:
    if not opens_a_window(flags):
        return _game(flags)
    if has_display():
        system.provide(system.WINDOW, wishes=system.SOUND)
        return _game(flags)
    say("There is no display, so the computer plays a demo on a virtual one (Xvfb).")
    system.provide(system.VIRTUAL_DISPLAY)
    flags, picture = as_demo(flags)
    PICTURE.parent.mkdir(exist_ok=True)
    with private_display() as env:
        status = _game(flags, env)
    if status == 0:
        say(f"A picture of the finished game: {picture.absolute()}")
    return status


def opens_a_window(flags: Sequence[str]) -> bool:
    return not ({*flags[:1]} & {"trace", "odds"} or {*flags} & {"-h", "--help", "--version"})


def as_demo(flags: Sequence[str]) -> tuple[list[str], Path]:
    """The flags of the demo, and where its picture goes. Of a doubled flag, the game takes the last."""
    parser = argparse.ArgumentParser(add_help=False, allow_abbrev=False, exit_on_error=False)
    parser.add_argument("--picture", type=Path)
    picture = PICTURE
    with suppress(argparse.ArgumentError):  # The game explains it.
        picture = parser.parse_known_args(flags)[0].picture or PICTURE
    # A script that asks for a demo gets the same game with a display and without.
    demo = () if "--demo" in flags else SHORT_DEMO
    return [*demo, "--picture", str(PICTURE), *flags], picture


def _game(flags: Sequence[str], env: dict[str, str] | None = None) -> int:
    # In the caller's folder, since flags hold paths. -P keeps that folder's modules out of the game.
    return run(Environment().provide(), "-P", "-m", "goose_arcade", *flags, cwd=None, env=env)
