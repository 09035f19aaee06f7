"""The recap's two charts: the race, and one player's throws beside fair dice."""

from collections import Counter
from collections.abc import Sequence
from itertools import count, pairwise

from goose_arcade.engine.players import Player
from goose_arcade.engine.recap import fair_totals
from goose_arcade.engine.rules import FINISH
from goose_arcade.language import _
from goose_arcade.render.box import Box
from goose_arcade.render.canvas import Canvas
from goose_arcade.render.theme import FADED_INK, GOLD, GOOSE_TINTS, INK, RED, SAND, SMALL
from goose_arcade.ui.players.cards import head_picture

Line = Sequence[tuple[int, int]]  # throws played, and the square

MOST_POINTS = 80  # of one goose's line
HEAD, FOLLOWED_HEAD = 46, 64
SQUARES_A_HEAD = 6  # geese that ended nearer than this stand side by side


def draw_race(
    canvas: Canvas, box: Box, lines: Sequence[tuple[Player, Line]], throws: int, followed: Player
) -> None:
    canvas.panel("field", box)
    canvas.text(_("The race, throw by throw"), box.band(12, 44), heading=True)
    columns = _abreast([line[-1][1] for _player, line in lines])
    plot = box.trimmed(76, 84, 64 + HEAD * max(columns), 36)
    for square in (0, 21, 42, FINISH):
        left, right = plot.at(0, 1 - square / FINISH), plot.at(1, 1 - square / FINISH)
        canvas.line(left, right, 2, SAND)
        canvas.text(str(square), Box.around(left.shifted(-34, 0), 50, 30), SMALL, FADED_INK)
    for (player, line), column in sorted(
        zip(lines, columns, strict=True), key=lambda pair: pair[0][0] == followed
    ):
        line = [*line[:: len(line) // MOST_POINTS + 1], line[-1], (throws, line[-1][1])]
        points = [plot.at(throw / max(1, throws), 1 - square / FINISH) for throw, square in line]
        tint = GOOSE_TINTS[player.colour]
        faint = SAND if player.colour == "white" else tint
        for thickness, colour in ((12, INK), (7, tint)) if player == followed else ((4, faint),):
            for start, end in pairwise(points):
                canvas.line(start, end, thickness, colour)
        head = points[-1].shifted(24 + HEAD * column, -4)
        canvas.picture(head_picture(player), head, FOLLOWED_HEAD if player == followed else HEAD)


def _abreast(squares: Sequence[int]) -> list[int]:
    """For each head, the first column in which it covers no other."""
    columns: list[int] = []
    for square in squares:
        near = {
            at for at, other in zip(columns, squares, strict=False) if abs(other - square) < SQUARES_A_HEAD
        }
        columns.append(next(column for column in count() if column not in near))
    return columns


def draw_throws(canvas: Canvas, box: Box, player: Player, thrown: Counter[int]) -> None:
    canvas.panel("field", box)
    inside, fair = box.inset(18, 12), fair_totals(thrown.total())
    canvas.text(_("What {name} threw", name=player.name), inside.band(0, 44), heading=True)
    tallest, plot = max(1, *thrown.values(), *fair.values()), inside.trimmed(top=88, bottom=110)
    for total, column in zip(fair, plot.row(len(fair), gap=6), strict=True):
        bar = column.trimmed(top=column.height * (1 - thrown[total] / tallest))
        if thrown[total]:
            canvas.fill(bar, GOLD)
            canvas.text(str(thrown[total]), bar.band(0, 30)._replace(y=bar.y - 32), SMALL, FADED_INK)
        level = 1 - fair[total] / tallest
        canvas.line(column.at(0, level), column.at(1, level), 5, RED)
        canvas.text(str(total), column._replace(y=column.bottom + 6, height=32), SMALL)
    key = inside.band(-66, 66)
    canvas.line(key.at(0.02, 0.5), key.at(0.1, 0.5), 5, RED)
    canvas.text(_("What fair dice give on average"), key.trimmed(left=66), SMALL, FADED_INK, "left")
