"""Screens that a test paints, and ways to look at them."""

import pytest
from PIL import Image, ImageChops

from goose_arcade.render.box import Box
from goose_arcade.render.lens import WIDE
from goose_arcade.render.renderer import Renderer
from goose_arcade.render.theme import STAGE
from goose_arcade.storage.rule_folder import built_in
from goose_arcade.ui.board.squares import draw_squares
from goose_arcade.ui.screen import Screen

MAGENTA, CYAN = (255, 0, 255), (0, 255, 255)
MARK = Box(600, 400, 40, 20)
INSET = Box(1200, 150, 600, 450)


class Painted(Screen):
    def __init__(self, paint):
        super().__init__()
        self.paint, self.times_shown = paint, 0

    def shown(self, at):
        self.times_shown += 1


def show(robot, paint):
    robot.navigator.restart(Painted(paint))
    robot.frame()
    return robot.screen


def photograph(robot, paint):
    show(robot, paint)
    return robot.window.renderer.snapshot()


def board(canvas, lens=WIDE, rules="family", inset=None):
    world = canvas.world(lens, inset)
    draw_squares(world, built_in(rules))
    return world


def bounds_of(colour, image):
    red, green, blue = ImageChops.difference(image, Image.new("RGB", image.size, colour)).split()
    return ImageChops.lighter(ImageChops.lighter(red, green), blue).point(lambda off: off < 10).getbbox()


def on_screen(robot, box, lens, within=STAGE):
    fit = robot.window.renderer.fit
    corners = (fit.pixel(lens.on_stage(box.at(corner, corner), within)) for corner in (0, 1))
    return pytest.approx([edge for corner in corners for edge in corner], abs=2)


def difference(one, other):
    return max(high for _, high in ImageChops.difference(one, other).getextrema())


def drawn_anew(robot):
    fresh = Renderer(robot.window.ctx, robot.window.renderer.fit)
    fresh.render(robot.window.canvas)
    return fresh.snapshot()
