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
from goose_arcade.storage.kept_file import KeptFile
from goose_arcade.storage.rule_folder import DEFAULT

FORMAT = 1
Pace = Literal["relaxed", "normal", "fast"]
VoiceSetting = Literal["little", "on", "off"]  # The first is on for little ones alone.


@dataclass(frozen=True)
class Settings:
    """Each field is a key of `settings.json`, with its default."""

    sound_volume: int = 80
    music_volume: int = 60
    voice: VoiceSetting = "little"
    language: str = ""  # empty is the system's
    rules: str = DEFAULT
    tour: bool = False  # in place of `rules`
    quiz: bool = False
    deck: str = "sums"
    together: bool = False
    races: int = 1  # more make a cup
    cup_races: int = 4  # what `races` becomes when a cup is chosen
    leader_spins_faster: bool = True
    honks: bool = True
    dice_mode: DiceMode = "automatic"
    classic_rules: str = DEFAULT  # These three are set aside while another game is chosen.
    classic_races: int = 1
    classic_dice_mode: DiceMode = "automatic"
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
    "voice": partial(read.word, options=get_args(VoiceSetting)),
    "pace": partial(read.word, options=get_args(Pace)),
    "rules": lambda value, key: read.exact(value, key).rstrip(),
    "monitor": read.exact,
    "deck": read.exact,
}


def _parse(data: dict[str, object]) -> Settings:
    values: dict[str, Any] = {
        key: (_BY_KEY.get(key.removeprefix("classic_")) or _BY_TYPE[type(_DEFAULTS[key])])(value, key)
        for key, value in data.items()
        if key in _DEFAULTS and value is not None
    }
    return Settings(**values)


class SettingsFile(KeptFile):
    """`now` is what holds in this run: the `stored` settings, with `flags` on top."""

    def __init__(self, disk: Disk, path: Path, flags: Mapping[str, Any]) -> None:
        self.flags = dict(flags)
        self._changes: dict[str, Any] = {}
        self._settle(Settings())
        super().__init__(disk, path)

    def change(self, **changes: Any) -> None:  # noqa: ANN401
        """Apply these settings and store them. Each replaces its flag, if there was one."""
        self.flags = {key: value for key, value in self.flags.items() if key not in changes}
        self.store(**changes)

    def store(self, **changes: Any) -> None:  # noqa: ANN401
        """Store these settings. A flag still stands in for its own."""
        self._changes |= changes
        self._settle(self.stored)
        self._store()

    def _settle(self, stored: Settings) -> None:
        self.stored = replace(stored, **self._changes)
        self.now = replace(self.stored, **self.flags)

    def _read(self) -> None:
        self._settle(
            self._disk.load(self._path, FORMAT, _parse, by_key=True, deleting_resets=True) or Settings()
        )

    def _write(self) -> bool:
        return self._disk.write(self._path, {"format": FORMAT, **asdict(self.stored)})
