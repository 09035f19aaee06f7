"""Choosing a rule set, with its board, its length and its odds."""

from dataclasses import replace
from functools import partial

from goose_arcade.engine.rules import Rules
from goose_arcade.language import _
from goose_arcade.language.descriptions import box_differences, description, usual_differences
from goose_arcade.language.names import rule_text
from goose_arcade.render.canvas import Canvas
from goose_arcade.render.theme import SMALL, Look
from goose_arcade.storage.reading import BadFileError
from goose_arcade.storage.rule_folder import BUILT_IN
from goose_arcade.ui.board.board_screen import SIDE_FOOT, UNDER_TITLE
from goose_arcade.ui.rules.box_rows import has_box_rows
from goose_arcade.ui.rules.forecast_screen import ForecastScreen
from goose_arcade.ui.rules.house_rules import HouseRules, discard_question
from goose_arcade.ui.widgets import Button, Widget
from goose_arcade.ui.widgets.pager import Pager

ROWS = UNDER_TITLE.band(0, 422).stack(len(BUILT_IN), 50, 3)
PAGES = UNDER_TITLE.band(424, 48)
DESCRIPTION = UNDER_TITLE.band(472, 104).inset(24, 0)
LENGTH = UNDER_TITLE.band(576, 68).inset(24, 0)
EXTRA = UNDER_TITLE.band(648, 68)
READ, EDIT = UNDER_TITLE.band(-162, 82).row(2)
GIVEN = ""  # the key of rules that came from the command line


class RuleSets(ForecastScreen):
    def __init__(self, players: int) -> None:
        super().__init__(players)
        self._house_rules = HouseRules(self.app.files, self.app.toasts)
        self.pager: Pager[str] = Pager(PAGES, len(ROWS), lambda: self._keys)
        self._told: set[str] = set()
        self.refresh()

    def refresh(self) -> None:
        folder, rules = self.app.files.rule_folder, self.app.files.chosen_rules()
        self._keys, self._known = folder.all_keys(), dict[str, Rules]()
        chosen = self.app.settings.rules
        is_chosen = chosen in self._keys and self._read(chosen) == rules
        self._key = chosen if is_chosen else folder.key_of(rules) or GIVEN
        self._known[self._key] = rules
        if self._key not in self._keys:
            self._keys.append(self._key)
        self.pager.show(self._key)
        self._read_page()
        self.pager.show(self._key)
        self.menu.focus = f"set/{self._key}"
        self.show_rules(rules, checked=True)

    def widgets(self) -> list[Widget]:
        rules, screens = self.rules, self.screens
        widgets: list[Widget] = []
        self._read_page()
        for key, row in zip(self.pager.page, ROWS, strict=False):
            icon = "icons/check" if key == self._key else "icons/book" if key in BUILT_IN else "icons/pencil"
            name = rule_text(self._known[key].name)
            look: Look = "chosen" if key == self._key else "button"
            widgets.append(
                Button(f"set/{key}", row, partial(self._choose, key), name, icon, look, align="left")
            )
        own = self._key if self._key not in (*BUILT_IN, GIVEN) else None
        return [
            *widgets,
            *self.cure_button(self._cure),
            *self.pager.widgets(),
            *self._extra_button(own),
            Button(
                "read",
                READ,
                lambda: self.navigator.open(screens.rules_card(rules)),
                _("Read the rules"),
                size=SMALL + 2,
            ),
            Button(
                "edit",
                EDIT,
                lambda: self.navigator.open(screens.editor(rules, own, self.players)),
                _("Change them") if own else _("Make house rules"),
                size=SMALL + 2,
            ),
            Button("done", SIDE_FOOT, self.go_back, _("Done"), "icons/check", "primary"),
        ]

    def paint(self, canvas: Canvas) -> None:
        self.paint_board(canvas, self.rules, _("Rules"))
        canvas.text(description(self.rules), DESCRIPTION, SMALL + 4)
        self.paint_forecast(canvas, LENGTH)

    def _extra_button(self, own: str | None) -> list[Widget]:
        """House rules can be thrown away, and a built-in set can be made like the family's box."""
        if own:
            return [
                Button("discard", EXTRA, partial(self._ask_to_discard, own), _("Throw away"), "icons/cross")
            ]
        if self._key == GIVEN or not has_box_rows(self.rules):
            return []
        words = box_differences().get(self._key, usual_differences())[0]
        return [Button("box", EXTRA, self._open_box, words, size=SMALL + 2)]

    def _open_box(self) -> None:
        self.navigator.open(self.screens.our_box(self._key, self.players))

    def _ask_to_discard(self, key: str) -> None:
        discard = partial(self._house_rules.discard, key, self.rules.name)
        self.navigator.open(self.screens.question(*discard_question(self.rules.name), discard))

    def _read_page(self) -> None:
        """Files are read one page ahead, so that no arrow leads to a page of nothing but bad ones."""
        while unread := [key for key in self.pager.page_and_next if key not in self._known]:
            self._read(unread[0])

    def _read(self, key: str) -> Rules | None:
        """A file that cannot be used is taken off the list, with a word about why."""
        try:
            self._known[key] = self.app.files.rule_folder.get(key)
        except BadFileError as error:
            self._keys.remove(key)
            if str(error) not in self._told:
                self._told.add(str(error))
                self.app.toasts.tell(str(error))
        return self._known.get(key)

    def _choose(self, key: str) -> None:
        if key == self._key:
            self.go_back()
            return
        self._key = key
        self.show_rules(self._known[key], checked=True)
        if key == GIVEN:
            self.app.files.flagged_rules = self._known[key]
        else:
            self.app.files.choose_rules(key)

    def _cure(self, cured: Rules) -> None:
        name = _("{name}, mended", name=rule_text(cured.name))
        self._house_rules.keep(
            replace(cured, name=name), None, self._house_rules.source(self.rules, self._key)
        )
        self.refresh()
