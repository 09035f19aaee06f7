"""A chart of one player's throws beside fair dice."""

from collections import Counter

from goose_arcade.engine.players import Player
from goose_arcade.engine.recap import fair_totals
from goose_arcade.language import _
from goose_arcade.render.box import Box
from goose_arcade.render.canvas import Canvas
from goose_arcade.render.theme import BODY, FADED_INK, GOLD, LARGE, RED


def draw_throws(canvas: Canvas, box: Box, player: Player, thrown: Counter[int], with_one_die: int) -> None:
    canvas.panel("field", box)
    inside, fair = box.inset(18, 12), fair_totals(thrown.total(), with_one_die)
    canvas.text(_("What {name} threw", name=player.name), inside.band(0, 60), LARGE + 6, heading=True)
    tallest, plot = max(1, *thrown.values(), *fair.values()), inside.trimmed(top=110, bottom=120)
    for total, column in zip(fair, plot.row(len(fair), gap=6), strict=True):
        bar = column.trimmed(top=column.height * (1 - thrown[total] / tallest))
        if thrown[total]:
            canvas.fill(bar, GOLD)
            canvas.text(str(thrown[total]), bar.band(0, 40)._replace(y=bar.y - 42), BODY, FADED_INK)
        level = 1 - fair[total] / tallest
        canvas.line(column.at(0, level), column.at(1, level), 5, RED)
        canvas.text(str(total), column._replace(y=column.bottom + 6, height=50), LARGE)
    key = inside.band(-66, 66)
    canvas.line(key.at(0.02, 0.5), key.at(0.07, 0.5), 5, RED)
    canvas.text(_("What fair dice give on average"), key.trimmed(left=110), BODY, FADED_INK, "left")
