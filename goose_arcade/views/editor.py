"""House rules, changed on the board itself while their odds are worked out."""

from collections.abc import Iterator
from dataclasses import replace
from functools import partial
from typing import Literal

from goose_arcade.controls.press import Press
from goose_arcade.engine.house_rules import SquareDraft
from goose_arcade.engine.rules import START, Dice, Rules
from goose_arcade.language import _, rulebook
from goose_arcade.language.descriptions import based_on
from goose_arcade.language.names import square_name
from goose_arcade.render.box import Box
from goose_arcade.render.canvas import Canvas
from goose_arcade.render.theme import BODY
from goose_arcade.ui.board.board_screen import SIDE_FOOT, UNDER_TITLE
from goose_arcade.ui.board.cursor import PREFIX, draw_over_cursor, square_in, square_widgets
from goose_arcade.ui.board.squares import draw_trail, square_box
from goose_arcade.ui.navigation import NameWanted
from goose_arcade.ui.rules.forecast_screen import ForecastScreen
from goose_arcade.ui.rules.house_rules import HouseRules, discard_question
from goose_arcade.ui.rules.rule_rows import SWITCH, board_rows, dice_rows, draw_openings, place_rows
from goose_arcade.ui.rules.square_rows import effect_rows, rare_rows, usual_rows
from goose_arcade.ui.widgets import Button, Switch, Widget
from goose_arcade.ui.widgets.menu import Menu

Page = Literal["board", "dice", "place", "square", "more", "tricks"]

ROWS = UNDER_TITLE.stack(6, 84, 8)
# The first page has its help on top: its rows must end near Save, or Down would stray onto the board.
BOARD_ROWS = UNDER_TITLE.band(146, 580).stack(7, 84, 6)
BACK, SAVE = SIDE_FOOT.row(2)
TEXT_ROOM = UNDER_TITLE.band(0, 728).inset(24, 0)
LONGEST_TITLE, LONGEST_SQUARE_NAME = 24, 16
NEAR_THE_END = 3  # squares


