"""What a landing square does to other geese, once all of the round's throws have been played."""

from collections.abc import Iterator, Mapping, Sequence

from goose_arcade.engine import events as ev
from goose_arcade.engine.rules import START, Rules
from goose_arcade.engine.state import Due, Peon

Trickery = ev.Tricked | ev.Pushed | ev.Chilled


class Tricks:
    """Plays a round's tricks on the peons that are racing, which are given in seat order."""

    def __init__(self, rules: Rules, racing: Mapping[int, Peon]) -> None:
        self._sand, self._peons = rules.sand, dict(racing)
        self._traded: set[int] = set()

    def play(self, due: Sequence[Due]) -> Iterator[Trickery]:
        """The largest wave comes first, and then the others in the order of their throws."""
        if waves := [one for one in due if one.trick == "wave"]:
            yield from self._wave(max(waves, key=lambda wave: wave.reach))
        for one in due:
            if one.trick == "snowball":
                yield from self._snowball(one)
            elif one.trick == "trade" and one.seat not in self._traded:
                yield from self._trade(one)

    def _wave(self, wave: Due) -> Iterator[Trickery]:
        washed = [seat for seat in self._peons if self._square(seat) in self._sand]
        yield self._tricked(wave, *washed)
        for seat in washed:
            yield self._pushed(seat, "wave", max(START, self._square(seat) - wave.reach), wave.seat)

    def _snowball(self, ball: Due) -> Iterator[Trickery]:
        if rivals := [seat for seat in self._peons if seat != ball.seat]:
            hit = max(rivals, key=lambda seat: (seat == ball.target, self._square(seat)))
            yield self._tricked(ball, hit)
            self._peons[hit] = self._peons[hit]._replace(chilled=True)
            yield ev.Chilled(hit, ball.seat, peon=self._peons[hit])

    def _trade(self, trade: Due) -> Iterator[Trickery]:
        here, free = self._square(trade.seat), (seat for seat in self._peons if seat not in self._traded)
        ahead = [seat for seat in free if 0 < self._square(seat) - here <= trade.reach]
        if not ahead:
            yield self._tricked(trade)
            return
        other = max(ahead, key=self._square)
        self._traded |= {trade.seat, other}
        yield self._tricked(trade, other)
        yield self._pushed(trade.seat, "trade", self._square(other), other)
        yield self._pushed(other, "trade", here, trade.seat)

    def _square(self, seat: int) -> int:
        return self._peons[seat].square or START

    def _tricked(self, due: Due, *hit: int) -> ev.Tricked:
        return ev.Tricked(due.seat, due.trick, hit, peon=self._peons[due.seat])

    def _pushed(self, seat: int, how: ev.Push, square: int, by: int) -> ev.Pushed:
        path = self._square(seat), square
        self._peons[seat] = self._peons[seat]._replace(square=square, wait=0, held=False)
        return ev.Pushed(seat, how, path, by, peon=self._peons[seat])
