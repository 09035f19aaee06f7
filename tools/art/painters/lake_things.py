"""The frozen lake's stones, rides and props."""

from tools.art.figures.ink import inked
from tools.art.figures.sheets import assemble, read_sheets
from tools.art.painters.squares import rounded
from tools.art.scenery.canvas import INK, cutout, fill, stroke

# The face of each slab of snow, its icy rim, and where the frost sparkles on it.
STONES = (
    ("#fdfdfb", "#b4cdea", (28, 28)),
    ("#f4f8fe", "#aec4e8", (83, 81)),
    ("#f9fcfd", "#aacbe8", (83, 27)),
)


def stone(face: str, rim: str, frost: tuple[int, int]) -> str:
    edge = rounded(46.5, 28.5)
    sparkle = f"M{frost[0]} {frost[1]}m0-5v10m-4.3-7.5l8.6 5m0-5l-8.6 5"
    body = (
        fill(edge, rim)
        + f'<g transform="translate(0 -2)">{fill(rounded(42.4, 26), face)}'
        + stroke(rounded(37.5, 22), rim, 1.3, 0.6, "46 7 3 7")
        + "</g>"
        + stroke(sparkle, rim, 1.5, 0.9)
        + stroke(edge, INK, 2.8)
    )
    return cutout(112, 112, body)


def drawings() -> dict[str, str]:
    found = {f"tiles/lake-{index}": stone(*look) for index, look in enumerate(STONES)}
    for folder in ("props", "rides"):
        parts = read_sheets(f"lake-{folder}")
        for name, part in parts.items():
            if part.tag == "svg":
                found[f"{folder}/{name}"] = inked(assemble(part, parts, {}), 3.2)
    return found
