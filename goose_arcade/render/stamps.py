"""A stamp is one sprite's worth of a frame, as plain values, so that two frames can be compared."""

from functools import lru_cache
from itertools import pairwise
from math import hypot
from typing import NamedTuple

from goose_arcade.animation.spiral import Point
from goose_arcade.render import pictures
from goose_arcade.render.box import Box
from goose_arcade.render.pictures import Art
from goose_arcade.render.theme import STAGE, Tint

Area = tuple[int, int, int, int]  # left, top, right and bottom, in pixels


class Stamp(NamedTuple):
    art: Art
    x: float  # of the centre, in pixels from the top left
    y: float
    width: float  # negative is mirrored
    height: float
    angle: float
    tint: Tint
    alpha: int
    area: Area


def stamp(
    art: Art, x: float, y: float, width: float, height: float, angle: float, tint: Tint, alpha: float
) -> Stamp:
    across, down = (hypot(width, height) / 2,) * 2 if angle else (abs(width) / 2, abs(height) / 2)
    area = int(x - across) - 1, int(y - down) - 1, int(x + across) + 2, int(y + down) + 2
    return Stamp(art, x, y, width, height, angle, tint, round(255 * min(1, alpha)), area)


class Fit(NamedTuple):
    """How the stage sits in the window: as large as fits, in the middle."""

    width: int
    height: int
    scale: float
    left: int
    top: int

    @classmethod
    def of(cls, width: int, height: int) -> "Fit":
        width, height = max(1, width), max(1, height)
        scale = min(width / STAGE.width, height / STAGE.height)
        return cls(
            width,
            height,
            scale,
            int(width - STAGE.width * scale) // 2,
            int(height - STAGE.height * scale) // 2,
        )

    def pixel(self, point: Point) -> tuple[float, float]:
        return self.left + point.x * self.scale, self.top + point.y * self.scale

    def point(self, x: float, y: float) -> Point:
        return Point((x - self.left) / self.scale, (y - self.top) / self.scale)

    def area(self, box: Box) -> Area:
        (left, top), (right, bottom) = self.pixel(box.at(0, 0)), self.pixel(box.at(1, 1))
        return round(left), round(top), round(right), round(bottom)


def crisp(art: Art, left: float, top: float, width: int, height: int, tint: Tint, alpha: float) -> Stamp:
    """With each texel on a pixel of its own."""
    return stamp(art, round(left) + width / 2, round(top) + height / 2, width, height, 0, tint, alpha)


@lru_cache(maxsize=1024)
def picture_stamp(
    fit: Fit,
    name: str,
    at: Point,
    width: float,
    stretch: tuple[float, float],
    angle: float,
    tint: Tint,
    alpha: float,
    seen_at: float = 1,
) -> Stamp:
    """`seen_at` is how many of the window's pixels go to one of this fit's."""
    painted_width, painted_height = pictures.size_of(name)
    across = width * fit.scale
    down = across * painted_height / painted_width
    art = pictures.art_for(name, across * seen_at)
    return stamp(art, *fit.pixel(at), across * stretch[0], down * stretch[1], angle, tint, alpha)


@lru_cache(maxsize=4)
def sharp_on_stage(stamps: tuple[Stamp, ...], fit: Fit) -> tuple[Stamp, ...]:
    """These stamps measured in stage units, each with the texture that it has in a close-up."""
    found = []
    for art, x, y, width, height, angle, tint, alpha, _area in stamps:
        sharp = pictures.art_for(str(art[1][0]), abs(width)) if art[0] is pictures.picture else art
        found.append(
            stamp(sharp, *fit.point(x, y), width / fit.scale, height / fit.scale, angle, tint, alpha / 255)
        )
    return tuple(found)


@lru_cache(maxsize=512)
def panel_stamps(fit: Fit, look: str, box: Box, tint: Tint, alpha: float) -> tuple[Stamp, ...]:
    # Low panels get smaller corners, in a few steps so that they share textures.
    corner_size = next(
        (size for size in (48, 36, 24) if 2 * size <= min(box.width, box.height) + size / 3), 16
    )
    whole = box.inset(-pictures.PATCH_MARGIN * corner_size / pictures.PATCH_CORNER)
    left, top, right, _bottom = fit.area(whole)
    bottom = top + round(whole.height * fit.scale)  # The same wherever it stands, and so the same texture.
    corner = max(1, int(corner_size * fit.scale))
    edges = pairwise((left, left + corner, right - corner, right))
    return tuple(
        area_stamp((pictures.patch, (look, corner, bottom - top, third)), (x, top, end, bottom), tint, alpha)
        for third, (x, end) in enumerate(edges)
        if x < end and top < bottom
    )


def area_stamp(art: Art, area: Area, tint: Tint, alpha: float) -> Stamp:
    left, top, right, bottom = area
    return stamp(art, (left + right) / 2, (top + bottom) / 2, right - left, bottom - top, 0, tint, alpha)
