"""After the race: the podium, the awards, and what to do next."""

from goose_arcade.language import _
from goose_arcade.language.catalogue import language
from goose_arcade.render.box import Box
from goose_arcade.render.canvas import Canvas
from goose_arcade.render.theme import BODY
from goose_arcade.session import Session
from goose_arcade.ui.results.awards import Ceremony
from goose_arcade.ui.results.celebration import LEFT, RIGHT, Celebration
from goose_arcade.ui.results.podium import Podium
from goose_arcade.ui.widgets import Button, Widget

AWARD = Box(390, 790, 1140, 128)


class Results(Celebration):
    party_lasts = 5.0

    def __init__(self, session: Session) -> None:
        super().__init__(session)
        self._lay_out()
        if not session.race.state.draw:
            self.app.mixer.play("cheer")

    @property
    def lively(self) -> bool:
        return not self.reduced_motion and (super().lively or self._ceremony.arrived < 1)

    def refresh(self) -> None:
        super().refresh()
        race = self.session.race
        if not race.cup_race:
            self.session.end()  # Undo or playing on saves it again.
        if race.state.over and (race.steps, race.players, language()) != self._laid_out_for:
            self._lay_out()

    def on_update(self, delta_time: float) -> None:
        self._ceremony.update(delta_time)
        super().on_update(delta_time)
        if self.age > self.party_lasts / 2 and not self.app.demo:
            self.app.mixer.play_music("menu")

    def buttons(self) -> list[Widget]:
        places_left = self.session.can_play_on
        new, on = LEFT.row(2, gap=14)
        recap, more = RIGHT.row(2, gap=14)
        onward = ("again", _("Play again"), "icons/play")
        if self._race.cup_race:
            onward = ("points", _("Points"), "icons/trophy")
        main, *others = self.usual_buttons(*onward, more, new if places_left else LEFT)
        if places_left:
            others.append(
                Button("on", on, self._play_on, _("Play on for places"), "icons/medal", size=BODY - 4)
            )
        story = self.opens(self.screens.recap, self.session.race)
        return [main, Button("recap", recap, story, _("Recap"), "icons/history"), *others]

    def go_on(self) -> None:
        if self._race.cup_race:
            self.navigator.swap(self.screens.cup_table(self.session))
        else:
            super().go_on()

    def paint(self, canvas: Canvas) -> None:
        self._podium.draw(canvas, self.party, self._ceremony.seat)
        self._ceremony.draw(canvas, AWARD)

    def _lay_out(self) -> None:
        self._race = self.session.race
        self._laid_out_for = self._race.steps, self._race.players, language()
        self._ceremony = Ceremony(self.session, self.app.mixer.play)
        self._podium = Podium(self._race, self._ceremony.awards)

    def _play_on(self) -> None:
        self.session.play_on()
        self.navigator.back()
