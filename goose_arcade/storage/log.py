"""The JSON lines of `trace --json` and `--log`."""

import json
from contextlib import suppress
from itertools import takewhile
from operator import eq
from pathlib import Path

from goose_arcade.engine.events import Earned
from goose_arcade.engine.game import Throw
from goose_arcade.engine.race import Race, Step
from goose_arcade.language import _
from goose_arcade.storage.disk import Disk, cause


def log_line(race: Race, step: Step) -> str:
    """One throw as a line of JSON."""
    assert isinstance(step.action, Throw)
    state, throw = step.after, step.action
    picked = throw.target is not None and Earned(step.before.turn or 0, "snowball") in step.events
    return json.dumps(
        {
            "player": step.before.turn,
            "dice": throw.dice,
            "squares": state.squares,
            "next": state.turn,
            "winner": state.winner,
            "draw": state.draw,
            "pot": state.pot,
            "throw": state.throws,
            **({"round": step.before.round} if state.round else {}),
            **(
                {"eggs": [peon.eggs for peon in state.peons], "egg": throw.egg} if race.rules.has_eggs else {}
            ),
            **({"target": throw.target} if picked else {}),
            **({"right": throw.right} if race.quiz else {}),
        }
    )


class Log:
    """The file of `--log`. Raises `OSError` if it cannot be made; a later failure gives one notice."""

    def __init__(self, path: Path, disk: Disk) -> None:
        self._file = path.open("w", encoding="utf-8", newline="\n")
        self._disk = disk
        self._last: Race | None = None

    def follow(self, before: Race | None, after: Race) -> None:
        """Write the throws that were made, or undone, between these two. With no `before`, a game opens."""
        last, self._last = self._last, after
        if before is None and last and (last.seed, last.steps) == (after.seed, after.steps):
            return  # Continued in the same run, so its throws are there already.
        logged, throws = before.throws if before else (), after.throws
        kept = sum(takewhile(bool, map(eq, logged, throws)))
        undone = [json.dumps({"undo": True})] * (len(logged) - kept)
        try:
            self._file.writelines(
                f"{line}\n" for line in (*undone, *(log_line(after, step) for step in throws[kept:]))
            )
            self._file.flush()
        except OSError as error:
            self._disk.tell("write", _("The log cannot be written: {cause}.", cause=cause(error)))

    def close(self) -> None:
        with suppress(OSError):
            self._file.close()
