"""The game so far in plain sentences. Any turn can be played again on the board."""

from functools import partial

from goose_arcade.animation.symbols import head_picture
from goose_arcade.engine import events as ev
from goose_arcade.engine.race import Race
from goose_arcade.language import _
from goose_arcade.language.narration import headline, sentence
from goose_arcade.render.canvas import Canvas
from goose_arcade.render.theme import BODY, SMALL
from goose_arcade.ui.board.animated_board import AnimatedBoard
from goose_arcade.ui.board.board_screen import UNDER_TITLE, BoardScreen
from goose_arcade.ui.board.caption import draw_narration
from goose_arcade.ui.layout import CAPTION_INSIDE
from goose_arcade.ui.widgets import Button, Widget
from goose_arcade.ui.widgets.pager import Pager

ROWS = UNDER_TITLE.band(0, 730).stack(7, 100, 6)
PAGES = UNDER_TITLE.band(738, 62)
MISSES_TOLD = 2


class History(BoardScreen):
    def __init__(self, race: Race) -> None:
        super().__init__()
        self._race = race
        self._index = len(race.steps) - 1
        self.board = AnimatedBoard(self.app.mixer, self.app.files.settings)
        self.pager: Pager[int] = Pager(PAGES, len(ROWS), lambda: range(len(race.steps))[::-1])

    @property
    def lively(self) -> bool:
        return self.board.lively

    def on_update(self, delta_time: float) -> None:
        super().on_update(delta_time)
        if self.menu.focus.isdecimal() and int(self.menu.focus) != self._index:
            self._index = int(self.menu.focus)
            self.board.stop()
        self.board.update(delta_time, self._race, self._race.steps[self._index].after)

    def widgets(self) -> list[Widget]:
        race, widgets = self._race, list[Widget]()
        for index, row in zip(self.pager.page, ROWS, strict=False):
            step = race.steps[index]
            event = headline(step)
            words = sentence(race, step, event) if event else _("The others play on.")
            icon = (
                head_picture(race.players[event.seat])
                if event and not isinstance(event, ev.Halted)
                else "icons/play"
            )
            widgets.append(
                Button(
                    str(index), row, partial(self._replay, index), words, icon, size=SMALL + 2, align="left"
                )
            )
        return [
            *widgets,
            *self.pager.widgets(),
            self.back_button(),
        ]

    def paint(self, canvas: Canvas) -> None:
        race, step = self._race, self._race.steps[self._index]
        self.paint_board(canvas, race.rules, _("Choose a turn to see it again"))
        self.board.draw(canvas, race, step.after)
        if news := self.board.news(race):
            draw_narration(canvas, [news], "icons/history", None)
            return
        misses = [event for event in step.events if isinstance(event, ev.Missed)][MISSES_TOLD:]
        told = " ".join(sentence(race, step, event) for event in step.events if event not in misses)
        canvas.text(told, CAPTION_INSIDE, BODY, align="left")

    def _replay(self, index: int) -> None:
        self._index, self.menu.focus = index, str(index)
        self.board.perform(self._race, self._race.steps[index], rolled=False)
