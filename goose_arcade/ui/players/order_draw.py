"""Drawing lots for the order of play: the cards whirl to their places, and each goose answers to its rank."""

from collections.abc import Sequence
from random import Random

from goose_arcade.animation.easing import arc, overshoot, part, smooth
from goose_arcade.animation.pose import Mood
from goose_arcade.audio import Mixer
from goose_arcade.engine.players import Player
from goose_arcade.language.names import ordinals
from goose_arcade.render.box import Box
from goose_arcade.render.canvas import Canvas
from goose_arcade.render.theme import GOLD, SMALL
from goose_arcade.ui.players.cards import draw_card

WHIRL = 0.9  # seconds
ROLL_CALL = 0.24  # for each player
JUMP = 0.4


class OrderDraw:
    def __init__(self, lineup: Sequence[Player], chance: Random, mixer: Mixer) -> None:
        self.order = chance.sample(lineup, len(lineup))
        self._mixer, self.lineup = mixer, lineup
        self._time = 0.0
        mixer.play("shuffle")

    @property
    def done(self) -> bool:
        return self._time > _called_at(len(self.order)) + JUMP

    def follow(self, lineup: Sequence[Player]) -> bool:
        """Keep the order through a change of name, goose or level. False if these are other people."""
        if same := [player.id for player in lineup] == [player.id for player in self.lineup]:
            self.order, self.lineup = [lineup[self.lineup.index(player)] for player in self.order], lineup
        return same

    def update(self, seconds: float) -> None:
        for place, player in enumerate(self.order):
            if self._time < _called_at(place) <= self._time + seconds:
                self._mixer.play(f"honk-{player.colour}")
        self._time += seconds

    def draw(self, canvas: Canvas, boxes: Sequence[Box]) -> None:
        whirled = canvas.moving(smooth(part(self._time, 0, WHIRL)))
        for place, player in enumerate(self.order):
            origin, box = boxes[self.lineup.index(player)], boxes[place]
            swing = 70 * arc(whirled) * (1 if place % 2 else -1)
            box = Box.around(
                origin.centre.towards(box.centre, whirled).shifted(0, swing), box.width, box.height
            )
            called = part(self._time, _called_at(place), _called_at(place) + JUMP)
            mood: Mood = "cheer" if 0 < called < 1 or (called and not place) else "stand"
            draw_card(canvas, box, player, mood=mood, lift=canvas.moving(40 * arc(called), 0))
            if called:
                rosette = box.at(0, 0).shifted(42, 34)
                canvas.picture("props/bubble", rosette, 88, zoom=canvas.moving(overshoot(called)), tint=GOLD)
                canvas.text(ordinals()[place], Box.around(rosette, 66, 36), SMALL + 4, heading=True)


def _called_at(place: int) -> float:
    return WHIRL + place * ROLL_CALL
