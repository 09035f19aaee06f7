"""Giving a name: by typing, from the ready-made ones, or letter by letter with a pad."""

from functools import partial
from string import ascii_lowercase, digits

from goose_arcade.controls.bindings import FIXED_KEYS
from goose_arcade.controls.press import KEYBOARD, Press
from goose_arcade.engine.characters import characters
from goose_arcade.engine.players import name_problem, printable, tidy
from goose_arcade.language import _
from goose_arcade.language.names import special_letters
from goose_arcade.render import direction, lettering, system_fonts
from goose_arcade.render.box import Box
from goose_arcade.render.canvas import Canvas
from goose_arcade.render.theme import GOLD, INK, LARGE, RED, SMALL, TITLE
from goose_arcade.ui.navigation import NameWanted
from goose_arcade.ui.sheet import DONE, INSIDE, Sheet
from goose_arcade.ui.widgets import Button, Widget

FIELD = INSIDE.band(100, 96).inset(210, 0)
COMPLAINT = INSIDE.band(200, 46)
READY_MADE = INSIDE.band(256, 210)
LETTERS = INSIDE.band(476, 390)
NAMES_IN_A_ROW, LETTERS_IN_A_ROW = 6, 13


class Naming(Sheet):
    icon = "icons/pencil"

    def __init__(self, wanted: NameWanted) -> None:
        super().__init__()
        self._wanted = wanted
        self.text = wanted.text
        self._untouched = True  # the first letter replaces the old name
        self._shifted = False
        self._complaint = ""
        system_fonts.installed.search()
        free = [name for name in wanted.ready_made if not name_problem(name, wanted.taken)]
        self.menu.focus = (
            "done" if self.app.devices.last == KEYBOARD else f"name/{free[0]}" if free else "letter/a"
        )

    def title(self) -> str:
        return self._wanted.title

    def press(self, press: Press) -> None:
        if press.command == "text":
            self._type(press.text)
            self.menu.focus = "done"
        elif press.command == "paste":
            self._paste(press.text)
        elif press.command == "erase":
            self._erase()
        elif press.command == "pause" and press.by_pad:
            self._finish(self.text)
        elif press.device != KEYBOARD or press.control in FIXED_KEYS:
            # Any other key is a letter here, whatever it is bound to.
            super().press(press)

    def widgets(self) -> list[Widget]:
        widgets: list[Widget] = []
        name_boxes = [box for row in READY_MADE.stack(3, 64, 8) for box in row.row(NAMES_IN_A_ROW, gap=8)]
        for name, box in zip(self._wanted.ready_made, name_boxes, strict=False):
            free = not name_problem(name, self._wanted.taken)
            widgets.append(
                Button(
                    f"name/{name}",
                    box,
                    partial(self._finish, name, picked=True),
                    name,
                    size=SMALL + 2,
                    enabled=free,
                )
            )

        *rows, signs, last = (
            LETTERS if self._wanted.ready_made else LETTERS.trimmed(top=-200, bottom=100)
        ).stack(5, 104, 6)
        boxes = [box for row in rows for box in row.row(LETTERS_IN_A_ROW, gap=8)]
        for letter, box in zip(dict.fromkeys(ascii_lowercase + special_letters()), boxes, strict=False):
            shown = letter.upper() if self._capital and len(letter.upper()) == 1 else letter
            widgets.append(
                Button(f"letter/{letter}", box, partial(self._type, shown), shown, size=LARGE, sound="")
            )
        for sign, box in zip(digits[1:] + "0?!.", signs.row(LETTERS_IN_A_ROW, gap=8), strict=True):
            widgets.append(
                Button(f"letter/{sign}", box, partial(self._type, sign), sign, size=LARGE, sound="")
            )
        shift, dash, space, mark, erase = last.row(5, gap=8)
        return [
            *widgets,
            Button(
                "shift",
                shift,
                self._shift,
                icon="icons/shift",
                name=_("Capitals"),
                look="chosen" if self._capital else "button",
            ),
            Button("dash", dash, partial(self._type, "-"), "-", size=LARGE, sound=""),
            Button("space", space, partial(self._type, " "), _("Space"), sound=""),
            Button("mark", mark, partial(self._type, "’"), "’", size=LARGE, sound=""),
            Button("erase", erase, self._erase, icon="icons/erase", name=_("Erase"), sound=""),
            self.back_button(),
            self.done_button(DONE, lambda: self._finish(self.text)),
        ]

    def paint(self, canvas: Canvas) -> None:
        super().paint(canvas)
        canvas.panel("field", FIELD)
        if self._untouched and self.text:
            canvas.panel("flat", FIELD.inset(12), tint=GOLD, alpha=0.5)
        words = canvas.text(self.text, FIELD.inset(30, 14), TITLE, heading=True)
        if self.reduced_motion or self.age % 1.2 < 0.8:
            caret = words.x - 10 if direction.levels(self.text)[:1] == [1] else words.right + 6
            canvas.fill(Box(caret, FIELD.y + 20, 4, FIELD.height - 40), INK)
        canvas.text(self._complaint or self._warning(), COMPLAINT, SMALL + 4, RED)

    def _warning(self) -> str:
        if lettering.missing(self.text):
            return _("This computer has no font for one of these letters, so it shows as a box.")
        return ""

    @property
    def _capital(self) -> bool:
        return (self._untouched or not self.text.strip()) != self._shifted

    def _shift(self) -> None:
        self._shifted = not self._shifted

    def _type(self, letters: str) -> None:
        text = printable(("" if self._untouched else self.text) + letters).lstrip()
        if len(characters(text)) <= self._wanted.longest:
            self._become(text, "type")
        elif self._wanted.is_name:
            self._refuse(_("A name has 1 to {most} letters.", most=self._wanted.longest))
        else:
            self._refuse(_("There is room for {most} letters.", most=self._wanted.longest))

    def _paste(self, clipboard: str) -> None:
        if text := tidy(clipboard):
            self._type(text)
            self.menu.focus = "done"
        else:
            self._refuse(_("There is no text to paste."))

    def _erase(self) -> None:
        self._become("" if self._untouched else "".join(characters(self.text)[:-1]), "back")

    def _become(self, text: str, sound: str) -> None:
        self.text, self._untouched, self._shifted, self._complaint = text, False, False, ""
        self.app.mixer.play(sound)

    def _finish(self, name: str, *, picked: bool = False) -> None:
        match name_problem(name, self._wanted.taken):
            case "empty":
                self._refuse(_("Type a name first.") if self._wanted.is_name else _("Type something first."))
            case "doubled":
                self._refuse(_("“{name}” is taken. Choose another name.", name=tidy(name)))
            case None:
                self.navigator.back()
                wanted = self._wanted
                (wanted.picked if wanted.picked and (picked or self._untouched) else wanted.done)(tidy(name))

    def _refuse(self, complaint: str) -> None:
        self._complaint = complaint
        self.app.mixer.play("refuse")
