"""One player's card in a round: their goose, name and button, and their dice or reels."""

from random import Random

from goose_arcade.animation.easing import arc, part
from goose_arcade.animation.pose import Mood
from goose_arcade.audio import Mixer
from goose_arcade.engine.players import Player
from goose_arcade.engine.rules import FACES, Dice, Rules
from goose_arcade.engine.state import Peon
from goose_arcade.engine.turns import COUNTDOWN, ManualTurn, ReelTurn, Turn, Verdict
from goose_arcade.language import _
from goose_arcade.render.box import Box
from goose_arcade.render.canvas import Canvas
from goose_arcade.render.theme import BODY, CREAM, GOLD, INK, RED, SAFE, SMALL
from goose_arcade.storage.settings import SettingsFile
from goose_arcade.ui.dice.automatic import draw_unthrown
from goose_arcade.ui.dice.outlook import draw_prospect, worth_telling
from goose_arcade.ui.dice.reel_machine import ReelMachine
from goose_arcade.ui.dice.reels import verdicts
from goose_arcade.ui.players.cards import goose_picture
from goose_arcade.ui.round.layout import CardPlaces
from goose_arcade.ui.round.tapped_dice import TappedDice
from goose_arcade.ui.turn.thrower import pale
from goose_arcade.ui.widgets.prompts import Cap, draw_cap, draw_prompt

TUMBLE = 0.4  # seconds
FACES_HINTED = 3  # the best of them, and any bad ones while there is room


def draw_player(
    canvas: Canvas, places: CardPlaces, player: Player, mood: Mood, *, gold: bool = False
) -> None:
    canvas.panel("card", places.whole, tint=GOLD if gold else pale(player, 0.62))
    canvas.text(player.name, places.name.trimmed(right=56), BODY + 8, align="left", heading=True)
    canvas.picture(
        goose_picture(player, mood), places.goose.centre, min(256, round(places.goose.width * 1.25))
    )


def draw_button(canvas: Canvas, box: Box, cap: Cap, pad: str) -> None:
    """The button and, under it, which pad it is on."""
    box = box.trimmed(bottom=max(0, box.bottom - SAFE.bottom))
    draw_cap(canvas, box.trimmed(bottom=30 if pad else 0), cap, widest=box.width + 6)
    canvas.text(pad, box.band(-30, 30), SMALL)


def _draw_need(canvas: Canvas, places: CardPlaces, box: Box, words: str, dice: Dice) -> None:
    pips = box.column(-len(dice) * box.height, len(dice) * box.height)
    canvas.text(words, box.trimmed(right=pips.width), BODY + 4, heading=True)
    for face, slot in zip(dice, pips.row(len(dice), gap=0), strict=True):
        canvas.picture(f"dice/{face}", slot.centre, round(places.hints.height * 0.9))


