"""The place after the last card, from where a newcomer or someone on the bench joins."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass

from goose_arcade.engine.players import Player
from goose_arcade.language import _
from goose_arcade.render.box import Box
from goose_arcade.render.canvas import Canvas
from goose_arcade.render.theme import BODY, SMALL
from goose_arcade.ui.widgets import Button, Tile, Widget

BENCH_HEIGHT, GAP = 72, 12
PLUS, WORDS_HEIGHT = 110, 76


@dataclass
class AddTile(Tile):
    def draw(self, canvas: Canvas) -> None:
        canvas.panel("button", self.box)
        words = min(WORDS_HEIGHT, self.box.height * 0.36)
        plus = round(min(PLUS, self.box.height - words - 28))
        both = Box.around(self.box.centre, self.box.width - 28, plus + words)
        canvas.picture("icons/plus", both.band(0, plus).centre, plus)
        canvas.text(_("Add a player"), both.trimmed(top=plus), BODY, heading=True)


def empty_seat(
    box: Box, bench: Sequence[Player], add: Callable[[], object], open_bench: Callable[[], object], help: str
) -> list[Widget]:
    """Add a player and, if anybody sits out, the way to the bench beneath it."""
    if not bench:
        return [AddTile("add", box, add, help=help, name=_("Add a player"))]
    return [
        AddTile("add", box.trimmed(bottom=BENCH_HEIGHT + GAP), add, help=help, name=_("Add a player")),
        Button(
            "bench",
            box.band(-BENCH_HEIGHT, BENCH_HEIGHT),
            open_bench,
            _("Bench ({count})", count=len(bench)),
            "icons/bench",
            size=SMALL + 2,
            help=_("Everyone who has played here before."),
        ),
    ]
