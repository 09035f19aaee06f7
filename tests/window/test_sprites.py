"""Sprites take the software renderer's quick way, which draws nothing at all for some shaders."""

import arcade
import pytest
from PIL import Image

from goose_arcade.animation.spiral import Point
from goose_arcade.quirks.plain_sprites import PlainSprites
from goose_arcade.render import frames, pictures, stamps
from goose_arcade.render.atlas import Atlas
from goose_arcade.render.canvas import Canvas
from goose_arcade.render.framing import Framing
from goose_arcade.render.sprites import Sprites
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
    frame = frames.blank(ctx, *SIZE)
    frame.clear(color=GREY)
    return frame


def drawn(ctx, *lists, areas=(WHOLE,), page=(2048, 2048)):
    """The last of these lists of stamps, by sprites that drew the others before."""
    sprites = Sprites(PlainSprites(ctx), Atlas(page, 1))
    for listed in lists:
        frame = grey_frame(ctx)
        sprites.show(listed)
        sprites.draw(frame, Framing(WHOLE), list(areas))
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
        premultiplied = Image.merge("RGBA", image_of(stamp).convert("RGBa").split())
        sprites.append(sprite := arcade.Sprite(arcade.Texture(premultiplied), angle=stamp.angle))
        sprite.position = stamp.x, -stamp.y
        sprite.color = *(level * stamp.alpha // 255 for level in stamp.tint), stamp.alpha
        # Arcade leaves out half a texel at each edge.
        kept = 1 - 1 / premultiplied.width
        sprite.size = stamp.width * kept, stamp.height * kept
    Framing(WHOLE).camera(frame).use()
    sprites.draw(blend_function=(ctx.ONE, ctx.ONE_MINUS_SRC_ALPHA))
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
    stamp = stamps.crisp(
        (pictures.picture, ("dice/5", False, 0)), 33.3, 50, *pictures.size_of("dice/5"), WHITE, 1
    )
    expected = Image.new("RGBA", SIZE, GREY)
    expected.alpha_composite(image_of(stamp), (33, 50))
    assert difference(drawn(ctx, [stamp]), expected.convert("RGB")) <= 4


def test_a_stretched_picture_is_even_into_its_corners(ctx):
    filled = drawn(ctx, [stamps.area_stamp((pictures.solid, ()), WHOLE, GOLD, 1)])
    assert difference(filled, Image.new("RGB", SIZE, GOLD)) <= 2


def test_pictures_on_several_pages_are_drawn_in_their_order(ctx):
    canvas = Canvas(Fit.of(*SIZE))
    for index, face in enumerate([1, 2, 1, 3, 4, 2, 5]):
        canvas.picture(f"dice/{face}", Point(400 + index * 150, 500), 480)
    room_for_one = (image_of(canvas.stamps[0]).width + 32,) * 2
    assert difference(drawn(ctx, canvas.stamps, page=room_for_one), drawn(ctx, canvas.stamps)) <= 2


def test_a_picture_that_is_larger_than_a_page_still_shows_whole(ctx):
    stamp = stamps.area_stamp((Image.new, ("RGBA", (3000, 90), GOLD)), WHOLE, WHITE, 1)
    assert difference(drawn(ctx, [stamp], page=(500, 500)), Image.new("RGB", SIZE, GOLD)) <= 2
