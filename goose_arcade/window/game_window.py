"""One frame: presses, time, drawing, and the news that the frame is on the screen."""

import gc
import time
from collections import deque
from collections.abc import Callable
from pathlib import Path
from random import Random

from pyglet.event import EVENT_HANDLED

from goose_arcade.animation.spiral import Point
from goose_arcade.audio import Mixer
from goose_arcade.controls.devices import Devices
from goose_arcade.controls.keyboard import Keyboard
from goose_arcade.controls.mouse import DoubleClicks, Mouse
from goose_arcade.controls.press import MOUSE, Clock, Press
from goose_arcade.language.catalogue import language
from goose_arcade.language.formats import language_name
from goose_arcade.phones import Phones
from goose_arcade.phones.addresses import LOOPBACK, Address
from goose_arcade.render.canvas import Canvas
from goose_arcade.render.renderer import Renderer
from goose_arcade.render.stamps import Fit
from goose_arcade.storage.decks.folder import is_a_deck
from goose_arcade.storage.stored_files import StoredFiles
from goose_arcade.ui.app import App
from goose_arcade.ui.navigation import Navigator
from goose_arcade.ui.rules.house_rules import HouseRules
from goose_arcade.ui.screen import Screen
from goose_arcade.ui.toasts import Toasts
from goose_arcade.views.play import Play
from goose_arcade.window.announcer import Announcer
from goose_arcade.window.awake import Awake
from goose_arcade.window.desktop import DesktopWindow, monitors
from goose_arcade.window.frame_loop import IDLE, LIVELY, MINIMISED, FrameLoop
from goose_arcade.window.phone_link import PhoneLink
from goose_arcade.window.pointer import Pointer
from goose_arcade.window.screens import SCREENS

LONGEST_STEP = 0.25  # after a longer stall, such as a closed lid, the game goes on where it was
SIZE_SETTLES = 4  # frames
FULL_COLLECTION_AFTER = 10  # partial ones


