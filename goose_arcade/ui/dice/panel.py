"""What the three dice modes have in common."""

from abc import ABC, abstractmethod
from random import Random

from goose_arcade.animation.choreography import LANDS_AT
from goose_arcade.animation.easing import arc, part
from goose_arcade.audio import Mixer
from goose_arcade.controls.press import Press
from goose_arcade.engine.rules import FACES, Dice
from goose_arcade.render.box import Box
from goose_arcade.render.canvas import Canvas
from goose_arcade.render.theme import GOLD, TITLE
from goose_arcade.storage.settings import SettingsFile
from goose_arcade.ui.dice.pips import PIP_STEP, PIPS
from goose_arcade.ui.layout import SIDE_INSIDE
from goose_arcade.ui.widgets.prompts import Cap

TRAY = SIDE_INSIDE.band(104, 322)
PROMPT = SIDE_INSIDE.band(428, 58).inset(24, 0)
DIE, APART = 180, 104


class ThrowPanel(ABC):
    """Shows one turn and makes its sounds. What a press does to the turn is up to the session."""

    def __init__(self, mixer: Mixer, settings: SettingsFile) -> None:
        self._mixer, self._settings = mixer, settings

    @property
    def lively(self) -> bool:
        return False

    def confirms(self, press: Press) -> bool:
        """Whether this is the player's press for the session. The panel deals with any other itself."""
        return press.command in ("confirm", "click")

    @abstractmethod
    def update(self, seconds: float) -> None: ...

    @abstractmethod
    def draw(self, canvas: Canvas, cap: Cap) -> None:
        """The cap is the button that the player should press."""

    def draw_thrown(self, canvas: Canvas, dice: Dice, rolled: float, hops: int) -> None:
        draw_dice(canvas, dice, 1 if self._settings.now.reduced_motion else rolled)
        draw_count(canvas, dice, hops)


def draw_dice(canvas: Canvas, dice: Dice, rolled: float = 1) -> None:
    """Two dice that tumble in and, a little before `rolled` reaches 1, lie still."""
    tumble = part(rolled, 0, LANDS_AT)
    if tumble == 1:
        draw_sum(canvas, dice, PROMPT.trimmed(top=-24))
    for side, face in zip((-1, 1), dice, strict=True):
        if tumble < 1:
            face = Random(side * int(tumble * 6) + face).choice(FACES)
        floor = TRAY.centre.shifted(side * (APART - 40 * (1 - tumble)), 6)
        lift = 70 * arc(tumble * 2 % 1) * (1 - tumble * 0.7)
        canvas.picture("props/shadow", floor.shifted(0, DIE * 0.46), DIE * 1.1)
        canvas.picture(f"dice/{face}", floor.shifted(0, -lift), DIE, angle=side * 450 * (1 - tumble) ** 2)


def draw_sum(canvas: Canvas, dice: Dice, box: Box) -> None:
    canvas.text(f"{dice[0]} + {dice[1]} = {sum(dice)}", box, TITLE - 8, heading=True)


def draw_count(canvas: Canvas, dice: Dice, hops: int) -> None:
    """One pip lights up for each hop, so that a child can count along."""
    pips = [
        TRAY.centre.shifted(side * APART + right * DIE * PIP_STEP, 6 + down * DIE * PIP_STEP)
        for side, face in zip((-1, 1), dice, strict=True)
        for right, down in PIPS[face]
    ]
    for pip in pips[:hops]:
        canvas.picture("props/bubble", pip, 38, tint=GOLD)
