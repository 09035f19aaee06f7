"""House rules, changed on the board itself while their odds are worked out."""

from collections.abc import Iterator
from dataclasses import replace
from functools import partial
from typing import Literal

from goose_arcade.engine.rules import FINISH, START, Dice, Rules
from goose_arcade.language import _, rulebook
from goose_arcade.language.names import rule_text
from goose_arcade.render.box import Box
from goose_arcade.render.canvas import Canvas
from goose_arcade.render.theme import BODY, FADED_INK, RED, SMALL
from goose_arcade.storage.rule_format import unplayable
from goose_arcade.ui.board.board_screen import SIDE_FOOT, UNDER_TITLE, BoardScreen
from goose_arcade.ui.board.cursor import PREFIX, draw_over_cursor, square_in, square_widgets
from goose_arcade.ui.board.squares import draw_trail, square_box
from goose_arcade.ui.layout import CAPTION_INSIDE
from goose_arcade.ui.navigation import NameWanted
from goose_arcade.ui.rules.forecast import CURE, Forecast
from goose_arcade.ui.rules.house_rules import HouseRules
from goose_arcade.ui.rules.rule_rows import board_rows, opening_rows, square_rows
from goose_arcade.ui.widgets import Button, Widget

ROWS = UNDER_TITLE.stack(6, 84, 8)
HELP = UNDER_TITLE.band(552, 176).inset(24, 0)
LENGTH = UNDER_TITLE.band(730, 70).inset(24, 0)
LONGEST_TITLE = 24


class Editor(BoardScreen):
    def __init__(self, rules: Rules, key: str | None, players: int) -> None:
        """The key is that of the house rules being changed. A built-in set has none."""
        super().__init__()
        self._house_rules = HouseRules(self.app.files, self.app.toasts)
        self._original, self._key, self._players = rules, key, players
        self._page: Literal["board", "openings"] | int = "board"
        self._throw: Dice = min(rules.opening, default=(3, 6))
        self._change(rules)

    @property
    def lively(self) -> bool:
        return self.forecast is not None and self.forecast.busy

    def on_update(self, delta_time: float) -> None:
        super().on_update(delta_time)
        if self.forecast:
            self.forecast.update()

    def widgets(self) -> list[Widget]:
        boxes, rules = iter(ROWS), self.rules
        done = Button("done", SIDE_FOOT, self.go_back, _("Done"), "icons/check", "primary")
        if self._page == "openings":
            widgets = [*opening_rows(rules, self._throw, boxes, self._pick, self._change), done]
        elif isinstance(self._page, int):
            widgets = [*square_rows(rules, self._page, boxes, self._change), done]
        else:
            widgets = self._board_widgets(boxes)
        if self.forecast and (flaw := self.forecast.flaw) and flaw.remedy and flaw.cured:
            cure = partial(self._change, flaw.cured)
            widgets.append(
                Button("cure", CURE, cure, rulebook.remedies()[flaw.remedy], look="chosen", size=SMALL)
            )
        return widgets + square_widgets(range(START + 1, FINISH), self._turn_to)

    def paint(self, canvas: Canvas) -> None:
        titles = {"board": _("House rules"), "openings": _("Opening throws")}
        title = _("Square {number}", number=self._page) if isinstance(self._page, int) else titles[self._page]
        self.paint_board(canvas, self.rules, title)
        if self.forecast:
            self.forecast.draw(canvas)
            canvas.text(self.forecast.length(self.app.settings.pace), LENGTH, SMALL, FADED_INK)
        else:
            canvas.text(self._problem or "", CAPTION_INSIDE, BODY + 2, RED)

    def paint_over(self, canvas: Canvas, focused: Widget | None) -> None:
        draw_over_cursor(canvas, self.rules, self.menu.focus)
        square = self._page if isinstance(self._page, int) else square_in(self.menu.focus)
        if square is not None:
            if isinstance(self._page, int):
                canvas.picture("props/pointer", square_box(square).at(0.5, 0).shifted(0, -16), 56)
            if (target := self.rules.square(square).go_to) not in (None, square):
                draw_trail(canvas, square, target or START)
            canvas.text(rulebook.square_rule(self.rules, square), HELP, BODY - 2)
        elif self._page == "openings":
            listing = [
                f"{low}+{high}:\u00a0{target}" for (low, high), target in sorted(self.rules.opening.items())
            ]
            canvas.text("  ".join(listing) or _("No throw is special."), HELP.trimmed(top=-350), BODY + 4)
            if self.rules.opening.get(self._throw):
                draw_trail(canvas, START, self.rules.opening[self._throw])
        elif focused:
            canvas.text(focused.help, HELP.trimmed(top=0 if self._key else -80), BODY - 2)

    def go_back(self) -> None:
        if self._page != "board":
            self.menu.focus = "openings" if self._page == "openings" else f"{PREFIX}{self._page}"
            self._page = "board"
        elif square_in(self.menu.focus) is not None:
            self.menu.focus = "save"
        elif self.rules == self._original:
            self.navigator.back()
        else:
            self.navigator.open(
                self.screens.question(_("Leave without saving these rules?"), _("Leave"), self.navigator.back)
            )

    def _board_widgets(self, boxes: Iterator[Box]) -> list[Widget]:
        back, save = SIDE_FOOT.row(2)
        pick_help, openings = (
            _("Choose any square on the board to change it."),
            partial(self._turn_to, "openings"),
        )
        widgets = [
            Button(
                "squares",
                next(boxes),
                self._to_the_board,
                _("Change a square"),
                "icons/pencil",
                help=pick_help,
            ),
            Button("openings", next(boxes), openings, _("Opening throws"), "icons/dice"),
            *board_rows(self.rules, boxes, self._change),
            Button("back", back, self.go_back, _("Back"), "icons/left", sound="back"),
            Button("save", save, self._name, _("Save"), "icons/save", "primary", enabled=not self._problem),
        ]
        if self._key:
            ask = partial(self._ask_to_discard, self._key)
            widgets.append(Button("discard", next(boxes), ask, _("Throw away"), "icons/cross"))
        return widgets

    def _ask_to_discard(self, key: str) -> None:
        def discard() -> None:
            self._house_rules.discard(key)
            self.navigator.back()

        question = _("Throw away the rules “{name}”?", name=self._original.name)
        self.navigator.open(self.screens.question(question, _("Throw away"), discard))

    def _change(self, rules: Rules) -> None:
        self.rules, self._problem = rules, unplayable(rules)
        self.forecast = (
            None if self._problem else Forecast(rules, self._players, together=self.app.settings.together)
        )

    def _pick(self, throw: Dice) -> None:
        self._throw = throw

    def _to_the_board(self) -> None:
        self.menu.focus = f"{PREFIX}{START + 1}"

    def _turn_to(self, page: Literal["openings"] | int) -> None:
        self._page = page
        self.menu.focus = "throw" if page == "openings" else "picture"

    def _name(self) -> None:
        name = self.rules.name if self._key else _("Our rules")
        self.navigator.open(
            self.screens.naming(NameWanted(_("Name these rules"), name, LONGEST_TITLE, (), (), self._save))
        )

    def _save(self, name: str) -> None:
        based_on = _("House rules, based on {name}.", name=rule_text(self._original.name))
        rules = replace(self.rules, name=name, description=self.rules.description if self._key else based_on)
        self._house_rules.keep(rules, self._key if name == self._original.name else None, self._key)
        self.navigator.back()
