"""Which Pythons the game runs on. Those that it does not run on must be able to read this file too."""

import subprocess
import sys
import sysconfig

SUPPORTED = ("3.13", "3.12", "3.11")
WINDOWS_ARM = "win-arm64"  # Pymunk, which Arcade needs, has no wheel for it. Windows runs x64 programs there.
# A program that fails unless the game runs on the Python that runs it.
IS_SUPPORTED = f"""import sys, sysconfig
if '%d.%d' % sys.version_info[:2] not in {SUPPORTED} or sysconfig.get_platform() == {WINDOWS_ARM!r}:
    sys.exit(1)"""
_WRONG_VERSION = """\
Goose Arcade needs Python 3.11, 3.12 or 3.13. This is {}, and none of those is on the PATH.
Install one, from python.org or your package manager, and run this command again."""
_WRONG_PROCESSOR = """\
Goose Arcade needs an x64 Python on Windows, also on an ARM computer. This is {}.
Install the "64-bit" Python 3.13 from python.org, and run this command again."""


def unsupported() -> str:
    """The name of the running Python if the game does not run on it, or else nothing."""
    version = f"{sys.version_info[0]}.{sys.version_info[1]}"
    if sysconfig.get_platform() == WINDOWS_ARM:
        return f"{version} for ARM64"
    return "" if version in SUPPORTED else version


def hand_over(running: str, arguments: "list[str]") -> int:
    """Run these arguments with a Python that suits, or say how to get one."""
    for version in SUPPORTED:
        # Windows' launcher may answer the short form with ARM64, while the exact tag is that of x64.
        launched = [["py", f"-{version}"], ["py", f"-V:{version}"]]
        for command in launched if sys.platform == "win32" else [[f"python{version}"]]:
            if _suits(command):
                print(f"The game does not run on Python {running}. Using {version}.", file=sys.stderr)
                return subprocess.call([*command, *arguments])
    print((_WRONG_PROCESSOR if "ARM64" in running else _WRONG_VERSION).format(running), file=sys.stderr)
    return 1


def _suits(command: "list[str]") -> bool:
    # Being on the PATH is not enough: version managers leave stubs there that only fail.
    try:
        return subprocess.run([*command, "-c", IS_SUPPORTED], capture_output=True).returncode == 0
    except OSError:
        return False
