"""The board under a lens."""

from itertools import product

import pytest
from PIL import Image, ImageFilter, ImageStat

from goose_arcade.animation.spiral import Point
from goose_arcade.render import tiles
from goose_arcade.render.box import Box
from goose_arcade.render.canvas import Canvas
from goose_arcade.render.lens import WIDE, Lens
from goose_arcade.render.renderer import Renderer
from goose_arcade.render.stamps import Fit
from goose_arcade.render.theme import STAGE
from goose_arcade.storage.rule_folder import built_in
from goose_arcade.ui.board.squares import draw_footprints, draw_squares
from goose_arcade.ui.cup.daylight import NIGHT, NOON, draw_wash
from tests.engine.positions import FARM
from tests.window.painted import (
    CYAN,
    INSET,
    MAGENTA,
    MARK,
    board,
    bounds_of,
    difference,
    drawn_anew,
    on_screen,
    photograph,
    show,
)


@pytest.mark.parametrize("size", [(960, 540), (700, 700)])
def test_things_on_the_board_show_where_the_lens_says(start, size):
    robot, other = start(size=size), Box(700, 300, 30, 30)
    for lens in (WIDE, Lens(Point(650, 380), 2.4), Lens(Point(-200, 900), 0.8), Lens(Point(800, 333), 1.37)):

        def paint(canvas, lens=lens):
            world = canvas.world(lens)
            world.fill(MARK, MAGENTA)
            world.fill(other, CYAN)

        image = photograph(robot, paint)
        assert list(bounds_of(MAGENTA, image)) == on_screen(robot, MARK, lens)
        assert list(bounds_of(CYAN, image)) == on_screen(robot, other, lens)


def test_an_inset_shows_the_world_again_and_the_canvas_lies_over_both(start):
    robot, lens = start(size=(960, 540)), Lens(MARK.centre, 2)

    def paint(canvas):
        canvas.fill(STAGE.column(0, 1000), CYAN)
        canvas.fill(INSET.band(0, 100), CYAN)
        world = canvas.world(WIDE, (lens, INSET))
        world.fill(MARK, MAGENTA)
        world.fill(INSET.inset(50), MAGENTA)  # The inset covers this.
        world.fill(MARK._replace(y=MARK.y - 90), MAGENTA)

    assert list(bounds_of(MAGENTA, photograph(robot, paint))) == on_screen(robot, MARK, lens, INSET)


def test_redrawing_what_changed_under_a_lens_gives_the_same_picture_as_drawing_it_all(start):
    robot = start(size=(800, 500))
    for step, rules in enumerate(["family"] * 4 + ["dutch"] * 2):

        def paint(canvas, step=step, rules=rules):
            world = board(canvas, Lens(FARM.centres[20], 1.7), rules, (Lens(FARM.centres[19], 2.2), INSET))
            at = FARM.centres[20].shifted(step * 23, 0)
            world.picture("geese/red-stand", at, 100, stretch=(-1, 1), angle=step * 9)
            canvas.panel("card", Box(900 + 40 * step, 400, 400, 200), alpha=0.5)
            canvas.picture("props/coin", Point(1000, 450 + 30 * step), 100, alpha=0.5)

        assert difference(photograph(robot, paint), drawn_anew(robot)) <= 8


def detail(image):
    return ImageStat.Stat(image.convert("L").filter(ImageFilter.FIND_EDGES)).rms[0]


def test_the_wide_view_is_as_crisp_as_the_flat_board_and_a_close_up_is_no_enlargement(start):
    robot = start(size=(960, 540))

    def flat(canvas):
        canvas.backdrop = "farm"
        draw_squares(canvas, built_in("family"))

    wide = photograph(robot, board)
    assert detail(wide) > 0.9 * detail(photograph(robot, flat))
    close = photograph(robot, lambda canvas: board(canvas, Lens(STAGE.centre, 2)))
    enlarged = wide.resize(wide.size, Image.Resampling.LANCZOS, (240, 135, 720, 405))
    assert detail(close) > 1.3 * detail(enlarged)


