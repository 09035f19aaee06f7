"""The error log, and a message box that needs nothing of the game's own window."""

import os
import platform
import shutil
import subprocess
import sys
import tempfile
import traceback
from contextlib import suppress
from datetime import datetime
from pathlib import Path

from goose_arcade import __version__

TITLE = "Goose Arcade"
LOG_NAME = "error.log"
LONGEST_LOG = 200_000  # letters; older entries go
_ERROR_ICON = 0x10


def write_error_log(folder: Path, error: BaseException) -> Path:
    """In the data folder or, if that cannot be written, the temporary one."""
    heading = f"{datetime.now():%Y-%m-%d %H:%M:%S} {TITLE} {__version__} on {platform.platform()}"
    entry = f"{heading}\n{''.join(traceback.format_exception(error))}\n"
    for path in (folder.absolute() / LOG_NAME, Path(tempfile.gettempdir(), f"goose-arcade-{LOG_NAME}")):
        with suppress(OSError):
            path.parent.mkdir(parents=True, exist_ok=True)
            earlier = path.read_text("utf-8", "replace") if path.exists() else ""
            path.write_text(earlier[-LONGEST_LOG:] + entry, "utf-8", "replace")
            return path
    print(entry, file=sys.stderr)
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
    commands = (
        ["osascript", *(part for line in script for part in ("-e", line)), message],
        ["zenity", "--error", "--no-markup", f"--title={TITLE}", f"--text={message}"],
        ["kdialog", "--title", TITLE, "--error", message],
        ["xmessage", "-center", message],
    )
    if command := next((command for command in commands if shutil.which(command[0])), None):
        # The download's own libraries must not be loaded into the system's programs.
        environment = {**os.environ, "LD_LIBRARY_PATH": os.environ.get("LD_LIBRARY_PATH_ORIG", "")}
        with suppress(OSError):
            subprocess.run(command, env=environment, check=False)
