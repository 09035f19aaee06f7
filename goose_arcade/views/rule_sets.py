"""Choosing a rule set, with its board, its length and its odds."""

from dataclasses import replace
from functools import partial

from goose_arcade.engine.rules import Rules
from goose_arcade.language import _, rulebook
from goose_arcade.language.names import rule_text
from goose_arcade.render.canvas import Canvas
from goose_arcade.render.theme import FADED_INK, SMALL, Look
from goose_arcade.storage.reading import BadFileError
from goose_arcade.storage.rule_folder import BUILT_IN
from goose_arcade.ui.board.board_screen import SIDE_FOOT, UNDER_TITLE, BoardScreen
from goose_arcade.ui.rules.forecast import CURE, Forecast
from goose_arcade.ui.rules.house_rules import HouseRules
from goose_arcade.ui.widgets import Button, Widget
from goose_arcade.ui.widgets.pager import Pager

ROWS = UNDER_TITLE.band(0, 476).stack(len(BUILT_IN), 56, 4)
PAGES = UNDER_TITLE.band(480, 52)
DESCRIPTION = UNDER_TITLE.band(534, 100).inset(24, 0)
LENGTH = UNDER_TITLE.band(634, 68).inset(24, 0)
READ, EDIT = UNDER_TITLE.band(-170, 88).row(2)
GIVEN = ""  # the key of rules that came from the command line


class RuleSets(BoardScreen):
    def __init__(self, players: int) -> None:
        super().__init__()
        self._house_rules = HouseRules(self.app.files, self.app.toasts)
        self._players = players
        self.pager: Pager[str] = Pager(PAGES, len(ROWS), lambda: self._keys)
        self._told: set[str] = set()
        self.refresh()

    @property
    def lively(self) -> bool:
        return self.forecast.busy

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
        self.forecast = self._forecast(rules)

    def on_update(self, delta_time: float) -> None:
        super().on_update(delta_time)
        self.forecast.update()

    def widgets(self) -> list[Widget]:
        rules, flaw, screens = self.forecast.rules, self.forecast.flaw, self.screens
        widgets: list[Widget] = []
        self._read_page()
        for key, row in zip(self.pager.page, ROWS, strict=False):
            icon = "icons/check" if key == self._key else "icons/book" if key in BUILT_IN else "icons/pencil"
            name = rule_text(self._known[key].name)
            look: Look = "chosen" if key == self._key else "button"
            widgets.append(
                Button(f"set/{key}", row, partial(self._choose, key), name, icon, look, align="left")
            )
        if flaw and flaw.remedy and flaw.cured:
            cure = partial(self._cure, flaw.cured)
            widgets.append(
                Button("cure", CURE, cure, rulebook.remedies()[flaw.remedy], look="chosen", size=SMALL)
            )
        own = self._key if self._key not in (*BUILT_IN, GIVEN) else None
        return [
            *widgets,
            *self.pager.widgets(),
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
                lambda: self.navigator.open(screens.editor(rules, own, self._players)),
                _("Make house rules"),
                size=SMALL + 2,
            ),
            Button("done", SIDE_FOOT, self.go_back, _("Done"), "icons/check", "primary"),
        ]

    def paint(self, canvas: Canvas) -> None:
        self.paint_board(canvas, self.forecast.rules, _("Rules"))
        canvas.text(rule_text(self.forecast.rules.description), DESCRIPTION, SMALL + 4)
        canvas.text(self.forecast.length(self.app.settings.pace), LENGTH, SMALL, FADED_INK)
        self.forecast.draw(canvas)

    def _forecast(self, rules: Rules) -> Forecast:
        return Forecast(rules, self._players, together=self.app.settings.together)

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
        self._key, self.forecast = key, self._forecast(self._known[key])
        if key == GIVEN:
            self.app.files.flagged_rules = self._known[key]
        else:
            self.app.files.choose_rules(key)

    def _cure(self, cured: Rules) -> None:
        name = _("{name}, mended", name=rule_text(cured.name))
        self._house_rules.keep(
            replace(cured, name=name, description=rule_text(cured.description)), None, self._key
        )
        self.refresh()
