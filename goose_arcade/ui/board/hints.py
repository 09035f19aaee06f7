"""Glows on the squares that the reels can still lead to."""

from collections.abc import Mapping

from goose_arcade.animation.spiral import track_of
from goose_arcade.engine.prospects import Luck
from goose_arcade.engine.rules import Rules
from goose_arcade.engine.turns import ReelTurn
from goose_arcade.render.canvas import Canvas
from goose_arcade.render.theme import GOLD, TRAIL_BACK, TRAIL_ON, WHITE, Tint
from goose_arcade.ui.board.numbers import draw_chips_over

HALO = 160
GLOWS: Mapping[Luck, Tint] = {"win": GOLD, "good": TRAIL_ON, "plain": WHITE, "bad": TRAIL_BACK}


def draw_hints(world: Canvas, rules: Rules, turn: ReelTurn) -> None:
    ways = turn.in_reach(still=True)
    for square, way in ways.items():
        if square == rules.finish:
            world.picture("props/rays", track_of(rules).centres[rules.finish], 420, tint=GOLD)
        elif square:
            world.picture(
                "props/halo",
                track_of(rules).centres[square],
                HALO * track_of(rules).scale,
                angle=track_of(rules).tilts[square],
                tint=GLOWS[way.luck],
            )
    draw_chips_over(world, rules, ways)
