"""A held direction repeats at one rate on every device."""

from goose_arcade.controls.press import Press

FIRST_REPEAT = 0.4
NEXT_REPEAT = 0.11


class Repeater:
    def __init__(self) -> None:
        self._held: Press | None = None
        self._due = 0.0

    def hold(self, press: Press) -> None:
        self._held, self._due = press, press.at + FIRST_REPEAT

    def release(self, device: str, control: str | None = None) -> None:
        if self._held and self._held.device == device and control in (None, self._held.control):
            self._held = None

    @property
    def held(self) -> bool:
        return self._held is not None

    def due(self, now: float) -> list[Press]:
        if self._held is None or now < self._due:
            return []
        self._due = now + NEXT_REPEAT
        return [self._held._replace(at=now, repeat=True)]
