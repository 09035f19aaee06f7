"""After the race: the podium, the awards, and what to do next."""

from goose_arcade.animation.easing import part
from goose_arcade.controls.press import Press
from goose_arcade.language import _
from goose_arcade.render.box import Box
from goose_arcade.render.canvas import Canvas
from goose_arcade.render.theme import BODY, LARGE, SAFE
from goose_arcade.session import Session
from goose_arcade.ui.results.awards import Ceremony
from goose_arcade.ui.results.hush import Hush
from goose_arcade.ui.results.podium import Podium
from goose_arcade.ui.screen import Screen
from goose_arcade.ui.widgets import Button, Widget

BAR = SAFE.band(-100, 100)
AGAIN = Box.around(BAR.centre, 440, 104)
LEFT, RIGHT = BAR.inset(0, 8).column(0, 620), BAR.inset(0, 8).column(-620, 620)
PARTY = 5.0  # seconds of jumping and confetti
AWARD = Box(390, 790, 1140, 128)
WAITING = Box.around(BAR.centre, 1000, 96)


class Results(Screen):
    def __init__(self, session: Session) -> None:
        super().__init__()
        self._session = session
        self.hush = Hush()
        self._stage()
        if not session.race.state.draw:
            self.app.mixer.play("cheer")

    @property
    def lively(self) -> bool:
        return not self.calm and (self.age < PARTY or self.hush.shut or self._ceremony.arrived < 1)

    def refresh(self) -> None:
        if self._session.race.state.over:
            # The end has been seen, so there is nothing to come back to. Undo or playing on saves it again.
            self._session.put_away()
            if self._race is not self._session.race:
                self._stage()
        else:
            self.navigator.back()

    def on_update(self, delta_time: float) -> None:
        self._ceremony.update(delta_time)
        if self.hush.shut:
            # One-button play must not scan yet, or the focus would be gone from Play again when it appears.
            self.age += delta_time
            self.hush.update(delta_time)
        else:
            super().on_update(delta_time)
        if self.app.demo and self.age > PARTY / 2:
            self.navigator.restart()
        elif self.age > PARTY / 2:
            self.app.mixer.play_music("menu")

    def press(self, press: Press) -> None:
        if not self.hush.stops(press):
            super().press(press)

    def go_back(self) -> None:
        self.navigator.open(self.screens.pause(self._session))

    def widgets(self) -> list[Widget]:
        if self.hush.shut:
            return []
        places_left = self._session.can_play_on
        new, on = LEFT.row(2, gap=14)
        recap, more = RIGHT.row(2, gap=14)
        widgets: list[Widget] = [
            Button("again", AGAIN, self._rematch, _("Play again"), "icons/play", "primary", LARGE),
            Button("recap", recap, self._recap, _("Recap"), "icons/history"),
            Button("more", more, self.go_back, _("More"), "icons/more"),
            Button(
                "new",
                new if places_left else LEFT,
                self.navigator.new_game,
                _("New game"),
                "icons/goose",
                size=BODY,
            ),
        ]
        if places_left:
            widgets.append(
                Button("on", on, self._play_on, _("Play on for places"), "icons/medal", size=BODY - 4)
            )
        return widgets

    def paint(self, canvas: Canvas) -> None:
        self._podium.draw(canvas, 1 if self.calm else part(self.age, 0, PARTY), self._ceremony.seat)
        self._ceremony.draw(canvas, AWARD, calm=self.calm)
        if self.hush.shut:
            self.hush.draw(canvas, WAITING, calm=self.calm)

    def _stage(self) -> None:
        self._race = self._session.race
        self._ceremony = Ceremony(self._race, self.app.mixer.play)
        self._podium = Podium(self._race, self._ceremony.awards)

    def _recap(self) -> None:
        self.navigator.open(self.screens.recap(self._session.race))

    def _play_on(self) -> None:
        self._session.play_on()
        self.navigator.back()

    def _rematch(self) -> None:
        self.navigator.restart(self.screens.play(self._session.rematch(self.app.new_seed())))
