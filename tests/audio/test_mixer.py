"""What the mixer decides, with stand-ins for the device's players and no loading thread."""

from concurrent.futures import Executor, Future
from types import SimpleNamespace

import pytest

from goose_arcade.audio import Mixer, device, library, voices
from goose_arcade.audio.mixer import gain_of
from goose_arcade.audio.music import FADE_SECONDS
from tests.audio.speaking import hum
from tests.window.waiting import wait_for


class AtOnce(Executor):
    def submit(self, work, *arguments):
        future = Future()
        future.set_result(work(*arguments))
        return future


class Player(SimpleNamespace):
    volume = time = 0
    playing = deleted = False

    def play(self):
        self.playing = True

    def pause(self):
        self.playing = False

    def delete(self):
        self.playing, self.deleted = False, True


@pytest.fixture
def players(monkeypatch):
    """Every player that the mixer has made, oldest first."""
    made = []

    def make(read):
        made.append(Player())
        return made[-1]

    monkeypatch.setattr(device, "_player_factory", lambda: make)
    return made


@pytest.fixture
def mixer(players, monkeypatch):
    monkeypatch.setattr(library, "ThreadPoolExecutor", lambda **_: AtOnce())
    return Mixer()


def fade_to(mixer, name, share=1):
    mixer.play_music(name)
    mixer.update(share * FADE_SECONDS)


def test_the_sliders_run_from_silence_to_full_and_no_further():
    assert [gain_of(volume) for volume in (-1, 0, 0.5, 1, 2)] == [0, 0, 0.25, 1, 1]


def test_asking_for_the_same_music_changes_nothing(mixer, players):
    fade_to(mixer, "menu")
    fade_to(mixer, "menu", share=0.1)
    assert [player.volume for player in players] == [1]


def test_one_piece_fades_into_the_next(mixer, players):
    fade_to(mixer, "menu")
    fade_to(mixer, "play", share=0.25)
    assert [player.volume for player in players] == pytest.approx([0.75, 0.25])


def test_play_music_waits_out_the_suspense_and_carries_on(mixer, players):
    fade_to(mixer, "play")
    fade_to(mixer, "suspense")
    play, suspense = players
    assert not play.playing
    fade_to(mixer, "play")
    assert play.playing
    assert suspense.deleted
    assert mixer.channels == 1


def test_no_music_fades_to_silence(mixer):
    fade_to(mixer, "menu")
    fade_to(mixer, None)
    assert mixer.channels == 0


def test_racing_game_time_cuts_no_effect_short(mixer, players):
    mixer.play("fanfare")
    mixer.update(3600)
    assert players[0].playing


def test_effects_make_room_for_each_other_only_while_they_are_loud(mixer, players):
    mixer.play("bump")
    assert players[0].volume == 1
    mixer.play("bump")
    assert players[0].volume == players[1].volume < 1
    players[0].time = 0.8
    mixer.update(0)
    assert players[1].volume == 1


def test_a_missing_sound_is_logged_once_and_harmless(mixer, caplog):
    for _ in range(2):
        mixer.play("moo")
        fade_to(mixer, "waltz")
    assert mixer.channels == 0
    assert len(caplog.records) == 2


def test_a_device_that_fails_in_play_is_harmless(mixer, monkeypatch):
    def unplugged(player):
        raise OSError

    monkeypatch.setattr(Player, "play", unplugged)
    mixer.play("coin")
    fade_to(mixer, "menu")


def test_a_closed_mixer_holds_no_players_and_makes_no_more(mixer, players):
    mixer.play("coin")
    fade_to(mixer, "play")
    mixer.close()
    mixer.play("coin")
    fade_to(mixer, "menu")
    assert [player.deleted for player in players] == [True, True]


def test_the_music_dips_under_a_voice_and_comes_back(mixer, players, monkeypatch):
    monkeypatch.setattr(voices, "speaker_for", lambda code: hum)
    fade_to(mixer, "play")
    full, mixer.speech.on = players[0].volume, True
    mixer.speech.say("A line that takes two seconds or so to say.")
    wait_for(lambda: mixer.update(0) or mixer.speech.sounding)
    mixer.update(1)
    assert 0 < players[0].volume <= full / 2
    mixer.update(5)
    assert players[0].volume == full