class Card:
    def __init__(self, turn: Turn | None, rules: Rules, mixer: Mixer, settings: SettingsFile) -> None:
        """With no turn, the player has thrown already or sits this round out."""
        self.turn = turn
        self.machine = (
            ReelMachine(turn.reels, mixer, settings, ticks=False) if isinstance(turn, ReelTurn) else None
        )
        self.tapped = TappedDice(turn) if isinstance(turn, ManualTurn) else None
        self.dice: Dice | None = None  # once they are declared
        self.on_phone = False
        self.honk = 0.0  # seconds to go
        self._rules, self._settings = rules, settings
        self._verdicts: list[Verdict | None] = []
        self._since_thrown = 0.0 if turn else TUMBLE

    @property
    def lively(self) -> bool:
        spins = self.machine is not None and self.machine.lively
        return spins or self.honk > 0 or (self.dice is not None and self._since_thrown < TUMBLE)

    def update(self, seconds: float) -> None:
        self.honk = max(0, self.honk - seconds)
        self._since_thrown += seconds if self.dice else 0
        if self.tapped:
            self.tapped.update(seconds)
        if self.machine and isinstance(self.turn, ReelTurn):
            self.machine.on_phone = self.on_phone
            self.machine.update(seconds)
            stops = sum(reel.stop is not None for reel in self.turn.reels.pair)
            self._verdicts += map(self.turn.verdict, range(len(self._verdicts), stops))

    def draw(self, canvas: Canvas, places: CardPlaces, player: Player, peon: Peon) -> None:
        sits_out, turn = not (self.turn or self.dice), self.turn
        mood: Mood = "honk" if self.honk else "sleep" if sits_out else "cheer" if self.dice else "stand"
        needed = turn.needed if turn and not self.dice else None
        draw_player(canvas, places, player, mood, gold=bool(needed))
        if turn and turn.method.handicapped:
            canvas.picture("pictures/cup", places.goose.at(0.1, 0.2), 56)
        square = places.name.column(-54, 54)
        if peon.square:
            canvas.picture("props/chip", square.centre, 58)
            canvas.text(str(peon.square), square.inset(4, 0), BODY - 2)
        else:
            canvas.picture("pictures/start", square.centre, 50)
        if sits_out:
            canvas.picture("icons/lock" if peon.held else "icons/hourglass", places.throw.centre, 96)
        hints = places.hints.trimmed(right=8, bottom=max(0, places.hints.bottom - SAFE.bottom))
        if self.dice:
            verdict = verdicts()[last] if self._verdicts and (last := self._verdicts[-1]) else ""
            draw_prompt(canvas, hints, Cap(icon="icons/check"), verdict, BODY + 2)
        elif turn and turn.escape:
            canvas.picture("icons/lock", places.goose.at(0.85, 0.75), 56)
            _draw_need(canvas, places, hints, _("Out with a {face}!", face=turn.escape), (turn.escape,))
        elif needed:
            _draw_need(canvas, places, hints, _("Needs {total}!", total=sum(needed)), needed)
        elif self.tapped and not self.on_phone:
            canvas.text(_("One tap for each pip"), hints, SMALL)
        elif isinstance(turn, ReelTurn) and self._settings.now.hints:
            self._draw_hints(canvas, places.hints, turn)
        box = places.throw
        if self.machine:
            self.machine.draw(canvas, box)
        elif self.dice or self.tapped:
            self._draw_dice(canvas, box)
        elif self.turn:
            draw_unthrown(canvas, box, self.turn.dice_count)
        if self.turn and not self.dice:
            self._draw_clock(canvas, box, self.turn)

    def _draw_dice(self, canvas: Canvas, box: Box) -> None:
        faces = self.dice or (self.tapped.faces if self.tapped else ())
        still = self.tapped or self._settings.now.reduced_motion
        tumble = 1 if still else part(self._since_thrown, 0, TUMBLE)
        count = self.turn.dice_count if self.turn else len(faces)
        for index, slot in enumerate(box.row(count, (box.width - 4) / 2, 4)):
            if index >= len(faces):
                canvas.picture("props/question", slot.centre, 96, alpha=1 if index == len(faces) else 0.25)
                continue
            face = faces[index] if tumble == 1 else Random(index + int(tumble * 5)).choice(FACES)
            at, angle = slot.centre.shifted(0, -24 * arc(tumble)), (index - 0.5) * 500 * (1 - tumble) ** 2
            canvas.picture(f"dice/{face}", at, round(slot.width), angle=angle)

    def _draw_clock(self, canvas: Canvas, box: Box, turn: Turn) -> None:
        """An hourglass while a shared button is someone else's, and the last seconds as they run out."""
        corner = box.at(0, 0).shifted(-6, 30)
        if turn.queued:
            canvas.picture("props/bubble", corner, 60, tint=CREAM)
            canvas.picture("icons/hourglass", corner, 44)
        elif (left := turn.seconds_left) is not None and left < COUNTDOWN - 1 and not turn.method.computer:
            canvas.picture("props/bubble", corner, 60, tint=CREAM)
            canvas.text(
                str(int(left) + 1),
                Box.around(corner, 44, 44),
                BODY + 8,
                RED if left < 1 else INK,
                heading=True,
            )

    def _draw_hints(self, canvas: Canvas, box: Box, turn: ReelTurn) -> None:
        told = [(face, way) for face, way in worth_telling(turn).items() if way.luck != "plain"]
        told = sorted(told, key=lambda pair: pair[1].turns_to_go)[:FACES_HINTED]
        for (face, way), cell in zip(told, box.row(len(told), box.height * 2.1, 2), strict=True):
            die, picture = cell.row(2, gap=0)
            canvas.picture(f"dice/{face}", die.centre, round(box.height * 0.9))
            draw_prospect(canvas, picture, self._rules, way)
