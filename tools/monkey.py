"""Seeded random keys, clicks, pad events, resizes, focus changes and languages, for the real window."""

import argparse
import os
import sys
from collections import Counter
from collections.abc import Callable
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory

os.environ["PYGLET_AUDIO"] = "silent"

from goose_arcade.controls.press import DIRECTIONS
from goose_arcade.language.catalogue import languages
from goose_arcade.resources import RESOURCES
from goose_arcade.ui.results.celebration import QUIET, Celebration
from goose_arcade.ui.widgets import Widget
from goose_arcade.views.play import Play
from tools.robot.hands import Keys
from tools.robot.pads import BUTTONS, SimulatedPad
from tools.robot.places import Places
from tools.robot.robot import Robot

COMMON_KEYS = ("UP", "DOWN", "LEFT", "RIGHT", "ENTER", "SPACE") * 4
RARE_KEYS = ("ESCAPE", "BACKSPACE", "P", "Q", "TAB", "LSHIFT", "NUM_END", "NUM_ENTER", "DELETE", "F1")
LETTERS = "123456123456 70aZéßİ{}%\\\u0301\u202eΩ鵝🪿²"
SIZES = ((640, 360), (320, 180), (333, 777), (900, 200), (512, 384))
REPORT_EVERY = 50_000  # events
VISITS = 0.06  # the share of bursts that begin on the least visited screen
LEAVING = ("back", "quit", "new", "done", "continue")


class Monkey:
    def __init__(self, robot: Robot, seed: int) -> None:
        self.robot, self.chance = robot, Random(seed)
        self.seen: Counter[str] = Counter()
        self._keys = Keys(robot)
        self._places = Places(robot, self.chance)
        self.screens = self._places.names
        self._pads: list[SimulatedPad] = []
        self._pranks: dict[Callable[[], object], float] = {
            self._key: 30, self._letter: 8, self._hold: 2, self._mouse: 14, self._pad: 20, self._explore: 12,
            self._plug: 0.4, self._focus: 0.5, self._language: 0.15, self._drop: 0.05, self._resize: 0.03,
            self._fullscreen: 0.005, self._endgame: 0.25, self._files: 0.15,
        }  # fmt: skip

    def run(self, events: int) -> None:
        while events > 0:
            burst = min(events, self.chance.choice((1, 2, 4, 8, 30)))
            if self.chance.random() < VISITS:
                self._visit()
            self.seen[type(self.robot.screen).__name__] += burst
            if self._in_a_round:
                self.seen["a round"] += burst
            for prank in self.chance.choices(list(self._pranks), list(self._pranks.values()), k=burst):
                prank()
            events -= burst
            self.robot.frame(self.chance.choice((0.001, 1 / 60, 0.1, 0.25, 0.25, 3)))
            if not self.robot.navigator.pile:
                self.robot.navigator.new_game()
            if isinstance(screen := self.robot.screen, Celebration) and burst == 1:
                self.robot.wait(max(screen.shows_for, QUIET))  # or it would never get past a podium
                if self.chance.random() < 0.7:  # nor often as far as a trophy
                    self._keys.queue("ENTER")

    @property
    def _in_a_round(self) -> bool:
        return isinstance(screen := self.robot.screen, Play) and len(screen.session.turns) > 1

    def _send(self, event: str, *arguments: object) -> None:
        self.robot.window.dispatch_event(event, *arguments)

    def _key(self) -> None:
        self._keys.queue(self.chance.choice(COMMON_KEYS if self.chance.random() < 0.9 else RARE_KEYS))

    def _letter(self) -> None:
        self._keys.queue("A", self.chance.choice(LETTERS))

    def _hold(self) -> None:
        self._send(
            self.chance.choice(("on_key_press", "on_key_release")), self.chance.randrange(0xFF50, 0xFF58), 0
        )

    def _mouse(self) -> None:
        x, y = (self.chance.uniform(-20, side + 20) for side in self.robot.window.get_size())
        self._send(
            *self.chance.choice(
                (
                    ("on_mouse_motion", x, y, 1, 1),
                    ("on_mouse_press", x, y, self.chance.choice((1, 1, 1, 1, 1, 1, 2, 4)), 0),
                    ("on_mouse_drag", x, y, 1, 1, 1, 0),
                    ("on_mouse_scroll", x, y, 0, self.chance.choice((-1, 1))),
                )
            )
        )

    def _pad(self) -> None:
        if not self._pads:
            self._plug()
            return
        device, kind = self.chance.choice(self._pads).simulated, self.chance.random()
        if kind < 0.4:
            device.tap("a" if kind < 0.3 else self.chance.choice(BUTTONS))
        elif kind < 0.7:
            device.dpad(*self.chance.choice([(0, 0), *DIRECTIONS.values()]))
        else:
            device.tilt(self.chance.uniform(-1, 1), self.chance.uniform(-1, 1))

    def _plug(self) -> None:
        pads = self.robot.app.devices.pads
        if self.chance.randrange(5) < len(self._pads):
            pads.on_disconnect(self._pads.pop(self.chance.randrange(len(self._pads))))
        else:
            self._pads.append(SimulatedPad())
            pads.on_connect(self._pads[-1])

    def _explore(self) -> None:
        """Blind presses seldom get deep into the menus."""
        widgets: list[Widget] = [
            widget for widget in self.robot.screen.widgets() if widget.key not in LEAVING
        ]
        if widgets:
            self.robot.screen.menu.focus = self.chance.choice(widgets[:14]).key
        self._keys.queue("ENTER")

    def _focus(self) -> None:
        self._send(self.chance.choice(("on_deactivate", "on_hide", *("on_activate", "on_show") * 4)))
        if self.chance.random() < 0.9:
            self._send("on_show")

    def _language(self) -> None:
        self.robot.app.change(language=self.chance.choice(languages()))

    def _drop(self) -> None:
        paths = (RESOURCES / "rules" / "dutch.toml", RESOURCES / "geese.toml", RESOURCES, RESOURCES / "none")
        self._send("on_file_drop", 0, 0, [str(self.chance.choice(paths))])

    def _resize(self) -> None:
        if not self.robot.window.fullscreen:
            self.robot.window.set_size(*self.chance.choice(SIZES))

    def _fullscreen(self) -> None:
        self._keys.queue("F11")

    def _endgame(self) -> None:
        """Nor do they often reach a podium, or the end of a cup."""
        self.robot.navigator.restart(self.robot.navigator.screens.play(self._places.session()))

    def _visit(self) -> None:
        """Go to whichever screen has had the fewest events."""
        self._places.go_to(min(self.screens, key=self.seen.__getitem__))
        self.robot.frame()

    def _files(self) -> None:
        app = self.robot.app
        for save in list(app.files.saves.newest_first())[3:]:
            app.files.saves.discard(save.name)
        app.change(fullscreen=False)
        self.robot.navigator.new_game()


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--events", type=int, default=20_000)
    parser.add_argument("--seed", type=int, default=1)
    flags = parser.parse_args()
    with TemporaryDirectory() as data, Robot(Path(data)) as robot:
        monkey = Monkey(robot, flags.seed)
        for done in range(0, flags.events, REPORT_EVERY):
            monkey.run(batch := min(REPORT_EVERY, flags.events - done))
            print(f"{done + batch} / {flags.events}", file=sys.stderr, flush=True)
    print(f"{flags.events} events and no error. Events on each screen:")
    print(", ".join(f"{screen} {events}" for screen, events in monkey.seen.most_common()))


if __name__ == "__main__":
    main()
