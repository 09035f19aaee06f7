"""Each player's throws beside what fair dice give."""

from functools import partial

from goose_arcade.animation.symbols import head_picture
from goose_arcade.engine.race import Race
from goose_arcade.engine.recap import one_die_throws, totals
from goose_arcade.language import _
from goose_arcade.render.canvas import Canvas
from goose_arcade.ui.results.charts import draw_throws
from goose_arcade.ui.sheet import BODY_BOX, FOOT, Sheet
from goose_arcade.ui.widgets import Button, Widget

CHART = BODY_BOX.trimmed(bottom=-70)
HEADS = FOOT.trimmed(left=300)


class FairDice(Sheet):
    icon = "icons/chart"

    def __init__(self, race: Race) -> None:
        super().__init__()
        self._race = race
        self._seat = race.state.standings[0]
        self._totals = {seat: totals(race, seat) for seat in race.state.standings}

    def title(self) -> str:
        return _("Were the dice fair?")

    def widgets(self) -> list[Widget]:
        heads = [
            Button(
                str(seat),
                box,
                partial(self._follow, seat),
                icon=head_picture(self._race.players[seat]),
                name=self._race.players[seat].name,
                look="chosen" if seat == self._seat else "button",
            )
            for seat, box in zip(self._totals, HEADS.row(len(self._totals), 110, 8), strict=True)
        ]
        return [*heads, self.back_button()]

    def on_update(self, delta_time: float) -> None:
        super().on_update(delta_time)
        if self.menu.focus.isdecimal():
            self._follow(int(self.menu.focus))

    def paint(self, canvas: Canvas) -> None:
        super().paint(canvas)
        race, seat = self._race, self._seat
        draw_throws(canvas, CHART, race.players[seat], self._totals[seat], one_die_throws(race, seat))

    def _follow(self, seat: int) -> None:
        self._seat = seat
