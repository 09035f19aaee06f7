"""Who plays with which button. Claims last for the evening: pads get their numbers anew at each start.

A claim is a key ("key:Q"), the mouse ("mouse"), a whole pad ("pad:1") or a quarter of one ("pad:1/left").
Someone who has joined by phone has that as their claim ("phone:1"), and no press is ever of it.
"""

from collections.abc import Callable, Iterable, Mapping, Sequence

from goose_arcade.controls.bindings import is_free_key
from goose_arcade.controls.press import KEYBOARD, MOUSE, Press
from goose_arcade.engine.players import Player
from goose_arcade.phones import Phones
from goose_arcade.quirks.key_names import key_that_types

KEY, PHONE = "key:", "phone:"
PAD_QUARTERS: Mapping[str, str] = {
    "leftshoulder": "left", "lefttrigger": "left", "rightshoulder": "right", "righttrigger": "right",
    "dpad": "dpad", "a": "face", "b": "face", "x": "face", "y": "face",
}  # fmt: skip


def claim_in(press: Press) -> str | None:
    """What this press would claim for someone who wants a device: its whole pad, or its key."""
    return press.device if press.by_pad else button_in(press) if press.device == KEYBOARD else None


def button_in(press: Press) -> str | None:
    """The one button that this press is of, if a player can have it: a key, the mouse, or part of a pad."""
    if press.repeat:
        return None
    if press.by_pad:
        return f"{press.device}/{PAD_QUARTERS[press.control]}" if press.control in PAD_QUARTERS else None
    if press.device == MOUSE:
        return MOUSE if press.command == "click" else None
    return KEY + press.control if press.command != "text" and is_free_key(press.control) else None


def device_of(claim: str) -> str:
    return KEYBOARD if claim.startswith(KEY) else claim.partition("/")[0]


def is_phone(claim: str | None) -> bool:
    return claim is not None and claim.startswith(PHONE)


def is_press_of(claim: str, press: Press) -> bool:
    """On a whole pad, only its confirm button is."""
    return button_in(press) == claim or (press.device == claim and press.command == "confirm")


class Claims:
    def __init__(self, is_plugged: Callable[[str], bool], phones: Phones) -> None:
        self._is_plugged, self._phones = is_plugged, phones
        self._by_id: dict[str, str | None] = {}
        self._preset: list[str] = []
        self.waived = False  # for one turn or round, when a player is away

    def of(self, player: Player) -> str | None:
        return self._by_id.get(player.id)

    def give(self, player: Player, claim: str | None) -> None:
        """With None they play with any button that is nobody's own."""
        self._by_id[player.id] = claim

    def hand_on(self, before: Player, after: Player) -> None:
        """A card or a seat has gone to someone else, who gets its button too."""
        if before.id in self._by_id:
            self.give(after, self._by_id.pop(before.id))

    def preset(self, typed: Sequence[str]) -> None:
        """The keys that type these characters will go to the seats of each game, and nobody is asked."""
        self._preset = [KEY + key_that_types(character, 0).name for character in typed]

    @property
    def are_preset(self) -> bool:
        return bool(self._preset)

    def seat(self, players: Sequence[Player]) -> None:
        """Give the preset keys to a game's players, unless they have theirs from the game before."""
        if not any(player.id in self._by_id for player in players):
            for player, claim in zip(players, self._preset, strict=False):
                self.give(player, claim)

    def unasked(self, players: Iterable[Player]) -> list[Player]:
        """The people among these who have neither claimed a button nor done without."""
        people = (
            []
            if self._preset
            else [one for one in players if not (one.computer or self._phones.has_phone(one))]
        )
        return [one for one in people if one.id not in self._by_id]

    def in_force(self, player: Player) -> str | None:
        """The claim that holds for this player now. The game never waits for a pad or phone that is gone."""
        if not self.waived and (number := self._phones.phone_of(player)):
            return f"{PHONE}{number}"
        claim = self.of(player)
        if claim is None or self.waived or player.computer:
            return None
        return claim if device_of(claim) in (KEYBOARD, MOUSE) or self._is_plugged(device_of(claim)) else None

    def is_gone(self, player: Player) -> bool:
        """Whether this player had a pad or a phone, and has nothing to play with now."""
        return bool(self.of(player) or self._phones.has_phone(player)) and self.in_force(player) is None

    def owns(self, player: Player, press: Press) -> bool:
        """Whether this is a press of the player's own button."""
        return (claim := self.in_force(player)) is not None and is_press_of(claim, press)

    def admit(self, player: Player, press: Press, *, typing: bool = False) -> Press | None:
        """The press as it counts in a turn that is this player's alone. Real dice need their whole device."""
        claim = self.in_force(player)
        if claim is None or press.device == claim:
            return press
        if typing and press.device == device_of(claim) and (press.by_pad or not self.owns(player, press)):
            return press
        return press._replace(command="confirm") if self.owns(player, press) else None
