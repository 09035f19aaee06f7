"""The system's own voices. Each turns a line into a WAV file's bytes, which can take a second."""

import re
import subprocess
import sys
from collections.abc import Callable
from functools import partial
from pathlib import Path
from tempfile import TemporaryDirectory

from goose_arcade.engine.players import tidy
from goose_arcade.language import _

Speaker = Callable[[str], bytes]

PATIENCE = 10  # seconds
# macOS lists its joke voices among the real ones, so these usual ones come first.
_USUAL_ON_A_MAC = ("Samantha", "Daniel", "Anna", "Xander", "Thomas", "Mónica", "Alice")


def speaker_for(language: str) -> Speaker | None:
    """None if the system has no voice for this language, which is given as in `de`."""
    return {"win32": on_windows, "darwin": on_macos}.get(sys.platform, with_espeak)(language)


def how_to_get_one() -> str:
    return {
        "win32": _("Windows has no voice for this language. Add one in Settings, Time & language, Speech."),
        "darwin": _("This Mac has no voice for this language. Add one in System Settings, Accessibility."),
    }.get(sys.platform, _("There is no voice for this language. Install espeak-ng."))


def plain(line: str) -> str:
    """Without what a voice would take as markup: `[[slnc 9000]]`, `<b>` or a control character."""
    return tidy(re.sub(r"[][<>]", " ", line))


def with_espeak(language: str) -> Speaker | None:
    if len(_run("espeak-ng", f"--voices={language}").splitlines()) < 2:  # The first line is a heading.
        return None
    return lambda line: _run(
        "espeak-ng", "-v", language, "-s", "160", "-z", "-b", "1", "--stdout", "--stdin", line=line
    )


def on_macos(language: str) -> Speaker | None:
    listed = re.findall(rf"^(.+?)\s+{language}[_-]\w+\s+#", _run("say", "-v", "?").decode(), re.MULTILINE)
    usual = (name for name in listed if name.partition(" (")[0] in _USUAL_ON_A_MAC)
    return partial(_say, next(usual, listed[0])) if listed else None


def _say(voice: str, line: str) -> bytes:
    with TemporaryDirectory() as folder:
        path = Path(folder, "line.wav")
        _run(
            "say",
            "-v",
            voice,
            "-o",
            str(path),
            "--file-format=WAVE",
            "--data-format=LEI16",
            "-f",
            "-",
            line=line,
        )
        return path.read_bytes()


def on_windows(language: str) -> Speaker | None:
    from winrt.runtime import ApartmentType, init_apartment
    from winrt.windows.media.speechsynthesis import SpeechSynthesizer
    from winrt.windows.storage.streams import Buffer, InputStreamOptions

    init_apartment(ApartmentType.MULTI_THREADED)  # Only such a thread may wait for a result.
    voices = [voice for voice in SpeechSynthesizer.all_voices if voice.language.split("-")[0] == language]
    if not voices:
        return None
    synthesizer = SpeechSynthesizer()
    synthesizer.voice = voices[0]

    def speak(line: str) -> bytes:
        with synthesizer.synthesize_text_to_stream_async(line).get() as stream:
            return bytes(stream.read_async(Buffer(stream.size), stream.size, InputStreamOptions.NONE).get())

    return speak


def _run(*command: str, line: str = "") -> bytes:
    """The line goes in on standard input, where a name such as `-o x` cannot pass for a flag."""
    return subprocess.run(
        command, input=line.encode(), capture_output=True, timeout=PATIENCE, check=True
    ).stdout
