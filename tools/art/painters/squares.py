"""The stepping stones and the pictures that go on them."""

from random import Random

from tools.art.scenery.canvas import INK, PARTS, contents, cutout, fill, stroke
from tools.art.scenery.shapes import jitter, xy

# The face of each stone, and the darker pigment that gathers at its rim.
STONES = {
    "plain-0": ("#fff6df", "#e6cc98"),
    "plain-1": ("#fbecc8", "#e0c088"),
    "plain-2": ("#fdf3dc", "#dccaa4"),
    "plain-3": ("#fdeed2", "#e8c496"),
    "goose": ("#f9d467", "#e19f30"),
    "good": ("#cdeee2", "#7fc2b6"),
    "bad": ("#fad3ca", "#e0948a"),
}


def rounded(half: float, radius: float) -> str:
    side, arc = 2 * (half - radius), f"a{radius} {radius} 0 0 1"
    return (
        f"M{56 - half + radius} {56 - half}h{side}{arc} {radius} {radius}v{side}{arc} {-radius} {radius}"
        f"h{-side}{arc} {-radius} {-radius}v{-side}{arc} {radius} {-radius}Z"
    )


def stone(name: str, face: str, rim: str) -> str:
    rng = Random(name)
    edge = rounded(46.5, 28.5)
    specks = "".join(f"M{xy(56 + 56j + jitter(rng, 34, 34))}h{rng.uniform(0.1, 1.5):.1f}" for _ in range(14))
    # A special square also has a beaded border, so that colour is not its only mark.
    border = "none" if name.startswith("plain") else ".1 6.05"
    body = (
        fill(edge, rim)
        + f'<g transform="translate(0 -1.6)">{fill(rounded(42.6, 26), face)}'
        + stroke(rounded(41.6, 25), "#fffdf4", 1.6, 0.7)
        + stroke(rounded(37, 21), rim, 1.2 if border == "none" else 2.6, 0.65, border)
        + "</g>"
        + stroke(specks, rim, 1.5, 0.4)
        + stroke(edge, INK, 2.8)
    )
    return cutout(112, 112, body)


def drawings() -> dict[str, str]:
    tiles = {f"tiles/{name}": stone(name, *colours) for name, colours in STONES.items()}
    files = sorted((PARTS / "pictures").glob("*.svg"))
    return tiles | {f"pictures/{path.stem}": cutout(240, 240, contents(path), ink=5.5) for path in files}
