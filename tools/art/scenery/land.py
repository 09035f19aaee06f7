"""Fields, water and grass."""

from random import Random
from typing import NamedTuple

from tools.art.scenery.canvas import INK, fill, place, stroke
from tools.art.scenery.shapes import Line, inside, jitter, smooth, spaced, trace, xy


class Crop(NamedTuple):
    soil: str
    row: str
    plant: str


WHEAT = Crop("#efcf6e", "#dfb34e", "ear")
LAVENDER = Crop("#b4c27c", "#a08cc8", "lupin")
CABBAGES = Crop("#bb9060", "#9c7248", "cabbage")
PUMPKINS = Crop("#b79560", "#7f9f4c", "pumpkin")
TULIPS = Crop("#a9c26c", "#7fa953", "tulip")
PASTURE = Crop("#a9cb6c", "#94ba5e", "tuft")
PLOUGH = Crop("#d8b47c", "#bd9560", "tuft")
PLANT_COLOURS = {
    "ear": ("#b98632", "#fbe9a6"),
    "lupin": ("#8670bd",),
    "tulip": ("#e2553a", "#fbd95a", "#f7b0b8"),
}


def field(rng: Random, corners: Line, crop: Crop, pitch: float = 22, size: float = 1) -> str:
    """Bowed rows of a crop between four corners, clockwise from the top left."""
    a, b, c, d = corners
    count = max(2, round(abs(d - a) / pitch))

    def row(share: float) -> list[complex]:
        start, end = a + (d - a) * share, b + (c - b) * share
        return smooth([start, (start + end) / 2 - abs(end - start) * 0.04j, end])

    outline = trace(row(0) + row(1)[::-1]) + "Z"
    parts = [stroke(outline, "#6b8f45", 19, 0.45), stroke(outline, crop.soil, 14), fill(outline, crop.soil)]
    colours = PLANT_COLOURS.get(crop.plant, (INK,))
    for index in range(count):
        line = row((index + 0.6) / count)
        parts.append(stroke(trace(line), crop.row, pitch * 0.42, 0.8))
        gap = 30 if crop.plant in ("cabbage", "pumpkin") else 11
        for at in spaced(line, gap * size)[1:]:
            grown = size * rng.uniform(0.8, 1.1)
            parts.append(place(crop.plant, at + jitter(rng, 2, 2) + 3j, grown, colours[index % len(colours)]))
    return "".join(parts)


def ripples(rng: Random, points: Line) -> str:
    waves = "".join(f"M{xy(at - 8)}q4 3 8 0" + "q4 3 8 0" * rng.randint(0, 2) for at in points)
    return stroke(waves, "#f2fdf8", 1.7, 0.75)


def pond(rng: Random, shore: Line) -> str:
    outline = trace(shore) + "Z"
    centre = sum(shore) / len(shore)
    shallows = [centre + (point - centre) * 0.84 + 4j for point in shore]
    reach = max(abs(point - centre) for point in shore)
    spots = [centre + jitter(rng, reach, reach) for _ in range(int(reach / 2.4))]
    return (
        stroke(outline, "#5f9147", 26, 0.5)
        + stroke(outline, "#e9d49c", 15)
        + fill(outline, "url(#water)")
        + fill(trace(shallows), "#c4ebe6", 0.28)
        + stroke(
            trace([centre + (point - centre) * 0.95 for point in shore]), "#f2fdf8", 2, 0.5, "40 14 9 22"
        )
        + stroke(outline, INK, 2, 0.75)
        + ripples(rng, [spot for spot in spots if inside(spot + 14, shallows)])
    )


def river(rng: Random, course: Line, width: float) -> str:
    line = trace(course)
    bands = [("#e9d49c", width + 16), ("#5d6a5c", width + 3), ("#68b2c6", width), ("#8bcdd6", width * 0.6)]
    spots = [at + jitter(rng, width / 5, 8) for at in spaced(course, 34)]
    return "".join(stroke(line, colour, wide) for colour, wide in bands) + ripples(rng, spots)


def lane(course: Line, width: float) -> str:
    line = trace(course)
    return stroke(line, "#a8915a", width + 3, 0.8) + stroke(line, "#ecd6a0", width)


def tuft(rng: Random, at: complex, size: float = 1) -> str:
    colour = rng.choice(("#6f9e4a", "#7ba850", "#d3e08e"))
    return place("tuft", at, size * rng.uniform(0.7, 1.2) * rng.choice((-1, 1)), colour)
