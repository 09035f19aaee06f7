"""After the race: the podium, the awards, and what to do next."""

from goose_arcade.animation.easing import part
from goose_arcade.language import _
from goose_arcade.language.catalogue import language
from goose_arcade.render.box import Box
from goose_arcade.render.canvas import Canvas
from goose_arcade.render.theme import BODY, LARGE
from goose_arcade.session import Session
from goose_arcade.ui.results.awards import Ceremony
from goose_arcade.ui.results.celebration import LEFT, ONWARD, RIGHT, Celebration
from goose_arcade.ui.results.podium import Podium
from goose_arcade.ui.widgets import Button, Widget

PARTY = 5.0  # seconds of jumping and confetti
AWARD = Box(390, 790, 1140, 128)


class Results(Celebration):
    def __init__(self, session: Session) -> None:
        super().__init__(session)
        self._lay_out()
        if not session.race.state.draw:
            self.app.mixer.play("cheer")

    @property
    def lively(self) -> bool:
        return not self.reduced_motion and (self.age < PARTY or self._ceremony.arrived < 1)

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
        if self.age > PARTY / 2 and not self.app.demo:
            self.app.mixer.play_music("menu")

    def buttons(self) -> list[Widget]:
        places_left = self.session.can_play_on
        new, on = LEFT.row(2, gap=14)
        recap, more = RIGHT.row(2, gap=14)
        key, words, icon = (
            ("points", _("Points"), "icons/trophy")
            if self._race.cup_race
            else ("again", _("Play again"), "icons/play")
        )
        buttons: list[Widget] = [
            Button(key, ONWARD, self.go_on, words, icon, "primary", LARGE),
            Button(
                "recap", recap, self.opens(self.screens.recap, self.session.race), _("Recap"), "icons/history"
            ),
            self.more_button(more),
            self.new_game_button(new if places_left else LEFT),
        ]
        if places_left:
            buttons.append(
                Button("on", on, self._play_on, _("Play on for places"), "icons/medal", size=BODY - 4)
            )
        return buttons

    def go_on(self) -> None:
        if self._race.cup_race:
            self.navigator.swap(self.screens.cup_table(self.session))
        else:
            self.play_again()

    def paint(self, canvas: Canvas) -> None:
        self._podium.draw(canvas, 1 if self.reduced_motion else part(self.age, 0, PARTY), self._ceremony.seat)
        self._ceremony.draw(canvas, AWARD, reduced_motion=self.reduced_motion)

    def _lay_out(self) -> None:
        self._race = self.session.race
        self._laid_out_for = self._race.steps, self._race.players, language()
        self._ceremony = Ceremony(self.session, self.app.mixer.play)
        self._podium = Podium(self._race, self._ceremony.awards)

    def _play_on(self) -> None:
        self.session.play_on()
        self.navigator.back()
