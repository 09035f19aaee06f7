"""A board screen that shows one rule set, with its odds in the caption."""

from collections.abc import Callable
from functools import partial

from goose_arcade.engine.rules import Rules
from goose_arcade.language import rulebook
from goose_arcade.render.box import Box
from goose_arcade.render.canvas import Canvas
from goose_arcade.render.theme import BODY, FADED_INK, RED, SMALL
from goose_arcade.storage.rule_format import unplayable
from goose_arcade.ui.board.board_screen import UNDER_TITLE, BoardScreen
from goose_arcade.ui.layout import CAPTION_INSIDE
from goose_arcade.ui.rules.forecast import CURE, Forecast
from goose_arcade.ui.widgets import Button, Widget

LENGTH = UNDER_TITLE.band(730, 70).inset(24, 0)


class ForecastScreen(BoardScreen):
    rules: Rules

    def __init__(self, players: int) -> None:
        super().__init__()
        self.players = players
        self.problem: str | None = None  # why the rules cannot be played
        self.forecast: Forecast | None = None

    @property
    def lively(self) -> bool:
        return self.forecast is not None and self.forecast.busy

    def show_rules(self, rules: Rules, *, checked: bool = False) -> None:
        """Rules that are `checked` are known to be playable."""
        self.rules, self.problem = rules, None if checked else unplayable(rules)
        together = self.app.settings.together
        self.forecast = None if self.problem else Forecast(rules, self.players, together=together)

    def on_update(self, delta_time: float) -> None:
        super().on_update(delta_time)
        if self.forecast:
            self.forecast.update()

    def cure_button(self, cure: Callable[[Rules], object]) -> list[Widget]:
        """The button that mends the flaw, if the forecast has found one that can be mended."""
        if self.forecast and (flaw := self.forecast.flaw) and flaw.remedy and flaw.cured:
            remedy = rulebook.remedies(self.rules)[flaw.remedy]
            return [Button("cure", CURE, partial(cure, flaw.cured), remedy, look="chosen", size=SMALL)]
        return []

    def paint_forecast(self, canvas: Canvas, length: Box = LENGTH) -> None:
        if self.forecast:
            self.forecast.draw(canvas)
            canvas.text(self.forecast.length(self.app.settings.pace), length, SMALL, FADED_INK)
        else:
            canvas.text(self.problem or "", CAPTION_INSIDE, BODY + 2, RED)
