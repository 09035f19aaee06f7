"""Read sheets: SVG files whose top-level elements are named parts and pictures."""

import re
from collections.abc import Mapping
from copy import deepcopy
from pathlib import Path
from xml.etree.ElementTree import Element, parse

PARTS = Path(__file__).parent.parent / "svg" / "_parts"


def read_sheets(*names: str) -> dict[str, Element]:
    """The top-level elements of these sheets, by id."""
    parts: dict[str, Element] = {}
    for name in names:
        root = parse(PARTS / f"{name}.svg").getroot()
        for element in root.iter():
            element.tag = element.tag.rpartition("}")[2]
        parts |= {part.attrib["id"]: part for part in root}
    return parts


def assemble(part: Element, parts: Mapping[str, Element], colours: Mapping[str, str]) -> Element:
    """A copy with each `<use>` replaced by its part, and each `var(--name)` by its colour."""
    whole = deepcopy(part)
    if whole.tag in ("svg", "g"):
        whole.attrib.pop("id", None)
    for element in list(whole.iter()):
        for key, value in element.attrib.items():
            element.set(key, re.sub(r"var\(--(\w+)\)", lambda match: colours[match[1]], value))
        if element.tag == "use":
            element.tag = "g"
            element.extend(assemble(parts[element.attrib.pop("href")[1:]], parts, colours))
    return whole
