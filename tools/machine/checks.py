"""`dev.py test`: every check that the project has."""

import sys
import time
from collections.abc import Mapping, Sequence
from pathlib import Path

from tools.machine import system
from tools.machine.display import private_display
from tools.machine.environment import Environment
from tools.machine.shell import run, say

Steps = Mapping[str, Sequence[str]]  # by name, the arguments for Python


def test(arguments: Sequence[str]) -> int:
    steps = steps_for(arguments)
    packs = "download" in steps
    freezing = system.FREEZING if packs else ()
    linting = system.PAGE_LINTER if "page" in steps else ()
    playing = (
        *system.VIRTUAL_DISPLAY,
        *system.KEY_PRESSES,
        *system.SOUND,
        *system.VOICE,
        *system.SCRIPTS,
        *system.BROWSER,
    )
    browsers = system.OTHER_BROWSERS if "--long" in arguments else ()
    system.provide((*playing, *linting, *freezing, *browsers))
    python = Environment().provide("test", *["package"] * packs)
    with private_display() as env:
        return run_all(python, steps, env)


def steps_for(arguments: Sequence[str]) -> Steps:
    if any(argument != "--long" for argument in arguments):
        return {"pytest": ("-m", "pytest", *arguments)}
    steps = {
        "ruff check": ("-m", "ruff", "check", "."),
        "ruff format": ("-m", "ruff", "format", "--check", "."),
        "mypy": ("-m", "mypy"),
        # Its `lint-imports` script would break once the checkout has moved.
        "lint-imports": ("-c", "from importlinter.cli import lint_imports_command as main; main()"),
        "page": ("-m", "tools.lint_page"),
        "translations": ("-m", "tools.translations", "--check"),
        "pytest": ("-m", "pytest", "-n", "auto", "--dist", "loadfile", *arguments),
    }
    packs = "--long" in arguments and sys.platform == "linux"
    return steps | {"download": ("-m", "tools.package")} if packs else steps


def run_all(python: Path, steps: Steps, env: Mapping[str, str] | None = None) -> int:
    """Run every step, also after a failure, so that one run shows all that is wrong."""
    results = []
    for name, arguments in steps.items():
        say(f"\n== {name}")
        began = time.monotonic()
        results.append((name, run(python, *arguments, env=env), time.monotonic() - began))
    say("")
    for name, status, seconds in results:
        say(f"{'FAILED' if status else 'ok':8}{name:14}{seconds:5.0f} s")
    return next((status for _, status, _ in results if status), 0)
