"""Where the game's own files are: inside the package once built, beside it in a checkout."""

import tomllib
from functools import cache
from pathlib import Path
from typing import Any

_PACKAGE = Path(__file__).parent
_ROOT = _PACKAGE / "bundled" if (_PACKAGE / "bundled").is_dir() else _PACKAGE.parent

RESOURCES = _ROOT / "resources"
TRANSLATIONS = _ROOT / "translations"


@cache
def boards() -> dict[str, dict[str, Any]]:
    """What each board's file holds, by the board's name."""
    paths = sorted((RESOURCES / "boards").glob("*.toml"))
    return {path.stem: tomllib.loads(path.read_text("utf-8")) for path in paths}


@cache
def shelves() -> dict[str, list[str]]:
    """The names of the built-in rule sets, by where they are offered."""
    return tomllib.loads((RESOURCES / "games.toml").read_text("utf-8"))
