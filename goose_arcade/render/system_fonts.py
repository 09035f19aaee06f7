"""The installed fonts, for letters that the game's own lack. They are searched once, on a thread."""

import logging
import os
import sys
import threading
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

from goose_arcade.engine.characters import is_joiner

BOLD = 700  # the weight of the game's own fonts
# Plain families that suit the game's own, on Linux, Windows and macOS. Any other font comes after these.
_FAMILIES = (
    "Noto Sans", "Segoe UI", "Nirmala", "Leelawadee", "Microsoft YaHei", "Yu Gothic", "Malgun",
    "Helvetica Neue", "Geeza", "Kohinoor", "Hiragino Sans", "Apple SD Gothic", "Arial", "DejaVu Sans",
)  # fmt: skip
_DRAWABLE = {"glyf", "CFF ", "CFF2", "CBDT", "sbix"}  # Some of Apple's fonts have a format of its own.
_BLOCK, _MUCH_OF_A_BLOCK = 128, 40  # Unicode gives most alphabets about one such block.

_log = logging.getLogger(__name__)


class Face(NamedTuple):
    path: str
    number: int = 0  # within a collection
    coloured: bool = False


class _Installed(NamedTuple):
    rank: tuple[object, ...]
    face: Face
    letters: set[int]


class SystemFonts:
    """Safe to use from any thread. Until `searched`, no font has any letter."""

    def __init__(self, folders: list[Path]) -> None:
        self._folders = folders
        self._fonts: list[_Installed] = []
        self._started = threading.Lock()
        self._done = threading.Event()

    @property
    def searched(self) -> bool:
        return self._done.is_set()

    def search(self) -> None:
        """Start the search unless it has been started, and return at once."""
        if self._started.acquire(blocking=False):
            threading.Thread(target=self._search, name="fonts", daemon=True).start()

    def wait(self) -> None:
        """Search to the end. Not for use in a frame."""
        self.search()
        self._done.wait()

    def face_with(self, text: str) -> Face | None:
        """The best font that has all of these letters."""
        needed = [ord(part) for part in text if is_drawn(part)]
        able = [font for font in self._fonts if all(code in font.letters for code in needed)]
        if not able or not needed:
            return None
        emoji = "\ufe0f" in text or 0x1F000 <= needed[0] < 0x1FB00
        able = [font for font in able if font.face.coloured == emoji] or able
        # A font with a few letters of an alphabet, for mathematics say, cannot join them.
        block = range(first := needed[0] // _BLOCK * _BLOCK, first + _BLOCK)
        made_for_it = (f for f in able if sum(code in f.letters for code in block) >= _MUCH_OF_A_BLOCK)
        return next(made_for_it, able[0]).face

    def _search(self) -> None:
        try:
            paths = {path for folder in self._folders for path in _font_files(folder)}
            found = [font for path in paths for font in _read(path)]
            self._fonts = sorted(found, key=lambda font: (font.rank, font.face))
        finally:
            self._done.set()


def is_drawn(part: str) -> bool:
    """False for joiners and variation selectors, which only steer their neighbours."""
    return not (is_joiner(part) or "\ufe00" <= part <= "\ufe0f" or "\U000e0100" <= part <= "\U000e01ef")


def font_folders(system: str = sys.platform) -> list[Path]:
    home, variable = Path.home(), os.environ.get
    if system == "win32":
        own = Path(variable("LOCALAPPDATA", home), "Microsoft", "Windows", "Fonts")
        return [Path(variable("WINDIR", "C:/Windows"), "Fonts"), own]
    if system == "darwin":
        fetched = Path("/System/Library/AssetsV2").glob("com_apple_MobileAsset_Font*")
        return [Path("/System/Library/Fonts"), Path("/Library/Fonts"), home / "Library" / "Fonts", *fetched]
    shared = ["/usr/share", "/usr/local/share", *filter(None, variable("XDG_DATA_DIRS", "").split(":"))]
    places = dict.fromkeys([*shared, variable("XDG_DATA_HOME") or home / ".local" / "share"])
    return [*(Path(place, "fonts") for place in places), home / ".fonts"]


def _font_files(folder: Path) -> Iterator[str]:
    for place, _folders, names in os.walk(folder):
        fonts = (name for name in names if name.lower().endswith((".ttf", ".otf", ".ttc", ".otc")))
        yield from (str(Path(place, name)) for name in fonts)


def _read(path: str) -> Iterator[_Installed]:
    import uharfbuzz as hb  # Not at the top, so that launching does not wait for it.

    try:
        blob = hb.Blob.from_file_path(path)
    except (hb.HarfBuzzError, UnicodeError) as error:
        _log.info("Cannot read the font %s: %s", path, error)
        return
    for number in range(hb.Face(blob).count):
        face = hb.Face(blob, number)
        tables, family = set(face.table_tags), face.get_name(hb.OTNameIdPredefined.FONT_FAMILY) or ""
        # Apple's Last Resort claims every letter, and draws a box for each.
        if not tables & _DRAWABLE or "lastresort" in family.lower().replace(" ", ""):
            continue
        style = hb.Font(face).get_style_value
        rank = (
            bool(style(hb.StyleTag.ITALIC) or style(hb.StyleTag.SLANT_ANGLE)) or "Mono" in family,
            next((at for at, name in enumerate(_FAMILIES) if family.startswith(name)), len(_FAMILIES)),
            not tables & {"GSUB", "morx"},  # without which it cannot join letters
            abs(style(hb.StyleTag.WEIGHT) - BOLD) + abs(style(hb.StyleTag.WIDTH) - 100),
        )
        yield _Installed(rank, Face(path, number, bool(tables & {"CBDT", "sbix", "COLR"})), face.unicodes)


installed = SystemFonts(font_folders())
