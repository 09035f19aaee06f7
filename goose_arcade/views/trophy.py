"""The end of a cup."""

from goose_arcade.language import _
from goose_arcade.render.canvas import Canvas
from goose_arcade.session import Session
from goose_arcade.ui.cup.trophy_scene import draw_trophy_scene
from goose_arcade.ui.results.celebration import Celebration
from goose_arcade.ui.widgets import Widget


class Trophy(Celebration):
    scene = "trophy"

    def __init__(self, session: Session) -> None:
        super().__init__(session)
        self.app.mixer.play_music(None)
        self.app.mixer.play("fanfare")
        self.app.mixer.play("cheer")

    def refresh(self) -> None:
        if (cup := self.session.cup) and cup.over:
            self._cup = cup
            self.session.end()
        else:
            self.navigator.back()

    def on_update(self, delta_time: float) -> None:
        super().on_update(delta_time)
        if self.age > self.party_lasts:
            self.app.mixer.play_music("menu")

    def buttons(self) -> list[Widget]:
        return self.usual_buttons("again", _("Another cup"), "icons/play")

    def paint(self, canvas: Canvas) -> None:
        draw_trophy_scene(canvas, self._cup, self.session.players, self.party)
