"""The end of a cup."""

from goose_arcade.animation.easing import part
from goose_arcade.language import _
from goose_arcade.render.canvas import Canvas
from goose_arcade.render.theme import LARGE
from goose_arcade.session import Session
from goose_arcade.ui.cup.trophy_scene import draw_trophy_scene
from goose_arcade.ui.results.celebration import LEFT, ONWARD, RIGHT, Celebration
from goose_arcade.ui.widgets import Button, Widget

PARTY = 6.0  # seconds of jumping and confetti


class Trophy(Celebration):
    scene = "trophy"

    def __init__(self, session: Session) -> None:
        super().__init__(session)
        self.app.mixer.play_music(None)
        self.app.mixer.play("fanfare")
        self.app.mixer.play("cheer")

    @property
    def lively(self) -> bool:
        return not self.reduced_motion and self.age < PARTY

    def refresh(self) -> None:
        if (cup := self.session.cup) and cup.over:
            self._cup = cup
            self.session.end()
        else:
            self.navigator.back()

    def on_update(self, delta_time: float) -> None:
        super().on_update(delta_time)
        if self.age > PARTY:
            self.app.mixer.play_music("menu")

    def buttons(self) -> list[Widget]:
        return [
            Button("again", ONWARD, self.go_on, _("Another cup"), "icons/play", "primary", LARGE),
            self.more_button(RIGHT.column(-400, 400)),
            self.new_game_button(LEFT.column(0, 400)),
        ]

    def go_on(self) -> None:
        self.play_again()

    def paint(self, canvas: Canvas) -> None:
        draw_trophy_scene(
            canvas, self._cup, self.session.players, 1 if self.reduced_motion else part(self.age, 0, PARTY)
        )
