"""The camera over the board: how it frames things, and how it gets from one framing to the next."""

from collections.abc import Sequence
from math import dist, exp

from goose_arcade.animation.spiral import Point
from goose_arcade.render.box import Box
from goose_arcade.render.lens import WIDE, Lens
from goose_arcade.render.theme import STAGE

CLOSE = 2.0
HARDLY_CLOSER = 1.12  # a zoom below this is not worth leaving the wide view for
ROOM_AROUND = 90  # a point that is framed, on the board
COUNTRYSIDE = Box(-190, -150, 2400, 1330)  # as far as the camera may look
BRISKNESS = 11  # at the normal pace, where it arrives in about half a second
CREEP = 220  # units a second on top of the spring, which alone would never quite arrive
CUT_BEYOND = 0.3  # of the view's height, or of the zoom


def framing(points: Sequence[Point], room: Box = STAGE, closest: float = CLOSE) -> Lens:
    """The closest lens that shows all these points of the board within this part of the stage."""
    xs, ys = [point.x for point in points], [point.y for point in points]
    wanted = Box(min(xs), min(ys), max(xs) - min(xs), max(ys) - min(ys)).inset(-ROOM_AROUND)
    zoom = min(closest, room.width / wanted.width, room.height / wanted.height)
    if zoom < HARDLY_CLOSER:
        return WIDE
    centre = wanted.centre.shifted(*((a - b) / zoom for a, b in zip(STAGE.centre, room.centre, strict=True)))
    free = COUNTRYSIDE.inset(STAGE.width / 2 / zoom, STAGE.height / 2 / zoom)
    return Lens(Point(min(max(centre.x, free.x), free.right), min(max(centre.y, free.y), free.bottom)), zoom)


class Camera:
    def __init__(self) -> None:
        self.lens = WIDE
        self._speed = [0.0, 0.0, 0.0]

    @property
    def moving(self) -> bool:
        return any(self._speed)

    def glide(self, target: Lens, seconds: float) -> None:
        """Ease towards the target like a damped spring, and come to a full stop on it."""
        # The width of the view is eased, not the zoom: then every point of the board moves in a line.
        now, goal = ((*lens.centre, STAGE.width / lens.zoom) for lens in (self.lens, target))
        if (left := dist(now, goal)) <= CREEP * seconds:
            self.jump(target)
            return
        fading, eased = exp(-BRISKNESS * seconds), []
        for axis, (here, there) in enumerate(zip(now, goal, strict=True)):
            push = (self._speed[axis] + BRISKNESS * (here - there)) * seconds
            self._speed[axis] = (self._speed[axis] - BRISKNESS * push) * fading
            eased.append(there + (here - there + push) * fading * (1 - CREEP * seconds / left))
        self.lens = Lens(Point(eased[0], eased[1]), STAGE.width / eased[2])

    def cut(self, target: Lens, height: float = STAGE.height) -> None:
        """Stand still until the target has strayed too far for a view of this height, and then jump to it."""
        strayed = dist(self.lens.centre, target.centre) * self.lens.zoom / height
        if max(strayed, abs(target.zoom / self.lens.zoom - 1)) > CUT_BEYOND:
            self.jump(target)

    def jump(self, target: Lens) -> None:
        self.lens, self._speed = target, [0.0, 0.0, 0.0]
