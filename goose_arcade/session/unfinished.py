"""The games that can be continued."""

from datetime import datetime, timedelta
from functools import cached_property
from itertools import islice

from goose_arcade.session.session import Session
from goose_arcade.storage.kept_race import discard, record
from goose_arcade.storage.saves import Save
from goose_arcade.storage.stored_files import StoredFiles

RECENTLY = timedelta(days=1)


class Unfinished:
    """The `latest` save, or None, and whether there are `others`, as they stood when first asked for."""

    def __init__(self, files: StoredFiles) -> None:
        self._files = files

    @property
    def latest(self) -> Save | None:
        return self._newest[0] if self._newest else None

    @property
    def others(self) -> bool:
        return len(self._newest) > 1

    def is_recent(self, now: datetime) -> bool:
        """Whether the latest was left within a day, and so is wanted now."""
        return self.latest is not None and now - self.latest.when <= RECENTLY

    def resume(self) -> Session:
        """Go on with the latest. Raises `LookupError` if there is none."""
        if self.latest is None:
            raise LookupError("there is no unfinished game")
        return Session(self._files, self.latest.race, self.latest.name)

    @cached_property
    def _newest(self) -> list[Save]:
        return list(islice(self._files.saves.newest_first(), 2))


def throw_away(files: StoredFiles, save: Save) -> None:
    """Delete a save. If its race was decided, the result stays in the records."""
    record(files, save.name, save.race)
    discard(files, save.name, save.race)
