"""Before the first round: one player after another presses the button that is to be theirs."""

from collections.abc import Sequence

from goose_arcade.controls.claims import button_in, device_of
from goose_arcade.controls.press import KEYBOARD, MOUSE, Press
from goose_arcade.engine.players import Player
from goose_arcade.language import _
from goose_arcade.render.box import Box
from goose_arcade.render.canvas import Canvas
from goose_arcade.render.theme import BODY, CREAM, GOLD, SAFE, SMALL, TITLE
from goose_arcade.ui.players.cards import draw_standing, goose_picture, pale
from goose_arcade.ui.screen import Screen
from goose_arcade.ui.turn.thrower import draw_name
from goose_arcade.ui.widgets.prompts import (
    GOES_ON,
    cap_for,
    claim_name,
    draw_cap,
    draw_prompt,
    go_on_cap,
)

HEADLINE = SAFE.band(0, 110)
CHOICES = Box(1060, 200, 764, 470)
PLAYERS = SAFE.band(690, 210)
FOOT = SAFE.band(-56, 56)
DOUBLE_PRESS = 0.4  # seconds in which one button goes to nobody else
LOOK_AT_IT = 1.0  # seconds, once all have one


class HandOut(Screen):
    scene = "buttons"

    def __init__(self, players: Sequence[Player]) -> None:
        super().__init__()
        self._players = players
        self._given: list[str] = []
        self._last_given = self.app.clock()
        self._done_at = 0.0

    @property
    def asked(self) -> Player | None:
        return next(iter(self._players[len(self._given) :]), None)

    def title(self) -> str:
        return f"{_('Everybody press your button')}: {self.asked.name}" if self.asked else ""

    def press(self, press: Press) -> None:
        button = button_in(press)
        if button and (player := self.asked):
            # At first that is any button: the press that began the game may come twice.
            again = button in (self._given[-1:] or [button])
            if not again or press.at > self._last_given + DOUBLE_PRESS:
                self._given.append(button)
                self._last_given, self._done_at = press.at, self.age
                self.app.mixer.play(f"honk-{player.colour}")
        elif press.control in GOES_ON and press.at > self._last_given + DOUBLE_PRESS:
            self._finish()
        elif not button and press.command in ("back", "erase") and self._given:
            self._given.pop()
            self.app.mixer.play("back")

    def on_update(self, delta_time: float) -> None:
        self.age += delta_time
        on_phones = all(map(self.app.phones.has_phone, self._players))  # as they come back to a resumed game
        if on_phones or (not self.asked and self.age > self._done_at + LOOK_AT_IT):
            self._finish()

    def paint(self, canvas: Canvas) -> None:
        canvas.text(_("Everybody press your button"), HEADLINE, TITLE + 24, GOLD, heading=True, outlined=True)
        player = self.asked or self._players[-1]
        feet = Box(96, 0, 964, 560).at(0.5, 1)
        canvas.picture("props/rays", feet.shifted(0, -190), 620, tint=pale(player, 0.3))
        draw_standing(canvas, player, feet, 380, "stand" if self.asked else "cheer")
        draw_name(canvas, player, feet.shifted(0, 56))
        self._paint_choices(canvas)
        for place, (one, box) in enumerate(
            zip(self._players, PLAYERS.row(len(self._players), 200, 4), strict=True)
        ):
            canvas.panel("card", box, tint=GOLD if one == self.asked else pale(one, 0.62))
            given = place < len(self._given)
            canvas.picture(goose_picture(one, "cheer" if given else "stand"), box.at(0.5, 0.33), 120)
            if given:
                self._paint_button(canvas, box.inset(12).band(-76, 76), self._given[place])
            elif one == self.asked:
                canvas.picture("props/question", box.at(0.5, 0.78), 64)
        canvas.panel("dark", FOOT.inset(340, -8))
        skip = go_on_cap(self.app.devices.last)
        draw_prompt(canvas, FOOT.inset(370, 4), skip, _("The others share one button"), SMALL + 4, CREAM)

    def _paint_button(self, canvas: Canvas, box: Box, button: str) -> None:
        """The button and, under it, which pad it is on."""
        pad = "" if device_of(button) in (KEYBOARD, MOUSE) else claim_name(button)
        cap = cap_for("confirm", button, self.app.settings)
        draw_cap(canvas, box.trimmed(bottom=30 if pad else 0), cap, widest=box.width + 6)
        canvas.text(pad, box.band(-30, 30), SMALL)

    def _paint_choices(self, canvas: Canvas) -> None:
        canvas.panel("card", CHOICES)
        choices = (
            ("icons/keyboard", _("Any letter key")),
            ("icons/pad", _("Four to a pad: L, R, the arrows or the round buttons")),
            ("icons/mouse", _("The mouse")),
            ("icons/people", _("Or share someone's button")),
        )
        for (icon, words), row in zip(choices, CHOICES.inset(40, 30).stack(len(choices), 110), strict=True):
            canvas.picture(icon, row.column(0, 90).centre, 88)
            canvas.text(words, row.trimmed(left=116), BODY + 6, align="left")

    def _finish(self) -> None:
        for place, player in enumerate(self._players):
            self.app.devices.claims.give(player, self._given[place] if place < len(self._given) else None)
        self.navigator.back()
