"""The developer's one entry point: `python tools/dev.py --help`.

Pythons that the game does not run on must be able to read this file, so that it can look for a better one.
"""

import sys
from pathlib import Path


def main() -> int:
    sys.path.insert(0, str(Path(__file__).resolve().parent.parent))
    from tools.machine import pythons

    running = pythons.unsupported()
    if running:
        return pythons.hand_over(running, [__file__, *sys.argv[1:]])
    from tools.machine import commands

    return commands.main(sys.argv[1:])


if __name__ == "__main__":
    sys.exit(main())
