"""Who plays with which pad or key. Claims last for the evening: pads get their numbers anew at each start."""

from collections.abc import Callable

from goose_arcade.controls.bindings import is_free_key
from goose_arcade.controls.press import KEYBOARD, Press
from goose_arcade.engine.players import Player, name_key

KEY = "key:"


def claim_in(press: Press) -> str | None:
    """What this press would claim: its pad, or its key."""
    if press.by_pad:
        return press.device
    return KEY + press.control if press.device == KEYBOARD and is_free_key(press.control) else None


class Claims:
    def __init__(self, is_plugged: Callable[[str], bool]) -> None:
        self._is_plugged = is_plugged
        self._by_name: dict[str, str] = {}
        self.waived = False  # for one turn, when its player is away

    def of(self, player: Player) -> str | None:
        return self._by_name.get(name_key(player.name))

    def give(self, player: Player, claim: str | None) -> None:
        self._by_name.pop(name_key(player.name), None)
        if claim:
            self._by_name[name_key(player.name)] = claim

    def is_claimed_key(self, press: Press) -> bool:
        return not press.by_pad and claim_in(press) in self._by_name.values()

    def in_force(self, player: Player) -> str | None:
        """The claim that holds for this player's turn. The game never waits for a pad that is gone."""
        claim = self.of(player)
        if claim is None or self.waived or player.computer:
            return None
        return claim if claim.startswith(KEY) or self._is_plugged(claim) else None

    def admit(self, player: Player, press: Press, *, typing: bool = False) -> Press | None:
        """The press as it counts in this player's turn. Someone who types dice needs the whole keyboard."""
        claim = self.in_force(player)
        if claim is None or press.device == claim:
            return press
        if claim_in(press) == claim:
            return press._replace(command="confirm")
        return press if typing and claim.startswith(KEY) and press.device == KEYBOARD else None
