"""The time of day of a cup's races, from morning to a night with lanterns."""

from goose_arcade.animation.spiral import Point, track_of
from goose_arcade.engine.race import Race
from goose_arcade.engine.rules import START
from goose_arcade.render.canvas import Canvas
from goose_arcade.render.theme import CREAM, Tint
from goose_arcade.render.tiles import PAINTING

Wash = tuple[float, ...]  # red, green, blue, and how much of the landscape it hides
MORNING: Wash = 255, 228, 205, 0.24
NOON: Wash = 255, 214, 120, 0
EVENING: Wash = 232, 84, 56, 0.3
NIGHT: Wash = 14, 24, 84, 0.64
DAY = MORNING, NOON, EVENING, NIGHT
AFTERNOON, LIGHTING_UP = 0.5, 0.8  # of the day
LAMPLIGHT: Tint = 255, 206, 110
LANTERN, GLOW = 46, 200


def draw_daylight(world: Canvas, race: Race) -> None:
    """Call it before the squares, which then stay bright.

    A single race, and each place of a tour, has the light of its painting.
    """
    rules, cup_race = race.rules, race.cup_race
    if cup_race is None or race.tour:
        return
    day = (cup_race.number - 1) / (cup_race.races - 1)
    draw_wash(world, _wash_at(day))
    if day > AFTERNOON:
        for _layer in range(2):  # The finish has no bright square for its number to stand on.
            world.picture("props/glow", track_of(rules).centres[rules.finish], GLOW, zoom=0.75, tint=CREAM)
    if day >= LIGHTING_UP:
        for square in (START, rules.finish):
            world.picture(
                "props/glow", track_of(rules).centres[square], GLOW, zoom=1.8, tint=LAMPLIGHT, alpha=0.45
            )
        for at in track_of(rules).lanterns:
            draw_lantern(world, at, LANTERN)


def draw_wash(canvas: Canvas, wash: Wash) -> None:
    """Tint the whole backdrop, however far the window reaches beyond the stage."""
    red, green, blue, alpha = wash
    if alpha:
        canvas.fill(PAINTING.inset(-2 * PAINTING.width), (round(red), round(green), round(blue)), alpha)


def draw_lantern(canvas: Canvas, at: Point, width: int) -> None:
    canvas.picture("props/glow", at, GLOW, zoom=width / LANTERN, tint=LAMPLIGHT, alpha=0.6)
    canvas.picture("props/lantern", at, width)


def _wash_at(day: float) -> Wash:
    place = day * (len(DAY) - 1)
    index = min(int(place), len(DAY) - 2)
    return tuple(
        one + (other - one) * (place - index) for one, other in zip(*DAY[index : index + 2], strict=True)
    )
