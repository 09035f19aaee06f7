"""Choosing a rule set. The few that most want come first, and the others are on shelves."""

from functools import partial
from typing import Literal

from goose_arcade.controls.press import Press
from goose_arcade.engine.rules import Rules
from goose_arcade.language import _, rulebook
from goose_arcade.language.descriptions import box_differences, description, usual_differences
from goose_arcade.language.names import rule_text
from goose_arcade.render.box import Box
from goose_arcade.render.theme import SMALL
from goose_arcade.resources import shelves
from goose_arcade.session.next_game import NextGame
from goose_arcade.storage.reading import BadFileError
from goose_arcade.storage.rule_folder import BUILT_IN, LITTLE, TOUR
from goose_arcade.ui.rules.box_rows import has_box_rows
from goose_arcade.ui.rules.forecast import Forecast
from goose_arcade.ui.rules.house_rules import HouseRules, discard_question
from goose_arcade.ui.rules.set_row import SetRow, picture_of
from goose_arcade.ui.sheet import BODY_BOX, FOOT, HEAD, Sheet
from goose_arcade.ui.widgets import Button, Widget
from goose_arcade.ui.widgets.pager import Pager

Shelf = Literal["usual", "places", "others", "own"]

ROWS = BODY_BOX.trimmed(bottom=-76).stack(6, 124, 8)
PAGES = HEAD.inset(0, 10).column(0, 330)
READ, EDIT, EXTRA, DONE = FOOT.row(4)
GIVEN, THE_TOUR = "", "/tour"  # keys that no file can have; the first is of rules from the command line


class RuleSets(Sheet):
    icon = "icons/book"

    def __init__(self, players: int) -> None:
        super().__init__()
        self.players = players
        self._house_rules, self._game = HouseRules(self.app.files, self.app.toasts), NextGame(self.app.files)
        self.pager: Pager[str] = Pager(PAGES, len(ROWS), lambda: self._keys_on(self.shelf))
        self._told: set[str] = set()
        self._forecasts: dict[Rules, Forecast] = {}
        self.refresh()

    @property
    def rules(self) -> Rules:
        return self._known[self._key]

    @property
    def lively(self) -> bool:
        return any(not self._forecast(key).odds for key in self.pager.page if key in self._known)

    def title(self) -> str:
        return _("Rules") if self.shelf == "usual" else _shelves()[self.shelf][1]

    def refresh(self) -> None:
        files = self.app.files
        folder, rules, chosen = files.rule_folder, files.chosen_rules(), self.app.settings.rules
        self._own, self._known = folder.all_keys()[len(BUILT_IN) :], {THE_TOUR: folder.get(TOUR[0])}
        is_chosen = chosen in (*BUILT_IN, *self._own) and self._read(chosen) == rules
        self._key = THE_TOUR if files.is_touring else chosen if is_chosen else folder.key_of(rules) or GIVEN
        self._known[self._key] = rules
        if self._key not in (THE_TOUR, *BUILT_IN, *self._own):
            self._own.append(self._key)
        self._turn_to(next((shelf for shelf in _shelves() if self._key in self._keys_on(shelf)), "usual"))

    def press(self, press: Press) -> None:
        super().press(press)
        self._read_page()

    def go_back(self) -> None:
        if self.shelf == "usual":
            super().go_back()
        else:
            left = self.shelf
            self._turn_to("usual")
            self.menu.focus = f"shelf/{left}"

    def on_update(self, delta_time: float) -> None:
        self._read_page()
        super().on_update(delta_time)
        waiting = (self._forecast(key) for key in self.pager.page if key in self._known)
        if forecast := next((one for one in waiting if not one.odds), None):
            forecast.update()

    def widgets(self) -> list[Widget]:
        rows, screens, rules = iter(ROWS), self.screens, self.rules
        widgets: list[Widget] = [self._row(key, next(rows)) for key in self.pager.page]
        for shelf, words in _shelves().items() if self.shelf == "usual" else ():
            if self._keys_on(shelf):
                widgets.append(SetRow(f"shelf/{shelf}", next(rows), partial(self._turn_to, shelf), *words))
        own = self._key if self._key in self._own and self._key != GIVEN else None
        edit = _("Change them") if own else _("Make house rules")
        return [
            *widgets,
            *self.pager.widgets(),
            Button("read", READ, self.opens(screens.rules_card, rules), _("Read the rules"), size=SMALL + 2),
            Button("edit", EDIT, self.opens(screens.editor, rules, own, self.players), edit, size=SMALL + 2),
            *self._extra_button(own),
            self.done_button(DONE, self.navigator.back),
        ]

    def _keys_on(self, shelf: Shelf) -> list[str]:
        return {"own": self._own, "places": [THE_TOUR, *TOUR, LITTLE], **shelves()}[shelf]

    def _turn_to(self, shelf: Shelf) -> None:
        self.shelf = shelf
        for _again in range(2):  # Reading a page may take bad files off it.
            keys = self._keys_on(shelf)
            for shown in [self._key] if self._key in keys else keys[:1]:
                self.pager.show(shown)
                self.menu.focus = f"set/{shown}"
            self._read_page()

    def _row(self, key: str, box: Box) -> SetRow:
        rules, races = self._known[key], self._game.cup_races if key == THE_TOUR else 1
        words = picture_of(rules), rule_text(rules.name), description(rules)
        if key == THE_TOUR:
            words = "pictures/tour", _("The tour"), _("A cup with a race in each place.")
        if key == self._key and (forecast := self._forecast(key)).flaw and forecast.odds:
            words = "icons/warning", words[1], rulebook.warning(forecast.flaw, forecast.odds)
        minutes = self._forecast(key).minutes(self.app.settings.pace, races)
        return SetRow(f"set/{key}", box, partial(self._choose, key), *words, minutes, key == self._key)

    def _forecast(self, key: str) -> Forecast:
        if (rules := self._known[key]) not in self._forecasts:
            self._forecasts[rules] = Forecast(rules, self.players, together=self.app.settings.together)
        return self._forecasts[rules]

    def _extra_button(self, own: str | None) -> list[Widget]:
        """House rules can be thrown away, and a built-in set can be made like the family's box."""
        if own:
            return [
                Button("discard", EXTRA, partial(self._ask_to_discard, own), _("Throw away"), "icons/cross")
            ]
        if self._key not in BUILT_IN or not has_box_rows(self.rules):
            return []
        words = box_differences().get(self._key, usual_differences())[0]
        return [
            Button(
                "box", EXTRA, self.opens(self.screens.our_box, self._key, self.players), words, size=SMALL + 2
            )
        ]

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
            self._own.remove(key)
            if str(error) not in self._told:
                self._told.add(str(error))
                self.app.toasts.tell(str(error))
        return self._known.get(key)

    def _choose(self, key: str) -> None:
        if key == self._key:
            self.navigator.back()
        elif key == GIVEN:
            self.app.files.flagged_rules = self._known[key]
        elif key == THE_TOUR:
            self._game.choose_tour()
        else:
            self.app.files.choose_rules(key)
        self._key = key


def _shelves() -> dict[Shelf, tuple[str, str, str]]:
    """Each with its picture, its name and a sentence."""
    return {
        "places": (
            "pictures/tour",
            _("Other places"),
            _("Boards with eggs and tricks, and one for little ones."),
        ),
        "others": ("pictures/press", _("History and other countries"), _("As it was played for centuries.")),
        "own": ("icons/pencil", _("House rules"), _("Those that you made yourselves.")),
    }
