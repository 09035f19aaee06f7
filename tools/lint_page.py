"""Check the phones' page with Biome, which npx fetches. With --fix, format it and mend what can be mended."""

import shutil
import sys

from tools.machine.shell import ROOT, run, say

BIOME = "@biomejs/biome@2.6.11"


def main() -> int:
    if not (npx := shutil.which("npx")):
        say("The page's linter needs Node.js, with its npx. Install it, then try again.")
        return 1
    task = ("check", "--write") if "--fix" in sys.argv else ("ci",)
    return run(npx, "--yes", BIOME, *task, "--error-on-warnings", str(ROOT / "resources" / "phone"))


if __name__ == "__main__":
    sys.exit(main())
