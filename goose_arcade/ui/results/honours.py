"""The rows of the table of honour."""

from goose_arcade.engine.honours import Honour
from goose_arcade.language import _
from goose_arcade.render.box import Box
from goose_arcade.render.canvas import Canvas
from goose_arcade.render.theme import BODY, FADED_INK, LARGE, TITLE
from goose_arcade.ui.players.cards import goose_picture
from goose_arcade.ui.results.rosette import draw_rosette

# Columns, as their left edge and width. Once a cup has been won, the wins share their room with the cups.
PLACE, GOOSE, NAME, WINS, GAMES = (14, 70), (88, 104), (204, 400), (610, 330), (944, 150)
WINS_BESIDE_CUPS, CUPS = (606, 172), (778, 172)
BUTTON = (1100, 246)
MEDAL, COUNT = 64, 96  # widths
MEDAL_STEP = 40


def draw_headings(canvas: Canvas, box: Box, *, cups: bool) -> None:
    canvas.text(
        _("Wins"), box.column(*(WINS_BESIDE_CUPS if cups else WINS)).trimmed(left=30), BODY, FADED_INK, "left"
    )
    if cups:
        canvas.text(_("Cups"), box.column(*CUPS).trimmed(left=30), BODY, FADED_INK, "left")
    canvas.text(_("Games"), box.column(*GAMES), BODY, FADED_INK)


def draw_honour(canvas: Canvas, row: Box, honour: Honour, cups: int | None) -> None:
    """`cups` is None while nobody has won one."""
    player, place, score = honour
    canvas.panel("chosen" if place == 1 else "field", row)
    if place:
        draw_rosette(canvas, place, row.column(*PLACE).at(0.5, 0.38), PLACE[1])
    goose = row.column(*GOOSE).centre.shifted(0, -4)
    canvas.picture(goose_picture(player, "cheer" if place == 1 else "stand"), goose, GOOSE[1])
    canvas.text(player.name, row.column(*NAME).inset(0, 18), TITLE - 8, align="left", heading=True)
    _draw_tally(canvas, row.column(*(WINS if cups is None else WINS_BESIDE_CUPS)), score.wins, "icons/medal")
    if cups is not None:
        _draw_tally(canvas, row.column(*CUPS), cups, "icons/trophy")
    canvas.text(str(score.games), row.column(*GAMES), LARGE)


def _draw_tally(canvas: Canvas, box: Box, count: int, picture: str) -> None:
    """A number, and for those who cannot read it as many pictures as fit."""
    canvas.text(str(count), box.column(0, COUNT), TITLE - 8, align="right", heading=True)
    shelf = box.trimmed(left=COUNT + 10 + MEDAL / 2, right=MEDAL / 2)
    for index in range(min(count, int(shelf.width // MEDAL_STEP) + 1)):
        canvas.picture(picture, shelf.at(0, 0.5).shifted(index * MEDAL_STEP, 0), MEDAL)
