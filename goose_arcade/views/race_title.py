"""Before each race of a cup: which one it is, over the board in that race's light."""

from goose_arcade.controls.press import Press
from goose_arcade.engine.race import CupRace, Race
from goose_arcade.language import _
from goose_arcade.render.box import Box
from goose_arcade.render.canvas import Canvas
from goose_arcade.render.theme import LARGE, RED, TITLE
from goose_arcade.ui.board.squares import draw_squares
from goose_arcade.ui.cup.daylight import draw_daylight
from goose_arcade.ui.screen import Screen

SECONDS = 2.2
CARD = Box(1360, 240, 480, 600)


class RaceTitle(Screen):
    scene = "title"

    def __init__(self, race: Race, cup_race: CupRace) -> None:
        super().__init__()
        self._race, self._cup_race = race, cup_race
        self.app.mixer.play("drumroll")

    def press(self, press: Press) -> None:
        """It goes by itself, so that the press that began the race cannot skip it by coming twice."""

    def on_update(self, delta_time: float) -> None:
        self.age += delta_time
        if self.age > SECONDS:
            self.navigator.back()

    def paint(self, canvas: Canvas) -> None:
        world, number, races = canvas.world(), self._cup_race.number, self._cup_race.races
        draw_daylight(world, self._race.rules, self._cup_race)
        draw_squares(world, self._race.rules)
        canvas.panel("card", CARD)
        canvas.picture("props/cup", CARD.at(0.5, 0.25), 250)
        words = _("Race {number} of {races}", number=number, races=races)
        canvas.text(words, CARD.band(272, 150).inset(24, 0), TITLE + 8, RED, heading=True)
        for race, box in enumerate(CARD.band(440, 70).inset(24, 0).row(races, 90, 0), 1):
            canvas.picture("pictures/one-race", box.centre, box.width, alpha=1 if race <= number else 0.25)
        if number == races:
            canvas.text(_("The last race!"), CARD.band(-88, 64).inset(24, 0), LARGE, heading=True)