class Editor(ForecastScreen):
    back_box = BACK

    def __init__(self, rules: Rules, key: str | None, players: int) -> None:
        """The key is that of the house rules being changed. Other rules have none."""
        super().__init__(players)
        self._house_rules = HouseRules(self.app.files, self.app.toasts)
        self._original, self._key = rules, key
        self._source = self._house_rules.source(rules, key)
        self._page: Page = "board"
        self._throw: Dice = min(rules.opening, default=(3, 6))
        self._late = rules.one_die_from or rules.finish - NEAR_THE_END  # kept while other dice are tried
        self._draft = SquareDraft.of(rules, START + 1)
        self._unmoved = rules  # as they were before another board was tried
        self.show_rules(rules)

    def widgets(self) -> list[Widget]:
        boxes = iter(ROWS)
        done = self.done_button(SIDE_FOOT)
        match self._page:
            case "board":
                widgets = self._board_widgets(iter(BOARD_ROWS[0 if self._key else 1 :]))
            case "dice":
                widgets = [
                    *dice_rows(self.rules, self._late, self._throw, boxes, self._pick, self._redice),
                    done,
                ]
            case "square":
                widgets = [*self._square_widgets(boxes), done]
            case "more":
                widgets = [*rare_rows(self._draft, boxes, self._redraft), done]
            case "tricks":
                tricks = effect_rows(self._draft, boxes, self._redraft, prizes=True)
                widgets = [*tricks, self._sand_row(next(boxes)), done]
            case "place":
                widgets = [*place_rows(self.rules, self._unmoved, boxes, self._move), done]
        # On the other pages the squares only take clicks, so that Down leads to Done.
        squares = self._squares() if self._page == "board" else []
        return [*widgets, *self.cure_button(self._cure), *squares]

    def press(self, press: Press) -> None:
        if self._page != "board" and press.command == "click":
            Menu(self._squares, self.app.mixer.play).press(press)
        super().press(press)

    def paint(self, canvas: Canvas) -> None:
        titles = {"board": _("House rules"), "dice": _("The dice"), "place": _("The board")}
        title = titles.get(self._page) or rulebook.square_title(self.rules, self._draft.number)
        self.paint_board(canvas, self.rules, title)
        self.paint_forecast(canvas)

    def paint_over(self, canvas: Canvas, focused: Widget | None) -> None:
        draw_over_cursor(canvas, self.rules, self.menu.focus)
        if self._page in ("square", "more", "tricks"):
            canvas.picture(
                "props/pointer", square_box(self.rules, self._draft.number).at(0.5, 0).shifted(0, -16), 56
            )
            self._explain(canvas, self._draft.number)
        elif (square := square_in(self.menu.focus)) is not None:
            self._explain(canvas, square)
        elif self._page == "dice":
            draw_openings(canvas, self.rules, self._throw, self._room())
        elif focused:
            canvas.text(focused.help, self._room(), BODY - 2)

    def go_back(self) -> None:
        if self._page in ("more", "tricks"):
            self._turn_to("square", self._page)
        elif self._page != "board":
            self._turn_to(
                "board", f"{PREFIX}{self._draft.number}" if self._page == "square" else f"the-{self._page}"
            )
        elif square_in(self.menu.focus) is not None:
            self.menu.focus = "save"
        elif self.rules == self._original:
            self.navigator.back()
        else:
            self.navigator.open(
                self.screens.question(_("Leave without saving these rules?"), _("Leave"), self.navigator.back)
            )

    def _explain(self, canvas: Canvas, square: int) -> None:
        if (target := self.rules.square(square).go_to) not in (None, square):
            draw_trail(canvas, self.rules, square, target or START)
        canvas.text(rulebook.square_rule(self.rules, square), self._room(), BODY - 2)

    def _room(self) -> Box:
        """What the page's rows leave free for a text."""
        rows = [widget.box for widget in self.widgets() if TEXT_ROOM.holds(widget.box.centre)]
        if self._page == "board":
            return TEXT_ROOM.trimmed(bottom=TEXT_ROOM.bottom - rows[0].y + 8)
        return TEXT_ROOM.trimmed(top=rows[-1].bottom - TEXT_ROOM.y + 8)

    def _squares(self) -> list[Widget]:
        return square_widgets(self.rules, range(START + 1, self.rules.finish), self._open_square)

    def _board_widgets(self, boxes: Iterator[Box]) -> list[Widget]:
        pick, how = (
            partial(self._turn_to, "board", f"{PREFIX}{START + 1}"),
            _("Choose any square on the board to change it."),
        )
        dice, what = partial(self._turn_to, "dice", "dice"), _("One die or two, and the opening throws.")
        first, (left, right), where = (
            next(boxes),
            next(boxes).row(2),
            _("Where you play, and with how many eggs."),
        )
        widgets = [
            Button("squares", first, pick, _("Change a square"), "icons/pencil", help=how),
            Button("the-dice", left, dice, _("The dice"), "icons/dice", help=what),
            Button("the-place", right, self._open_place, _("The board"), "icons/globe", help=where),
            *board_rows(self.rules, boxes, self.show_rules),
            self.back_button(),
            Button("save", SAVE, self._name, _("Save"), "icons/save", "primary", enabled=not self.problem),
        ]
        if self._key:
            ask = partial(self._ask_to_discard, self._key)
            widgets.append(Button("discard", next(boxes), ask, _("Throw away"), "icons/cross"))
        return widgets

    def _square_widgets(self, boxes: Iterator[Box]) -> list[Widget]:
        widgets = usual_rows(self._draft, boxes, self._redraft)
        name, forfeit = next(boxes).row(2)
        widgets += [
            Button("name", name, self._name_square, _("Name"), "icons/pencil"),
            Button("forfeit", forfeit, self._choose_forfeit, _("Forfeit"), "icons/music"),
        ]
        if not self._draft.flies:
            top_row = rare_rows(self._draft, iter(ROWS), self._redraft)[0].key
            more = partial(self._turn_to, "more", top_row)
            (left, right), tricks = next(boxes).row(2), partial(self._turn_to, "tricks", "egg")
            widgets.append(Button("more", left, more, _("More"), "icons/more"))
            widgets.append(Button("tricks", right, tricks, _("Tricks"), "props/snowball"))
        return widgets

    def _sand_row(self, box: Box) -> Widget:
        def turn(_on: bool) -> None:
            self.show_rules(replace(self.rules, sand=self.rules.sand ^ {self._draft.number}))

        return Switch("sand", box, _("Sand"), self._draft.number in self.rules.sand, turn, share=SWITCH)

    def _open_place(self) -> None:
        self._unmoved = self.rules
        self._turn_to("place", "board")

    def _move(self, rules: Rules) -> None:
        self._late = min(self._late, rules.finish - NEAR_THE_END)
        self.show_rules(rules)

    def _turn_to(self, page: Page, focus: str) -> None:
        self._page, self.menu.focus = page, focus

    def _pick(self, throw: Dice) -> None:
        self._throw = throw

    def _redice(self, rules: Rules) -> None:
        self._late = rules.one_die_from or self._late
        self.show_rules(rules)

    def _cure(self, cured: Rules) -> None:
        self.show_rules(cured)
        self._draft = SquareDraft.of(cured, self._draft.number)

    def _open_square(self, number: int) -> None:
        self._draft = SquareDraft.of(self.rules, number)
        self._turn_to("square", "picture")

    def _redraft(self, draft: SquareDraft) -> None:
        self._draft = draft
        self.show_rules(draft.applied_to(self.rules))

    def _name_square(self) -> None:
        shown, none = square_name(self.rules, self._draft.number), _("No name")

        def rename(name: str) -> None:
            if name != shown:
                self._redraft(self._draft.edited(name="" if name == none else name))

        ready_made = [none] if self._draft.own_name else []
        wanted = NameWanted(_("Name this square"), shown, LONGEST_SQUARE_NAME, (), ready_made, rename)
        self.navigator.open(self.screens.naming(wanted))

    def _choose_forfeit(self) -> None:
        def give(forfeit: str) -> None:
            self._redraft(self._draft.edited(forfeit=forfeit))

        self.navigator.open(self.screens.forfeit_choice(self._draft.square.forfeit, give))

    def _ask_to_discard(self, key: str) -> None:
        def discard() -> None:
            self._house_rules.discard(key, self._original.name)
            self.navigator.back()

        self.navigator.open(self.screens.question(*discard_question(self._original.name), discard))

    def _name(self) -> None:
        name = self.rules.name if self._source else _("Our rules")
        self.navigator.open(
            self.screens.naming(NameWanted(_("Name these rules"), name, LONGEST_TITLE, (), (), self._save))
        )

    def _save(self, name: str) -> None:
        description = self.rules.description if self._source else based_on(self._original)
        rules = replace(self.rules, name=name, description=description)
        self._house_rules.keep(rules, self._key if name == self._original.name else None, self._source)
        self.navigator.back()
