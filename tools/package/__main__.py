"""Build the download for this system in dist/, unpack it elsewhere, and play a short demo from it."""

import argparse
import os
import platform
import sys

from tools.machine.shell import run, say
from tools.package.download import Download, explained
from tools.package.trial import Trial, without_python


def main() -> None:
    parser = argparse.ArgumentParser("dev.py package", description=__doc__)
    parser.add_argument("--no-demo", action="store_true", help="for a machine without OpenGL 3.3")
    flags = parser.parse_args()
    system = {"win32": "windows", "darwin": "macos"}.get(sys.platform, "linux")
    download = Download(system, platform.machine().lower().replace("amd64", "x86_64"))
    download.build(
        lambda arguments, variables: run(sys.executable, *arguments, env={**os.environ, **variables})
    )
    with download.unpacked() as (program, place):
        trial = Trial([str(program)], place, without_python(place))
        trial.speak_every_language()
        if flags.no_demo:
            say("NOT PLAYED: this download's window was never opened.")
        else:
            download.keep(trial.play(recorded=system == "linux"))
            trial.serve_a_phone()
    download.release()


if __name__ == "__main__":
    with explained():
        main()
