"""All that the server's thread and the game's share: messages one way, and views the other."""

import secrets
import time
from collections import deque
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from itertools import count
from typing import Any

from goose_arcade.phones.limits import Limits, RateLimit
from goose_arcade.phones.messages import Message

CODE_LETTERS = "BCDFGHJKLMNPRSTVWXZ"  # no vowels, so no words, and nothing that looks like a digit
CODE_LENGTH = 5
IDS_KEPT, ANSWERS_KEPT = 256, 8
MOST_WAITING = 64  # messages of one phone

View = dict[str, Any]


@dataclass
class Guest:
    """A browser that gave the right code."""

    number: int
    language: str | None  # None if we have no catalogue for it
    heard: float
    rate_limit: RateLimit
    ids: deque[str] = field(default_factory=lambda: deque(maxlen=IDS_KEPT))  # of its latest messages
    inbox: deque[tuple[str, Message]] = field(default_factory=deque)  # with their ids
    answered: deque[str] = field(default_factory=lambda: deque(maxlen=ANSWERS_KEPT))  # ids, but for honks
    served: int = 0  # when it last had its turn, counted in turns
    shown: tuple[int, View | None] = 0, None  # a number that counts the views, and the latest


class Exchange:
    """Each field is written by one thread only, or is a queue, so no lock can ever hold up a frame."""

    def __init__(self, limits: Limits, clock: Callable[[], float] = time.monotonic) -> None:
        self.limits, self.clock = limits, clock
        self.code = "".join(secrets.choice(CODE_LETTERS) for _letter in range(CODE_LENGTH))
        self.guests: Mapping[str, Guest] = {}  # by the secret that each phone has made up for itself
        self.wake_server: Callable[[], object] = lambda: None
        self._numbers = count(1)

    @property
    def present(self) -> frozenset[str]:
        since = self.clock() - self.limits.gone_after
        return frozenset(phone for phone, guest in self.guests.items() if guest.heard > since)

    def admit(self, phone: str, language: str | None) -> bool:
        """On the server's thread. With no room, the phone that has been gone longest makes way, if any is."""
        guests = dict(self.guests)
        if known := guests.get(phone):
            known.language, known.heard = language, self.clock()
            return True
        if len(guests) >= self.limits.phones:
            if not (gone := guests.keys() - self.present):
                return False
            del guests[min(gone, key=lambda other: guests[other].heard)]
        rate_limit = RateLimit(self.limits.messages, self.clock)
        guests[phone] = Guest(next(self._numbers), language, self.clock(), rate_limit)
        self.guests = guests
        return True

    def post(self, phone: str, message_id: str, message: Message) -> bool:
        """On the server's thread. A repeated message is dropped. False if the game is too far behind."""
        guest = self.guests[phone]
        if message_id not in guest.ids:
            if len(guest.inbox) >= MOST_WAITING:
                return False
            guest.ids.append(message_id)
            guest.inbox.append((message_id, message))
        return True

    def show(self, views: Mapping[str, View]) -> None:
        """On the game's thread. Only the phones whose view has changed get to hear of it."""
        for phone, view in views.items():
            if (guest := self.guests.get(phone)) and guest.shown[1] != view:
                guest.shown = guest.shown[0] + 1, view
        self.wake_server()
