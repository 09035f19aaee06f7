"""Running other programs, and talking to the developer."""

import signal
import subprocess
import sys
from collections.abc import Callable, Iterator, Mapping
from contextlib import ExitStack, contextmanager
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
_STDERR = 2


class CannotError(Exception):
    """The command cannot go on. The message names the cause and the cure."""


def say(message: str) -> None:
    """On standard error, so that a script can read the game's own output."""
    print(message, file=sys.stderr, flush=True)


@contextmanager
def running(start: Callable[[], subprocess.Popen[bytes]]) -> Iterator[subprocess.Popen[bytes]]:
    """A program that is ended and waited for, however the block is left."""
    with ExitStack() as stack:
        # A signal that came while it starts would leave nobody to end it, so that one is held back.
        held = []
        usual = signal.signal(signal.SIGTERM, lambda number, _: held.append(number))
        try:
            process = stack.enter_context(start())
            stack.callback(process.terminate)
        finally:
            signal.signal(signal.SIGTERM, usual)
        if held:
            signal.raise_signal(signal.SIGTERM)
        yield process


def run(
    *command: str | Path, cwd: Path | None = ROOT, env: Mapping[str, str] | None = None, aside: bool = False
) -> int:
    """The exit status, as a shell gives it. What a program prints `aside` goes to standard error."""
    stdout = _STDERR if aside else None
    with running(lambda: subprocess.Popen(command, cwd=cwd, env=env, stdout=stdout)) as process:
        try:
            status = process.wait()
        except KeyboardInterrupt:
            # It got the same Ctrl+C, and may have a game to save or a report to print.
            process.wait()
            raise
    return status if status >= 0 else 128 - status


def succeeds(*command: str | Path) -> bool:
    try:
        return subprocess.run(command, capture_output=True, check=False).returncode == 0
    except OSError:
        return False
