"""Glows on the squares that the reels can still lead to."""

from collections.abc import Mapping

from goose_arcade.animation.spiral import CENTRES, TILTS
from goose_arcade.animation.symbols import square_picture
from goose_arcade.engine.prospects import Luck, Prospect
from goose_arcade.engine.rules import FINISH, Rules
from goose_arcade.engine.turns import ReelTurn
from goose_arcade.render.canvas import Canvas
from goose_arcade.render.theme import GOLD, TRAIL_BACK, TRAIL_ON, WHITE, Tint
from goose_arcade.ui.board.numbers import draw_small_number

HALO = 160
GLOWS: Mapping[Luck, Tint] = {"win": GOLD, "good": TRAIL_ON, "plain": WHITE, "bad": TRAIL_BACK}


def in_reach(turn: ReelTurn, *, still: bool = False) -> dict[int, Prospect]:
    """By the square that a throw first leads to. With `still`, only what can follow the reel that stopped."""
    first = turn.reels.pair[0].stop if still else None
    ways = turn.outlook(first.face).values() if first else turn.prospects.values()
    return {way.first_stop: way for way in sorted(ways, key=lambda way: -way.turns_to_go)}


def draw_hints(world: Canvas, rules: Rules, turn: ReelTurn) -> None:
    ways = in_reach(turn, still=True)
    for square, way in ways.items():
        if square == FINISH:
            world.picture("props/rays", CENTRES[FINISH], 420, tint=GOLD)
        elif square:
            world.picture("props/halo", CENTRES[square], HALO, angle=TILTS[square], tint=GLOWS[way.luck])
    for square in ways:
        if square != FINISH and square and square_picture(rules, square):
            draw_small_number(world, rules, square)
