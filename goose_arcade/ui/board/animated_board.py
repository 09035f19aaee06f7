"""A race on the board: its geese, and the move that is being acted out with its sounds."""

from goose_arcade.animation.easing import part
from goose_arcade.animation.move import Move
from goose_arcade.animation.spiral import YARD, Point
from goose_arcade.animation.standing_scenes import pay
from goose_arcade.audio import Mixer
from goose_arcade.engine import events as ev
from goose_arcade.engine.race import Race, Step
from goose_arcade.engine.state import State
from goose_arcade.render.canvas import Canvas
from goose_arcade.storage.settings import SettingsFile
from goose_arcade.ui.board.commentary import commentary
from goose_arcade.ui.board.flock import Flock, Moment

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

    def moment(self, state: State) -> Moment:
        """What to draw: the move while it lasts, and otherwise this state."""
        if not (move := self.move):
            return Moment(state, state.leader, {}, up=state.turn)
        seat = move.beat.seat
        if seat is None or move.beat.scene in ("roll", "read"):
            return Moment(move.state, move.leader, {}, move, seat)
        return Moment(move.state, move.leader, {seat: move}, move)

    def feet(self, seat: int) -> Point | None:
        return self._flock.feet(seat)

    def update(self, seconds: float, race: Race, state: State) -> None:
        self._antes = min(1, self._antes + seconds / ANTE_SECONDS)
        if move := self.move:
            tumbling = move.tumble < 1
            for beat in move.advance(seconds)[-2:]:
                if beat.sound:
                    self._mixer.play(beat.sound)
                if beat.scene == "finish":
                    self._mixer.play_music(None)
                    self._mixer.play("cheer")
                if isinstance(beat.event, ev.Pushed | ev.Freed) and beat.scene not in ("react", "crown"):
                    self._mixer.play(f"honk-{race.players[beat.event.by].colour}")
            if tumbling and move.tumble == 1:
                self._mixer.play("dice-land")
        self._flock.update(seconds, race, self.moment(state), calm=self._settings.now.reduced_motion)

    def news(self, race: Race) -> str | None:
        """The words for this moment of the move."""
        return commentary(race, self.move) if self.move else None

    def draw(self, canvas: Canvas, race: Race, state: State, *, wide: bool = True) -> None:
        self._flock.draw(canvas, race, self.moment(state), calm=self._settings.now.reduced_motion, wide=wide)
        for seat, feet in enumerate(YARD[: len(race.first.peons)]):
            sets_off = 0.5 * seat / len(race.players)
            if 0 < (flown := part(self._antes, sets_off, sets_off + 0.5)) < 1:
                coin = pay(feet, flown).props[0]
                canvas.picture(coin.picture, coin.at, coin.width)
