"""The rules card, written from the loaded rules."""

from goose_arcade.engine.rules import Rules
from goose_arcade.language import _, rulebook
from goose_arcade.language.formats import listed
from goose_arcade.language.names import pictures, rule_text
from goose_arcade.ui.board.squares import square_picture
from goose_arcade.ui.drawing.canvas import Canvas
from goose_arcade.ui.pager import Pager
from goose_arcade.ui.sheet import BODY_BOX, FOOT, Sheet
from goose_arcade.ui.theme import BODY, RED, SMALL
from goose_arcade.ui.widgets import Button, Widget

CELLS = [cell for column in BODY_BOX.trimmed(bottom=-78).row(2, gap=16) for cell in column.stack(5, 150, 8)]


class RulesCard(Sheet):
    icon = "icons/book"

    def __init__(self, rules: Rules) -> None:
        super().__init__()
        self._rules = rules
        self.pager = self._pager = Pager(FOOT.strip(-380, 380), len(CELLS))
        self._entries = _entries(rules)
        self._pager.page_of(self._entries)

    def title(self) -> str:
        return _("Rules: {name}", name=rule_text(self._rules.name))

    def widgets(self) -> list[Widget]:
        def point() -> None:
            self.app.open(self.screens.square_guide(self._rules))

        return [
            *reversed(self._pager.widgets()),
            Button("point", FOOT.strip(330, 600), point, _("Point at a square"), "icons/hand"),
            self.back_button(),
        ]

    def paint(self, canvas: Canvas) -> None:
        super().paint(canvas)
        for (picture, title, text), cell in zip(self._pager.page_of(self._entries), CELLS, strict=False):
            canvas.panel("field", cell)
            canvas.picture(
                picture, cell.strip(12, 116).centre, 116 if picture.startswith("pictures/") else 96
            )
            words = cell.trimmed(140, 6, 14, 6)
            if title:
                canvas.text(title, words.band(8, 36), BODY - 2, RED, "left", heading=True)
            canvas.text(text, words.trimmed(top=40 if title else 0), SMALL + 2, align="left")


def _entries(rules: Rules) -> list[tuple[str, str, str]]:
    """A picture, a title and a text for each thing there is to know."""
    entries = [
        ("pictures/dice", "", rulebook.aim()),
        ("pictures/pond", "", rulebook.overshoots()[rules.overshoot]),
        ("icons/people", "", rulebook.company()[rules.occupied]),
    ]
    if rules.ante:
        entries.append(("props/pot", "", rulebook.ante(rules)))
    openings = rulebook.openings(rules)
    entries += (("pictures/start", "", " ".join(openings[at : at + 2])) for at in range(0, len(openings), 2))
    if rules.geese:
        title = (
            pictures()["goose"]
            if len(rules.geese) > 3
            else f"{listed(sorted(rules.geese))} · {pictures()['goose']}"
        )
        entries.append(("pictures/goose", title, rulebook.square_rule(rules, min(rules.geese))))
    entries += (
        (
            square_picture(rules, number) or "pictures/star",
            rulebook.square_title(rules, number),
            rulebook.square_rule(rules, number),
        )
        for number in rulebook.special_squares(rules)
        if number not in rules.geese
    )
    return entries + [("icons/history", "", line) for line in rulebook.history()]
