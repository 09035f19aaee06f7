"""What goes into the download, and what stays out."""

import re
import sys
import tomllib
from collections.abc import Iterable
from pathlib import Path, PurePath

from babel.core import Locale, get_global

from goose_arcade.resources import RESOURCES, TRANSLATIONS
from tools.machine.shell import ROOT

NAME = "goose-arcade"
ICON = RESOURCES / "images" / "2160" / "icon.webp"

# Only compiled modules import it, and PyInstaller cannot look inside those.
HIDDEN = ("_cffi_backend",)
# The libraries mention these, but the game never gets there.
UNUSED = (
    *("numpy", "setuptools", "pkg_resources", "distutils", "packaging", "pycparser"),
    *("ssl", "_ssl", "_hashlib", "_bz2", "_lzma", "_uuid", "sqlite3", "multiprocessing"),
    *("tkinter", "curses", "readline", "pydoc", "doctest", "pdb", "unittest"),
    *("PIL._avif", "PIL.AvifImagePlugin", "PIL._imagingcms", "PIL.ImageCms", "PIL.ImageTk"),
    *(() if sys.platform == "linux" else ("jeepney",)),
)
# The graphics driver loads these too, and fails on a copy that is older than its own system's.
# Windows 10 has its C runtime built in.
_THE_SYSTEMS_OWN = re.compile(r"lib(stdc\+\+|gcc_s|z|expat|mvec|GL|X11)\.so.*|ucrtbase\.dll|api-ms-win-.*")


def game_modules() -> list[str]:
    paths = (path.relative_to(ROOT).with_suffix("") for path in (ROOT / "goose_arcade").rglob("*.py"))
    return sorted(".".join(path.parts) for path in paths if not path.name.startswith("__"))


def game_files() -> list[tuple[str, str]]:
    """Each with its folder in the download, which is the same as in a wheel."""
    paths = (RESOURCES, *sorted(TRANSLATIONS.glob("*.po")))
    return [(str(path), f"goose_arcade/bundled/{path.relative_to(ROOT).parts[0]}") for path in paths]


def addresses(scratch: Path) -> tuple[str, str]:
    """The little of the project's metadata that About reads. Under Wine the game is not installed."""
    urls = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))["project"].get("urls", {})
    lines = ["Name: goose-arcade", *(f"Project-URL: {label}, {url}" for label, url in urls.items())]
    (path := scratch / "METADATA").write_text("\n".join(lines) + "\n", "utf-8")
    return str(path), "goose_arcade.dist-info"


def locales_for(languages: Iterable[str]) -> set[str]:
    """The languages' Babel locales, and all that those inherit from."""
    parents = get_global("parent_exceptions")
    found = {"root"}
    for code in languages:
        name = str(Locale.parse(code))
        while name not in found:
            found.add(name)
            name = parents.get(name) or name.rpartition("_")[0] or "root"
    return found


def is_wanted(name: str, locales: set[str]) -> bool:
    """Whether a library or data file that PyInstaller found is to be shipped."""
    path = PurePath(name)
    if path.parent.name == "locale-data" and path.suffix == ".dat":
        return path.stem in locales
    return not _THE_SYSTEMS_OWN.fullmatch(path.name)
