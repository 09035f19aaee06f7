"""Linux system packages. Each is looked for by what it provides, so it may come from anywhere."""

import ctypes
import os
import shutil
import sys
import sysconfig
from collections.abc import Callable, Iterable
from importlib.util import find_spec
from pathlib import Path
from typing import NamedTuple

from tools.machine.shell import CannotError, run, say

INSTALLERS = {
    "apt-get": (("update", "-qq"), ("install", "-y", "-qq", "--no-install-recommends")),
    "dnf": (("install", "-y"),),
    "pacman": (("-S", "--needed", "--noconfirm"),),
}


class Need(NamedTuple):
    is_met: Callable[[], bool]
    apt: str
    dnf: str
    pacman: str

    def packages(self, manager: str) -> list[str]:
        return {"apt-get": self.apt, "dnf": self.dnf, "pacman": self.pacman}[manager].split()


def _program(name: str) -> Callable[[], bool]:
    return lambda: shutil.which(name) is not None


def _library(name: str) -> Callable[[], bool]:
    def loads() -> bool:
        try:
            ctypes.CDLL(name)
        except OSError:
            return False
        return True

    return loads


def _has_software_renderer() -> bool:
    places = ("lib*/dri/swrast_dri.so", "lib/*-linux-*/dri/swrast_dri.so")
    return any(any(Path("/usr").glob(place)) for place in places)


def _font(name: str) -> Callable[[], bool]:
    return lambda: any(Path("/usr/share/fonts").rglob(name))


def _has_shared_python() -> bool:
    """PyInstaller needs it, and Debian packs it apart. A Python from elsewhere brings its own."""
    return sys.base_prefix != "/usr" or _library(sysconfig.get_config_var("INSTSONAME"))()


_PYTHON = f"python{sys.version_info.major}.{sys.version_info.minor}"

VENV = (Need(lambda: all(map(find_spec, ("venv", "ensurepip"))), f"{_PYTHON}-venv", _PYTHON, "python"),)
WINDOW = (
    Need(_library("libGL.so.1"), "libgl1", "libglvnd-glx", "libglvnd"),
    Need(_library("libfontconfig.so.1"), "libfontconfig1", "fontconfig", "fontconfig"),
)
SOUND = (Need(_library("libopenal.so.1"), "libopenal1", "openal-soft", "openal"),)
VOICE = (Need(_program("espeak-ng"), "espeak-ng", "espeak-ng", "espeak-ng"),)
VIRTUAL_DISPLAY = (
    Need(_program("Xvfb"), "xvfb", "xorg-x11-server-Xvfb", "xorg-server-xvfb"),
    Need(_has_software_renderer, "libgl1-mesa-dri", "mesa-dri-drivers", "mesa"),
    Need(_library("libGLX_mesa.so.0"), "libglx-mesa0", "mesa-libGL", "mesa"),
    *WINDOW,
)
KEY_PRESSES = (
    Need(_program("xdotool"), "xdotool", "xdotool", "xdotool"),
    Need(_program("openbox"), "openbox", "openbox", "openbox"),
    Need(_program("setxkbmap"), "x11-xkb-utils", "setxkbmap", "xorg-setxkbmap"),
    Need(Path("/usr/share/i18n/locales/en_NG").exists, "locales", "glibc-locale-source", "glibc"),
)
SCRIPTS = (
    Need(_font("NotoSansDevanagari*"), "fonts-noto-core", "google-noto-fonts-all", "noto-fonts"),
    Need(_font("wqy-microhei*"), "fonts-wqy-microhei", "wqy-microhei-fonts", "wqy-microhei"),
    Need(_font("Noto*Emoji*"), "fonts-noto-color-emoji", "google-noto-color-emoji-fonts", "noto-fonts-emoji"),
)
BROWSERS = ("chromium", "chromium-browser", "google-chrome")
FIREFOXES = ("firefox-esr", "firefox")
BROWSER = (Need(lambda: any(map(shutil.which, BROWSERS)), "chromium", "chromium", "chromium"),)
OTHER_BROWSERS = (
    Need(_program("WebKitWebDriver"), "webkit2gtk-driver", "webkit2gtk4.1", "webkit2gtk-4.1"),
    Need(lambda: any(map(shutil.which, FIREFOXES)), "firefox-esr", "firefox", "firefox"),
)
PAGE_LINTER = (Need(_program("npx"), "npm", "npm", "npm"),)
FREEZING = (
    Need(_program("objdump"), "binutils", "binutils", "binutils"),
    Need(_has_shared_python, f"lib{_PYTHON}", f"{_PYTHON}-libs", "python"),
)
WINE = (Need(_program("wine"), "wine wine64", "wine", "wine"),)


def provide(needs: Iterable[Need], wishes: Iterable[Need] = ()) -> None:
    """Install what is missing as root, or else give the command. Only a missing need stops the work."""
    if sys.platform != "linux":
        return
    missing = [need for need in needs if not need.is_met()]
    wanted = missing + [wish for wish in wishes if not wish.is_met()]
    if not wanted:
        return
    if missing:
        # The next step would ask for it, and one command is kinder than two.
        wanted += [need for need in VENV if not need.is_met()]
    manager = next(filter(shutil.which, INSTALLERS), None)
    if manager is None:
        # Such a system may well keep them where they were not looked for.
        say(f"If this fails, install what Debian calls: {' '.join(need.apt for need in wanted)}")
        return
    packages = list(dict.fromkeys(name for need in wanted for name in need.packages(manager)))
    *preparations, install = ([manager, *words] for words in INSTALLERS[manager])
    steps = [*preparations, install + packages]
    if os.geteuid() == 0:
        say(f"Installing system packages: {' '.join(packages)}")
        env = {**os.environ, "DEBIAN_FRONTEND": "noninteractive"}
        # One unreachable source fails the update, and the packages may be there all the same.
        *_, status = [run(*step, env=env, aside=True) for step in steps]
        if status == 0:
            return
    command = " && ".join(f"sudo {' '.join(step)}" for step in steps)
    if missing:
        raise CannotError(f"System packages are missing. Install them, then try again:\n  {command}")
    say(f"Going on without {' '.join(packages)}. To install it:\n  {command}")
