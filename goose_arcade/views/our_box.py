"""The few rules in which printed boxes most often differ from a built-in set, changed and saved at once."""

from dataclasses import replace

from goose_arcade.engine.rules import START
from goose_arcade.language import _
from goose_arcade.language.descriptions import based_on, box_differences, usual_differences
from goose_arcade.language.names import rule_text
from goose_arcade.render.canvas import Canvas
from goose_arcade.render.theme import BODY, FADED_INK
from goose_arcade.storage.rule_folder import built_in
from goose_arcade.ui.board.board_screen import UNDER_TITLE
from goose_arcade.ui.board.squares import draw_trail
from goose_arcade.ui.rules.box_rows import MAZE, box_rows, square_of
from goose_arcade.ui.rules.forecast_screen import ForecastScreen
from goose_arcade.ui.rules.house_rules import HouseRules
from goose_arcade.ui.widgets import Button, Widget

NOTE = UNDER_TITLE.band(0, 220).inset(24, 0)
*ROWS, SAVE = UNDER_TITLE.trimmed(top=230).stack(4, 84, 8)
HINT = UNDER_TITLE.band(606, 120).inset(24, 0)


class OurBox(ForecastScreen):
    def __init__(self, key: str, players: int) -> None:
        """The key is that of a built-in set."""
        super().__init__(players)
        self._key, self._original = key, built_in(key)
        self.show_rules(self._original)
        self.menu.focus = f"target/{MAZE}" if key == "dutch" else "dice"

    def widgets(self) -> list[Widget]:
        return [
            *box_rows(self.rules, self._original, iter(ROWS), self.show_rules),
            Button("save", SAVE, self._save, _("Save"), "icons/save", "primary", enabled=not self.problem),
            self.back_button(),
        ]

    def paint(self, canvas: Canvas) -> None:
        self.paint_board(canvas, self.rules, _("Your box"))
        canvas.text(box_differences().get(self._key, usual_differences())[1], NOTE, BODY)
        canvas.text(_("Anything else can be changed as a house rule."), HINT, BODY - 2, FADED_INK)
        self.paint_forecast(canvas)

    def paint_over(self, canvas: Canvas, focused: Widget | None) -> None:
        if (square := square_of(self.menu.focus)) is not None:
            draw_trail(canvas, self.rules, square, self.rules.square(square).go_to or START)

    def _save(self) -> None:
        if self.rules != self._original:
            name = _("{name}, our box", name=rule_text(self._original.name))
            ours = replace(self.rules, name=name, description=based_on(self._original))
            HouseRules(self.app.files, self.app.toasts).keep(ours)
        self.navigator.back()
