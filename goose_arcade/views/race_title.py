"""Before a race: which one of its cup it is, and its twist, in a sentence and acted out on the board."""

from goose_arcade.animation.spiral import track_of
from goose_arcade.controls.press import Press
from goose_arcade.engine.lesson import lesson
from goose_arcade.engine.race import CupRace, Race
from goose_arcade.engine.rules import PRIZE_PICTURES, Prize
from goose_arcade.language import _
from goose_arcade.language.effects import twists
from goose_arcade.language.names import rule_text
from goose_arcade.render.box import Box
from goose_arcade.render.canvas import Canvas
from goose_arcade.render.theme import LARGE, RED, TITLE
from goose_arcade.ui.board.animated_board import AnimatedBoard
from goose_arcade.ui.board.squares import draw_squares
from goose_arcade.ui.cup.daylight import draw_daylight
from goose_arcade.ui.dice.egg import CRACK_SECONDS, draw_crack
from goose_arcade.ui.guard import Guard, Wait
from goose_arcade.ui.play_layout import BOARD_ROOM
from goose_arcade.ui.screen import Screen

SECONDS, AFTERGLOW = 2.2, 1.6  # with no twist, and after one has been acted
LOOK_FIRST = Wait(SECONDS, 1)
CARD, TALL_CARD = Box(1360, 240, 480, 600), Box(1360, 70, 480, 940)


class RaceTitle(Screen):
    scene = "title"

    def __init__(self, race: Race) -> None:
        super().__init__()
        self._race, self._lesson = race, lesson(race)
        self._board = AnimatedBoard(self.app.mixer, self.app.files.settings)
        self._guard, self._since_acted = Guard(0, LOOK_FIRST), 0.0
        if self._lesson:
            self._board.perform(self._lesson, *self._lesson.steps, rolled=False, silent=True)
        self.app.mixer.play("drumroll")
        self.app.mixer.play_music(track_of(race.rules).music)

    @property
    def lively(self) -> bool:
        return self._lesson is not None

    def title(self) -> str:
        return twists()[twist] if (twist := self._race.rules.twist) else ""

    def press(self, press: Press) -> None:
        """It also goes by itself. The press that began the race cannot skip it by coming twice."""
        if press.command in ("confirm", "click") and not self._guard.stops(press._replace(at=self.age)):
            self.navigator.back()

    def on_update(self, delta_time: float) -> None:
        self.age += delta_time
        if self._lesson:
            self._board.update(delta_time, self._lesson, self._lesson.state)
        self._since_acted += 0 if self._board.timeline else delta_time
        if self.age > SECONDS and self._since_acted > AFTERGLOW and not self.app.mixer.speech.busy:
            self.navigator.back()

    def paint(self, canvas: Canvas) -> None:
        world, race = canvas.world(), self._race
        draw_daylight(world, race)
        draw_squares(world, race.rules)
        if self._lesson:
            self._board.draw(world, self._lesson, self._lesson.state)
        if race.rules.twist:
            self._paint_twist(canvas, race.rules.twist)
        elif race.cup_race:
            canvas.panel("card", CARD)
            canvas.picture("props/cup", CARD.at(0.5, 0.25), 250)
            self._paint_progress(canvas, CARD.trimmed(24, 272, 24, 24), race.cup_race)

    def _paint_twist(self, canvas: Canvas, twist: Prize) -> None:
        inside, race = TALL_CARD.inset(24), self._race
        canvas.panel("card", TALL_CARD)
        canvas.text(rule_text(race.rules.name), inside.band(0, 140), TITLE + 4, RED, heading=True)
        canvas.picture(f"pictures/{PRIZE_PICTURES[twist]}", inside.band(140, 250).centre, 250)
        canvas.text(twists()[twist], inside.band(396, 290 if race.cup_race else 460), LARGE + 6, heading=True)
        if race.cup_race:
            self._paint_progress(canvas, inside.band(-200, 200), race.cup_race)
        if twist == "egg" and self._since_acted and not self.reduced_motion:
            draw_crack(canvas, BOARD_ROOM.centre, 400, min(0.8, self._since_acted / CRACK_SECONDS))

    def _paint_progress(self, canvas: Canvas, box: Box, cup: CupRace) -> None:
        words, flags, last = box.trimmed(bottom=140), box.band(-140, 84), box.band(-54, 54)
        title = _("Race {number} of {races}", number=cup.number, races=cup.races)
        canvas.text(title, words, min(TITLE + 8, round(words.height * 0.7)), RED, heading=True)
        for at, slot in enumerate(flags.row(cup.races, 90, 0)):
            tour = self._race.tour
            picture = f"board-{tour[at % len(tour)].board.name}" if tour else "one-race"
            canvas.picture(
                f"pictures/{picture}", slot.centre, slot.width, alpha=1 if at < cup.number else 0.3
            )
        if cup.number == cup.races:
            canvas.text(_("The last race!"), last, LARGE, heading=True)
