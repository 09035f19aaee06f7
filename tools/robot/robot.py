"""The real window on a clock that only moves when told to."""

from collections.abc import Callable, Mapping
from pathlib import Path
from typing import Self, TypeVar

import pyglet

from goose_arcade.controls.press import Clock
from goose_arcade.launch import Launch, first_screen
from goose_arcade.phones import Phones
from goose_arcade.phones.addresses import LOOPBACK, Address
from goose_arcade.phones.exchange import Exchange
from goose_arcade.phones.limits import Limits
from goose_arcade.quirks.event_loop import dispatch_without_the_loop
from goose_arcade.storage.stored_files import StoredFiles
from goose_arcade.ui.screen import Screen
from goose_arcade.ui.widgets import Widget
from goose_arcade.window.game_window import LONGEST_STEP, GameWindow

Wanted = TypeVar("Wanted", bound=Screen)
FRAME = 1 / 60
AN_HOUR = 3600


class Robot:
    def __init__(
        self,
        folder: Path,
        launch: Launch | None = None,
        flags: Mapping[str, object] | None = None,
        clock: Clock | None = None,
    ) -> None:
        launch = launch or Launch(seed=1, size=(640, 360))
        self.now = 1000.0
        dispatch_without_the_loop()
        files = StoredFiles(folder, flags or {}, read_only=launch.demo)
        # Always on loopback. However slow the machine, no phone counts as gone until a test says so.
        self.exchange = Exchange(Limits(gone_after=AN_HOUR))
        phones = Phones(files, Address(LOOPBACK, 0), self.exchange)
        self.window = GameWindow(
            files,
            size=launch.size,
            seed=launch.seed,
            demo=launch.demo,
            clock=clock or (lambda: self.now),
            phones=phones,
        )
        self.app, self.navigator = self.window.app, self.window.navigator
        self.window.dispatch_pending_events()
        self.navigator.open(first_screen(self.window, launch))
        self.frame()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *error: object) -> None:
        self.window.close()

    @property
    def screen(self) -> Screen:
        return self.navigator.pile[-1]

    def on(self, kind: type[Wanted]) -> Wanted:
        assert isinstance(self.screen, kind), f"{type(self.screen).__name__} is up, not {kind.__name__}"
        return self.screen

    def widget(self, key: str) -> Widget:
        return next(widget for widget in self.screen.menu.widgets() if widget.key == key)

    @property
    def words(self) -> str:
        """All the text of the last frame."""
        canvases = filter(None, (self.window.canvas.board, self.window.canvas))
        return "\n".join(written.text for canvas in canvases for written in canvas.written)

    def frame(self, seconds: float = FRAME) -> None:
        self.now += seconds
        pyglet.app.platform_event_loop.step(0)
        self.window.frame()

    def wait(self, seconds: float) -> None:
        end = self.now + seconds
        while self.now < end - 1e-9:
            self.frame(min(LONGEST_STEP, end - self.now))

    def until(
        self, condition: Callable[[], object], step: float = LONGEST_STEP, frames: int = 20_000
    ) -> None:
        for _ in range(frames):
            if condition():
                return
            self.frame(step)
        raise AssertionError(f"Still waiting after {frames} frames, with this on the screen:\n{self.words}")
