"""Whose phone is whose, so that phones find their seats again after a restart."""

from hashlib import sha256
from pathlib import Path

from goose_arcade.storage import reading as read
from goose_arcade.storage.disk import Disk
from goose_arcade.storage.kept_file import KeptFile

FORMAT = 1
MOST_KEPT = 200  # people, the latest


class PhoneFile(KeptFile):
    """It holds people's ids and digests of phones' secrets: no name, and nothing to get in with."""

    def __init__(self, disk: Disk, path: Path) -> None:
        self._digests: dict[str, str] = {}  # by id; empty for someone who gave their phone up
        super().__init__(disk, path)

    def players_of(self, phone: str) -> list[str]:
        """The ids of those whose last phone this was."""
        return [id for id, digest in self._digests.items() if digest == _digest(phone)]

    def note(self, id: str, phone: str | None) -> None:
        """This person now plays on that phone, or with None on no phone."""
        digest = _digest(phone) if phone else ""
        if self._digests.get(id) != digest:
            self._digests.pop(id, None)
            self._digests[id] = digest
            self._store()

    def _read(self) -> None:
        stored = self._disk.load(self._path, FORMAT, _parse, deleting_resets=True)
        self._digests = (stored or {}) | self._digests

    def _write(self) -> bool:
        phones = [{"player": id, "phone": digest} for id, digest in self._digests.items() if digest]
        return self._disk.write(self._path, {"format": FORMAT, "phones": phones[-MOST_KEPT:]})


def _digest(phone: str) -> str:
    return sha256(phone.encode()).hexdigest()[:32]


def _parse(data: dict[str, object]) -> dict[str, str]:
    rows = (read.table(row, "phones") for row in read.row(data.get("phones", []), "phones"))
    return {read.text(row.get("player"), "player"): read.text(row.get("phone"), "phone") for row in rows}
