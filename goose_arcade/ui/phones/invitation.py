"""Asking phones in: the button, the card with the code, and what to check if nobody comes."""

from collections.abc import Callable

from goose_arcade.language import _
from goose_arcade.phones import Phones
from goose_arcade.phones.addresses import CannotListenError
from goose_arcade.render.box import Box
from goose_arcade.render.canvas import Canvas
from goose_arcade.render.theme import BODY, RED, SAFE, SMALL
from goose_arcade.ui.phones.qr_code import draw_qr_code
from goose_arcade.ui.toasts import Toasts
from goose_arcade.ui.widgets import Button, Widget

CARD_WIDTH, CARD_HEIGHT = 372, 466
HELP_AFTER = 30  # seconds
HELP_BUTTONS = 330  # wide


class Invitation:
    def __init__(self, phones: Phones, toasts: Toasts) -> None:
        self._phones, self._toasts = phones, toasts
        self._waited = 0.0
        self._help_is_read = False

    @property
    def is_open(self) -> bool:
        return self._phones.address is not None

    @property
    def needs_help(self) -> bool:
        nobody_came = self.is_open and not self._phones.visited and self._waited >= HELP_AFTER
        return nobody_came and not self._help_is_read

    def update(self, seconds: float) -> None:
        self._waited = self._waited + seconds if self.is_open else 0

    def open(self) -> None:
        self._help_is_read = False
        self._try(self._phones.open)

    def button(self, box: Box) -> Button:
        """Starts listening, and stops it again."""
        words, icon = _("Play with phones"), "icons/phone"
        if self.is_open:
            scan = _("Scan the code with your phone’s camera!")
            return Button("phones", box, self._phones.close, words, icon, "chosen", help=scan)
        return Button(
            "phones", box, self.open, words, icon, help=_("Every phone in the room is a controller.")
        )

    def draw_card(self, canvas: Canvas, box: Box) -> None:
        canvas.panel("card", box)
        inside = box.inset(18, 16)
        draw_qr_code(canvas, inside.band(0, inside.width), self._phones.link)
        canvas.text(str(self._phones.address), inside.band(-96, 42), BODY)
        code = _("Code: {code}", code=self._phones.code)
        canvas.text(code, inside.band(-56, 50), BODY + 6, RED, heading=True)

    def help_buttons(self, box: Box) -> list[Widget]:
        if not self.needs_help:
            return []
        room = box.inset(20, 16).column(-HELP_BUTTONS, HELP_BUTTONS)
        other, done = room.stack(2, room.height, 6)
        if len(self._phones.hosts) < 2:
            return [
                Button(
                    "phones/read",
                    Box.around(room.centre, room.width, 72),
                    self._read,
                    _("Done"),
                    "icons/check",
                )
            ]
        move = self._phones.try_next_address
        return [
            Button(
                "phones/next", other, lambda: self._try(move), _("Another address"), "icons/redo", size=SMALL
            ),
            Button("phones/read", done, self._read, _("Done"), "icons/check", size=SMALL),
        ]

    def draw_help(self, canvas: Canvas, box: Box) -> None:
        canvas.panel("card", box)
        room = box.trimmed(30, 12, HELP_BUTTONS + 36, max(12, box.bottom - SAFE.bottom))
        canvas.picture("icons/phone", room.column(0, 80).centre, 96)
        room = room.trimmed(left=96)
        canvas.text(_("No phone getting in?"), room.band(0, 44), BODY + 2, RED, "left", heading=True)
        advice = _(
            "Use the same Wi-Fi as this computer, and no guest network. "
            "If its firewall asks, allow Goose Arcade. "
            "On a Wi-Fi with no internet, turn off Android’s mobile data."
        )
        canvas.text(advice, room.trimmed(top=46), BODY - 2, align="left")

    def _read(self) -> None:
        self._help_is_read = True

    def _try(self, listen: Callable[[], None]) -> None:
        try:
            listen()
        except CannotListenError as problem:
            self._toasts.tell(str(problem))
