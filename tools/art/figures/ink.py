"""Turn flat shapes into inked and shaded ones.

In a sheet, `data-form="6"` makes an element one solid thing: it gets one ink outline round all of its
shapes, a mottled wash, and a shadow 6 px deep. A child of class `dye` is a marking, cut to that outline.
The classes `line` and `fine` are plain ink strokes. `data-ink` sets one form's ink width, and
`data-magnification` keeps the ink crisp in a picture that enlarges its parts.
"""

from copy import deepcopy
from xml.etree.ElementTree import Element, SubElement, tostring

INK = "#4a2f20"
PAPER = "#fff6df"
REGION = 'x="-.5" y="-.5" width="2" height="2" color-interpolation-filters="sRGB"'

STICKER = f"""<filter id="sticker" filterUnits="userSpaceOnUse" x="0" y="0" width="100%" height="100%">
<feGaussianBlur in="SourceAlpha" stdDeviation="2.6"/>
<feComponentTransfer result="edge"><feFuncA type="linear" slope="20" intercept="-1.6"/></feComponentTransfer>
<feFlood flood-color="{PAPER}"/><feComposite in2="edge" operator="in"/>
<feComposite in="SourceGraphic"/></filter>"""


def wobble(magnification: float) -> str:
    """A filter that swells and thins a line. A displacement map would leave steps in its edge."""
    slope, intercept = 3.6 * magnification, 0.5 - 1.6 * magnification
    return f"""<filter id="wobble" {REGION}>
<feGaussianBlur stdDeviation="1.1" result="soft"/>
<feTurbulence type="fractalNoise" baseFrequency=".055" seed="4"/>
<feComposite in2="soft" operator="arithmetic" k1="1.1" k3=".4"/>
<feComponentTransfer result="edge">
<feFuncA type="linear" slope="{slope:.1f}" intercept="{intercept:.1f}"/></feComponentTransfer>
<feFlood flood-color="{INK}"/><feComposite in2="edge" operator="in"/></filter>"""


def shading(depth: float) -> str:
    """A filter that lights a form from the upper left."""
    return f"""<filter id="form-{depth}" {REGION}>
<feComponentTransfer result="flat"><feFuncA type="linear" slope="255"/></feComponentTransfer>
<feTurbulence type="fractalNoise" baseFrequency=".035" numOctaves="2" seed="7"/>
<feColorMatrix values="0 0 0 0 1 0 0 0 0 .96 0 0 0 0 .82 .5 0 0 0 -.2"/>
<feComposite in2="flat" operator="atop" result="wash"/>
<feGaussianBlur in="SourceAlpha" stdDeviation="{0.3 + depth * 0.13:.2f}" result="soft"/>
<feOffset dx="{-depth * 0.4:.1f}" dy="{-depth}" result="lit"/>
<feFlood flood-color="#b98a8c" flood-opacity=".5"/><feComposite in2="lit" operator="out"/>
<feBlend in2="wash" mode="multiply" result="shaded"/>
<feOffset in="soft" dx="{depth * 0.25:.1f}" dy="{depth * 0.45:.1f}" result="unlit"/>
<feFlood flood-color="#fffbe8" flood-opacity=".42"/><feComposite in2="unlit" operator="out"/>
<feComposite in2="shaded"/><feComposite in2="SourceAlpha" operator="in"/></filter>"""


def outline(form: Element, width: float) -> Element:
    """The form's shapes, each grown by the ink's width."""
    grown = deepcopy(form)
    for element in grown.iter():
        if "stroke-width" in element.attrib:
            element.set("stroke-width", str(float(element.attrib["stroke-width"]) + 2 * width))
            element.set("stroke", INK)
    group = Element("g", {"stroke": INK, "stroke-width": str(2 * width), "filter": "url(#wobble)"})
    group.append(grown)
    return group


def ink_form(element: Element, depth: float, width: float, name: str) -> None:
    """Replace the element, in place, by its outline and its shaded colour."""
    placing = {"transform": element.attrib.pop("transform")} if "transform" in element.attrib else {}
    form = deepcopy(element)
    dyes = [child for child in form if child.get("class") == "dye"]
    for dye in dyes:
        form.remove(dye)
    element.clear()
    element.tag, element.attrib = "g", placing
    element.append(outline(form, width))
    colour = SubElement(element, "g", {"filter": f"url(#form-{depth})"} if depth else {})
    colour.append(form)
    if dyes:
        SubElement(element, "mask", {"id": name, "mask-type": "alpha"}).append(form)
        SubElement(colour, "g", mask=f"url(#{name})").extend(dyes)


def inked(picture: Element, width: float, *, sticker: bool = False) -> str:
    """The finished SVG of an assembled picture, with ink this wide and perhaps a cream border."""
    depths = set()
    for index, form in enumerate(picture.findall(".//*[@data-form]")):
        depth = float(form.attrib.pop("data-form"))
        depths.add(depth)
        ink_form(form, depth, float(form.attrib.pop("data-ink", width)), f"outline-{index}")
    across, down = picture.attrib["width"], picture.attrib["height"]
    magnification = float(picture.get("data-magnification", 1))
    border = ' filter="url(#sticker)"' if sticker else ""
    return f"""<svg xmlns="http://www.w3.org/2000/svg" width="{across}" height="{down}"
viewBox="0 0 {across} {down}" stroke-linecap="round" stroke-linejoin="round">
<style>.line, .fine {{fill: none; stroke: {INK}; stroke-width: {width}}}
.fine {{stroke-width: {width * 0.6:.1f}}}</style>
{wobble(magnification)}{STICKER}{"".join(shading(depth) for depth in sorted(depths))}
<g{border}>{"".join(tostring(child, "unicode") for child in picture)}</g></svg>"""
