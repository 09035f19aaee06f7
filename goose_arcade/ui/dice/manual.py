"""Real dice: the player types or picks the faces."""

from functools import partial

from goose_arcade.audio import Mixer
from goose_arcade.controls.devices import Devices
from goose_arcade.controls.digits import digit_in
from goose_arcade.controls.press import DIRECTIONS, KEYBOARD, Press
from goose_arcade.engine.rules import FACES
from goose_arcade.engine.turns import ManualTurn
from goose_arcade.language import _
from goose_arcade.render.box import Box
from goose_arcade.render.canvas import Canvas
from goose_arcade.render.theme import BODY, RED, SMALL
from goose_arcade.storage.settings import SettingsFile
from goose_arcade.ui.dice.panel import PROMPT, TRAY, ThrowPanel
from goose_arcade.ui.widgets import Button, Tile, Widget
from goose_arcade.ui.widgets.menu import Menu
from goose_arcade.ui.widgets.prompts import PHONE_CAP, Cap, draw_prompt, key_cap

SLOTS = TRAY.band(10, 220)
PICKS = TRAY.band(262, 82).row(len(FACES), gap=6)
ERASE, DONE = TRAY.band(376, 84).row(2, 220, 24)


class ManualPanel(ThrowPanel):
    def __init__(self, turn: ManualTurn, mixer: Mixer, settings: SettingsFile, devices: Devices) -> None:
        super().__init__(mixer, settings)
        self.menu = Menu(self._widgets, mixer.play, "face/1")
        self._turn, self._devices = turn, devices
        self._one = turn.dice_count == 1
        self._confirmed = False
        self._steered = False
        self._complaint = ""

    @property
    def _picking(self) -> bool:
        """Someone who types sees no cursor, so that a stray Enter cannot pick a face."""
        return self._steered or self._devices.last != KEYBOARD or self._settings.now.one_button

    def confirms(self, press: Press) -> bool:
        if (digit := digit_in(press)) is not None:
            self._steered = False
            self._type(digit)
        elif press.command in ("erase", "back"):
            self._erase()
        elif press.command == "confirm" and not self._picking:
            self._confirm()
        elif press.command in DIRECTIONS and not self._picking:
            self._steered = True
        else:
            self.menu.press(press)
        return self._confirmed

    def update(self, seconds: float) -> None:
        if self._settings.now.one_button:
            self.menu.scan(seconds)

    def draw(self, canvas: Canvas, cap: Cap) -> None:
        for index, slot in enumerate(SLOTS.row(self._turn.dice_count, 220, 24)):
            if index < len(self._turn.faces):
                canvas.picture(f"dice/{self._turn.faces[index]}", slot.centre, slot.width + 8)
            else:
                canvas.panel("chosen" if index == len(self._turn.faces) else "field", slot.inset(4))
                canvas.picture(
                    "props/question", slot.centre, 96, alpha=1 if index == len(self._turn.faces) else 0.25
                )
        for face, box in zip(FACES, PICKS, strict=True):
            canvas.picture(f"dice/{face}", box.centre, box.width)
        self.menu.draw(canvas, ring=self._picking)
        self._draw_prompt(canvas, PROMPT, cap)

    def _draw_prompt(self, canvas: Canvas, box: Box, cap: Cap) -> None:
        if self._complaint:
            canvas.text(self._complaint, box, SMALL + 2, RED)
        elif self._turn.complete:
            draw_prompt(canvas, box, cap if self._picking else key_cap("ENTER"), _("Hop!"))
        elif self._picking or cap == PHONE_CAP:
            draw_prompt(canvas, box, cap, _("What did you throw?"))
        else:
            canvas.text(_("Type what you threw"), box, BODY)

    def _widgets(self) -> list[Widget]:
        full = self._turn.complete
        picks = [
            Tile(f"face/{face}", box, partial(self._type, face), sound="", enabled=not full)
            for face, box in zip(FACES, PICKS, strict=True)
        ]
        return [
            *picks,
            Button("erase", ERASE, self._erase, icon="icons/erase", enabled=bool(self._turn.faces), sound=""),
            Button("done", DONE, self._confirm, icon="icons/check", look="chosen", enabled=full, sound=""),
        ]

    def _type(self, face: int) -> None:
        if face not in FACES:
            self._refuse(_("A die shows 1 to 6."))
        elif self._turn.complete:
            self._refuse(
                _("Confirm this die, or erase it.") if self._one else _("Confirm these two, or erase one.")
            )
        else:
            self._turn.add(face)
            self._complaint = ""
            self._mixer.play("type")
            if self._turn.complete:
                self.menu.focus = "done"

    def _erase(self) -> None:
        self._complaint = ""
        if face := self._turn.erase():
            self.menu.focus = f"face/{face}"
            self._mixer.play("back")

    def _confirm(self) -> None:
        if self._turn.complete:
            self._confirmed = True
        else:
            self._refuse(_("Type your die first.") if self._one else _("Type both dice first."))

    def _refuse(self, complaint: str) -> None:
        self._complaint = complaint
        self._mixer.play("refuse")
