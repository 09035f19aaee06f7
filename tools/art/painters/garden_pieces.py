"""The garden's stepping stones, and the creatures that carry a goose along its jumps."""

from tools.art.figures.ink import inked
from tools.art.figures.sheets import assemble, read_sheets
from tools.art.painters.squares import stone

# The face and rim of each stone: chalk, with a little lavender.
STONES = (("#fff7e6", "#cfc2d8"), ("#fcf3e6", "#c4b8d4"), ("#fff5df", "#d2c6d0"))
RIDES = ("butterfly", "frog", "snail")


def drawings() -> dict[str, str]:
    parts = read_sheets("garden-rides")
    rides = {f"rides/{name}": inked(assemble(parts[f"garden-{name}"], parts, {}), 3.2) for name in RIDES}
    return rides | {
        f"tiles/garden-{index}": stone(f"plain-garden-{index}", *colours)
        for index, colours in enumerate(STONES)
    }
