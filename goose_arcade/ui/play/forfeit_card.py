"""A forfeit, shown large until somebody says that it is done."""

from math import inf

from goose_arcade.animation.easing import overshoot, part
from goose_arcade.controls.claims import Claims
from goose_arcade.controls.press import Press
from goose_arcade.engine.events import Forfeit
from goose_arcade.engine.race import Race
from goose_arcade.language import _
from goose_arcade.language.names import rule_text
from goose_arcade.render.box import Box
from goose_arcade.render.canvas import Canvas
from goose_arcade.render.theme import GOLD, INK, LARGE, RED, TITLE
from goose_arcade.ui.players.cards import goose_picture
from goose_arcade.ui.turn.thrower import draw_name, pale
from goose_arcade.ui.widgets.prompts import Cap, draw_prompt

# Seconds.
LOOK_FIRST = 1.5  # before any press counts
QUIET = 1.2  # for which a button must have been left alone, so that steady tapping never counts
COMPUTER_STAYS, A_CHARACTER = 3.0, 0.05
POPS_UP = 0.35

CARD = Box(130, 130, 1660, 820)
GOOSE = CARD.at(0.19, 0.42)
RIGHT = CARD.trimmed(620, 36, 50, 30)
WORDS = RIGHT.trimmed(top=100, bottom=100)
LARGEST_TEXT = 110
DIMMED = 0.6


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
        self._opens = now + LOOK_FIRST
        self._tapped: dict[str, float] = {}  # by button, when it was last pressed

    def is_ready(self, now: float) -> bool:
        """Whether any press that is meant for it would count."""
        return now >= max(self._opens, QUIET + max(self._tapped.values(), default=-inf))

    def press(self, press: Press, claims: Claims) -> bool:
        """Say whether the press was meant for the card. If its player has a button, the others' only honk."""
        if any(claims.owns(other, press) for other in self._others) and not claims.owns(self.player, press):
            meant = claims.in_force(self.player) is None
        else:
            meant = claims.owns(self.player, press) or press.command in ("confirm", "click")
        if meant:
            button = f"{press.device}/{press.control}"
            self.done |= press.at >= max(self._opens, self._tapped.get(button, -inf) + QUIET)
            self._tapped[button] = press.at
        return meant

    def update(self, seconds: float) -> None:
        """A computer player's forfeit goes by itself, once there has been time to read it."""
        self._age += seconds
        if self.player.computer and self._age >= COMPUTER_STAYS + A_CHARACTER * len(self.forfeit.text):
            self.done = True

    def draw(self, canvas: Canvas, cap: Cap, now: float, *, calm: bool) -> None:
        corner, far = canvas.fit.point(0, 0), canvas.fit.point(canvas.fit.width, canvas.fit.height)
        canvas.fill(Box(*corner, far.x - corner.x, far.y - corner.y), INK, DIMMED)
        canvas.panel("card", CARD, tint=pale(self.player, 0.62))
        canvas.text(_("A forfeit!"), RIGHT.band(0, 90), TITLE + 12, RED, heading=True)
        canvas.panel("field", WORDS)
        canvas.text(rule_text(self.forfeit.text), WORDS.inset(36, 24), LARGEST_TEXT, heading=True)
        canvas.picture("props/rays", GOOSE, 420, zoom=1.35, tint=GOLD)
        zoom = 1 if calm else overshoot(part(self._age, 0, POPS_UP))
        canvas.picture(goose_picture(self.player, "cheer"), GOOSE, 430, zoom=zoom)
        draw_name(canvas, self.player, GOOSE.shifted(0, 280))
        if self.player.computer:
            draw_prompt(
                canvas, RIGHT.band(-84, 76), Cap(icon="icons/robot"), _("The computer honks instead"), LARGE
            )
        elif self.is_ready(now):
            draw_prompt(canvas, RIGHT.band(-84, 76), cap, _("Done!"), LARGE)
