"""Sleep, and a television that is switched off and on, with pyglet's own XAudio2 driver."""

import os
import subprocess
import sys
import time
from types import SimpleNamespace

import pyglet
import pytest
from pyglet.media import get_audio_driver
from pyglet.media.drivers.base import AbstractAudioPlayer

from goose_arcade.audio import Mixer
from goose_arcade.audio.library import BYTES_PER_SECOND, SAMPLE_RATE
from tests.audio.xaudio2 import on_windows

PATIENCE = 60
NAP = 120  # seconds; should the fault return, a whole night would take the machine down


@pytest.fixture
def windows():
    if sys.platform == "win32":
        pytest.skip("the real XAudio2 may be loaded already")
    with on_windows() as system:
        yield system


@pytest.fixture
def mixer(windows):
    mixer = Mixer()
    mixer.play_music("play")
    hear_music(mixer, windows)
    yield mixer
    mixer.close()


def run_until(mixer, windows, condition):
    deadline = time.monotonic() + PATIENCE
    while not condition():
        assert time.monotonic() < deadline
        windows.play_a_buffer()
        mixer.update(0.1)
        pyglet.clock.tick()
        time.sleep(0.002)


def hear_music(mixer, windows):
    """Run until one voice has played more than is ever queued at once, at full volume."""

    def heard():
        return any(voice.played > 3 * SAMPLE_RATE and voice.volume == 1 for voice in windows.sounding)

    run_until(mixer, windows, heard)


def volume_of_an_effect(mixer, windows):
    before = {id(voice) for voice in windows.sounding}
    mixer.play("confirm")
    run_until(mixer, windows, lambda: any(id(voice) not in before for voice in windows.sounding))
    return next(voice.volume for voice in windows.sounding if id(voice) not in before)


def test_waking_reads_none_of_the_music_that_was_slept_through(mixer, windows, monkeypatch):
    asked, [voice] = [], windows.sounding
    source = next(iter(get_audio_driver().worker.players)).source
    read = source._read
    monkeypatch.setattr(source, "_read", lambda size: asked.append(size) or read(size))
    clock = SimpleNamespace(perf_counter=lambda: time.perf_counter() + NAP)
    monkeypatch.setattr("pyglet.media.player.time", clock)
    run_until(mixer, windows, lambda: len(asked) > 3)
    assert max(asked) <= BYTES_PER_SECOND
    assert voice.playing


@pytest.mark.parametrize("music", ["play", "menu"])
def test_music_and_effects_are_back_at_full_volume_with_the_output(mixer, windows, music):
    assert volume_of_an_effect(mixer, windows) == 1
    windows.switch(on=False)
    mixer.play_music(music)
    for _ in range(8):
        mixer.play("confirm")
        mixer.update(0.5)
    assert (mixer.output, mixer.channels, windows.sounding) == ("", 0, [])
    windows.switch(on=True)
    hear_music(mixer, windows)
    assert volume_of_an_effect(mixer, windows) == 1
    assert mixer.output == "Television"


def test_an_output_that_is_back_within_a_frame_gets_new_voices(mixer, windows):
    [old] = windows.sounding
    windows.switch(on=False)
    windows.switch(on=True)
    run_until(mixer, windows, lambda: not old.playing)
    hear_music(mixer, windows)


def test_an_output_that_is_not_ready_is_tried_again(mixer, windows):
    windows.switch(on=False)
    mixer.update(0)
    windows.switch(on=True, ready=False)
    run_until(mixer, windows, lambda: windows.refusals > 2)
    assert mixer.output == ""
    windows.ready = True
    hear_music(mixer, windows)


@pytest.mark.filterwarnings("ignore::pytest.PytestUnhandledThreadExceptionWarning")
def test_the_music_returns_after_the_loss_has_ended_pyglets_thread(mixer, windows):
    windows.ready = False
    run_until(mixer, windows, lambda: not get_audio_driver().worker.is_alive())
    windows.switch(on=False)
    mixer.update(0)
    assert not windows.sounding
    windows.switch(on=True)
    hear_music(mixer, windows)


def test_effects_that_could_not_start_turn_no_others_down(mixer, windows):
    mixer.play_music(None)
    volume_of_an_effect(mixer, windows)
    run_until(mixer, windows, lambda: not windows.sounding)
    windows.ready = False
    for _ in range(8):
        mixer.play("confirm")
    windows.ready = True
    assert volume_of_an_effect(mixer, windows) == 1


def test_pyglet_still_has_the_names_that_the_workarounds_rely_on(windows):
    driver = get_audio_driver()
    assert {"_xaudio2", "_dead", "_check_state", "_create_xa2", "_delete_driver"} <= {
        *dir(driver._xa2_driver)
    }
    assert driver.worker.is_alive()
    # The workaround would add the method if it were gone, so look for the call.
    assert "get_audio_time_diff" in AbstractAudioPlayer._get_and_compensate_audio_data.__code__.co_names


def test_the_silent_driver_has_no_output():
    assert Mixer().output == ""


@pytest.mark.skipif(sys.platform != "linux", reason="needs OpenAL Soft's null device")
def test_openal_names_its_output():
    code = "from goose_arcade.audio import Mixer; print(Mixer().output)"
    env = {**os.environ, "PYGLET_AUDIO": "openal", "ALSOFT_DRIVERS": "null"}
    assert subprocess.check_output([sys.executable, "-c", code], env=env, text=True) == "No Output\n"


def test_the_music_returns_if_its_thread_ends_after_the_output_is_back(mixer, windows):
    [voice] = windows.sounding
    get_audio_driver().worker.stop()
    run_until(mixer, windows, lambda: voice not in windows.sounding)
    hear_music(mixer, windows)
