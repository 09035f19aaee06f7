"""Sprites take the software renderer's quick way, which draws nothing at all for some shaders."""

import arcade
import pytest
from PIL import Image

from goose_arcade.animation.spiral import Point
from goose_arcade.render import frames, pictures, stamps
from goose_arcade.render.atlas import Atlas
from goose_arcade.render.canvas import Canvas
from goose_arcade.render.framing import Framing
from goose_arcade.render.stamps import Fit
from goose_arcade.render.theme import GOLD, GREEN, RED, WHITE
from tests.window.painted import difference

SIZE, GREY = (640, 360), (90, 110, 130, 255)
WHOLE = (0, 0, *SIZE)


@pytest.fixture
def ctx(start):
    return start().window.ctx


def image_of(stamp):
    paint, ingredients = stamp.art
    return paint(*ingredients)


def grey_frame(ctx):
    return frames.holding(ctx, Image.new("RGBA", SIZE, GREY))


def drawn(ctx, *lists, areas=(WHOLE,)):
    """The last of these lists of stamps, by an atlas that drew the others before."""
    atlas = Atlas(ctx, 0.5)
    for listed in lists:
        frame = grey_frame(ctx)
        assert all(atlas.add(stamp.art, image_of(stamp), set()) for stamp in listed)
        atlas.draw("front", listed, frame, Framing(WHOLE), list(areas))
    return frames.photograph(frame)


def flock():
    canvas = Canvas(Fit.of(*SIZE))
    for index, tint in enumerate([WHITE, WHITE, RED, GOLD, GOLD, WHITE, GREEN, WHITE]):
        at = Point(300 + index * 180, 330 + index % 2 * 240)
        how = {"angle": 30 * (index % 3 == 2), "alpha": 0.6 if index == 4 else 1, "tint": tint}
        canvas.picture("geese/white-cheer", at, 480, stretch=(-1 if index == 1 else 1, 1), **how)
    return canvas.stamps


def test_they_look_as_arcade_draws_them(ctx):
    sprites, frame = arcade.SpriteList(), grey_frame(ctx)
    for stamp in flock():
        sprites.append(sprite := arcade.Sprite(arcade.Texture(image_of(stamp)), angle=stamp.angle))
        sprite.position, sprite.color = (stamp.x, -stamp.y), (*stamp.tint, stamp.alpha)
        # Arcade leaves out half a texel at each edge.
        sprite.size = stamp.width - (1 if stamp.width > 0 else -1), stamp.height - 1
    Framing(WHOLE).camera(frame).use()
    sprites.draw()
    assert difference(drawn(ctx, flock()), frames.photograph(frame)) <= 8


def test_an_area_shows_what_the_whole_does_there_and_no_more(ctx):
    areas = (30, 40, 200, 300), (370, 100, 500, 170)
    expected, whole = Image.new("RGB", SIZE, GREY), drawn(ctx, flock())
    for area in areas:
        expected.paste(whole.crop(area), area)
    assert difference(drawn(ctx, flock(), areas=areas), expected) <= 4


def test_sprites_left_over_from_a_longer_list_do_not_show(ctx):
    assert drawn(ctx, flock(), flock()[:2]) == drawn(ctx, flock()[:2])


def test_a_picture_at_its_own_size_keeps_every_pixel(ctx):
    stamp = stamps.crisp((pictures.picture, ("dice/5", 201, 200)), 33.3, 50, 201, 200, WHITE, 1)
    expected = Image.new("RGBA", SIZE, GREY)
    expected.alpha_composite(image_of(stamp), (33, 50))
    assert difference(drawn(ctx, [stamp]), expected.convert("RGB")) <= 4


def test_a_stretched_picture_is_even_into_its_corners(ctx):
    filled = drawn(ctx, [stamps.area_stamp((pictures.solid, ()), WHOLE, GOLD, 1)])
    assert difference(filled, Image.new("RGB", SIZE, GOLD)) <= 2
