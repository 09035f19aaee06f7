"""The story of a race: a quick replay, and then its three best moments, one after another."""

from functools import partial

from goose_arcade.animation.symbols import head_picture
from goose_arcade.engine.cards import Card
from goose_arcade.engine.moments import best_moments
from goose_arcade.engine.quiz import most_missed
from goose_arcade.engine.race import Race
from goose_arcade.language import _
from goose_arcade.language.awards import moment_title
from goose_arcade.language.ready_decks import things
from goose_arcade.render.canvas import Canvas
from goose_arcade.render.theme import BODY, TITLE
from goose_arcade.ui.board.board_screen import SIDE_FOOT, UNDER_TITLE, BoardScreen
from goose_arcade.ui.board.squares import draw_squares
from goose_arcade.ui.cup.daylight import draw_daylight
from goose_arcade.ui.layout import CAPTION_INSIDE
from goose_arcade.ui.play.director import Director
from goose_arcade.ui.results.story import MomentChapter, RaceChapter
from goose_arcade.ui.widgets import Button, Widget

CHAPTERS = UNDER_TITLE.stack(4, 146, 12)
FAIR_DICE = SIDE_FOOT._replace(y=SIDE_FOOT.y - 88)
MISSED = SIDE_FOOT._replace(y=SIDE_FOOT.y - 176)


class Recap(BoardScreen):
    first_focus = "back"

    def __init__(self, race: Race) -> None:
        super().__init__()
        self._race, self._moments = race, best_moments(race, len(CHAPTERS) - 1)
        self._director = Director(race.rules, self.app.files.settings)
        self._missed = [(_question(card, times), card.right[0]) for card, times in most_missed(race)]
        self._turn_to(0)

    @property
    def lively(self) -> bool:
        return not self.chapter.done or self._director.moving

    def on_update(self, delta_time: float) -> None:
        super().on_update(delta_time)
        self.chapter.update(delta_time)
        if isinstance(self.chapter, MomentChapter):
            self._director.watch_board(self.chapter.board, delta_time)
        else:
            self._director.open_wide(delta_time)
        if self.chapter.done and self._number < len(self._moments):
            self._turn_to(self._number + 1)

    def widgets(self) -> list[Widget]:
        chapters = [(_("The whole race"), "pictures/one-race")] + [
            (moment_title(moment.thrill), head_picture(self._race.players[moment.seat]))
            for moment in self._moments
        ]
        return [
            *(
                Button(
                    f"chapter/{number}",
                    CHAPTERS[number],
                    partial(self._turn_to, number),
                    title,
                    picture,
                    "chosen" if number == self._number else "button",
                    align="left",
                )
                for number, (title, picture) in enumerate(chapters)
            ),
            *self._missed_button(),
            Button(
                "dice",
                FAIR_DICE,
                self.opens(self.screens.fair_dice, self._race),
                _("Were the dice fair?"),
                "icons/chart",
                size=BODY,
            ),
            self.back_button(),
        ]

    def paint(self, canvas: Canvas) -> None:
        world = canvas.world(self._director.lens)
        draw_daylight(world, self._race)
        draw_squares(world, self._race.rules)
        self.paint_panels(canvas, _("Recap"))
        self.chapter.draw(world, canvas)
        seat = self.chapter.seat
        picture = "pictures/one-race" if seat is None else head_picture(self._race.players[seat])
        canvas.picture(picture, CAPTION_INSIDE.column(0, 104).centre.shifted(0, 6), 104)
        canvas.text(
            self.chapter.words, CAPTION_INSIDE.trimmed(left=124, top=10), TITLE, align="left", heading=True
        )

    def _turn_to(self, number: int) -> None:
        app = self.app
        self._number = number
        self.chapter: RaceChapter | MomentChapter = (
            MomentChapter(self._race, self._moments[number - 1], app.mixer, app.files.settings)
            if number
            else RaceChapter(self._race, app.mixer)
        )

    def _missed_button(self) -> list[Widget]:
        words, icon = _("Cards to practise"), "icons/cards"
        listing = self.opens(self.screens.listing, words, icon, self._missed)
        return [Button("missed", MISSED, listing, words, icon, "chosen", BODY)] if self._missed else []


def _question(card: Card, times: int) -> str:
    """A card with a picture says what is in it."""
    shows = f" ({things()[card.picture]})" if card.picture else ""
    return f"{times}× · {card.question}{shows}"
