"""A private X display, so that no window lands on the developer's desktop or takes its keys."""

import os
import shutil
import subprocess
import sys
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager

from tools.machine.shell import CannotError, running

FULL_HD, ULTRA_HD = "1920x1080", "3840x2160"


def has_display() -> bool:
    return sys.platform != "linux" or bool(os.environ.get("DISPLAY"))


@contextmanager
def private_display(size: str = FULL_HD) -> Iterator[dict[str, str]]:
    """The environment for programs that are to use it. Off Linux they use the desktop."""
    if sys.platform != "linux":
        yield dict(os.environ)
        return
    # Xvfb picks a free number and prints it once it is ready. Without -noreset it would restart
    # each time that its last client leaves, and turn away the next one.
    command = ["Xvfb", "-displayfd", "1", "-screen", "0", f"{size}x24", "-nolisten", "tcp", "-noreset"]
    if not shutil.which("Xvfb"):
        raise CannotError("Xvfb is missing. Install it, then try again.")
    with (
        tempfile.TemporaryFile() as errors,
        running(lambda: subprocess.Popen(command, stdout=subprocess.PIPE, stderr=errors)) as server,
    ):
        number = server.stdout.readline().strip() if server.stdout else b""
        if not number.isdigit():
            errors.seek(0)
            raise CannotError(f"Xvfb did not start:\n{errors.read().decode(errors='replace')}")
        inherited = {name: value for name, value in os.environ.items() if name != "WAYLAND_DISPLAY"}
        yield {**inherited, "DISPLAY": f":{int(number)}"}
