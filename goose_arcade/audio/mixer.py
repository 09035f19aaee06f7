"""All that the rest of the game knows about sound."""

from contextlib import suppress

from goose_arcade.audio import device
from goose_arcade.audio.effects import Effects
from goose_arcade.audio.library import Library
from goose_arcade.audio.music import Music
from goose_arcade.audio.speech import Speech
from goose_arcade.quirks.sound_output_name import output_name
from goose_arcade.quirks.sound_output_returns import OutputWatch


def gain_of(volume: float) -> float:
    """The gain for a slider's position. Squared, the steps sound about even and zero is still silence."""
    return min(1.0, max(0.0, volume)) ** 2


class Mixer:
    """Plays the effects in `resources/sounds` and the music in `resources/music`, by file name.

    Nothing here waits for a file or raises: without a device or a file, the game goes on in silence.
    """

    def __init__(self) -> None:
        self._library = Library()
        self._effects = Effects(self._library)
        self._music = Music(self._library)
        self.speech = Speech(self._effects)
        self._driver = device.driver()
        self._watch = OutputWatch(self._driver)
        self._closed = False

    @property
    def output(self) -> str:
        """The name of the sound output, as the system gives it. Empty when there is none."""
        with suppress(Exception):  # pyglet raises a bare one for an output that it has not seen arrive.
            return "" if self._watch.is_gone else output_name(self._driver)
        return ""

    @property
    def channels(self) -> int:
        """How many players are alive: at most eight effects, and one for each piece of music."""
        return self._effects.channels + self._music.channels

    def set_volumes(self, sound: float, music: float) -> None:
        """Set both sliders, from 0 to 1. What is already playing follows at once."""
        self._effects.set_gain(gain_of(sound))
        self._music.set_gain(gain_of(music))

    def play(self, name: str) -> None:
        """Play an effect. If too many are sounding, the faintest gives way."""
        if not self._closed and not self._watch.is_gone:
            self._effects.play(name)

    def play_music(self, name: str | None) -> None:
        """Fade over to this loop, or to silence for None. Asking for what is playing changes nothing."""
        if not self._closed:
            self._music.play(name)

    def update(self, seconds: float) -> None:
        """Call each frame with the time that has passed, to move fades on and free finished players."""
        if self._closed:
            return
        self._watch.update(seconds, self._release_players)
        if self._watch.is_gone:
            self.speech.hush()
        else:
            self.speech.update(seconds)
            self._music.update(seconds, under_a_voice=self.speech.sounding)
            self._effects.update()
            self._library.read_ahead()

    def close(self) -> None:
        """Stop everything for good. Later calls do nothing."""
        self._closed = True
        self.speech.close()
        self._release_players()
        self._library.close()

    def _release_players(self) -> None:
        self._effects.release()
        self._music.release()
