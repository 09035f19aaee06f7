"""The rules card, written from the loaded rules. Its last page tells where the game comes from."""

from collections.abc import Sequence
from math import ceil
from typing import NamedTuple

from goose_arcade.animation.symbols import square_picture
from goose_arcade.engine.rules import START, Rules
from goose_arcade.language import _, rulebook
from goose_arcade.language.names import rule_text
from goose_arcade.render.canvas import Canvas
from goose_arcade.render.theme import BODY, RED, SMALL
from goose_arcade.ui.sheet import BODY_BOX, FOOT, PAGES, Sheet
from goose_arcade.ui.widgets import Button, Widget
from goose_arcade.ui.widgets.pager import Pager

PAGE = BODY_BOX.trimmed(top=-8, bottom=-82)
ON_A_PAGE, FEW = 12, 4
TALLEST_CELL = 190
STORY_PICTURES = "pictures/old-sheet", "pictures/press", "props/pot"


class Entry(NamedTuple):
    picture: str
    text: str
    title: str = ""


STORY: Sequence[Entry] = ()  # the page that has no rules


class RulesCard(Sheet):
    icon = "icons/book"

    def __init__(self, rules: Rules) -> None:
        super().__init__()
        self._rules = rules
        entries = _entries(rules)
        pages = [entries[first : first + ON_A_PAGE] for first in range(0, len(entries), ON_A_PAGE)]
        self.pager: Pager[Sequence[Entry]] = Pager(PAGES, 1, lambda: [*pages, STORY])

    def title(self) -> str:
        if self._page is STORY:
            return _("The story of the game")
        return _("Rules: {name}", name=rule_text(self._rules.name))

    def widgets(self) -> list[Widget]:
        return [
            *reversed(self.pager.widgets()),
            Button(
                "point",
                FOOT.column(330, 600),
                self.opens(self.screens.square_guide, self._rules),
                _("Point at a square"),
                "icons/hand",
            ),
            self.back_button(),
        ]

    def paint(self, canvas: Canvas) -> None:
        super().paint(canvas)
        if self._page is STORY:
            _paint_story(canvas)
        else:
            _paint_entries(canvas, self._page)

    @property
    def _page(self) -> Sequence[Entry]:
        return self.pager.page[0]


def _paint_entries(canvas: Canvas, entries: Sequence[Entry]) -> None:
    """Two columns, or one in larger letters for a page that has little to say."""
    columns, picture_size, size = (1, 150, BODY + 6) if len(entries) <= FEW else (2, 108, SMALL + 2)
    rows = ceil(len(entries) / columns)
    cells = [cell for column in PAGE.row(columns, gap=16) for cell in column.stack(rows, TALLEST_CELL, 6)]
    for (picture, text, title), cell in zip(entries, cells, strict=False):
        canvas.panel("field", cell)
        width = picture_size if picture.startswith("pictures/") else picture_size - 20
        canvas.picture(picture, cell.column(14, picture_size).centre, width)
        words = cell.trimmed(picture_size + 28, 8, 14, 8)
        if title:
            canvas.text(title, words.band(0, words.height * 0.4), size + 2, RED, "left", heading=True)
        canvas.text(text, words.trimmed(top=words.height * 0.36 if title else 0), size, align="left")


def _paint_story(canvas: Canvas) -> None:
    columns = PAGE.inset(0, 30).row(len(STORY_PICTURES), gap=20)
    for picture, text, column in zip(STORY_PICTURES, rulebook.history(), columns, strict=True):
        canvas.panel("field", column)
        canvas.picture(picture, column.at(0.5, 0.27), 300)
        canvas.text(text, column.inset(28).trimmed(top=column.height / 2), BODY + 4)


def _entries(rules: Rules) -> list[Entry]:
    entries = [
        Entry("dice/1" if rules.one_die_from == START else "pictures/dice", rulebook.aim(rules)),
        Entry("pictures/pond", rulebook.overshoots(rules)[rules.overshoot].sentence),
        Entry("icons/people", rulebook.company()[rules.occupied].sentence),
    ]
    entries += map(Entry, ("props/egg", "icons/hourglass")[not rules.has_eggs :], rulebook.party(rules))
    if one_die := rulebook.one_die(rules):
        entries.append(Entry("dice/1", one_die))
    entries += (Entry("props/pot", one.sentence) for one in rulebook.stakes(rules) if getattr(rules, one.key))
    openings = rulebook.openings(rules)
    entries += (Entry("pictures/start", " ".join(openings[at : at + 2])) for at in range(0, len(openings), 2))
    return entries + [
        Entry(square_picture(rules, note.square) or "pictures/star", note.rule, note.title)
        for note in rulebook.notes(rules)
    ]
