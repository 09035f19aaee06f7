"""In setup, a goose jumps when its phone joins, changes it or honks."""

from goose_arcade.animation.easing import arc
from goose_arcade.engine.players import Colour, Player
from goose_arcade.phones import Phones
from goose_arcade.render.box import Box
from goose_arcade.render.canvas import Canvas
from goose_arcade.ui.players.cards import draw_card

JUMP = 0.5  # seconds


class Arrivals:
    def __init__(self, phones: Phones) -> None:
        self._phones = phones
        self._jumps: dict[Colour, float] = {}  # seconds since each began

    @property
    def lively(self) -> bool:
        return bool(self._jumps)

    def update(self, seconds: float) -> None:
        going_on = {colour: age + seconds for colour, age in self._jumps.items() if age + seconds < JUMP}
        self._jumps = {player.colour: 0.0 for player in self._phones.arrivals} | going_on

    def draw_card(self, canvas: Canvas, box: Box, player: Player, *, focused: bool) -> None:
        """The player's card, with a phone in its corner if they have one."""
        age = self._jumps.get(player.colour)
        lift = 0 if age is None or canvas.reduced_motion else 44 * arc(age / JUMP)
        draw_card(canvas, box, player, mood="cheer" if focused or age is not None else "stand", lift=lift)
        if self._phones.phone_of(player):
            canvas.picture("icons/phone", box.at(0, 0).shifted(32, 40), 52)
