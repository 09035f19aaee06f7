"""Who plays on which phone. It goes by name, so it holds from setup through every race of the evening."""

from collections.abc import Sequence

from goose_arcade.engine.players import Player, name_key
from goose_arcade.phones.showing import Showing


class Seats:
    def __init__(self) -> None:
        self.present: frozenset[str] = frozenset()  # the phones that were heard just now
        self._phones: dict[str, str] = {}  # by the key of a name

    def phone_of(self, player: Player) -> str | None:
        """Their phone, unless it is gone."""
        phone = self._phones.get(name_key(player.name))
        return phone if phone in self.present and not player.computer else None

    def has_had_phone(self, player: Player) -> bool:
        return name_key(player.name) in self._phones

    def held_by(self, phone: str, showing: Showing) -> list[int]:
        return [
            seat
            for seat, player in showing.seated.items()
            if self._phones.get(name_key(player.name)) == phone and not player.computer
        ]

    def knows(self, phone: str) -> bool:
        return phone in self._phones.values()

    def is_free(self, name: str, phone: str) -> bool:
        """Whether this phone may have that name: no other has it, or that one is gone."""
        holder = self._phones.get(name_key(name), phone)
        return holder == phone or holder not in self.present

    def give(self, name: str, phone: str) -> None:
        self._phones[name_key(name)] = phone

    def release(self, name: str) -> None:
        self._phones.pop(name_key(name), None)

    def follow_renaming(self, before: Sequence[Player], after: Sequence[Player]) -> None:
        """Someone whose name is corrected on the television keeps their phone."""
        if len(before) != len(after):
            return
        keys = [(name_key(old.name), name_key(new.name)) for old, new in zip(before, after, strict=True)]
        match [(old, new) for old, new in keys if old != new]:
            case [(old, new)] if old in self._phones and new not in self._phones:
                self._phones[new] = self._phones.pop(old)
