"""Real dice: the player types or picks the faces."""

from functools import partial

from goose_arcade.controls.digits import digit_in
from goose_arcade.controls.press import DIRECTIONS, KEYBOARD, Press
from goose_arcade.engine.race import Race
from goose_arcade.engine.rules import FACES
from goose_arcade.engine.turns import ManualTurn
from goose_arcade.language import _
from goose_arcade.render.box import Box
from goose_arcade.render.canvas import Canvas
from goose_arcade.render.theme import BODY, RED, SMALL
from goose_arcade.ui.app import App
from goose_arcade.ui.dice.ask import PROMPT, TRAY, Ask
from goose_arcade.ui.dice.small_dice import draw_dice
from goose_arcade.ui.dice.tapped_dice import TappedDice
from goose_arcade.ui.widgets import Button, Tile, Widget
from goose_arcade.ui.widgets.menu import Menu
from goose_arcade.ui.widgets.prompts import PHONE_CAP, Cap, draw_prompt, key_cap

SLOTS = TRAY.band(10, 220)
PICKS = TRAY.band(262, 82).row(len(FACES), gap=6)
ERASE, DONE = TRAY.band(376, 84).row(2, 220, 24)


class ManualAsk(Ask[ManualTurn]):
    types = True

    def __init__(self, turn: ManualTurn, race: Race, app: App, *, alone: bool) -> None:
        super().__init__(turn, race, app, alone=alone)
        self.menu = Menu(self._widgets, app.mixer.play, "face/1")
        self._tapped = TappedDice(turn)
        self._one = turn.dice_count == 1
        self._confirmed = False
        self._steered = False
        self._complaint = ""

    @property
    def can_erase(self) -> bool:
        return bool(self.turn.faces)

    @property
    def is_deliberate(self) -> bool:
        return self.turn.complete

    @property
    def settled(self) -> bool:
        return self._tapped.settled

    @property
    def _picking(self) -> bool:
        """Someone who types sees no cursor, so that a stray Enter cannot pick a face."""
        return self._steered or self._app.devices.last != KEYBOARD or self._app.settings.one_button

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
        self._tapped.update(seconds)
        if self._alone and self._app.settings.one_button:
            self.menu.scan(seconds)

    def takes(self, press: Press) -> bool:
        if press.command == "erase" and self._tapped.faces:
            self._tapped.erase()
        elif (digit := digit_in(press)) is not None and not self.turn.complete:
            self._app.mixer.play("type" if self._tapped.type(digit) else "refuse")
        else:
            return False
        return True

    def pressed(self) -> None:
        self._tapped.tap()
        self._app.mixer.play("type")

    def draw_on_card(self, canvas: Canvas, box: Box) -> None:
        draw_dice(canvas, box, self.turn.dice or self._tapped.faces, self.turn.dice_count)

    def draw_card_hints(self, canvas: Canvas, box: Box) -> None:
        if not self.on_phone:
            canvas.text(_("One tap for each pip"), box, SMALL)

    def draw_panel(self, canvas: Canvas, cap: Cap) -> None:
        for index, slot in enumerate(SLOTS.row(self.turn.dice_count, 220, 24)):
            if index < len(self.turn.faces):
                canvas.picture(f"dice/{self.turn.faces[index]}", slot.centre, slot.width + 8)
            else:
                canvas.panel("chosen" if index == len(self.turn.faces) else "field", slot.inset(4))
                canvas.picture(
                    "props/question", slot.centre, 96, alpha=1 if index == len(self.turn.faces) else 0.25
                )
        for face, box in zip(FACES, PICKS, strict=True):
            canvas.picture(f"dice/{face}", box.centre, box.width)
        self.menu.draw(canvas, ring=self._picking)
        self._draw_prompt(canvas, PROMPT, cap)

    def _draw_prompt(self, canvas: Canvas, box: Box, cap: Cap) -> None:
        if self._complaint:
            canvas.text(self._complaint, box, SMALL + 2, RED)
        elif self.turn.complete:
            draw_prompt(canvas, box, cap if self._picking else key_cap("ENTER"), _("Hop!"))
        elif self._picking or cap == PHONE_CAP:
            draw_prompt(canvas, box, cap, _("What did you throw?"))
        else:
            canvas.text(_("Type what you threw"), box, BODY)

    def _widgets(self) -> list[Widget]:
        full = self.turn.complete
        picks = [
            Tile(f"face/{face}", box, partial(self._type, face), sound="", enabled=not full)
            for face, box in zip(FACES, PICKS, strict=True)
        ]
        return [
            *picks,
            Button("erase", ERASE, self._erase, icon="icons/erase", enabled=bool(self.turn.faces), sound=""),
            Button("done", DONE, self._confirm, icon="icons/check", look="chosen", enabled=full, sound=""),
        ]

    def _type(self, face: int) -> None:
        if face not in FACES:
            self._refuse(_("A die shows 1 to 6."))
        elif self.turn.complete:
            self._refuse(
                _("Confirm this die, or erase it.") if self._one else _("Confirm these two, or erase one.")
            )
        else:
            self.turn.add(face)
            self._complaint = ""
            self._app.mixer.play("type")
            if self.turn.complete:
                self.menu.focus = "done"

    def _erase(self) -> None:
        self._complaint = ""
        if face := self.turn.erase():
            self.menu.focus = f"face/{face}"
            self._app.mixer.play("back")

    def _confirm(self) -> None:
        if self.turn.complete:
            self._confirmed = True
        else:
            self._refuse(_("Type your die first.") if self._one else _("Type both dice first."))

    def _refuse(self, complaint: str) -> None:
        self._complaint = complaint
        self._app.mixer.play("refuse")
