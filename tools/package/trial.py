"""Trying an unpacked download as a player's computer would run it: with no Python and no checkout."""

import json
import os
import re
import subprocess
import sys
import threading
from array import array
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path

from PIL import Image

from goose_arcade.language.catalogue import languages
from goose_arcade.phones import page
from tools.machine.play import SHORT_DEMO
from tools.machine.shell import CannotError, running, say
from tools.phone import Phone, plain

PATIENCE = 300  # seconds; only a program that hangs needs them
WIDTH, HEIGHT = 1280, 720
FEWEST_COLOURS = 10_000  # A screen with its painted pictures has several times as many.
AUDIBLE = 1000  # of 32,768
_RECORDER = "[general]\ndrivers = wave\nsample-type = int16\n[wave]\nfile = sound.wav\n"


def without_python(place: Path) -> dict[str, str]:
    ours = ("PYTHON", "VIRTUAL_ENV", "CONDA", "PYGLET", "LD_LIBRARY_PATH")
    inherited = {name: value for name, value in os.environ.items() if not name.startswith(ours)}
    return {**inherited, "PATH": str(place)}


@dataclass(frozen=True)
class Trial:
    program: Sequence[str]
    place: Path  # where it runs, and leaves its files
    env: Mapping[str, str]

    def run(self, *arguments: str, **variables: str) -> str:
        command = [*self.program, *arguments, "--data-dir", "data"]
        try:
            done = subprocess.run(
                command,
                cwd=self.place,
                env={**self.env, **variables},
                stdin=subprocess.DEVNULL,
                capture_output=True,
                encoding="utf-8",
                errors="replace",
                timeout=PATIENCE,
                check=False,
            )
        except subprocess.TimeoutExpired:
            raise CannotError(f"It hangs: {' '.join(command)}") from None
        # Trouble on another thread, or with one sound, leaves the status at 0.
        if done.returncode or re.search("Traceback|Cannot play", done.stderr):
            log = self.place / "data" / "error.log"
            details = done.stdout + done.stderr + (log.read_text("utf-8") if log.exists() else "")
            raise CannotError(f"It failed, with status {done.returncode}: {' '.join(command)}\n{details}")
        return done.stdout

    def speak_every_language(self) -> None:
        """`odds` needs the rule files, the catalogue and Babel's number formats, and no window."""
        source = Trial((sys.executable, "-X", "utf8", "-m", "goose_arcade"), self.place, os.environ)
        for code in languages():
            odds = ("odds", "--games", "50", "--seed", "1", "--language", code)
            if (said := self.run(*odds)) != source.run(*odds):
                raise CannotError(f"In {code}, the download does not say what the source says:\n{said}")
        say(f"It speaks {', '.join(languages())}.")

    def play(self, *, narrates: bool = True, recorded: bool = False) -> Path:
        """Play a demo to its winner, and give the picture of it."""
        log, picture = self.place / "log.jsonl", self.place / "demo.png"
        for stale in (log, picture):
            stale.unlink(missing_ok=True)
        (self.place / "alsoft.conf").write_text(_RECORDER, "ascii")
        narration = self.run(
            *SHORT_DEMO,
            *(
                "--language",
                "en",
                "--size",
                f"{WIDTH}x{HEIGHT}",
                "--log",
                log.name,
                "--picture",
                picture.name,
            ),
            **({"ALSOFT_CONF": str(self.place / "alsoft.conf")} if recorded else {}),
        )
        throws = check_log(log)
        if narrates:
            check_narration(narration, throws)
            say(narration.strip())
        check_picture(picture)
        if recorded:
            check_sound(self.place / "sound.wav")
        return picture

    def serve_a_phone(self) -> None:
        """A phone on loopback fetches the page, takes a seat, and has its real dice played."""
        command = [*self.program, "--phones", "127.0.0.1:0", "--players", "2", "--dice", "manual"]
        command += ["--language", "en", "--size", f"{WIDTH}x{HEIGHT}", "--data-dir", "data"]
        env = {**self.env, "PYGLET_AUDIO": "silent"}
        pipe = subprocess.PIPE  # Python does not start under Wine unless its streams are pipes.
        with running(
            lambda: subprocess.Popen(command, cwd=self.place, env=env, stdin=pipe, stdout=pipe, stderr=pipe)
        ) as game:
            watchdog = threading.Timer(PATIENCE, game.kill)
            watchdog.start()
            try:
                link = game.stdout.readline().decode().strip() if game.stdout else ""
                say(f"A phone is told: {throw_by_phone(Phone(link))}")
            except (OSError, ValueError) as error:
                raise CannotError(f"It does not serve a phone: {error}") from None
            finally:
                watchdog.cancel()


def throw_by_phone(phone: Phone) -> str:
    """Gives the phone's news of its throw."""
    for path, file in page.files().items():
        if phone.ask(path).body != file.path.read_bytes():
            raise CannotError(f"It does not serve the phones' {path}.")
    if {phone.ask("/").status, phone.ask("/words").status, phone.enter()} != {200}:
        raise CannotError("It does not let a phone in.")
    while not phone.watch().get("offered"):
        pass
    phone.say("claim", player=phone.view["offered"][0]["id"], sure=False)
    while not any(seat["up"] for seat in phone.watch()["seats"]):
        pass
    phone.say("dice", ticket=phone.view["seats"][0]["turn"]["ticket"], faces=[1, 2])
    while phone.watch()["seats"][0]["square"] != 3:
        pass
    return plain(phone.view["seats"][0]["news"])


def check_log(log: Path) -> int:
    """How many throws the game took."""
    throws = [json.loads(line) for line in _read(log).splitlines()]
    if not throws or throws[-1]["winner"] is None:
        raise CannotError("The demo's log ends with no winner.")
    return len(throws)


def check_narration(narration: str, throws: int) -> None:
    lines = narration.splitlines()
    if len(lines) != throws or "wins" not in lines[-1]:
        raise CannotError(f"The demo did not tell its {throws} throws and its winner, but:\n{narration}")


def check_picture(picture: Path) -> None:
    _read(picture)
    with Image.open(picture) as image:
        # There is no list of colours when there are more than were asked for.
        if image.getcolors(FEWEST_COLOURS) is not None:
            raise CannotError("The demo's picture is all but blank.")


def check_sound(recording: Path) -> None:
    samples = _read(recording).partition(b"data")[2][4:]
    if max(array("h", samples[: len(samples) // 2 * 2]), default=0) < AUDIBLE:
        raise CannotError("The demo was silent.")


def _read(path: Path) -> bytes:
    if not path.exists():
        raise CannotError(f"The demo left no {path.name}.")
    return path.read_bytes()
