"""The end of a race in pictures: everyone in their place, or everyone asleep after a draw."""

from collections.abc import Mapping
from math import ceil

from goose_arcade.animation.easing import arc, overshoot, part
from goose_arcade.animation.pose import Mood
from goose_arcade.animation.spiral import Point
from goose_arcade.engine.awards import Award
from goose_arcade.engine.race import Race
from goose_arcade.engine.recap import places
from goose_arcade.language import _, ngettext
from goose_arcade.language.awards import award_title
from goose_arcade.render.box import Box
from goose_arcade.render.canvas import Canvas
from goose_arcade.render.theme import BODY, CREAM, GOLD, INK, LARGE, RED, SAFE, SMALL
from goose_arcade.ui.players.cards import draw_standing
from goose_arcade.ui.results.confetti import draw_confetti
from goose_arcade.ui.results.rosette import draw_rosette

HEADLINE, HEADLINE_SIZE = SAFE.band(0, 118), 112
SUBLINE = SAFE.band(116, 56)
PODIUM, PODIUM_WIDTH = Point(960, 602), 800
# For the first, second and third: the feet, the number that is painted on the step, and the name plate.
STEPS = (Point(960, 497), Point(693, 568), Point(1227, 613))
NUMBERS = (Point(960, 615), Point(693, 650), Point(1227, 674))
PLATES = tuple(Box(feet.x - 132, 696, 264, 88) for feet in STEPS)
WINGS = Box(84, 196, 462, 588), Box(1374, 196, 462, 588)  # where the others stand
BEDS = SAFE.band(150, 580)
WINNER, RUNNER_UP, ONLOOKER, LISTED, SLEEPER = 290, 220, 170, 120, 200  # sizes
ON_THE_MEADOW = 4  # at most; more are listed one above another


class Podium:
    def __init__(self, race: Race, awards: Mapping[int, Award]) -> None:
        self._race, self._awards = race, awards
        self._places = places(race.state)

    def draw(self, canvas: Canvas, party: float, honoured: int | None) -> None:
        """The jumping and the confetti last until `party` reaches 1. The `honoured` seat stands out."""
        if self._race.state.draw:
            self._draw_sleepers(canvas, honoured)
            return
        seats = list(self._places)
        canvas.picture("props/rays", STEPS[0].shifted(0, -150), 760, alpha=0.8)
        canvas.picture(
            "props/podium" if len(seats) >= len(STEPS) else "props/podium-of-two", PODIUM, PODIUM_WIDTH
        )
        others = seats[len(STEPS) :]
        draw_other = self._draw_on_meadow if len(others) <= ON_THE_MEADOW else self._draw_in_list
        for seat, box in zip(others, _wing_boxes(len(others)), strict=True):
            draw_other(canvas, seat, box, party, honoured)
        for step, seat in enumerate(seats[: len(STEPS)]):
            if self._places[seat] != step + 1:
                draw_rosette(canvas, self._places[seat], NUMBERS[step], 104)
            if step:
                self._draw_goose(canvas, seat, STEPS[step], RUNNER_UP, party, honoured)
            self._draw_plate(canvas, seat, PLATES[step], honoured)
        self._draw_winner(canvas, seats[0], party)
        draw_confetti(canvas, party)

    def _draw_winner(self, canvas: Canvas, seat: int, party: float) -> None:
        player, lift = self._race.players[seat], 36 * arc(party * 7 % 1)
        draw_standing(canvas, player, STEPS[0], WINNER, "cheer", lift)
        crown = STEPS[0].shifted(26, -WINNER - lift)
        canvas.picture("props/crown", crown, 110, zoom=overshoot(part(party, 0, 0.1)), angle=8)
        headline = _("{name} wins!", name=player.name)
        canvas.text(headline, HEADLINE, HEADLINE_SIZE, GOLD, heading=True, outlined=True)
        if pot := self._race.state.pot:
            canvas.picture("props/pot", Point(1230, 236), 110)
            prize = ngettext("The pot: {count} coin", "The pot: {count} coins", pot)
            canvas.text(prize, Box(1100, 290, 264, 90), BODY + 4, CREAM, heading=True, outlined=True)

    def _draw_on_meadow(
        self, canvas: Canvas, seat: int, box: Box, party: float, honoured: int | None
    ) -> None:
        self._draw_goose(canvas, seat, box.at(0.58, 0), ONLOOKER, party, honoured)
        self._draw_plate(canvas, seat, box, honoured)
        draw_rosette(canvas, self._places[seat], box.at(0, 0).shifted(44, -52), 72)

    def _draw_in_list(self, canvas: Canvas, seat: int, box: Box, party: float, honoured: int | None) -> None:
        self._draw_plate(canvas, seat, box, honoured, (190, 14))
        draw_rosette(canvas, self._places[seat], box.at(0, 0.42).shifted(44, 0), 72)
        self._draw_goose(canvas, seat, box.at(0, 1).shifted(128, -4), LISTED, party, honoured)

    def _draw_goose(
        self, canvas: Canvas, seat: int, feet: Point, size: int, party: float, honoured: int | None
    ) -> None:
        lift = 16 * arc((party * 8 + seat / 3) % 1) if party < 1 else 0
        mood: Mood = "cheer" if lift or seat == honoured else "stand"
        draw_standing(canvas, self._race.players[seat], feet, size, mood, lift, left=feet.x > PODIUM.x)

    def _draw_plate(
        self, canvas: Canvas, seat: int, box: Box, honoured: int | None, margins: tuple[int, int] = (14, 14)
    ) -> None:
        canvas.panel("chosen" if seat == honoured else "field", box)
        words = Box.around(box.centre.shifted(0, -3), box.width, 70).trimmed(
            left=margins[0], right=margins[1]
        )
        canvas.text(self._race.players[seat].name, words.band(0, 40), BODY + 4, heading=True)
        title = award_title(self._awards[seat].deed)
        canvas.text(title, words.trimmed(top=40), SMALL, INK if seat == honoured else RED)

    def _draw_sleepers(self, canvas: Canvas, honoured: int | None) -> None:
        race, seats = self._race, self._race.state.present
        canvas.text(_("It is a draw!"), HEADLINE, HEADLINE_SIZE, GOLD, heading=True, outlined=True)
        why = _("Everyone gets their stakes back.") if race.state.pot else _("Nobody could reach the pond.")
        canvas.text(why, SUBLINE, LARGE + 4, CREAM, heading=True, outlined=True)
        behind = len(seats) // 2 if len(seats) > 6 else 0
        back, front = BEDS.stack(2, BEDS.height, 0)
        for seat, bed in zip(seats, back.row(behind, 280) + front.row(len(seats) - behind, 280), strict=True):
            feet = bed.at(0.5, 1).shifted(0, -80)
            draw_standing(canvas, race.players[seat], feet, SLEEPER, "sleep")
            canvas.picture("props/zzz", feet.shifted(-SLEEPER * 0.3, -SLEEPER * 0.75), SLEEPER * 0.4)
            self._draw_plate(canvas, seat, bed.band(-88, 88), honoured)


def _wing_boxes(count: int) -> list[Box]:
    """The plates of those beside the podium, first on its left and then on its right."""
    boxes: list[Box] = []
    for wing, rows in zip(WINGS, (ceil(count / 2), count // 2), strict=True):
        if count <= ON_THE_MEADOW:
            boxes += wing.band(-88, 88).row(rows, 264, 6)
        else:
            stack = wing.stack(rows, 104, 17)
            boxes += [box._replace(y=box.y + wing.bottom - stack[-1].bottom) for box in stack]
    return boxes
