"""The error log, and a message box that needs nothing of the game's own window."""

import os
import platform
import subprocess
import sys
from contextlib import closing, suppress
from datetime import datetime
from logging import makeLogRecord
from logging.handlers import RotatingFileHandler
from pathlib import Path

from goose_arcade import __version__

TITLE = "Goose Arcade"
LOG_NAME = "error.log"
LONGEST_LOG = 200_000  # bytes; older entries move to error.log.1
_ERROR_ICON = 0x10


def write_error_log(folder: Path, error: BaseException) -> Path:
    """If the file cannot be written, the error goes to standard error."""
    path = folder.absolute() / LOG_NAME
    heading = f"{datetime.now():%Y-%m-%d %H:%M:%S} {TITLE} {__version__} on {platform.platform()}"
    with suppress(OSError):
        folder.mkdir(parents=True, exist_ok=True)
    with closing(
        RotatingFileHandler(path, "a", LONGEST_LOG, 1, "utf-8", delay=True, errors="replace")
    ) as log:
        log.handle(makeLogRecord({"msg": heading, "exc_info": (type(error), error, error.__traceback__)}))
    return path


def alert(message: str) -> None:
    """For someone who started the game with a click. A terminal or a script has had the message already."""
    if not getattr(sys, "frozen", False) or (sys.stderr and sys.stderr.isatty()):
        return
    if sys.platform == "win32":
        import ctypes

        ctypes.windll.user32.MessageBoxW(None, message, TITLE, _ERROR_ICON)
        return
    script = ("on run argv", f'display alert "{TITLE}" message item 1 of argv', "end run")
    mac = ["osascript", *(part for line in script for part in ("-e", line)), message]
    linux = ["zenity", "--error", "--no-markup", f"--title={TITLE}", f"--text={message}"]
    # The download's own libraries must not be loaded into the system's programs.
    environment = {**os.environ, "LD_LIBRARY_PATH": os.environ.get("LD_LIBRARY_PATH_ORIG", "")}
    with suppress(OSError):
        subprocess.run(mac if sys.platform == "darwin" else linux, env=environment, check=False)
