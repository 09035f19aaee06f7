"""The players' twelve geese: each pose, facing right, and a portrait."""

import tomllib
from xml.etree.ElementTree import Element

from goose_arcade.resources import RESOURCES
from tools.art.figures.ink import inked
from tools.art.figures.plumage import plumage
from tools.art.figures.sheets import assemble, read_sheets

POSES = ("stand", "hop", "cheer", "gasp", "honk", "sad", "sleep", "head")
INK_WIDTH = 4.4


def posed_geese() -> dict[tuple[str, str], Element]:
    """Each goose in each pose, not yet inked, by colour and pose."""
    sheets = read_sheets("goose-parts", "goose-poses", "goose-hats", "goose-markings")
    geese = tomllib.loads((RESOURCES / "geese.toml").read_text("utf-8"))["colours"]
    found: dict[tuple[str, str], Element] = {}
    for name, colour in geese.items():
        parts = sheets | {"hat": sheets[f"hat-{name}"], "marking": sheets[f"marking-{name}"]}
        found |= {(name, pose): assemble(sheets[pose], parts, plumage(name, colour)) for pose in POSES}
    return found


def drawings() -> dict[str, str]:
    return {
        f"geese/{name}-{pose}": inked(goose, INK_WIDTH, sticker=pose != "head")
        for (name, pose), goose in posed_geese().items()
    }
