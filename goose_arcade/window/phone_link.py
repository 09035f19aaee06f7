"""Once a frame: tells the phones what is on the screen, and lets them act."""

from collections.abc import Callable, Sequence

import pyglet

from goose_arcade.engine.players import COLOURS
from goose_arcade.phones import Showing
from goose_arcade.session import Lineup
from goose_arcade.session.honks import Honks
from goose_arcade.ui.app import App
from goose_arcade.ui.screen import Screen
from goose_arcade.views.play import Play
from goose_arcade.window.frame_loop import LIVELY


class PhoneLink:
    def __init__(self, app: App, wake: Callable[[], None]) -> None:
        self._app, self._wake = app, wake
        self._lineup = Lineup(app.files)
        self._honks = Honks()
        self._listening = False

    def update(self, pile: Sequence[Screen], seconds: float, *, minimised: bool) -> None:
        app = self._app
        if not (app.phones.address and pile):
            return
        if not self._listening:
            # Looking costs next to nothing, and keeps the server's thread away from pyglet.
            pyglet.clock.schedule_interval(self._look_for_messages, LIVELY)
            self._listening = True
        app.phones.update(lambda: self._showing(pile, minimised=minimised))
        self._honks.advance(seconds)
        for player in app.phones.arrivals:
            goose = COLOURS.index(player.colour)
            if app.settings.honks and self._honks.is_rested(goose) and self._honks.note(goose):
                app.mixer.play(f"honk-{player.colour}")

    def close(self) -> None:
        pyglet.clock.unschedule(self._look_for_messages)
        self._app.phones.close()

    def _showing(self, pile: Sequence[Screen], *, minimised: bool) -> Showing:
        if not isinstance(play := pile[0], Play):
            return Showing(self._lineup)
        scene = next(screen.scene for screen in reversed(pile) if screen.scene)
        if scene == "board" and (minimised or pile[-1] is not play):
            scene = "paused"
        card = play.presenter.forfeit
        return Showing(
            play.session, play.presenter.shown, scene, card.forfeit if card else None, play.presenter.answered
        )

    def _look_for_messages(self, _: float) -> None:
        if self._app.phones.waiting:
            self._wake()
