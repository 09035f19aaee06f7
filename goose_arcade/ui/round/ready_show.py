"""Before an evening's first round: everyone tries their button, and nothing counts."""

from goose_arcade.controls.press import Press
from goose_arcade.language import _
from goose_arcade.render.box import Box
from goose_arcade.render.canvas import Canvas
from goose_arcade.render.theme import BODY, LARGE, RED, TITLE
from goose_arcade.session import Session
from goose_arcade.ui.app import App
from goose_arcade.ui.round.round_show import RoundShow
from goose_arcade.ui.widgets.prompts import GOES_ON, draw_prompt, go_on_cap

DOUBLE_PRESS, LOOK_AT_IT = 0.5, 0.9  # seconds; the second once all are ticked


class ReadyShow(RoundShow):
    def __init__(self, session: Session, app: App) -> None:
        super().__init__(session, app)
        self._age = self._all_ready_for = 0.0

    def press(self, press: Press) -> bool:
        if press.control not in GOES_ON:
            return super().press(press)
        if self._age > DOUBLE_PRESS and not press.repeat:
            self._session.rehearse(on=False)
        return True

    def update(self, seconds: float, *, covered: bool) -> None:
        super().update(seconds, covered=covered)
        self._age += seconds
        self._all_ready_for += seconds * all(turn.done for turn in self._session.turns.values())
        if self._all_ready_for > LOOK_AT_IT:
            self._session.rehearse(on=False)

    def _draw_notice(self, canvas: Canvas) -> None:
        for seat, ask in self.asks.items():
            if ask.turn.done:
                canvas.picture("icons/check", self.layout.cards[seat].throw.centre, 130)
        if any(ask.covered for ask in self.asks.values()):
            super()._draw_notice(canvas)
            return
        card = Box.around(self.layout.board.centre, 920, 470)
        inside = card.inset(40, 28)
        canvas.panel("card", card)
        canvas.text(_("Try your button!"), inside.band(0, 100), TITLE + 20, RED, heading=True)
        canvas.text(self._how(), inside.band(104, 150), LARGE + 6)
        canvas.text(_("This one does not count."), inside.band(260, 60), LARGE, heading=True)
        draw_prompt(canvas, inside.band(-64, 56), go_on_cap(self._app.devices.last), _("Begin now"), BODY)

    def _how(self) -> str:
        people = [ask for ask in self.asks.values() if not ask.turn.method.computer]
        if all(ask.on_phone for ask in people):
            return _("Everybody, look at your phone!")
        if any(ask.turn.method.mode == "reels" and ask.turn.dice_count == 2 for ask in people):
            return _("Find your goose, and press your button twice: once for each reel!")
        return _("Find your goose, and press your button to throw!")
