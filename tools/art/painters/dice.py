"""The faces of a die."""

from goose_arcade.ui.dice.pips import PIP_STEP, PIPS
from tools.art.figures.ink import INK

AT = {step: round(200 * (0.5 + step * PIP_STEP)) for step in (-1, 0, 1)}  # in a picture of 200
PIP_RADIUS = 17


def die(face: str) -> str:
    return f"""<svg xmlns="http://www.w3.org/2000/svg" width="200" height="200" viewBox="0 0 200 200">
<linearGradient id="bevel" x2=".45" y2="1">
<stop stop-color="#fffdf4"/><stop offset=".55" stop-color="#f1e0ba"/><stop offset="1" stop-color="#d2b483"/>
</linearGradient>
<radialGradient id="ivory" cx=".3" cy=".25" r="1">
<stop stop-color="#fffef8"/><stop offset="1" stop-color="#f8ebca"/></radialGradient>
<radialGradient id="pip" cx=".6" cy=".75" r=".7">
<stop stop-color="{INK}"/><stop offset="1" stop-color="#24130b"/></radialGradient>
<filter id="soft"><feGaussianBlur stdDeviation="1.5"/></filter>
<filter id="smear" filterUnits="userSpaceOnUse" x="0" y="0" width="200" height="200">
<feGaussianBlur stdDeviation="4 17"/></filter>
<clipPath id="inside"><rect x="13" y="13" width="174" height="174" rx="35"/></clipPath>
<rect x="10.5" y="10.5" width="179" height="179" rx="38" fill="url(#bevel)" stroke="{INK}" stroke-width="5"/>
<rect x="21" y="20" width="156" height="155" rx="32" fill="url(#ivory)" filter="url(#soft)"/>
<path d="M22 56Q21 24 54 21" fill="none" stroke="#fff" stroke-width="6" stroke-linecap="round"/>
{face}</svg>"""


def pips(count: int) -> str:
    return "".join(
        f'<circle cx="{x + 0.7}" cy="{y + 1.6}" r="{PIP_RADIUS + 1}" fill="#fff"/>'
        f'<circle cx="{x}" cy="{y}" r="{PIP_RADIUS}" fill="url(#pip)"/>'
        for x, y in ((AT[right], AT[down]) for right, down in PIPS[count])
    )


def smear() -> str:
    """Every column alike, so that no number can be read into the blur."""
    streaks = "".join(f'<rect x="{x - 14}" y="40" width="28" height="120" rx="14"/>' for x in AT.values())
    return f'<g clip-path="url(#inside)"><g filter="url(#smear)" fill="{INK}" opacity=".4">{streaks}</g></g>'


def drawings() -> dict[str, str]:
    faces = {f"dice/{count}": die(pips(count)) for count in PIPS}
    return faces | {"dice/blank": die(""), "dice/blur": die(smear())}
