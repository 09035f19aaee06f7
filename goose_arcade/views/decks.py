"""Choosing a deck, with its first cards as they were read."""

from dataclasses import replace
from functools import partial
from pathlib import Path

from goose_arcade.controls.press import Press
from goose_arcade.engine.players import Player, printable
from goose_arcade.language import _, ngettext
from goose_arcade.language.catalogue import languages
from goose_arcade.language.formats import language_name
from goose_arcade.language.ready_decks import KINDS, TABLES, language_in, tables_in, titles
from goose_arcade.render.canvas import Canvas
from goose_arcade.render.theme import BODY, LARGE, RED, SMALL
from goose_arcade.storage.decks.folder import NoCardsError
from goose_arcade.storage.decks.reader import Reading
from goose_arcade.storage.reading import BadFileError
from goose_arcade.ui.dice.quiz_card import draw_card_row
from goose_arcade.ui.sheet import BODY_BOX, DONE, FOOT, Sheet
from goose_arcade.ui.widgets import Button, Chooser, Widget
from goose_arcade.ui.widgets.pager import Pager

LIST, SHOWN = BODY_BOX.column(0, 440), BODY_BOX.trimmed(left=470)
ROWS, PAGES = LIST.trimmed(bottom=70).stack(6, 96, 8), LIST.band(-64, 64)
COUNT, CARDS, OPTIONS = SHOWN.band(0, 60), SHOWN.band(66, 520).stack(4, 124, 8), SHOWN.band(-84, 84)
PICTURES = {"counting": "things/duck", "sums": "icons/plus", "tables": "icons/cross", "words": "things/apple"}
EVERYONES = ""


class Decks(Sheet):
    icon = "icons/cards"

    def __init__(self, player: Player | None) -> None:
        """Given a player, it is their own deck that is chosen."""
        super().__init__()
        self._player = player
        self.pager: Pager[str] = Pager(PAGES, len(ROWS), lambda: self._keys)
        self._show(player.deck if player else self.app.settings.deck)

    def title(self) -> str:
        return _("Deck for {name}", name=self._player.name) if self._player else _("Which deck?")

    def press(self, press: Press) -> None:
        if press.command == "paste":
            self.take_deck(partial(self.app.files.decks.keep_text, press.text))
        else:
            super().press(press)

    def use_deck(self, key: str) -> None:
        self._keep(key)
        self.menu.focus = "done"

    def widgets(self) -> list[Widget]:
        how = _("Your own: drop a file here, or paste rows with a question, its answer, and any wrong ones.")
        rows = [
            Button(
                f"deck/{key}", box, partial(self._choose, key), *self._label(key),
                "chosen" if key == self._listed else "button", BODY, "left", help=how,
            )
            for key, box in zip(self.pager.page, ROWS, strict=False)
        ]  # fmt: skip
        return [
            *rows,
            *self.pager.widgets(),
            *self._options(),
            Button("paste", FOOT.column(0, 440), self._paste, _("Paste rows"), "icons/paste", help=how),
            self.done_button(DONE),
        ]

    def paint(self, canvas: Canvas) -> None:
        super().paint(canvas)
        cards = self._reading.cards
        if self._problem:
            canvas.text(self._problem, SHOWN.trimmed(bottom=100).inset(30), LARGE - 4, RED)
            return
        canvas.text(ngettext("{count} card", "{count} cards", len(cards)), COUNT, LARGE, heading=True)
        # A ready-made deck is in order, so its first cards would all look alike.
        stride = max(1, len(cards) // len(CARDS) + 1) if self._listed in KINDS else 1
        for card, box in zip(cards[::stride], CARDS, strict=False):
            draw_card_row(canvas, box, card)

    def _label(self, key: str) -> tuple[str, str]:
        if key == EVERYONES:
            return _("Same as everyone"), "icons/people"
        return titles().get(key) or printable(Path(key).stem), PICTURES.get(key, "icons/folder")

    def _options(self) -> list[Widget]:
        if self._listed == "tables":
            chosen = tables_in(self._key)
            return [
                Button(
                    f"table/{n}",
                    box,
                    partial(self._toggle, n),
                    str(n),
                    look="chosen" if n in chosen else "field",
                )
                for n, box in zip(TABLES, OPTIONS.row(len(TABLES), gap=4), strict=True)
            ]
        if self._listed == "words":
            names, now = {code: language_name(code) for code in languages()}, language_in(self._key) or ""
            return [
                Chooser(
                    "language",
                    OPTIONS,
                    _("Language"),
                    names,
                    now,
                    lambda code: self._choose(f"words:{code}"),
                    icon="icons/globe",
                )
            ]
        if not (left_out := self._reading.left_out):
            return []
        words = ngettext("{count} row is left out", "{count} rows are left out", len(left_out))
        rows = [(str(row), "") for row in left_out]
        listing = self.opens(self.screens.listing, words, "icons/warning", rows)
        return [Button("left-out", OPTIONS, listing, words, "icons/warning", size=SMALL + 6)]

    def _toggle(self, table: int) -> None:
        if tables := sorted({*tables_in(self._key)} ^ {table}):
            self._choose(f"tables:{','.join(map(str, tables))}")

    def _paste(self) -> None:
        self.take_deck(partial(self.app.files.decks.keep_text, self._host.clipboard()))

    def _choose(self, key: str) -> None:
        if key == self._listed and not self._problem:
            self.go_back()
        else:
            self._keep(key)

    def _keep(self, key: str) -> None:
        """A deck that cannot be used is shown with its cause, and not chosen."""
        focus = self.menu.focus
        self._show(key)
        self.menu.focus = focus
        if self._problem:
            return
        if not self._player:
            self.app.change(deck=key)
        elif player := self.app.files.family.now.person(self._player.id):
            self.app.files.family.change(lambda family: family.edited(replace(player, deck=key)))

    def _show(self, key: str) -> None:
        decks, kind = self.app.files.decks, key.partition(":")[0]
        self._key, self._listed, self._problem = key, kind if kind in KINDS else key, ""
        self._keys = list(
            dict.fromkeys([*[EVERYONES] * bool(self._player), *KINDS, *decks.own_keys(), self._listed])
        )
        self.pager.show(self._listed)
        self.menu.focus = f"deck/{self._listed}"
        try:
            self._reading = decks.get(key or self.app.settings.deck)[1]
        except BadFileError as error:
            self._problem = str(error)
            self._reading = error.reading if isinstance(error, NoCardsError) else Reading((), ())
