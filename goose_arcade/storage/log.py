"""The JSON lines of `trace --json` and `--log`."""

import json
from contextlib import suppress
from pathlib import Path

from goose_arcade.engine.race import Race, Step, Throw
from goose_arcade.language import _
from goose_arcade.storage.disk import Disk, cause


def log_line(step: Step) -> str:
    assert isinstance(step.action, Throw)
    state = step.after
    return json.dumps(
        {
            "player": step.before.turn,
            "dice": step.action.dice,
            "squares": state.squares,
            "next": state.turn,
            "winner": state.winner,
            "draw": state.draw,
            "pot": state.pot,
        }
    )


class Log:
    """Raises `OSError` if the file cannot be made. Later trouble is one notice."""

    def __init__(self, path: Path, disk: Disk) -> None:
        self._file = path.open("w", encoding="utf-8", newline="\n")
        self._disk = disk

    def follow(self, before: Race | None, after: Race) -> None:
        """Write the throws that were made, or undone, between these two."""
        logged = before.state.throws if before else 0
        undone = [json.dumps({"undo": True})] * (logged - after.state.throws)
        try:
            self._file.writelines(f"{line}\n" for line in (*undone, *map(log_line, after.throws[logged:])))
            self._file.flush()
        except OSError as error:
            self._disk.tell("write", _("The log cannot be written: {cause}.", cause=cause(error)))

    def close(self) -> None:
        with suppress(OSError):
            self._file.close()
