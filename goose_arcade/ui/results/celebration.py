"""The base of the screens after a race, which tapping cannot skip."""

from math import inf

from goose_arcade.animation.easing import part
from goose_arcade.controls.press import Press
from goose_arcade.language import _
from goose_arcade.phones.showing import Scene
from goose_arcade.render.box import Box
from goose_arcade.render.theme import BODY, LARGE, SAFE
from goose_arcade.session import Session
from goose_arcade.ui.guard import Guard, Wait
from goose_arcade.ui.screen import Screen
from goose_arcade.ui.widgets import Button, Widget

BAR = SAFE.band(-100, 100)
ONWARD = Box.around(BAR.centre, 440, 104)
LEFT, RIGHT = BAR.inset(0, 8).column(0, 620), BAR.inset(0, 8).column(-620, 620)
NEW, MORE = LEFT.column(0, 400), RIGHT.column(-400, 400)
QUIET = 2.5  # seconds; the slowest steady tapping is about one press in two


class Celebration(Screen):
    """It shows its `buttons` once it has had its time, and closes when the end of the race is undone."""

    scene: Scene | None = "podium"
    shows_for = 3.0  # seconds before the buttons come
    demo_stays = 2.5  # seconds
    party_lasts = 6.0  # seconds of jumping and confetti
    patience = inf  # seconds after which even a tapper's press counts

    def __init__(self, session: Session) -> None:
        super().__init__()
        self.session = session
        self._guard = Guard(0, Wait(self.shows_for, QUIET, self.patience))  # by `age`, which ignores a stall

    @property
    def early(self) -> bool:
        return self.age < self.shows_for

    @property
    def party(self) -> float:
        """How far the jumping and the confetti have come, from 0 to 1."""
        return 1 if self.reduced_motion else part(self.age, 0, self.party_lasts)

    @property
    def lively(self) -> bool:
        return self.party < 1

    def buttons(self) -> list[Widget]:
        return []

    def go_on(self) -> None:
        """What the main button does: by default, it plays again. The demo presses it, and ends there."""
        if self.app.demo:
            self.navigator.restart()
        else:
            self.navigator.restart(self.screens.play(self.session.rematch(self.app.new_seed())))

    def usual_buttons(
        self, key: str, words: str, icon: str, more: Box = MORE, new: Box = NEW
    ) -> list[Widget]:
        return [
            Button(key, ONWARD, self.go_on, words, icon, "primary", LARGE),
            Button("more", more, self.go_back, _("More"), "icons/more"),
            Button("new", new, self.navigator.new_game, _("New game"), "icons/goose", size=BODY),
        ]

    def refresh(self) -> None:
        if not self.session.race.state.over:
            self.navigator.back()

    def on_update(self, delta_time: float) -> None:
        if self.early:
            # One-button play must not scan yet, or the focus would be gone from the main button.
            self.age += delta_time
        else:
            super().on_update(delta_time)
        if self.app.demo and self.age > self.demo_stays:
            self.go_on()

    def press(self, press: Press) -> None:
        if not press.is_a_tap or not self._guard.stops(press._replace(at=self.age)):
            super().press(press)
        elif not self.early and self.app.first_time("tapping"):
            self.app.toasts.tell(_("Leave that button alone for a moment, and it will work again."))

    def go_back(self) -> None:
        self.navigator.open(self.screens.pause(self.session))

    def widgets(self) -> list[Widget]:
        return [] if self.early else self.buttons()
