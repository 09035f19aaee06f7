"""The recap's chapters on the board: a quick replay of the race, and then its best moments."""

from goose_arcade.animation.easing import overshoot, part
from goose_arcade.animation.pose import Mood
from goose_arcade.animation.replay import Replay, Runner
from goose_arcade.animation.spiral import FEET, GOOSE_SIZE, Point
from goose_arcade.audio import Mixer
from goose_arcade.engine.moments import Highlight
from goose_arcade.engine.race import Race
from goose_arcade.engine.state import State
from goose_arcade.language import _
from goose_arcade.language.awards import moment_title
from goose_arcade.language.narration import headline, sentence
from goose_arcade.render.box import Box
from goose_arcade.render.canvas import Canvas
from goose_arcade.render.theme import INK, RED, TITLE
from goose_arcade.storage.settings import SettingsFile
from goose_arcade.ui.board.animated_board import AnimatedBoard
from goose_arcade.ui.players.cards import draw_standing, goose_picture

LARGER = 1.45  # than in play, for there is nothing else to read on the board
SHADE = 250  # behind a goose, to lift it off the board
CROWN = 84
TITLE_CARD = Box(190, 230, 1020, 420)
ANNOUNCED, AFTERGLOW = 1.8, 1.4  # seconds before a moment and after it


class RaceChapter:
    def __init__(self, race: Race, mixer: Mixer) -> None:
        self._race, self._mixer = race, mixer
        self._replay = Replay(race)
        self._time = 0.0

    @property
    def done(self) -> bool:
        return self._time >= self._replay.seconds

    @property
    def seat(self) -> int | None:
        """Whom the words are about."""
        return self._replay.leader(self._time)

    @property
    def words(self) -> str:
        if self.seat is None:
            return _("Neck and neck!") if self._replay.legs_run(self._time) >= 1 else _("And they're off!")
        name = self._race.players[self.seat].name
        return _("{name} wins!", name=name) if self._replay.won(self._time) else _("{name} leads!", name=name)

    def update(self, seconds: float) -> None:
        replay, before = self._replay, self._time
        self._time += seconds
        if replay.won(self._time) and not replay.won(before):
            self._mixer.play("cheer")
        elif self.seat not in (None, replay.leader(before)):
            self._mixer.play("crown")
        elif (leg := int(replay.legs_run(self._time))) > replay.legs_run(before):
            self._mixer.play(f"hop-{leg}")

    def draw(self, world: Canvas, canvas: Canvas) -> None:
        runners = self._replay.runners(self._time, reduced_motion=canvas.reduced_motion)
        for runner in runners:
            world.picture("props/glow", _middle(runner), SHADE, zoom=runner.size / GOOSE_SIZE, tint=INK)
        for runner in runners:
            mood: Mood = "gasp" if runner.gain < 0 else "hop" if runner.gain else "stand"
            if runner.seat == self.seat and self._replay.won(self._time):
                mood = "cheer"
            world.picture(
                goose_picture(self._race.players[runner.seat], mood),
                _middle(runner),
                GOOSE_SIZE * LARGER,
                zoom=runner.size / GOOSE_SIZE,
                stretch=(-1 if runner.left else 1, 1),
            )
        for runner in runners:
            if runner.seat == self.seat:
                head = _middle(runner).shifted(0, -runner.size * LARGER * 0.6)
                world.picture("props/crown", head._replace(y=max(head.y, CROWN / 2)), CROWN)


class MomentChapter:
    """A title card, and then the throw acted out as it was in play."""

    def __init__(self, race: Race, moment: Highlight, mixer: Mixer, settings: SettingsFile) -> None:
        self.board = AnimatedBoard(mixer, settings)
        self.seat = moment.seat
        self._race, self._moment = race, moment
        self._time = self._since_end = 0.0
        mixer.play(f"honk-{race.players[moment.seat].colour}")

    @property
    def done(self) -> bool:
        return self._since_end >= AFTERGLOW

    @property
    def words(self) -> str:
        step = self._moment.step
        event = (self._since_end and headline(step)) or step.events[0]
        return self.board.news(self._race) or sentence(self._race, step, event)

    def update(self, seconds: float) -> None:
        if self._time < ANNOUNCED <= self._time + seconds:
            self.board.perform(self._race, self._moment.step, rolled=False)
        self._time += seconds
        if self._time >= ANNOUNCED and not self.board.timeline:
            self._since_end += seconds
        self.board.update(seconds, self._race, self._state)

    def draw(self, world: Canvas, canvas: Canvas) -> None:
        self.board.draw(world, self._race, self._state, wide=canvas.reduced_motion)
        if self._time < ANNOUNCED:
            player, words = self._race.players[self.seat], TITLE_CARD.trimmed(390, 50, 40, 50)
            drop = 0 if canvas.reduced_motion else 60 * (1 - overshoot(part(self._time, 0, 0.35)))
            canvas.panel("card", TITLE_CARD)
            draw_standing(canvas, player, TITLE_CARD.at(0.21, 0.9), 290, "honk", drop)
            canvas.text(moment_title(self._moment.thrill), words.band(0, 230), 96, RED, heading=True)
            canvas.text(player.name, words.trimmed(top=230), TITLE, heading=True)

    @property
    def _state(self) -> State:
        return self._moment.step.before if self._time < ANNOUNCED else self._moment.step.after


def _middle(runner: Runner) -> Point:
    """Of its picture, which stays on the stage along the top of the track."""
    half = runner.size * LARGER * FEET
    return Point(runner.feet.x, max(half, runner.feet.y - half - runner.lift))
