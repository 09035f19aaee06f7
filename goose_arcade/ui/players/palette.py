"""The twelve geese to choose from. One that is taken bears its owner's name."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import partial

from goose_arcade.engine.players import COLOURS, Colour, Player
from goose_arcade.language import _
from goose_arcade.render.box import Box
from goose_arcade.render.canvas import Canvas
from goose_arcade.render.theme import SMALL
from goose_arcade.ui.widgets import Tile, Widget

NAME_HEIGHT = 34


@dataclass
class GooseTile(Tile):
    colour: Colour
    owner: str  # empty while the goose is free
    own: bool

    def draw(self, canvas: Canvas) -> None:
        canvas.panel("chosen" if self.own else "field" if self.owner else "button", self.box)
        room = self.box.inset(10, 6)
        goose = room.trimmed(bottom=NAME_HEIGHT if self.owner else 4)
        mood = "cheer" if self.own else "stand"
        canvas.picture(f"geese/{self.colour}-{mood}", goose.centre, round(goose.height))
        canvas.text(self.owner, room.band(-NAME_HEIGHT - 2, NAME_HEIGHT), SMALL)


def palette(
    room: Box, players: Sequence[Player], seat: int, choose: Callable[[Colour], object]
) -> list[Widget]:
    owners = {player.colour: player.name for player in players}
    boxes = [box for row in room.stack(2, room.height, 8) for box in row.row(len(COLOURS) // 2, gap=8)]
    tiles: list[Widget] = []
    for colour, box in zip(COLOURS, boxes, strict=True):
        owner, own = owners.get(colour, ""), colour == players[seat].colour
        swap = _("{name} has this goose. Press to swap.", name=owner) if owner and not own else ""
        act = partial(choose, colour)
        tiles.append(
            GooseTile(
                f"colour/{colour}",
                box,
                act,
                colour,
                owner,
                own,
                help=swap,
                name=owner or _("Goose {number}", number=len(tiles) + 1),
                sound=f"honk-{colour}",
            )
        )
    return tiles
