"""The developer's one entry point: `python tools/dev.py --help`.

Pythons that the game does not run on must be able to read this file, so that it can look for a better one.
"""

import subprocess
import sys
from pathlib import Path

SUPPORTED = ("3.13", "3.12", "3.11")
UNSUPPORTED = """\
Goose Arcade needs Python 3.11, 3.12 or 3.13. This is {}, and none of those is on the PATH.
Install one, from python.org or your package manager, and run this command again."""


def is_python(command: "list[str]", version: str) -> bool:
    # Being on the PATH is not enough: version managers leave stubs there that only fail.
    ask = [*command, "-c", "import sys; print('%d.%d' % sys.version_info[:2])"]
    try:
        return subprocess.check_output(ask, stderr=subprocess.DEVNULL).decode().strip() == version
    except (OSError, subprocess.CalledProcessError):
        return False


def hand_over(running: str) -> int:
    for version in SUPPORTED:
        command = ["py", f"-{version}"] if sys.platform == "win32" else [f"python{version}"]
        if is_python(command, version):
            print(f"The game does not run on Python {running}. Using {version}.", file=sys.stderr)
            return subprocess.call([*command, __file__, *sys.argv[1:]])
    print(UNSUPPORTED.format(running), file=sys.stderr)
    return 1


def main() -> int:
    running = f"{sys.version_info.major}.{sys.version_info.minor}"
    if running not in SUPPORTED:
        return hand_over(running)
    sys.path.insert(0, str(Path(__file__).resolve().parent.parent))
    from tools.machine import commands

    return commands.main(sys.argv[1:])


if __name__ == "__main__":
    sys.exit(main())
