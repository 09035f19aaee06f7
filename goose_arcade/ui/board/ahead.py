"""What a game shows, for the screens that lead to one to have loaded ahead."""

from collections.abc import Sequence
from typing import get_args

from goose_arcade.animation.pose import Mood
from goose_arcade.animation.spiral import GOOSE_SIZE
from goose_arcade.engine.players import Player
from goose_arcade.engine.rules import Rules
from goose_arcade.render.canvas import Canvas
from goose_arcade.render.theme import STAGE
from goose_arcade.ui.board.squares import draw_squares
from goose_arcade.ui.players.cards import goose_picture


def paint_game_ahead(canvas: Canvas, rules: Rules, players: Sequence[Player]) -> None:
    world = canvas.world()
    draw_squares(world, rules)
    world.end_scenery()
    for mood in get_args(Mood):
        for player in players:
            world.picture(goose_picture(player, mood), STAGE.centre, GOOSE_SIZE)
    draw_squares(canvas, rules)  # as the pause menu and the editor show them
