"""On Linux, build the Windows download in dist/ and play it, both under Wine. It needs micromamba."""

import argparse
import os
import shutil
import subprocess
import sys
import tomllib
from collections.abc import Mapping, Sequence
from pathlib import Path
from tempfile import TemporaryDirectory

from tools.machine.shell import ROOT, CannotError, run, say
from tools.package.download import Download, explained
from tools.package.trial import Trial

HOME = ROOT / "build" / "wine"
PYTHON = HOME / "python"
VERSION = "3.11"  # 3.12 crashes Wine 8.
# pip reads the libraries' conditions as on Linux, and so misses what is needed only on Windows.
WINDOWS_ONLY = ("pefile", "pywin32-ctypes", "winrt-windows-media-speechsynthesis")
ENV = {
    **{name: value for name, value in os.environ.items() if not name.startswith("PYTHON")},
    "WINEPREFIX": str(HOME / "prefix"),
    "WINEDEBUG": "-all",
    # Or else Wine asks, in a window, whether to download its .NET and its browser.
    "WINEDLLOVERRIDES": "mscoree,mshtml,winemenubuilder.exe=",
    # Wine 8 lacks an XInput entry point, without which Arcade cannot be imported.
    "PYGLET_WIN32_DISABLE_XINPUT": "1",
    # Wine reads file names by the locale.
    "LC_ALL": "C.UTF-8",
}


def set_up() -> None:
    """A Windows 10 with Python and the game's libraries, made again when those change."""
    project = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))["project"]
    libraries = [*project["dependencies"], *project["optional-dependencies"]["package"], *WINDOWS_ONLY]
    stamp, wanted = HOME / "installed.txt", "\n".join([VERSION, *libraries])
    if stamp.exists() and stamp.read_text("utf-8") == wanted:
        return
    if not shutil.which("micromamba"):
        raise CannotError("micromamba, which fetches a Python for Windows, is missing. Install it first.")
    say(f"Setting up Wine and a Python for Windows in {HOME}. This is needed only once.")
    shutil.rmtree(HOME, ignore_errors=True)
    HOME.mkdir(parents=True)
    conda = ("--prefix", PYTHON, "--platform", "win-64", "--override-channels", "--channel", "conda-forge")
    _must("micromamba", "create", "--yes", "--quiet", *conda, f"python={VERSION}")
    # Made on Linux, it has a `lib` beside its `Lib`, which Windows cannot tell apart.
    shutil.rmtree(PYTHON / "lib", ignore_errors=True)
    wheels = ("--platform", "win_amd64", "--python-version", VERSION, "--only-binary", ":all:")
    target = ("--target", PYTHON / "Lib" / "site-packages", "--no-compile")
    _must(sys.executable, "-m", "pip", "install", "--quiet", *wheels, *target, *libraries)
    _must("wine", "winecfg", "-v", "win10")
    stamp.write_text(wanted, "utf-8")


def windows_python(arguments: Sequence[str], variables: Mapping[str, str]) -> int:
    env = {**ENV, **variables, "WINEPATH": f"Z:{PYTHON / 'Library' / 'bin'}"}
    # Python does not start under Wine unless its streams are pipes.
    done = subprocess.run(
        ["wine", PYTHON / "python.exe", *arguments],
        cwd=ROOT,
        env=env,
        input=b"",
        capture_output=True,
        check=False,
    )
    say((done.stdout + done.stderr).decode(errors="replace").strip())
    return done.returncode


def check_the_voice() -> None:
    """Hold our calls against PyWinRT's own description of Windows' interfaces."""
    with TemporaryDirectory() as folder:
        shutil.copytree(PYTHON / "Lib" / "site-packages" / "winrt", Path(folder, "winrt"))
        voices = ROOT / "goose_arcade" / "audio" / "voices.py"
        mypy = (
            sys.executable,
            "-m",
            "mypy",
            "--platform=win32",
            "--follow-imports=silent",
            f"--cache-dir={folder}",
        )
        if run(*mypy, voices, env={**os.environ, "MYPYPATH": folder}, aside=True):
            raise CannotError("The Windows voice does not fit PyWinRT, as it says above.")


def _must(*command: str | Path) -> None:
    if run(*command, env=ENV, aside=True):
        raise CannotError(f"{Path(command[0]).name} failed, as it says above.")


def main() -> None:
    argparse.ArgumentParser("dev.py package-wine", description=__doc__).parse_args()
    if sys.platform != "linux":
        raise CannotError("This command is for Linux. On Windows, use `package`.")
    if not shutil.which("wine"):
        raise CannotError("Wine is missing. Install it, then try again.")
    try:
        set_up()
        check_the_voice()
        download = Download("windows", "x86_64")
        download.build(windows_python)
        with download.unpacked() as (program, place):
            # Windows has a PATH of its own, and there is no Python on that.
            trial = Trial(["wine", str(program)], place, ENV)
            trial.speak_every_language()
            download.keep(trial.play())
            trial.serve_a_phone()
            say("Once more as after a click, with no standard streams.")
            Trial(["wine", "start", "/wait", f"Z:{program}"], place, ENV).play(narrates=False)
        download.release()
    finally:
        # Wine's own processes would outlive the display. This ends those of this prefix alone.
        if shutil.which("wineserver"):
            run("wineserver", "--kill", env=ENV)


if __name__ == "__main__":
    with explained():
        main()
