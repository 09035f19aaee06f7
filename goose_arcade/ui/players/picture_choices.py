"""The shelf of choices before a game: groups of pictures, of which one in each group is chosen."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from goose_arcade.render.box import Box
from goose_arcade.render.canvas import Canvas
from goose_arcade.render.theme import BODY
from goose_arcade.ui.widgets import Tile

WIDEST = 300  # of one picture's tile
RIM, BETWEEN_GROUPS = 10, 18
LABEL_HEIGHT = 44


class Choice(NamedTuple):
    key: str
    picture: str
    label: str
    help: str
    chosen: bool
    choose: Callable[[], object]


@dataclass
class ChoiceTile(Tile):
    choice: Choice

    def draw(self, canvas: Canvas) -> None:
        box, choice = self.box, self.choice
        if choice.chosen:
            canvas.panel("chosen", box)
            canvas.picture("icons/check", box.at(1, 0).shifted(-32, 30), 44)
        above = box.trimmed(top=8, bottom=LABEL_HEIGHT + 6)
        canvas.picture(choice.picture, above.centre, round(above.height))
        canvas.text(
            choice.label, box.band(-LABEL_HEIGHT - 10, LABEL_HEIGHT).inset(10, 0), BODY + 2, heading=True
        )


class ChoiceShelf:
    """Lays any number of groups side by side in the middle of its room, each on a card of its own."""

    def __init__(self, room: Box, groups: Sequence[Sequence[Choice]]) -> None:
        between, count = BETWEEN_GROUPS * (len(groups) - 1), sum(map(len, groups))
        rims = 2 * RIM * len(groups)
        width = min(WIDEST, (room.width - between - rims) // count)
        x = room.centre.x - (count * width + between + rims) / 2
        self._cards: list[Box] = []
        self.tiles: list[ChoiceTile] = []
        for group in groups:
            card = room._replace(x=x, width=len(group) * width + 2 * RIM)
            self._cards.append(card)
            self.tiles += (
                ChoiceTile(choice.key, box, choice.choose, choice, help=choice.help, name=choice.label)
                for choice, box in zip(group, card.inset(RIM).row(len(group), gap=0), strict=True)
            )
            x = card.right + BETWEEN_GROUPS

    def draw(self, canvas: Canvas) -> None:
        """The cards under the tiles. The tiles are widgets, and draw themselves."""
        for card in self._cards:
            canvas.panel("card", card)