class GameWindow(DesktopWindow):
    def __init__(
        self,
        files: StoredFiles,
        *,
        size: tuple[int, int] | None = None,
        seed: int | None = None,
        demo: bool = False,
        clock: Clock = time.perf_counter,
        phones: Phones | None = None,
    ) -> None:
        """Unless it is given other `phones`, as the game's own start does, they listen on loopback only."""
        phones = phones or Phones(files, Address(LOOPBACK, 0))
        self.minimised = False
        self._exposed = False
        self._loop = FrameLoop(clock)
        super().__init__("Goose Arcade", size, files.settings.now.monitor, clock)
        toasts = Toasts()
        devices = Devices(clock, files.settings, toasts.tell, self._loop.wake, phones)
        self.app = App(
            files, Mixer(), devices, phones, toasts, clock, Random(seed), lambda: list(monitors()), demo
        )
        self.navigator = Navigator(SCREENS)
        self.app.apply_settings()
        self.renderer = Renderer(self.ctx, Fit.of(*self.get_framebuffer_size()))
        self.canvas = Canvas(self.renderer.fit)
        self._awake, self._announcer = Awake(), Announcer(self.app)
        self._phone_link = PhoneLink(self.app, self._loop.wake)
        self._double_clicks = DoubleClicks()
        self._pointer = Pointer(self.set_mouse_visible)
        self._last_frame = clock()
        # What the first frame need not wait for. Babel would otherwise load its data in the middle of a move.
        self._chores = deque[Callable[[], object]]([self.dress, lambda: language_name(language())])
        self._sizes = deque[tuple[int, int]](maxlen=SIZE_SETTLES)
        self._keyboard = Keyboard(
            self,
            devices.send,
            self.event_time,
            devices.repeater,
            lambda: self.app.settings.keys,
        )
        self._mouse = Mouse(self, devices.send, self.event_time, self._on_stage)  # Only weakly held below.
        self.push_handlers(self._keyboard, self._mouse)

    @property
    def screen_up(self) -> Screen | None:
        return self.navigator.pile[-1] if self.navigator.pile else None

    @property
    def rest(self) -> float:
        """How long the next frame can wait."""
        if self.minimised and not self.app.demo:
            return MINIMISED
        if self.renderer.loading:
            return LIVELY
        return (
            LIVELY if (self.screen_up and self.screen_up.lively) or self.app.devices.repeater.held else IDLE
        )

    def play(self, rescue: Callable[[Exception], None]) -> None:
        """Run until the last screen closes. A frame's error goes to `rescue`: some loops would lose it."""
        self._loop.run(lambda: self._frame_or(rescue))

    def frame(self) -> None:
        app, now = self.app, self.clock()
        seconds, self._last_frame = min(now - self._last_frame, LONGEST_STEP), now
        self._changing_unasked(app.files.disk.writes.retry)
        for press in app.devices.take():
            if screen := self._bring_up():
                self._deliver(press, screen)
        self._changing_unasked(
            lambda: self._phone_link.update(self.navigator.pile, seconds, minimised=self.minimised)
        )
        if self.toggled_by_the_system():
            app.change(fullscreen=self.fills_a_monitor())
        if self.place(fullscreen=app.settings.fullscreen, monitor=app.settings.monitor):
            self._keyboard.let_go()
            self._pointer.window_moved(self.clock())
            self._exposed = app.attended = True
        if self.minimised and not app.demo:
            app.mixer.update(seconds)
            return
        if screen := self._bring_up():
            self._announcer.listen(self.navigator.pile)
            screen.on_update(seconds)
        if screen := self._bring_up():
            app.update_toasts(seconds)
            self._draw(screen)
            self._announcer.announce(screen)
            self._housekeeping(seconds)

    def put_away(self) -> None:
        self.navigator.restart()
        self.app.files.disk.writes.finish()

    def close(self) -> None:
        if self.closed:  # pyglet calls this again when the window is collected.
            return
        self._phone_link.close()
        self.put_away()
        self.app.devices.pads.close()
        self.app.mixer.close()
        self._awake.keep(False)
        super().close()

    def on_close(self) -> bool:
        self.app.devices.send(Press("quit", MOUSE, self.clock()))
        return EVENT_HANDLED

    def on_expose(self) -> None:
        self._exposed = True

    def on_show(self) -> None:
        self.minimised, self._exposed = False, True
        self._loop.wake()

    def on_hide(self) -> None:
        self.minimised = True

    def on_activate(self) -> None:
        self.app.attended = True
        self._loop.wake()

    def on_deactivate(self) -> None:
        self.app.attended = self.app.demo

    def on_file_drop(self, x: int, y: int, paths: list[str]) -> None:
        for path in paths:
            self.app.devices.send(Press("drop", MOUSE, self.clock(), text=path))

    def _frame_or(self, rescue: Callable[[Exception], None]) -> float | None:
        try:
            self.frame()
        except Exception as error:
            rescue(error)
        if not self.navigator.pile:
            return None
        return LIVELY if self.app.devices.waiting or self.app.phones.waiting else self.rest

    def _changing_unasked(self, work: Callable[[], None]) -> None:
        """Phones, and files that could be read only late, change things behind the back of a menu."""
        files = self.app.files
        family, settings = files.family.now, files.settings.now
        work()
        if files.settings.now is not settings:
            self.app.apply_settings()
        is_changed = files.family.now != family or files.settings.now is not settings
        if is_changed and (screen := self.screen_up) and not isinstance(screen, Play):
            screen.refresh()

    def _bring_up(self) -> Screen | None:
        """Each screen catches up as it comes up, before any press, and may find that it has to go."""
        while (screen := self.screen_up) and screen is not self.current_view:
            self.show_view(screen)
        return screen

    def _deliver(self, press: Press, screen: Screen) -> None:
        if self._pointer.only_seems_to_move(press):
            return
        self.app.devices.last = press.device
        self._pointer.note(press)
        if press.by_pad:
            # Pads reach the game whichever window has the keyboard, and nobody should have to get up.
            self.app.attended = True
        if press.command == "fullscreen" and not self.navigator.pile[-1].for_little_ones:
            self.app.change(fullscreen=not self.app.settings.fullscreen)
        elif press.command == "quit":
            self.navigator.restart()
        elif press.command == "drop" and is_a_deck(Path(press.text)):
            screen.take_deck(lambda: self.app.files.decks.keep_file(Path(press.text)))
        elif press.command == "drop":
            HouseRules(self.app.files, self.app.toasts).keep_file(Path(press.text))
            screen.refresh()
        elif not self.minimised and not self._double_clicks.spills_over(press, screen):
            screen.press(press)

    def _housekeeping(self, seconds: float) -> None:
        """What a picture need not wait for."""
        app = self.app
        app.mixer.update(seconds)
        self._awake.keep(isinstance(first := self.navigator.pile[0], Play) and not first.race.state.over)
        self._pointer.update(self.clock())
        (self._chores.popleft() if self._chores else self.renderer.load_more)()
        app.devices.pads.look()

    def _draw(self, screen: Screen) -> None:
        self.switch_to()
        self._follow_the_size()
        now = self.app.settings
        self.canvas = Canvas(
            self.renderer.fit, larger_text=now.larger_text, reduced_motion=now.reduced_motion
        )
        screen.on_draw()
        self.app.toasts.draw(self.canvas, screen.toast_room)
        if not self.minimised and (self.renderer.render(self.canvas) or self._exposed):
            self._exposed = False
            self.renderer.show(self._sizes[-1])
            if screen.spins_reels:
                self.ctx.finish()  # so that the time of the flip is that of the picture
            self.flip()
            # Presses made up to now were made at the last frame, so they are dated before this one is shown.
            self.read_waiting_presses()
        elif self.rest > LIVELY and gc.get_count()[2] > FULL_COLLECTION_AFTER:
            gc.collect()
        screen.shown(self.clock())

    def _follow_the_size(self) -> None:
        """Pictures take a moment to load anew, so that waits until the window's edge is let go."""
        self._sizes.append(self.get_framebuffer_size())
        if (fit := Fit.of(*self._sizes[-1])) != self.renderer.fit:
            self._exposed = True
            if len(set(self._sizes)) == 1:
                self.renderer = Renderer(self.ctx, fit)
                gc.collect()  # The old atlases are large, and caught in cycles.

    def _on_stage(self, x: float, y: float) -> Point:
        fit = self.renderer.fit
        return fit.point(x * fit.width / self.width, (self.height - y) * fit.height / self.height)
