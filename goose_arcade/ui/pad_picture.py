"""A picture of a pad on which the controls that are pressed light up and grow."""

from collections.abc import Collection, Mapping

from PIL import Image, ImageDraw
from pyglet.math import Vec2

from goose_arcade.animation.spiral import Point
from goose_arcade.render.box import Box
from goose_arcade.render.canvas import Canvas
from goose_arcade.render.stamps import crisp
from goose_arcade.render.theme import BLUE, CREAM, GOLD, INK, Tint

WIDTH, HEIGHT = 400, 250  # All measures here are within this.
OUTLINE, GROWTH, STICK_TRAVEL = 4, 6, 16
BODY = (Box(22, 52, 356, 142), Box(14, 76, 104, 168), Box(282, 76, 104, 168))
BEHIND = {
    "lefttrigger": Box(72, 10, 56, 34), "righttrigger": Box(272, 10, 56, 34),
    "leftshoulder": Box(52, 34, 96, 34), "rightshoulder": Box(252, 34, 96, 34),
}  # fmt: skip
IN_FRONT = {
    "up": Box(77, 76, 22, 30), "down": Box(77, 128, 22, 30),
    "left": Box(47, 106, 30, 22), "right": Box(99, 106, 30, 22),
    "y": Box(299, 74, 26, 26), "a": Box(299, 134, 26, 26),
    "x": Box(269, 104, 26, 26), "b": Box(329, 104, 26, 26),
    "back": Box(148, 84, 28, 14), "guide": Box(190, 100, 20, 20), "start": Box(224, 84, 28, 14),
}  # fmt: skip
STICKS = {"leftstick": Point(156, 158), "rightstick": Point(244, 158)}
CONTROLS = frozenset((*BEHIND, *IN_FRONT, *STICKS))
_SMOOTHING = 4


def draw_pad(canvas: Canvas, room: Box, lit: Collection[str], sticks: Mapping[str, Vec2]) -> None:
    """`lit` holds names from `CONTROLS`."""
    scale = min(room.width / WIDTH, room.height / HEIGHT)
    left, top = Box.around(room.centre, WIDTH * scale, HEIGHT * scale).at(0, 0)

    def shape(box: Box, tint: Tint) -> None:
        size = (
            max(2, round(box.width * scale * canvas.fit.scale)),
            max(2, round(box.height * scale * canvas.fit.scale)),
        )
        x, y = canvas.fit.pixel(Point(left + box.centre.x * scale, top + box.centre.y * scale))
        canvas.stamps.append(crisp((_rounded, size), x - size[0] / 2, y - size[1] / 2, *size, tint, 1))

    def control(name: str, box: Box) -> None:
        box = box.inset(-GROWTH) if name in lit else box
        shape(box.inset(-OUTLINE), INK)
        shape(box, GOLD if name in lit else CREAM)

    for name, box in BEHIND.items():
        control(name, box)
    for tint, edge in ((INK, -OUTLINE), (BLUE, 0)):
        for part in BODY:
            shape(part.inset(edge), tint)
    for name, box in IN_FRONT.items():
        control(name, box)
    for name, middle in STICKS.items():
        shape(Box.around(middle, 56, 56), INK)
        push = sticks[name] * STICK_TRAVEL
        control(name, Box.around(middle.shifted(round(push.x), round(push.y)), 34, 34))


def _rounded(width: int, height: int) -> Image.Image:
    """White, with ends that are half circles."""
    mask = Image.new("L", (width * _SMOOTHING, height * _SMOOTHING))
    corners = 0, 0, mask.width - 1, mask.height - 1
    ImageDraw.Draw(mask).rounded_rectangle(corners, min(mask.size) // 2 - 1, fill=255)
    image = Image.new("RGBA", (width, height), "white")
    image.putalpha(mask.reduce(_SMOOTHING))
    return image
