"""The cup's table after a race: the points count up, and then the rows slide to their new places."""

from collections.abc import Callable, Sequence
from math import floor

from goose_arcade.animation.easing import part, smooth
from goose_arcade.animation.symbols import head_picture
from goose_arcade.engine.cup import Cup
from goose_arcade.engine.players import Player
from goose_arcade.render.box import Box
from goose_arcade.render.canvas import Canvas
from goose_arcade.render.theme import GOOSE_TINTS, GREEN, INK, SAND
from goose_arcade.ui.players.cards import goose_picture
from goose_arcade.ui.results.rosette import METALS, draw_rosette

COUNTING, SLIDING = (0.7, 2.5), (2.9, 3.9)  # seconds from the start
TALLEST_ROW, GAP = 190, 4
WHOLE_GOOSE_FROM = 100  # a lower row shows the head
# Columns, as their left edge and width.
PLACE, GOOSE, NAME = (14, 100), (110, 150), (280, 440)
BAR, GAINED, POINTS = (740, 560), (1310, 110), (1420, 130)
WIDTH = 1580


class PointsTable:
    def __init__(self, cup: Cup, players: Sequence[Player], play: Callable[[str], None]) -> None:
        self._cup, self._players, self._play = cup, players, play
        self._most_gained = max(cup.after[seat] - cup.before[seat] for seat in cup.table)
        self._time = 0.0

    @property
    def settled(self) -> bool:
        return self._time >= SLIDING[1]

    def update(self, seconds: float) -> None:
        counted, before = self._counted, self._time
        self._time += seconds
        if self._counted > counted:
            self._play("tally")
        if before < SLIDING[0] <= self._time and self._cup.table != self._cup.table_before:
            self._play("shuffle")

    def draw(self, canvas: Canvas, room: Box) -> None:
        """With reduced motion, the rows change places at once."""
        cup, slid = self._cup, part(self._time, *SLIDING)
        slid = floor(slid) if canvas.reduced_motion else smooth(slid)
        height = min(TALLEST_ROW, (room.height + GAP) // len(cup.table) - GAP)
        top = Box.around(room.centre, WIDTH, len(cup.table) * (height + GAP) - GAP).band(0, height)
        # The best last, so that a goose that climbs passes in front.
        for new, seat in reversed(list(enumerate(cup.table))):
            old = cup.table_before.index(seat)
            row = top._replace(y=top.y + (old + (new - old) * slid) * (height + GAP))
            self._draw_row(canvas, row, seat)

    @property
    def _counted(self) -> int:
        """Everyone's points rise in step, so whoever gained most counts longest."""
        return floor(self._most_gained * part(self._time, *COUNTING))

    def _draw_row(self, canvas: Canvas, row: Box, seat: int) -> None:
        cup, player = self._cup, self._players[seat]
        points, place = min(cup.after[seat], cup.before[seat] + self._counted), cup.places[seat]
        leads, size = self.settled and place == 1, round(min(64, row.height * 0.66))
        canvas.panel("chosen" if leads else "field", row)
        if self.settled and place in METALS and row.height >= WHOLE_GOOSE_FROM:
            draw_rosette(canvas, place, row.column(*PLACE).at(0.5, 0.42), 80)
        elif self.settled:
            canvas.text(str(place), row.column(*PLACE), size, heading=True)
        if row.height >= WHOLE_GOOSE_FROM:
            picture = goose_picture(player, "cheer" if leads else "stand")
        else:
            picture = head_picture(player)
        canvas.picture(picture, row.column(*GOOSE).centre.shifted(0, -2), min(GOOSE[1], row.height + 4))
        words = Box.around(row.centre, row.width, size * 1.45)
        canvas.text(player.name, words.column(*NAME), min(size, 52), align="left", heading=True)
        self._draw_bar(canvas, Box.around(row.column(*BAR).centre, BAR[1], size * 0.7), player, points)
        canvas.text(
            f"+{cup.after[seat] - cup.before[seat]}",
            words.column(*GAINED),
            min(size, 46),
            INK if leads else GREEN,
            "right",
        )
        canvas.text(str(points), words.column(*POINTS), size, align="right", heading=True)

    def _draw_bar(self, canvas: Canvas, box: Box, player: Player, points: int) -> None:
        """For those who cannot read the numbers."""
        canvas.fill(box, SAND)
        if points:
            bar = box.column(0, box.width * points / max(self._cup.after.values()))
            canvas.fill(bar.inset(-3), INK)
            canvas.fill(bar, GOOSE_TINTS[player.colour])
