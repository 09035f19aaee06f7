"""The stored settings, and the flags that stand in for some of them for one run."""

from collections.abc import Callable, Mapping
from dataclasses import asdict, dataclass, field, replace
from functools import partial
from pathlib import Path
from typing import Any, Literal, get_args

from goose_arcade.engine.players import DiceMode
from goose_arcade.engine.reels import LONGEST_DELAY_MS
from goose_arcade.engine.rules import MOST_RACES
from goose_arcade.storage import reading as read
from goose_arcade.storage.disk import Disk
from goose_arcade.storage.rule_folder import DEFAULT

FORMAT = 1
Pace = Literal["relaxed", "normal", "fast"]


@dataclass(frozen=True)
class Settings:
    """Each field is a key of `settings.json`, with its default."""

    sound_volume: int = 80
    music_volume: int = 60
    language: str = ""  # empty is the system's
    rules: str = DEFAULT
    together: bool = False
    races: int = 1  # more make a cup
    cup_races: int = 4  # what `races` becomes when a cup is chosen
    leader_spins_faster: bool = True
    honks: bool = True
    dice_mode: DiceMode = "automatic"
    pace: Pace = "normal"
    wait_for_press: bool = False
    pure_skill: bool = False
    hints: bool = True
    delay_ms: int = 0
    fullscreen: bool = False
    monitor: str = ""  # empty is the main one
    reduced_motion: bool = False
    larger_text: bool = False
    one_button: bool = False
    keys: Mapping[str, str] = field(default_factory=dict)
    buttons: Mapping[str, str] = field(default_factory=dict)


def _bindings(value: object, key: str) -> dict[str, str]:
    return {command: read.text(control, key) for command, control in read.table(value, key).items()}


_DEFAULTS = asdict(Settings())
_BY_TYPE: Mapping[type, Callable[[object, str], object]] = {bool: read.truth, str: read.text, dict: _bindings}
_BY_KEY: Mapping[str, Callable[[object, str], object]] = {
    "sound_volume": partial(read.number, low=0, high=100),
    "music_volume": partial(read.number, low=0, high=100),
    "delay_ms": partial(read.number, low=0, high=LONGEST_DELAY_MS),
    "races": partial(read.number, low=1, high=MOST_RACES),
    "cup_races": partial(read.number, low=2, high=MOST_RACES),
    "dice_mode": partial(read.word, options=get_args(DiceMode)),
    "pace": partial(read.word, options=get_args(Pace)),
}


def _parse(data: dict[str, object]) -> Settings:
    values: dict[str, Any] = {
        key: (_BY_KEY.get(key) or _BY_TYPE[type(_DEFAULTS[key])])(value, key)
        for key, value in data.items()
        if key in _DEFAULTS and value is not None
    }
    return Settings(**values)


class SettingsFile:
    """`now` is what holds in this run: the stored settings, with `flags` on top."""

    def __init__(self, disk: Disk, path: Path, flags: Mapping[str, Any]) -> None:
        self._disk, self._path = disk, path
        self.flags = dict(flags)
        self._stored = self._load() or Settings()
        self._unsaved: dict[str, Any] = {}
        self.now = replace(self._stored, **self.flags)

    def change(self, **changes: Any) -> None:  # noqa: ANN401
        """Apply these settings and store them. Each replaces its flag, if there was one."""
        self.flags = {key: value for key, value in self.flags.items() if key not in changes}
        self._unsaved |= changes
        self.now = replace(self.now, **changes)
        self._disk.change(self._path, self._write)

    def _write(self) -> None:
        # Read afresh, so that what a second copy of the game changed is kept too.
        self._stored = replace(self._load() or self._stored, **self._unsaved)
        if self._disk.write(self._path, {"format": FORMAT, **asdict(self._stored)}):
            self._unsaved = {}

    def _load(self) -> Settings | None:
        return self._disk.load(self._path, FORMAT, _parse, by_key=True, deleting_resets=True)
