"""A race on the board: its geese, and the move that is being acted out with its sounds and words."""

from goose_arcade.animation.choreography import LANDS_AT, Beat
from goose_arcade.animation.easing import part
from goose_arcade.animation.move import Move
from goose_arcade.animation.spiral import YARD
from goose_arcade.animation.standing_scenes import pay
from goose_arcade.audio import Mixer
from goose_arcade.engine import events as ev
from goose_arcade.engine.race import Race, Step
from goose_arcade.engine.state import State
from goose_arcade.language.narration import sentence
from goose_arcade.render.canvas import Canvas
from goose_arcade.storage.settings import SettingsFile
from goose_arcade.ui.board.flock import Flock

ANTE_SECONDS = 1.6


class AnimatedBoard:
    def __init__(self, mixer: Mixer, settings: SettingsFile) -> None:
        self.move: Move | None = None
        self._mixer, self._settings = mixer, settings
        self._flock = Flock()
        self._antes = 1.0  # how far they have flown

    @property
    def lively(self) -> bool:
        return self.move is not None or self._flock.shuffling or self._antes < 1

    def perform(self, race: Race, step: Step, *, rolled: bool = True) -> None:
        self.move = Move(race, step, self._settings.now.pace, rolled=rolled) if step.events else None

    def collect_antes(self) -> None:
        self._antes = 0
        self._mixer.play("coin")

    def showing(self, state: State) -> State:
        """The state to draw: that of the move, while it lasts."""
        return self.move.state if self.move else state

    def update(self, seconds: float, race: Race, state: State) -> None:
        self._antes = min(1, self._antes + seconds / ANTE_SECONDS)
        if move := self.move:
            was_rolling = self.rolled < LANDS_AT
            for beat in move.advance(seconds)[-2:]:
                self._sound(race, beat)
            if was_rolling and self.rolled >= LANDS_AT:
                self._mixer.play("dice-land")
        self._flock.update(seconds, self.showing(state), calm=self._settings.now.reduced_motion)

    @property
    def rolled(self) -> float:
        """How far the dice are through their roll."""
        return self.move.progress if self.move and self.move.beat.scene == "roll" else 1

    def news(self, race: Race) -> str | None:
        """The sentence for this moment. Tumbling dice keep their secret."""
        if self.move is None or self.rolled < LANDS_AT:
            return None
        return sentence(race, self.move.step, self.move.beat.event)

    def draw(self, canvas: Canvas, race: Race, state: State) -> None:
        self._flock.draw(canvas, race, self.showing(state), self.move, calm=self._settings.now.reduced_motion)
        self._draw_antes(canvas, race)

    def _draw_antes(self, canvas: Canvas, race: Race) -> None:
        for seat, feet in enumerate(YARD[: len(race.first.peons)]):
            sets_off = 0.5 * seat / len(race.players)
            if 0 < (flown := part(self._antes, sets_off, sets_off + 0.5)) < 1:
                coin = pay(feet, flown).props[0]
                canvas.picture(coin.picture, coin.at, coin.width)

    def _sound(self, race: Race, beat: Beat) -> None:
        if beat.sound:
            self._mixer.play(beat.sound)
        if isinstance(beat.event, ev.Pushed | ev.Freed):
            self._mixer.play(f"honk-{race.players[beat.event.by].colour}")
