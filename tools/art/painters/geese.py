"""The players' twelve geese: each pose facing both ways, and a portrait."""

import tomllib
from xml.etree.ElementTree import Element, SubElement

from goose_arcade.resources import RESOURCES
from tools.art.figures.ink import inked
from tools.art.figures.plumage import plumage
from tools.art.figures.sheets import assemble, read_sheets

POSES = ("stand", "hop", "cheer", "sad", "sleep")
INK_WIDTH = 4.4


def numeral(number: int, *, mirrored: bool) -> Element:
    """The number for the roundel, mirrored in advance if the whole goose is about to be."""
    size, narrowing, spacing = (66, 1, 0) if number < 10 else (57, 0.88, -3)
    group = Element("g")
    SubElement(
        group,
        "text",
        {
            "transform": f"scale({-narrowing if mirrored else narrowing} 1)",
            "x": str(spacing * 0.3),
            "y": f"{size * 0.352:.1f}",
            "text-anchor": "middle",
            "font-family": "Goose Text",
            "font-size": str(size),
            "letter-spacing": str(spacing),
            "fill": "#35200f",
            "stroke": "#35200f",
            "stroke-width": "2.2",
        },
    ).text = str(number)
    return group


def mirror(picture: Element) -> Element:
    mirrored = Element("svg", picture.attrib)
    SubElement(mirrored, "g", transform=f"matrix(-1 0 0 1 {picture.attrib['width']} 0)").extend(picture)
    return mirrored


def drawings() -> dict[str, str]:
    sheets = read_sheets("goose-parts", "goose-poses", "goose-hats")
    geese = tomllib.loads((RESOURCES / "geese.toml").read_text("utf-8"))["colours"]
    found = {}
    for number, (name, colour) in enumerate(geese.items(), start=1):
        colours = plumage(name, colour)
        right = sheets | {"hat": sheets[f"hat-{name}"], "number": numeral(number, mirrored=False)}
        left = right | {"number": numeral(number, mirrored=True)}
        pictures = {pose: assemble(sheets[pose], right, colours) for pose in (*POSES, "head")}
        pictures |= {f"{pose}-left": mirror(assemble(sheets[pose], left, colours)) for pose in POSES}
        for pose, picture in pictures.items():
            found[f"geese/{name}-{pose}"] = inked(picture, INK_WIDTH, sticker=pose != "head")
    return found