@pytest.mark.parametrize("size", [(1200, 200), (300, 900)])
def test_beyond_the_painting_the_board_lies_in_a_wood(start, size):
    robot = start(size=size)
    image = photograph(robot, lambda canvas: setattr(canvas, "backdrop", "farm"))
    fit, step = robot.window.renderer.fit, 20
    outside = [
        ImageStat.Stat(image.crop((x, y, x + step, y + step))).mean
        for x, y in product(range(0, size[0], step), range(0, size[1], step))
        if not tiles.PAINTING.inset(-150).holds(fit.point(x + step / 2, y + step / 2))
    ]
    assert len(outside) > 100
    # The track's sand has far more blue in it than any leaf.
    assert all(green > 70 and blue < 100 for _, green, blue in outside)


def test_in_a_full_atlas_new_pictures_take_the_places_of_old_ones_and_what_is_shown_stays_loaded(start):
    robot, seen, pots = start(), set(), set()
    atlas = robot.window.renderer.sprites.atlas
    for number in range(200):

        def paint(canvas, number=number):
            canvas.picture("props/pot", STAGE.centre, 500)
            canvas.text("Honk!", STAGE, 640 - 2 * number)

        show(robot, paint)
        seen |= atlas.textures.keys()
        pots.add(atlas.textures[robot.window.canvas.stamps[0].art])
    assert seen - atlas.textures.keys()
    assert len(pots) == 1
    assert difference(robot.window.renderer.snapshot(), drawn_anew(robot)) <= 8


def test_no_page_of_the_atlas_is_larger_than_the_graphics_card_allows(start, monkeypatch):
    window = start().window
    monkeypatch.setattr(window.ctx.info, "MAX_TEXTURE_SIZE", 2048)
    assert Renderer(window.ctx, window.renderer.fit).sprites.atlas.sheet.size == (2048, 2048)


def test_an_evenings_words_push_out_no_picture_that_was_loaded_ahead(start):
    robot = start()
    robot.until(lambda: not robot.window.renderer.loading)
    atlas = robot.window.renderer.sprites.atlas
    ahead = {art for art, place in atlas.places.items() if place.page}
    for number in range(200):
        show(robot, lambda canvas, number=number: canvas.text("Honk!", STAGE, 640 - 2 * number))
    assert len(ahead) > 100
    assert ahead <= atlas.places.keys()


@pytest.mark.parametrize("size", [(960, 540), (1500, 540)])
def test_squares_that_are_painted_into_a_close_up_look_as_if_drawn_on_it(start, size):
    robot, lens = start(size=size), Lens(Point(1300, 500), 2)
    # One after another on the same painting, so that what an earlier one left would show.
    for rules, wash in ("family", NIGHT), ("family", NOON), ("farm", NOON), ("lake", NIGHT):

        def paint(canvas, rules=rules, wash=wash):
            world = canvas.world(lens)
            draw_wash(world, wash)
            draw_squares(world, built_in(rules))
            return world

        painted_in = photograph(robot, paint)
        drawn_on = photograph(robot, lambda canvas: setattr(paint(canvas), "still", 0))
        robot.until(lambda: not robot.window.renderer.loading)
        assert difference(painted_in, drawn_on) <= 16
        show(robot, lambda canvas: None)


def test_a_frame_with_more_pictures_than_the_atlas_holds_is_still_drawn_whole(start):
    renderer = start().window.renderer
    canvas, pages = Canvas(renderer.fit), len(list(renderer.sprites.atlas.reserving()))
    for number in range(140):
        canvas.text("Honk!", STAGE, 220 + 3 * number)
    canvas.picture("props/bubble", STAGE.centre, 900, tint=(0, 0, 255))
    renderer.render(canvas)
    assert max(place.page for place in renderer.sprites.atlas.places.values()) >= pages
    red, green, blue = renderer.snapshot().getpixel((320, 180))
    assert (red, green) == (0, 0)
    assert blue > 200


def test_the_first_frame_of_a_board_shows_it_whole_though_nothing_was_loaded_ahead(start):
    robot = start()
    assert robot.window.renderer.loading
    first = photograph(robot, lambda canvas: board(canvas, Lens(FARM.centres[20], 2)))
    robot.until(lambda: not robot.window.renderer.loading)
    assert difference(first, drawn_anew(robot)) <= 8
    assert first == robot.window.renderer.snapshot()


def test_footprints_lie_under_the_chip_that_says_where_a_jump_leads():
    canvas = Canvas(Fit.of(1920, 1080))
    draw_footprints(canvas, built_in("family"), [41], (0, 0, 0))
    assert canvas.stamps[0].art[1][0] == "props/footprint"
    assert [written.text for written in canvas.written] == ["41", "42", "39"]
