"""One pad that is listed twice, as under Steam, acts once.

Two pads are two for good as soon as a button goes down or up on one and not on the other, and from then on
nothing of theirs is held back. Until then, a press that copies another pad's waits. It is dropped if the
release is copied too, and otherwise passed on with the time at which it was made.
"""

from __future__ import annotations

from dataclasses import dataclass, field

from goose_arcade.controls.press import Clock, Press, Send
from goose_arcade.controls.repeater import Repeater

MOMENT = 0.04  # seconds by which a copy can lag: one poll of an Xbox-type pad, and one frame
STICK_MOMENT = 0.12  # Each listing has its own dead zone.
FRAME = 1 / 60
# The two listings of one pad can disagree on these.
_PROVE_NOTHING = ("stick", "lefttrigger", "righttrigger", "guide")


@dataclass(eq=False)
class _Stroke:
    """A press and its release."""

    press: Press
    repeats: bool
    down: float
    suspects: set[str]  # the pads that may be the same as its own
    up: float | None = None
    copies: dict[str, _Stroke] = field(default_factory=dict)  # by pad
    waits_for: set[str] = field(default_factory=set)  # the pads that it may be a copy of

    @property
    def moment(self) -> float:
        return STICK_MOMENT if self.press.control == "stick" else MOMENT

    def differs_from(self, pad: str, now: float) -> bool:
        """Whether it is certain by now that the pad did not do the same."""
        if (copy := self.copies.get(pad)) is None:
            return now - self.down > self.moment
        first, last = (now if up is None else up for up in (self.up, copy.up))
        return abs(first - last) > self.moment


class Twins:
    def __init__(self, send: Send, clock: Clock, repeater: Repeater) -> None:
        self._send, self._clock, self._repeater = send, clock, repeater
        self._suspects: dict[str, set[str]] = {}
        self._original: dict[str, str] = {}  # of each pad that has only ever copied
        self._strokes: list[_Stroke] = []
        self._frame_began: float | None = None
        self._stalled = 0.0

    def add(self, pad: str) -> None:
        for suspects in self._suspects.values():
            suspects.add(pad)
        self._suspects[pad] = set(self._suspects)

    def remove(self, pad: str) -> None:
        """Its presses go with it, and so do the copies that wait for their release."""
        self._strokes = [
            stroke
            for stroke in self._strokes
            if stroke.press.device != pad and not (pad in stroke.waits_for and pad in stroke.copies)
        ]
        for other in list(self._suspects[pad]):
            self._tell_apart(pad, other)
        del self._suspects[pad]

    def original_of(self, pad: str) -> str | None:
        """The pad of which this one seems to be a second listing."""
        return self._original.get(pad)

    def down(self, press: Press, *, repeats: bool) -> None:
        self._settle()
        pad = press.device
        stroke = _Stroke(press, repeats, self._now(), set(self._suspects[pad]))
        for other in self._strokes:
            its_pad = other.press.device
            alike = (other.press.control, other.press.command) == (press.control, press.command)
            if alike and pad in other.suspects and pad not in other.copies and its_pad not in stroke.copies:
                stroke.copies[its_pad], other.copies[pad] = other, stroke
                if pad not in other.waits_for:
                    stroke.waits_for.add(its_pad)
        # Whichever listing is quicker, the presses always come from the same one, which can be claimed.
        if pad in self._original:
            stroke.waits_for.add(self._original[pad])
        self._strokes.append(stroke)
        if not stroke.waits_for:
            self._pass_on(stroke)

    def up(self, device: str, control: str) -> None:
        self._repeater.release(device, control)
        for stroke in self._strokes:
            if stroke.up is None and (stroke.press.device, stroke.press.control) == (device, control):
                stroke.up = self._now()

    def frame_begins(self) -> None:
        self._frame_began = None
        self._settle()
        self._frame_began = self._clock()

    def frame_ends(self) -> None:
        self._stalled = self._clock() - self._now()
        self._frame_began = None

    def _now(self) -> float:
        """The time without stalls: a slow frame between a press and its copy does not part them."""
        now = self._clock()
        return (now if self._frame_began is None else min(now, self._frame_began + FRAME)) - self._stalled

    def _settle(self) -> None:
        now = self._now()
        for stroke in list(self._strokes):
            pad = stroke.press.device
            for other in [other for other in stroke.suspects if stroke.differs_from(other, now)]:
                self._clear(stroke, other)
                if stroke.press.control not in _PROVE_NOTHING:
                    self._tell_apart(pad, other)
            if stroke.up is not None and now - stroke.up > 2 * stroke.moment:
                self._strokes.remove(stroke)
                if stroke.waits_for:
                    self._original.setdefault(pad, min(stroke.waits_for))

    def _tell_apart(self, one: str, other: str) -> None:
        for pad, suspect in ((one, other), (other, one)):
            self._suspects[pad].discard(suspect)
            if self._original.get(pad) == suspect:
                del self._original[pad]
            for stroke in self._strokes:
                if stroke.press.device == pad:
                    self._clear(stroke, suspect)

    def _clear(self, stroke: _Stroke, suspect: str) -> None:
        stroke.suspects.discard(suspect)
        if suspect in stroke.waits_for:
            stroke.waits_for.remove(suspect)
            if not stroke.waits_for:
                self._pass_on(stroke)

    def _pass_on(self, stroke: _Stroke) -> None:
        if stroke.repeats and stroke.up is None:
            self._repeater.hold(stroke.press)
        self._send(stroke.press)
