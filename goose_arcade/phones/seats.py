"""Who plays on which phone. It goes by the player's id, so it holds from setup through every race."""

from goose_arcade.engine.players import Player
from goose_arcade.storage.stored_files import StoredFiles


class Seats:
    def __init__(self, files: StoredFiles) -> None:
        self.present: frozenset[str] = frozenset()  # the phones that were heard just now
        self._files = files
        self._phones: dict[str, str] = {}  # by id
        self._met: set[str] = set()

    def hear(self, present: frozenset[str]) -> None:
        """A phone that comes for the first time gets back whoever it had before the game was started."""
        self.present = present
        for phone in present - self._met:
            self._met.add(phone)
            for id in self._files.phones.players_of(phone):
                self._phones.setdefault(id, phone)

    def holder(self, player: Player) -> str | None:
        """Their phone, though it may be gone for now."""
        return self._phones.get(player.id)

    def phone_of(self, player: Player) -> str | None:
        """Their phone, unless it is gone or the computer plays for them."""
        phone = self.holder(player)
        return phone if phone in self.present and not player.computer else None

    def give(self, player: Player, phone: str | None) -> None:
        """With None they have no phone from now on."""
        self._phones.pop(player.id, None)
        if phone:
            self._phones[player.id] = phone
        self._files.phones.note(player.id, phone)
