"""The recap: how the race went, who did what, and whether the dice were fair."""

from functools import partial
from itertools import pairwise

from goose_arcade.engine import recap
from goose_arcade.engine.race import Race
from goose_arcade.engine.rules import EVERY_THROW, FINISH
from goose_arcade.language import _, ngettext
from goose_arcade.language.names import who
from goose_arcade.motion.spiral import Point
from goose_arcade.ui.box import Box
from goose_arcade.ui.cards import head_picture
from goose_arcade.ui.drawing.canvas import Canvas
from goose_arcade.ui.sheet import BODY_BOX, FOOT, Sheet
from goose_arcade.ui.theme import BODY, FADED_INK, GOLD, GOOSE_TINTS, INK, RED, SAND, SMALL
from goose_arcade.ui.widgets import Button, Widget

RACE, THROWS = BODY_BOX.band(0, 530).strip(0, 800), BODY_BOX.band(0, 530).strip(-544, 544)
AWARDS = BODY_BOX.band(542, 216)
HEADS = FOOT.trimmed(left=300)
MOST_POINTS = 80  # of one goose's line


class Recap(Sheet):
    icon = "icons/chart"

    def __init__(self, race: Race) -> None:
        super().__init__()
        self._race = race
        self._seat = race.state.standings[0]
        self._awards = recap.awards(race)
        self._lines = {seat: recap.progress(race, seat) for seat in race.state.present}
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

    def paint(self, canvas: Canvas) -> None:
        super().paint(canvas)
        if self.menu.focus.isdecimal():
            self._follow(int(self.menu.focus))
        self._paint_race(canvas)
        self._paint_throws(canvas)
        for award, box in zip(self._awards, AWARDS.row(len(self._awards), 560, 14), strict=True):
            picture, title, amount = _award_words(award)
            canvas.panel("field", box)
            canvas.picture(picture, box.strip(10, 110).centre, 110)
            words = box.trimmed(126, 10, 12, 10)
            canvas.text(title, words.band(0, 64), BODY - 2, RED, heading=True)
            canvas.text(who([self._race.players[seat] for seat in award.seats]), words.band(64, 94), BODY)
            canvas.text(amount, words.band(-36, 36), SMALL, FADED_INK)

    def _follow(self, seat: int) -> None:
        self._seat = seat

    def _paint_race(self, canvas: Canvas) -> None:
        canvas.panel("field", RACE)
        canvas.text(_("The race, throw by throw"), RACE.band(12, 44), heading=True)
        plot, throws = RACE.trimmed(76, 84, 50, 36), max(1, self._race.state.throws)
        for square in (0, 21, 42, FINISH):
            left, right = plot.at(0, 1 - square / FINISH), plot.at(1, 1 - square / FINISH)
            canvas.line(left, right, 2, SAND)
            canvas.text(str(square), Box.around(left.shifted(-34, 0), 50, 30), SMALL, FADED_INK)
        for seat in sorted(self._lines, key=lambda seat: seat == self._seat):
            line, player = self._lines[seat], self._race.players[seat]
            line = [*line[:: len(line) // MOST_POINTS + 1], line[-1], (throws, line[-1][1])]
            points: list[Point] = [plot.at(throw / throws, 1 - square / FINISH) for throw, square in line]
            tint = GOOSE_TINTS[player.colour]
            for thickness, colour in (
                ((12, INK), (7, tint))
                if seat == self._seat
                else ((4, SAND if player.colour == "white" else tint),)
            ):
                for start, end in pairwise(points):
                    canvas.line(start, end, thickness, colour)
            canvas.picture(head_picture(player), points[-1].shifted(10, -6), 72 if seat == self._seat else 44)

    def _paint_throws(self, canvas: Canvas) -> None:
        canvas.panel("field", THROWS)
        inside, thrown = THROWS.inset(18, 12), self._totals[self._seat]
        canvas.text(
            _("What {name} threw", name=self._race.players[self._seat].name), inside.band(0, 44), heading=True
        )
        fair = {
            total: ways * thrown.total() / len(EVERY_THROW)
            for total, ways in sorted(recap.FAIR_TOTALS.items())
        }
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
