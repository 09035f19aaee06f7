"""Small pictures: the farm's own, the row of games, keepsakes, and what goes on the quiz cards."""

from xml.etree.ElementTree import Element, fromstring

from tools.art.figures.ink import inked
from tools.art.figures.plumage import plumage
from tools.art.figures.sheets import assemble, read_sheets
from tools.art.painters.geese import INK_WIDTH, posed_geese

# The folder of each sheet's pictures, and the width of their ink.
SHEETS = {
    "pictures-farm": ("pictures", 5.0),
    "pictures-games": ("pictures", INK_WIDTH),
    "rides-farm": ("rides", 3.6),
    "props-keepsakes": ("props", INK_WIDTH),
    "icons-cards": ("icons", INK_WIDTH),
    "answer-shapes": ("shapes", 5.0),
    "things-animals": ("things", INK_WIDTH),
    "things-everyday": ("things", INK_WIDTH),
}
# WebP stores opacity without loss, so an edge with few levels of it makes a file a fifth smaller.
COMPACT = """<filter id="compact" filterUnits="userSpaceOnUse" x="0" y="0" width="100%" height="100%"
color-interpolation-filters="sRGB"><feGaussianBlur stdDeviation=".3"/><feComponentTransfer>
<feFuncA type="discrete" tableValues="0 .25 .5 .75 1"/></feComponentTransfer></filter>"""
CARD_MARGIN = "translate(120 120) scale(.92) translate(-120 -120)"


def finished(picture: Element, folder: str) -> Element:
    content = Element("g", {"transform": CARD_MARGIN} if folder == "things" else {})
    content.extend(picture)
    whole = Element("g", filter="url(#compact)")
    whole.append(content)
    picture[:] = [fromstring(COMPACT), whole]
    return picture


def drawings() -> dict[str, str]:
    shared = read_sheets("goose-parts", "goose-poses", "pictures-setup", "farm-parts")
    shared |= {f"{pose}-{name}": goose for (name, pose), goose in posed_geese().items()}
    white = plumage("white", "#fffdf6") | {"deep": "#cdbfb8"}
    found = {}
    for sheet, (folder, ink_width) in SHEETS.items():
        parts = read_sheets(sheet)
        for name, part in parts.items():
            if part.tag == "svg":
                picture = finished(assemble(part, shared | parts, white), folder)
                found[f"{folder}/{name.removeprefix('shape-')}"] = inked(picture, ink_width)
    return found
