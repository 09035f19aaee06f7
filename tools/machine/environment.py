"""The checkout's `.venv`: made, mended and filled only as far as a command needs."""

import hashlib
import os
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from tools.machine import system
from tools.machine.pythons import IS_SUPPORTED
from tools.machine.shell import ROOT, CannotError, run, say, succeeds

_IS_SOUND = f"{IS_SUPPORTED}\nsys.exit(sys.prefix == sys.base_prefix)"


class Environment:
    def __init__(self, root: Path = ROOT) -> None:
        self._root = root
        self._project = root / "pyproject.toml"
        self._folder = root / ".venv"
        self._stamp = self._folder / "installed.txt"
        self.python = self._folder / ("Scripts/python.exe" if sys.platform == "win32" else "bin/python")

    def provide(self, *extras: str) -> Path:
        """Its Python, with the game and these extras installed."""
        with _one_at_a_time(self._root):
            if not succeeds(self.python, "-c", _IS_SOUND):
                self._create()
            # The install is editable, so it is void once the checkout has moved.
            key = hashlib.sha256(bytes(self._root) + self._project.read_bytes()).hexdigest()
            stamped = set(self._stamp.read_text("ascii", "replace").split() if self._stamp.exists() else ())
            if not {key, *extras} <= stamped:
                self._stamp.unlink(missing_ok=True)
                self._install(extras)
                kept = stamped if key in stamped else set()
                self._stamp.write_text(" ".join(sorted({key, *extras, *kept})), "ascii")
        return self.python

    def _create(self) -> None:
        system.provide(system.VENV)
        say(f"Making {self._folder}")
        if run(sys.executable, "-m", "venv", "--clear", self._folder, aside=True):
            raise CannotError(f"{self._folder} cannot be made. Mend the error above, then try again.")

    def _install(self, extras: tuple[str, ...]) -> None:
        pip = (self.python, "-m", "pip", "--disable-pip-version-check")
        # uv leaves pip out, and so does an interrupted `venv`.
        if not succeeds(*pip, "--version") and not succeeds(self.python, "-m", "ensurepip"):
            self._create()
        target = f".[{','.join(extras)}]" if extras else "."
        say(f"Installing {target} into {self._folder}. This is needed only once.")
        if run(*pip, "install", "--quiet", "--editable", target, cwd=self._root, aside=True):
            raise CannotError("pip failed, as it says above. Check the network, then try again.")


@contextmanager
def _one_at_a_time(folder: Path) -> Iterator[None]:
    """Two commands started at once must not both install."""
    if sys.platform == "win32":
        yield
    else:
        import fcntl

        handle = os.open(folder, os.O_RDONLY)
        try:
            fcntl.flock(handle, fcntl.LOCK_EX)
            yield
        finally:
            os.close(handle)
