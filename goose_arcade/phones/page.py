"""What the page is made of: the only files that are served, and its texts."""

import html
import tomllib
from base64 import b64encode
from collections.abc import Mapping
from functools import cache
from hashlib import sha256
from pathlib import Path
from string import Template
from typing import Any, NamedTuple

from goose_arcade.engine.players import LONGEST_NAME
from goose_arcade.engine.reels import DOUBLE_PRESS, LONGEST_FRAME
from goose_arcade.language import _, names
from goose_arcade.language.catalogue import known, language, speaking
from goose_arcade.phones.exchange import CODE_LENGTH
from goose_arcade.resources import RESOURCES

PAGE = RESOURCES / "phone"
PICTURES = RESOURCES / "images" / "2160"
PICTURE_FOLDERS = ("dice", "geese", "icons", "panels", "pictures", "props", "shapes", "things", "tiles")
# Not from `mimetypes`: on Windows that reads the registry, where other programs spoil it.
KINDS = {
    ".css": "text/css; charset=utf-8",
    ".js": "text/javascript; charset=utf-8",
    ".ttf": "font/ttf",
    ".webp": "image/webp",
}


class File(NamedTuple):
    path: Path

    @property
    def kind(self) -> str:
        return KINDS[self.path.suffix]

    @property
    def caching(self) -> str:
        """The code must match the game's, but a picture can stay for the evening."""
        return "no-store" if self.path.parent == PAGE else "max-age=21600"


@cache
def files() -> Mapping[str, File]:
    """By the path that a browser asks for. No path from a request ever reaches the disk."""
    found = {"/icon.webp": PICTURES / "icon.webp"}
    found["/village.webp"] = PICTURES / "backdrops" / "menu" / "2-2.webp"
    found |= {f"/{path.name}": path for path in PAGE.iterdir()}
    for folder in (RESOURCES / "fonts", *(PICTURES / name for name in PICTURE_FOLDERS)):
        found |= {f"/{folder.name}/{path.name}": path for path in folder.iterdir()}
    return {asked: File(path) for asked, path in found.items() if path.suffix in KINDS}


def index(code: str | None) -> str:
    """The page itself, with the script and the two texts that must work when nothing else arrives."""
    with speaking(code):
        old = _("This browser is too old for the game. Update it, or use another phone.")
        return Template((PAGE / "index.html").read_text("utf-8")).substitute(
            old=html.escape(old),
            lost=html.escape(_texts()["lost"]),
            boot=f"<script>{_boot()}</script>",
        )


def boot_digest() -> str:
    """By which the page's one inline script, and no other, is allowed to run."""
    return "sha256-" + b64encode(sha256(_boot().encode()).digest()).decode()


def _boot() -> str:
    return (PAGE / "boot.js").read_text("utf-8")


def language_for(accepted: str) -> str | None:
    """The first language of an Accept-Language header that we speak. Browsers list theirs in order."""
    return next(filter(None, (known(part.partition(";")[0]) for part in accepted.split(","))), None)


def words(code: str | None) -> dict[str, Any]:
    """The texts in this language, or with none in the game's, and the few facts that the page needs."""
    with speaking(code):
        return {
            "language": language().replace("_", "-"),
            "texts": _texts(),
            "levels": [
                {"level": level, "name": name, "help": names.level_help()[level]}
                for level, name in names.levels().items()
            ],
            "colours": _colours(),
            "codeLength": CODE_LENGTH,
            "longestName": LONGEST_NAME,
            "doublePress": DOUBLE_PRESS,
            "longestFrame": LONGEST_FRAME,
        }


@cache
def _colours() -> Mapping[str, str]:
    return dict(tomllib.loads((RESOURCES / "geese.toml").read_text("utf-8"))["colours"])


def _texts() -> dict[str, str]:
    return {
        "title": _("Goose Arcade"),
        "askCode": _("Type the code on the television"),
        "wrongCode": _("That is not the code. Look again!"),
        "slowDown": _("Too many tries. Wait a moment, and try again."),
        "crowded": _("Too many phones are connected."),
        "lost": _("Looking for the game… Is this phone on the same Wi-Fi?"),
        "askName": _("What is your name?"),
        "askOtherName": _("Who else plays on this phone?"),
        "askNewName": _("Change the name"),
        "yes": _("Yes, that’s me"),
        "no": _("No"),
        "chooseAnother": _("Then choose another name."),
        "cancel": _("Cancel"),
        "orTap": _("Or tap your name"),
        "join": _("Join"),
        "back": _("Back"),
        "done": _("Done"),
        "pickGoose": _("Pick your goose"),
        "level": _("Level"),
        "addPlayer": _("Add a player"),
        "leave": _("Leave"),
        "change": _("Change your name, goose or level"),
        "honk": _("Honk!"),
        "throw": _("Throw the dice"),
        "throwOne": _("Throw the die"),
        "forfeit": _("A forfeit!"),
        "pickDie": _("Tap what your die shows"),
        "pickDice": _("Tap what your dice show"),
        "hop": _("Hop!"),
        "crack": _("Crack an egg?"),
        "keep": _("Keep this throw"),
        "atWhom": _("At whom?"),
        "yourTurn": _("Your turn!"),
        "square": _("Square"),
        "eggs": _("Eggs"),
        "rehearsal": _("This one does not count."),
        "stop": _("Tap to stop the reel"),
        "stopWild": _("Big moment! Stop it!"),
        "hit": _("Spot on!"),
        "near": _("So close!"),
    }
