"""The real mix, recorded by OpenAL's wave writer. Time is counted in recorded samples, not on a clock."""

import json
import os
import subprocess
import sys
import time
from contextlib import contextmanager
from pathlib import Path

import numpy as np
import pytest

from goose_arcade.audio.effects import MAX_CHANNELS
from goose_arcade.audio.library import SAMPLE_RATE, SOUNDS
from goose_arcade.quirks.alsa_noise import hushed
from tests.window.waiting import wait_for

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="records through OpenAL Soft")

EFFECTS = sorted(path.stem for path in SOUNDS.glob("*.ogg"))
AUDIBLE = 0.03
FRAME_BYTES = 8
IN_FLIGHT = SAMPLE_RATE // 5  # More than OpenAL ever has mixed and not yet written.
PATIENCE = 60

# In floating point and without OpenAL's own limiter, so that clipping would show.
RECORDER = """
[general]
drivers = wave
frequency = {rate}
channels = stereo
sample-type = float32
output-limiter = false
dither = false
[wave]
file = {file}
"""


class Game:
    """Drives a mixer in another process, and listens to it."""

    def __init__(self, process, recording):
        self.process = process
        self.recording = recording
        self.call("update", 0)

    def call(self, *call):
        print(json.dumps(call), file=self.process.stdin, flush=True)
        answer = self.process.stdout.readline()
        assert answer, self.process.stderr.read()
        self.driver, self.channels = json.loads(answer)

    def run_until(self, condition):
        deadline = time.monotonic() + PATIENCE
        while not condition():
            assert time.monotonic() < deadline
            self.call("update", 0.1)
            time.sleep(0.005)

    def mix(self):
        samples = self.recording.read_bytes().partition(b"data")[2][4:]
        return np.frombuffer(samples, "<f4", len(samples) // FRAME_BYTES * 2).reshape(-1, 2)

    def peak_of_next(self, seconds):
        start = len(self.mix()) + IN_FLIGHT
        self.run_until(lambda: len(self.mix()) > start + seconds * SAMPLE_RATE)
        return np.abs(self.mix()[start:]).max()

    def hear(self, effect=None):
        """Run until there is new sound, playing the effect whenever nothing else is playing."""
        start = len(self.mix()) + IN_FLIGHT

        def heard():
            if effect and not self.channels:
                self.call("play", effect)
            return np.abs(self.mix()[start:]).max(initial=0) > AUDIBLE

        self.run_until(heard)


@contextmanager
def launched(folder, configuration):
    recording = folder / "mix.wav"
    (folder / "alsoft.conf").write_text(configuration.format(rate=SAMPLE_RATE, file=recording))
    environment = os.environ | {
        "ALSOFT_CONF": str(folder / "alsoft.conf"),
        "PYGLET_AUDIO": "openal,silent",
        "PYTHONPATH": os.pathsep.join(sys.path),
    }
    environment.pop("ALSOFT_DRIVERS", None)
    command = [sys.executable, Path(__file__).with_name("remote_mixer.py")]
    pipe = subprocess.PIPE
    with subprocess.Popen(
        command, env=environment, text=True, stdin=pipe, stdout=pipe, stderr=pipe
    ) as process:
        yield Game(process, recording)
        _, complaints = process.communicate(timeout=PATIENCE)
    assert (process.returncode, complaints) == (0, "")


@pytest.fixture
def game(tmp_path):
    with launched(tmp_path, RECORDER) as game:
        assert game.driver == "OpenALDriver", "these tests need OpenAL Soft (libopenal1)"
        yield game


def test_the_sound_slider_silences_effects_old_and_new(game):
    game.hear("fanfare")
    game.call("set_volumes", 0, 1)
    game.call("play", "fanfare")
    assert game.peak_of_next(0.4) == 0
    game.call("set_volumes", 1, 0)
    game.hear("fanfare")


def test_the_music_slider_silences_the_music(game):
    game.call("play_music", "menu")
    game.hear()
    game.call("set_volumes", 1, 0)
    assert game.peak_of_next(0.4) == 0
    game.call("set_volumes", 0, 1)
    game.hear()


def test_a_pile_up_over_a_crossfade_does_not_clip(game):
    game.hear("fanfare")
    game.call("play_music", "menu")
    game.hear()
    game.call("play_music", "suspense")
    # Copies of one sound, started together, add up peak on peak.
    for name in EFFECTS + ["fanfare"] * 2 * MAX_CHANNELS:
        game.call("play", name)
    game.peak_of_next(1.2)
    assert AUDIBLE < np.abs(game.mix()).max() < 1


def test_a_thousand_effects_leak_no_players(game):
    game.hear("goose")
    for _ in range(1000):
        game.call("play", "goose")
        assert game.channels <= MAX_CHANNELS
    game.run_until(lambda: game.channels == 0)
    game.hear("goose")  # OpenAL has 256 players, so after a leak none would be left for this.


def test_without_a_device_the_game_plays_on_and_says_nothing(tmp_path):
    with launched(tmp_path, "[general]\ndrivers = none-such\n") as game:
        assert game.driver == "SilentDriver"
        game.call("play_music", "play")
        game.call("play", "fanfare")
        game.run_until(lambda: game.channels > 0)
        game.call("set_volumes", 0.5, 0.5)
        game.call("close")
        assert game.channels == 0


def test_a_sound_librarys_complaints_are_hushed_and_later_ones_are_not(capfd):
    with hushed():
        os.write(2, b"cannot find card")
    os.write(2, b"later")
    assert capfd.readouterr().err == "later"


def test_a_line_is_heard_at_once_and_a_skip_silences_it(game):
    line = "Ann hops to the well, and waits there until somebody comes by."
    game.call("speech.prepare", [line])
    assert game.peak_of_next(0.3) == 0
    game.call("speech.add", line)
    game.run_until(lambda: game.channels)
    game.call("speech.hush")
    assert game.peak_of_next(0.3) == 0
    game.call("speech.say", line)
    assert game.channels == 1
    start = len(game.mix())
    wait_for(lambda: len(game.mix()) > start + IN_FLIGHT + SAMPLE_RATE)
    assert np.abs(game.mix()[start:]).max() > AUDIBLE
