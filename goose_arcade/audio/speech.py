"""The lines that are said. They are made on a thread of their own and kept, so no frame waits for one."""

import logging
from collections import OrderedDict
from collections.abc import Iterable
from concurrent.futures import Future
from queue import SimpleQueue
from threading import Thread

from goose_arcade.audio import voices
from goose_arcade.audio.effects import Effects
from goose_arcade.audio.library import Clip
from goose_arcade.language.catalogue import language

LINES_KEPT = 80
TOO_LATE, TOO_LATE_TO_WAIT = 0.4, 2.0  # seconds for which a line may still be in the making
BREATH = 0.08  # seconds after a line

_log = logging.getLogger(__name__)
_Line = tuple[str, str]  # its language and its words


class Speech:
    def __init__(self, effects: Effects) -> None:
        self.on = False
        self._effects = effects
        self._made: OrderedDict[_Line, Future[Clip | None]] = OrderedDict()
        self._work: SimpleQueue[tuple[_Line, Future[Clip | None]] | None] | None = None
        self._speakers: dict[str, voices.Speaker | None] = {}  # by language; written by the worker
        self._due: list[Future[Clip | None]] = []
        self._sounding: Clip | None = None
        self._left = self._patience = 0.0  # seconds: of what is sounding, and for what is due
        self._overdue: Future[Clip | None] | None = None

    @property
    def sounding(self) -> bool:
        return self._left > 0

    @property
    def busy(self) -> bool:
        """Whether a line is being said, or is about to be."""
        return self.sounding or bool(self._due)

    @property
    def lacks_a_voice(self) -> bool:
        """False until that is known. Asking begins the search."""
        self._clip("")
        return self._speakers.get(_spoken_language(), True) is None

    def prepare(self, lines: Iterable[str]) -> None:
        for line in filter(None, lines if self.on else ()):
            self._clip(line)

    def say(self, *lines: str, waited_for: bool = False) -> None:
        """These, in place of whatever is being said. If one is not made in time, the rest are dropped."""
        self.hush()
        self.add(*lines, waited_for=waited_for)

    def add(self, *lines: str, waited_for: bool = True, code: str = "") -> None:
        """These, after whatever is being said, in the language of this `code` or else in the game's."""
        is_stuck = self._overdue is not None and not self._overdue.done()
        if self.on and self._effects.audible and not is_stuck:
            self._due += [self._clip(line, code) for line in lines if line]
            self._patience = TOO_LATE_TO_WAIT if waited_for else TOO_LATE
            self.update(0)

    def hush(self) -> None:
        if self._sounding:
            self._effects.stop(self._sounding)
        self._due, self._sounding, self._left = [], None, 0

    def update(self, seconds: float) -> None:
        self._left -= seconds
        if self.sounding or not self._due:
            return
        if self._due[0].done():
            if clip := self._due.pop(0).result():
                self._effects.start(clip)
                self._sounding, self._left = clip, clip.audible_seconds + BREATH
            return
        self._patience -= seconds
        if self._patience < 0:
            self._overdue, self._due = self._due[0], []

    def close(self) -> None:
        self.hush()
        self.on = False
        for made in self._made.values():
            made.cancel()
        if self._work:
            self._work.put(None)

    def _clip(self, words: str, code: str = "") -> Future[Clip | None]:
        line = code or _spoken_language(), voices.plain(words)
        if line not in self._made:
            self._made[line] = Future()
            if self._work is None:
                self._work = SimpleQueue()
                # A daemon, so that a voice that hangs cannot keep the game from closing.
                Thread(target=self._make_lines, args=(self._work,), name="voice", daemon=True).start()
            self._work.put((line, self._made[line]))
        self._made.move_to_end(line)
        while len(self._made) > LINES_KEPT:
            self._made.popitem(last=False)
        return self._made[line]

    def _make_lines(self, work: SimpleQueue[tuple[_Line, Future[Clip | None]] | None]) -> None:
        while job := work.get():
            (code, words), made = job
            if made.set_running_or_notify_cancel():
                made.set_result(self._make(code, words))

    def _make(self, code: str, words: str) -> Clip | None:
        try:
            if code not in self._speakers:
                self._speakers[code] = voices.speaker_for(code)
            return Clip(speak(words)) if words and (speak := self._speakers[code]) else None
        except Exception as error:  # Whatever is wrong with a voice, the game goes on without it.
            self._speakers.setdefault(code, None)
            _log.info("The voice failed: %s", error)
            return None


def _spoken_language() -> str:
    return language().partition("_")[0]
