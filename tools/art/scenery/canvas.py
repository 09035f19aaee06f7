"""Wrap a drawing in the shared parts and the painted finish."""

from pathlib import Path

from goose_arcade.render.tiles import PAINTING

PARTS = Path(__file__).parents[1] / "svg" / "_scenery"
INK = "#4a2f20"
PAPER = "#fff6df"
RED = "#b8402c"
GOLD = "#f2c14e"
# Finer than the ink of tiles and geese, so that a backdrop stays behind them.
SCENERY_INK = 1.7
# A backdrop in the stage's coordinates, margins included.
LEFT, TOP, RIGHT, BOTTOM = map(int, (PAINTING.x, PAINTING.y, PAINTING.right, PAINTING.bottom))


def contents(path: Path) -> str:
    """What stands inside a file's `svg` element."""
    return path.read_text("utf-8").partition(">")[2].rpartition("</svg>")[0]


def document(width: int, height: int, body: str, ink: float) -> str:
    parts = "".join(contents(path) for path in sorted(PARTS.glob("*.svg")))
    return (
        f'<svg xmlns="http://www.w3.org/2000/svg" width="{width}" height="{height}"><defs>{parts}</defs>'
        f'<g stroke="{INK}" stroke-width="{ink}" stroke-linecap="round" stroke-linejoin="round">'
        f"{body}</g></svg>"
    )


def cutout(width: int, height: int, body: str, ink: float = 3) -> str:
    return document(width, height, f'<g filter="url(#cutout)">{body}</g>', ink)


def backdrop(ground: str, things: str, width: int = RIGHT - LEFT, height: int = BOTTOM - TOP) -> str:
    """An opaque picture: `ground` is laid as a wash and `things` are inked over it."""
    body = (
        f'<g transform="translate({-LEFT} {-TOP})"><g filter="url(#wobble)">'
        f'<g filter="url(#wash)">{ground}</g>{things}</g></g>'
        f'<rect class="flat" width="{width}" height="{height}" fill="url(#grain)"/>'
    )
    return document(width, height, body, SCENERY_INK)


def flood(fill: str) -> str:
    """Colour over a whole backdrop and a little beyond, where the wobble reaches."""
    return (
        f'<rect class="flat" x="{LEFT - 20}" y="{TOP - 20}" width="{RIGHT - LEFT + 40}" '
        f'height="{BOTTOM - TOP + 40}" fill="{fill}"/>'
    )


def fill(outline: str, colour: str, opacity: float = 1) -> str:
    return f'<path class="flat" d="{outline}" fill="{colour}" fill-opacity="{opacity}"/>'


def inked(outline: str, colour: str) -> str:
    return f'<path d="{outline}" fill="{colour}"/>'


def stroke(outline: str, colour: str, width: float, opacity: float = 1, dashes: str = "none") -> str:
    return (
        f'<path class="line" d="{outline}" stroke="{colour}" stroke-width="{width}" '
        f'stroke-opacity="{opacity}" stroke-dasharray="{dashes}"/>'
    )


def place(part: str, at: complex, size: float = 1, colour: str = RED, turn: float = 0) -> str:
    """A part on its feet at a point. A negative size faces it left; small parts get finer ink."""
    ink = SCENERY_INK / abs(size) ** 0.7
    return (
        f'<use href="#{part}" color="{colour}" stroke-width="{ink:.2f}" transform="translate({at.real:.1f} '
        f'{at.imag:.1f}) rotate({turn:.0f}) scale({size:.2f} {abs(size):.2f})"/>'
    )


class Scene:
    """Things that stand on the ground, drawn from the farthest to the nearest."""

    def __init__(self) -> None:
        self._things: list[tuple[complex, str]] = []

    def add(self, at: complex, drawing: str) -> None:
        self._things.append((at, drawing))

    def put(self, part: str, at: complex, size: float = 1, colour: str = RED) -> None:
        self.add(at, place(part, at, size, colour))

    def is_clear(self, at: complex, radius: float) -> bool:
        """Whether a flower here would leave every thing placed so far in view."""
        return all(abs(at - other) > radius for other, _ in self._things)

    def draw(self) -> str:
        return "".join(drawing for _, drawing in sorted(self._things, key=lambda thing: thing[0].imag))
