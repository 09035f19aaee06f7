"""The three systems' voices. Only espeak-ng is the real one."""

import json
import os
import sys
from threading import Event
from unittest.mock import create_autospec

import pytest

from goose_arcade.audio import Mixer, voices
from goose_arcade.audio.library import Clip
from goose_arcade.audio.speech import TOO_LATE_TO_WAIT
from goose_arcade.language.catalogue import languages
from tests.audio.speaking import hum
from tests.window.waiting import wait_for

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="needs espeak-ng and a shell")

# Takes only what the manual page of `say` documents, and lists voices as it does.
SAY = """#!{python}
import argparse, json, pathlib, sys
flags = argparse.ArgumentParser(allow_abbrev=False)
flags.add_argument("-v"); flags.add_argument("-o"); flags.add_argument("-f")
flags.add_argument("--file-format", choices=["AIFF", "caff", "m4af", "WAVE"])
flags.add_argument("--data-format")
given = flags.parse_args()
if given.v == "?":
    print("Bad News            en_US    # Hello!\\nSamantha (Enhanced) en_US    # Hello!")
    print("Grandma (Deutsch (Deutschland)) de_DE    # Hallo!")
else:
    assert given.f == "-"
    pathlib.Path(given.o).write_text(json.dumps([given.v, given.file_format, sys.stdin.read()]))
"""


@pytest.fixture
def speech():
    mixer = Mixer()
    mixer.speech.on = True
    yield mixer.speech
    mixer.close()


def begins(speech):
    wait_for(lambda: speech.update(0) or speech.sounding or not speech.busy)
    return speech.sounding


@pytest.mark.parametrize("code", languages())
def test_espeak_speaks_each_of_our_languages(code):
    assert 0.2 < Clip(voices.with_espeak(code.partition("_")[0])("7")).audible_seconds < 1.5


def test_a_language_that_espeak_lacks_has_no_voice():
    assert voices.with_espeak("zz") is None


@pytest.mark.parametrize("name", ["-w x", "--version", "[[slnc 9000]]", '<break time="9s"/>'])
def test_names_are_said_and_never_obeyed(name, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    assert 0.3 < Clip(voices.with_espeak("en")(voices.plain(name))).audible_seconds < 5
    assert not list(tmp_path.iterdir())


def test_a_mac_uses_its_usual_voice_and_gets_the_line_as_text(tmp_path, monkeypatch):
    (say := tmp_path / "say").write_text(SAY.format(python=sys.executable))
    say.chmod(0o755)
    monkeypatch.setenv("PATH", str(tmp_path), prepend=os.pathsep)
    said = voices.on_macos("en")(voices.plain("-o x [[slnc 9000]] Zoë"))
    assert json.loads(said) == ["Samantha (Enhanced)", "WAVE", "-o x slnc 9000 Zoë"]
    assert json.loads(voices.on_macos("de")("Gans"))[0] == "Grandma (Deutsch (Deutschland))"
    assert voices.on_macos("it") is None


def test_a_line_is_made_once(speech, monkeypatch):
    speaker = create_autospec(hum, side_effect=hum)
    monkeypatch.setattr(voices, "speaker_for", lambda code: speaker)
    for _ in range(3):
        speech.say("Ann!")
        assert begins(speech)
    assert speaker.call_count == 1


@pytest.mark.parametrize("speaker", [None, lambda line: b"no sound", lambda line: 1 / 0])
def test_a_voice_that_is_missing_or_fails_leaves_silence(speech, monkeypatch, speaker):
    monkeypatch.setattr(voices, "speaker_for", lambda code: speaker)
    speech.say("Ann!", waited_for=True)
    assert not begins(speech)
    assert speech.lacks_a_voice == (speaker is None)


def test_a_voice_that_hangs_is_waited_for_once_and_its_late_line_is_not_said(speech, monkeypatch):
    freed = Event()
    monkeypatch.setattr(voices, "speaker_for", lambda code: lambda line: freed.wait() and hum(line))
    speech.say("Ann!", waited_for=True)
    assert speech.busy
    speech.update(TOO_LATE_TO_WAIT + 0.1)
    speech.say("Bob!", waited_for=True)
    assert not speech.busy
    freed.set()
    wait_for(lambda: speech.say("Cas!") or speech.busy)
    assert begins(speech)
