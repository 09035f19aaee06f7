"""A race on the board: its geese, and the moves that are being acted out with their sounds."""

from goose_arcade.animation.choreography import Beat
from goose_arcade.animation.easing import part
from goose_arcade.animation.move import Move
from goose_arcade.animation.spiral import Point, track_of
from goose_arcade.animation.standing_scenes import pay
from goose_arcade.animation.timeline import Timeline
from goose_arcade.audio import Mixer
from goose_arcade.engine import events as ev
from goose_arcade.engine.race import Race, Step
from goose_arcade.engine.state import State
from goose_arcade.render.canvas import Canvas
from goose_arcade.session.options import is_for_little_ones, pace_of
from goose_arcade.storage.settings import SettingsFile
from goose_arcade.ui.board.commentary import commentary
from goose_arcade.ui.board.flock import Flock, Moment
from goose_arcade.ui.board.lines import line_for

ANTE_SECONDS, HONK_SECONDS = 1.6, 1.0
SOUNDS_A_FRAME = 2
A_HAIR = 0.001  # seconds


class AnimatedBoard:
    def __init__(self, mixer: Mixer, settings: SettingsFile) -> None:
        self.timeline: Timeline | None = None  # until it is over
        self._mixer, self._settings = mixer, settings
        self._flock = Flock()
        self._lines: dict[int, str] = {}  # by the beat's id
        self._waits = False  # whether a beat lasts until its line has been said
        self._antes = 1.0  # how far they have flown
        self._honks: dict[int, float] = {}  # by seat, how far each has come

    @property
    def lively(self) -> bool:
        return bool(self.timeline or self._honks) or self._flock.shuffling or self._antes < 1

    @property
    def move(self) -> Move | None:
        """The move that all are watching, if there is one."""
        return self.timeline.watched if self.timeline else None

    def perform(
        self, race: Race, *steps: Step, rolled: bool = True, alone: bool = True, silent: bool = False
    ) -> None:
        """Act out these steps, with no voice if they are `silent`. `Timeline` explains the rest."""
        steps = tuple(step for step in steps if step.events)
        pace, speech = pace_of(self._settings, race), self._mixer.speech
        self._waits, speaks = is_for_little_ones(race), speech.on and not silent
        counted = (self._waits or speaks) and pace != "fast" and not race.together
        self.timeline = (
            Timeline(race, steps, pace, rolled=rolled, alone=alone, counted=counted) if steps else None
        )
        self._lines = {
            id(beat): line_for(race, move.step, beat, counts=counted, waited_for=self._waits)
            for move in (self.timeline.moves if self.timeline and speaks else ())
            for beat in move.beats
        }
        if not self._waits:
            speech.hush()
        speech.prepare(self._lines.values())

    def stop(self) -> None:
        """Cut the moves short, and the voice with them."""
        self.timeline = None
        self._mixer.speech.hush()

    def collect_antes(self) -> None:
        self._antes = 0
        self._mixer.play("coin")

    def honk(self, seat: int) -> None:
        self._honks[seat] = 0

    def moment(self, state: State) -> Moment:
        """What to draw: the timeline while it lasts, and otherwise this state."""
        if not (timeline := self.timeline):
            waiting = state.turn if len(state.to_move) == 1 else None
            return Moment(state, state.leader, {}, up=waiting, honks=self._honks)
        acting, up = {}, None
        for move in timeline.under_way:
            if move.beat.scene in ("roll", "read"):
                up = move.beat.seat
            elif move.beat.seat is not None:
                acting[move.beat.seat] = move
        return Moment(timeline.state, timeline.leader, acting, timeline.watched, up, self._honks)

    def feet(self, seat: int) -> Point | None:
        return self._flock.feet(seat)

    def update(self, seconds: float, race: Race, state: State) -> None:
        self._antes = min(1, self._antes + seconds / ANTE_SECONDS)
        self._honks = {seat: at + seconds / HONK_SECONDS for seat, at in self._honks.items() if at < 1}
        if timeline := self.timeline:
            tumbling = [move for move in timeline.under_way if move.tumble < 1]
            held = self._waits and self._mixer.speech.busy
            for beat in timeline.advance(
                min(seconds, max(0, timeline.left_of_the_beat - A_HAIR)) if held else seconds
            )[-SOUNDS_A_FRAME:]:
                self._sound(race, beat)
            if any(move.tumble == 1 for move in tumbling):
                self._mixer.play("dice-land")
            if timeline.done:
                self.timeline = None
        self._flock.update(
            seconds, race, self.moment(state), reduced_motion=self._settings.now.reduced_motion
        )

    def news(self, race: Race) -> str | None:
        """The words for this moment of the move."""
        return commentary(race, self.move) if self.move else None

    def draw(self, canvas: Canvas, race: Race, state: State, *, wide: bool = True) -> None:
        self._flock.draw(canvas, race, self.moment(state), wide=wide)
        for seat, feet in enumerate(track_of(race.rules).yard[: len(race.first.peons)]):
            sets_off = 0.5 * seat / len(race.players)
            if 0 < (flown := part(self._antes, sets_off, sets_off + 0.5)) < 1:
                coin = pay(feet, flown).props[0]
                canvas.picture(coin.picture, coin.at, coin.width)

    def _sound(self, race: Race, beat: Beat) -> None:
        if line := self._lines.get(id(beat)):
            self._mixer.speech.say(line, waited_for=self._waits)
        # In a flock only the newest goose counts its hops aloud.
        newest = self.timeline.under_way[-1:] if self.timeline else []
        if beat.sound and (beat.scene != "hop" or any(beat in move.beats for move in newest)):
            self._mixer.play(beat.sound)
        if beat.scene == "finish":
            if not race.rules.everyone_finishes:
                self._mixer.play_music(None)
            self._mixer.play("cheer")
            self._mixer.play(f"honk-{race.players[beat.seat or 0].colour}")
        if isinstance(beat.event, ev.Pushed | ev.Freed) and beat.scene not in ("react", "crown", "washed"):
            self._mixer.play(f"honk-{race.players[beat.event.by].colour}")
