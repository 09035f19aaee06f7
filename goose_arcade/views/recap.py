"""The recap: how the race went, who did what, and whether the dice were fair."""

from functools import partial

from goose_arcade.engine import recap
from goose_arcade.engine.race import Race
from goose_arcade.language import _, ngettext
from goose_arcade.language.names import who
from goose_arcade.render.canvas import Canvas
from goose_arcade.render.theme import BODY, FADED_INK, RED, SMALL
from goose_arcade.ui.players.cards import head_picture
from goose_arcade.ui.results.charts import draw_race, draw_throws
from goose_arcade.ui.sheet import BODY_BOX, FOOT, Sheet
from goose_arcade.ui.widgets import Button, Widget

RACE, THROWS = BODY_BOX.band(0, 530).column(0, 800), BODY_BOX.band(0, 530).column(-544, 544)
AWARDS = BODY_BOX.band(542, 216)
HEADS = FOOT.trimmed(left=300)


class Recap(Sheet):
    icon = "icons/chart"

    def __init__(self, race: Race) -> None:
        super().__init__()
        self._race = race
        self._seat = race.state.standings[0]
        self._awards = recap.awards(race)
        self._lines = [(race.players[seat], recap.progress(race, seat)) for seat in race.state.standings]
        self._totals = {seat: recap.totals(race, seat) for seat in race.state.present}

    def title(self) -> str:
        return _("Recap")

    def widgets(self) -> list[Widget]:
        seats = self._race.state.standings
        heads = [
            Button(
                str(seat),
                box,
                partial(self._follow, seat),
                "",
                head_picture(self._race.players[seat]),
                "chosen" if seat == self._seat else "button",
            )
            for seat, box in zip(seats, HEADS.row(len(seats), 110, 8), strict=True)
        ]
        return [*heads, self.back_button()]

    def on_update(self, delta_time: float) -> None:
        super().on_update(delta_time)
        if self.menu.focus.isdecimal():
            self._follow(int(self.menu.focus))

    def paint(self, canvas: Canvas) -> None:
        super().paint(canvas)
        followed = self._race.players[self._seat]
        draw_race(canvas, RACE, self._lines, self._race.state.throws, followed)
        draw_throws(canvas, THROWS, followed, self._totals[self._seat])
        for award, box in zip(self._awards, AWARDS.row(len(self._awards), 560, 14), strict=True):
            picture, title, amount = _award_words(award)
            canvas.panel("field", box)
            canvas.picture(picture, box.column(10, 110).centre, 110)
            words = box.trimmed(126, 10, 12, 10)
            canvas.text(title, words.band(0, 64), BODY - 2, RED, heading=True)
            canvas.text(who([self._race.players[seat] for seat in award.seats]), words.band(64, 94), BODY)
            canvas.text(amount, words.band(-36, 36), SMALL, FADED_INK)

    def _follow(self, seat: int) -> None:
        self._seat = seat


def _award_words(award: recap.Award) -> tuple[str, str, str]:
    if award.feat == "flight":
        return (
            "pictures/goose",
            _("Longest flight"),
            ngettext("{count} square", "{count} squares", award.amount),
        )
    if award.feat == "bumped":
        return "props/bump", _("Most bumped"), ngettext("{count} time", "{count} times", award.amount)
    return "pictures/well", _("Longest in the well"), ngettext("{count} turn", "{count} turns", award.amount)
