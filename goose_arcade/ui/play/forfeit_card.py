"""A forfeit, shown large until somebody says that it is done."""

from goose_arcade.animation.easing import overshoot, part
from goose_arcade.controls.claims import Claims
from goose_arcade.controls.press import Press
from goose_arcade.engine.events import Forfeit
from goose_arcade.engine.race import Race
from goose_arcade.language import _
from goose_arcade.language.names import rule_text
from goose_arcade.render.box import Box
from goose_arcade.render.canvas import Canvas
from goose_arcade.render.theme import GOLD, LARGE, RED, TITLE
from goose_arcade.ui.guard import Guard, Wait
from goose_arcade.ui.players.cards import goose_picture, pale
from goose_arcade.ui.turn.thrower import draw_name
from goose_arcade.ui.widgets.prompts import Cap, draw_prompt

LOOK_FIRST = Wait(1.5, 1.2)
# Seconds.
COMPUTER_STAYS, A_CHARACTER = 3.0, 0.05
POPS_UP = 0.35

CARD = Box(130, 130, 1660, 820)
GOOSE = CARD.at(0.19, 0.42)
RIGHT = CARD.trimmed(620, 36, 50, 30)
WORDS = RIGHT.trimmed(top=100, bottom=100)
LARGEST_TEXT = 110


class ForfeitCard:
    def __init__(self, forfeit: Forfeit, race: Race, now: float) -> None:
        self.forfeit, self.player = forfeit, race.players[forfeit.seat]
        self.done = False
        self._others = [player for player in race.present if player != self.player]
        self._age = 0.0
        self.hand_over(now)

    @property
    def lively(self) -> bool:
        return self._age < POPS_UP

    def hand_over(self, now: float) -> None:
        """Ignore presses that were still meant for what came before."""
        self.guard = Guard(now, LOOK_FIRST)

    def press(self, press: Press, claims: Claims) -> bool:
        """Say whether the press was meant for the card. If its player has a button, the others' only honk."""
        if any(claims.owns(other, press) for other in self._others) and not claims.owns(self.player, press):
            meant = claims.in_force(self.player) is None
        else:
            meant = claims.owns(self.player, press) or press.command in ("confirm", "click")
        self.done |= meant and not self.guard.stops(press)
        return meant

    def update(self, seconds: float) -> None:
        """A computer player's forfeit goes by itself, once there has been time to read it."""
        self._age += seconds
        if self.player.computer and self._age >= COMPUTER_STAYS + A_CHARACTER * len(self.forfeit.text):
            self.done = True

    def draw(self, canvas: Canvas, cap: Cap, now: float) -> None:
        canvas.dim()
        canvas.panel("card", CARD, tint=pale(self.player, 0.62))
        canvas.text(_("A forfeit!"), RIGHT.band(0, 90), TITLE + 12, RED, heading=True)
        canvas.panel("field", WORDS)
        canvas.text(rule_text(self.forfeit.text), WORDS.inset(36, 24), LARGEST_TEXT, heading=True)
        canvas.picture("props/rays", GOOSE, 420, zoom=1.35, tint=GOLD)
        zoom = canvas.moving(overshoot(part(self._age, 0, POPS_UP)))
        canvas.picture(goose_picture(self.player, "cheer"), GOOSE, 430, zoom=zoom)
        draw_name(canvas, self.player, GOOSE.shifted(0, 280))
        if self.player.computer:
            draw_prompt(canvas, RIGHT.band(-84, 76), cap, _("The computer honks instead"), LARGE)
        elif self.guard.is_open(now):
            draw_prompt(canvas, RIGHT.band(-84, 76), cap, _("Done!"), LARGE)
