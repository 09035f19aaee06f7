"""The shades in which a goose of one colour is painted."""

from PIL.ImageColor import getrgb

ORANGE_BEAK, YELLOW_BEAK = "#ff9a2b", "#ffc93f"
YELLOW_BEAKED = ("red", "orange", "brown")


def mix(colour: str, other: str, share: float) -> str:
    channels = zip(getrgb(colour), getrgb(other), strict=True)
    return "#" + "".join(f"{round(own + (theirs - own) * share):02x}" for own, theirs in channels)


def plumage(name: str, colour: str) -> dict[str, str]:
    """The colours that the goose sheets ask for."""
    return {
        "body": colour,
        "pale": mix(colour, "#fffaf0", 0.42),
        "wing": mix(colour, "#fffaf0", 0.16),
        "deep": mix(colour, "#5a2f3a", 0.26),
        "beak": YELLOW_BEAK if name in YELLOW_BEAKED else ORANGE_BEAK,
    }
