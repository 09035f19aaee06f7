"""The rules that involve other players: company, effects, places and whose turn it is.

A `Referee` is a state that can be changed. `game` copies a state onto one and freezes the result; the odds
play whole games on one, which is several times faster and still uses these same rules.
"""

from goose_arcade.engine import events as ev
from goose_arcade.engine.routes import Leg, Route, chart, route
from goose_arcade.engine.rules import MOST_EGGS, PLAIN, START, Dice, Rules
from goose_arcade.engine.state import Due, Peon, State
from goose_arcade.engine.tricks import Tricks

PLACES = 3
# Two backstops for house rules. The built-in rule sets come nowhere near either.
MOST_EXTRA_THROWS = 50
MOST_THROWS = 5000


class Referee:
    def __init__(self, rules: Rules, state: State) -> None:
        self.rules = rules
        self.chart = chart(rules)
        self.squares = [peon.square for peon in state.peons]
        self.waits = [peon.wait for peon in state.peons]
        self.held = [peon.held for peon in state.peons]
        self.paid = [peon.paid for peon in state.peons]
        self.eggs = [peon.eggs for peon in state.peons]
        self.chilled = [peon.chilled for peon in state.peons]
        self.tricks = list(state.tricks)
        self.turn = state.turn
        self.places = list(state.places)
        self.throws = state.throws
        self.extra_throws = state.extra_throws
        self.round = state.round
        self.queue = list(state.queue)
        self.one_die = state.one_die
        self.events: list[ev.Event] = []

    def freeze(self) -> State:
        over = self.turn is None
        return State(
            tuple(map(self.peon, range(len(self.squares)))), self.turn, tuple(self.places), self.throws,
            self.extra_throws, self.round, () if over else tuple(self.queue), self.one_die,
            () if over else tuple(self.tricks),
        )  # fmt: skip

    def peon(self, seat: int) -> Peon:
        return Peon(
            self.squares[seat], self.waits[seat], self.held[seat], self.paid[seat], self.eggs[seat],
            self.chilled[seat],
        )  # fmt: skip

    def route(self, seat: int, dice: Dice) -> Route:
        origin = self.squares[seat] or START
        # In a round, a peon may have been pushed to where another number of dice is thrown.
        return self.chart.routes[origin].get(dice) or route(self.rules, origin, dice)

    def dice_for(self, seat: int) -> int:
        """How many dice this seat throws next. A round's throws are all made before anybody moves."""
        if self.chilled[seat]:
            return 1
        if self.round and (seat in self.queue or (seat == self.turn and not self.extra_throws)):
            return 1 if seat in self.one_die else 2
        return self.rules.dice_on(self.squares[seat] or START)

    def escape_face(self, seat: int) -> int | None:
        """The face that this seat has to throw, if it is held and can free itself."""
        return self.chart.escapes.get(self.squares[seat] or START) if self.held[seat] else None

    def play(self, seat: int, dice: Dice, target: int | None = None, *, with_moves: bool = False) -> None:
        """Play a throw, with the `target` of any snowball. It is quicker without the `Moved` events."""
        self.chilled[seat] = False
        if face := self.escape_face(seat):
            if face not in dice:
                self.throws += 1
                self.events.append(ev.Stayed(seat, face, peon=self.peon(seat)))
                self._end_throw(seat, again=False)
                return
            self._release(seat)
            self.events.append(ev.Escaped(seat, face, peon=self.peon(seat)))
        way = self.route(seat, dice)
        if with_moves or self.chart.eventful:
            for leg in way.legs:
                self._cover(seat, leg)
        self.travel(seat, way, target)

    def travel(self, seat: int, route: Route, target: int | None = None) -> None:
        """Finish a throw that takes this route."""
        self.throws += 1
        origin = self.squares[seat] or START
        company = START < route.end < self.rules.finish and not route.lost and route.end in self.squares
        arrives = not company or self._meet(seat, origin, route)
        if arrives:
            self.squares[seat] = route.end
            if route.effects is not PLAIN:
                self._suffer(seat, route)
                self._reward(seat, route, target)
        self._end_throw(seat, again=arrives and route.effects.throw_again)

    def _end_throw(self, seat: int, *, again: bool) -> None:
        if self.squares[seat] == self.rules.finish:
            self._finish(seat)
            self.pass_turn(seat)
        elif self.throws >= MOST_THROWS:
            self.turn = None
            self.events.append(ev.Halted("endless", draw=not self.places))
        elif again and self._may_throw_again(seat):
            self.extra_throws += 1
            self.events.append(ev.ThrowsAgain(seat, peon=self.peon(seat)))
        else:
            self.pass_turn(seat)

    def take_off(self, seat: int) -> None:
        """A peon leaves. If the turn was with it, play goes on after it."""
        self.squares[seat] = None
        self._release(seat)
        self.tricks = [due for due in self.tricks if due.seat != seat]
        alone = len(self._racing()) == 1 and self.rules.finish not in self.squares
        self.queue = [other for other in self.queue if other != seat and not alone]
        if self.turn == seat or alone:
            self.pass_turn(seat)

    def play_on(self) -> None:
        """Those who have arrived leave the board to the others."""
        for seat in self.places:
            self.squares[seat] = None
        self.pass_turn(self.places[0])

    def pass_turn(self, seat: int) -> None:
        """Go on to whoever moves after this seat, in turns or in rounds."""
        self.extra_throws = 0
        if self.queue:
            self.turn = self.queue.pop(0)
            return
        if self.tricks:
            self._play_tricks()
        seats = len(self.squares)
        if (self.places or None in self.squares) and self._ends():
            self.turn = None
        elif self._stranded(seat) and all(map(self._stranded, range(seats))):
            self.turn = None
            self.events.append(ev.Halted("stranded", draw=not self.places))
        elif self.round:
            self.begin_round()
        else:
            seat = (seat + 1) % seats
            while not self._call(seat):
                seat = (seat + 1) % seats
            self.turn = seat

    def _racing(self) -> list[int]:
        return [seat for seat, square in enumerate(self.squares) if square not in (None, self.rules.finish)]

    def _play_tricks(self) -> None:
        due, self.tricks = [] if self.places else self.tricks, []
        for event in Tricks(self.rules, {seat: self.peon(seat) for seat in self._racing()}).play(due):
            seat, peon = event.seat, event.peon
            self.squares[seat], self.waits[seat], self.held[seat] = peon.square, peon.wait, peon.held
            self.chilled[seat] = peon.chilled
            self.events.append(event)

    def _ends(self) -> bool:
        """Whether the race is over now that its round is. The last goose left takes the next place."""
        racing = self._racing()
        if self.rules.everyone_finishes and self.places:
            return not racing
        if self.rules.finish in self.squares or len(self.places) >= PLACES:
            return True
        if len(racing) == 1:
            self.places += racing
            self.events.append(ev.Finished(racing[0], len(self.places), True, peon=self.peon(racing[0])))
        return len(racing) <= 1

    def begin_round(self) -> None:
        """Go on to the next round in which somebody throws. Not all may be stranded."""
        throwers: list[int] = []
        while not throwers:
            self.round += 1
            throwers = [seat for seat in range(len(self.squares)) if self._call(seat)]
        self.turn, *self.queue = sorted(throwers, key=lambda seat: self.squares[seat] or START)
        if self.rules.one_die_from is not None:
            self.one_die = tuple(s for s in throwers if self.rules.dice_on(self.squares[s] or START) == 1)

    def _call(self, seat: int) -> bool:
        """Whether this seat may throw, now that its time has come. If not, it misses a turn."""
        if self.squares[seat] in (None, self.rules.finish):
            return False
        if not self.waits[seat] and not self._stranded(seat):
            return True
        waiting = self.waits[seat] > 0
        self.waits[seat] -= waiting
        why: ev.MissReason = "held" if self.held[seat] else "wait" if waiting else "stuck"
        self.events.append(ev.Missed(seat, why, self.waits[seat], peon=self.peon(seat)))
        return False

    def _cover(self, seat: int, leg: Leg) -> None:
        """One stretch of a route, with the toll of the goose that it leaves and the rescues on the way."""
        if leg.how == "goose":
            self._pay(seat, leg.path[0], self.rules.square(leg.path[0]).pay)
            self._forfeit(seat, leg.path[0], leg.path[0])
        self.events.append(ev.Moved(seat, *leg, peon=self._peon_on(seat, leg.path[-1])))
        if leg.how in ("walk", "goose", "bounce"):
            for square in leg.path[1:-1]:
                if self.rules.square(square).rescue == "passing":
                    for other in self._kept_on(square, seat):
                        self._free(other, seat, passing=True)

    def _others_on(self, square: int, mover: int) -> list[int]:
        return [other for other, theirs in enumerate(self.squares) if theirs == square and other != mover]

    def _kept_on(self, square: int, mover: int) -> list[int]:
        """The other seats that wait or are held on this square."""
        return [other for other in self._others_on(square, mover) if self.held[other] or self.waits[other]]

    def _free(self, seat: int, by: int, *, passing: bool = False) -> None:
        self._release(seat)
        self.events.append(ev.Freed(seat, by, passing, peon=self.peon(seat)))

    def _meet(self, seat: int, origin: int, route: Route) -> bool:
        """Settle things with those who stand where the route ends, and say whether the mover may stay."""
        if self.rules.meeting_pay and (met := self._others_on(route.end, seat)):
            for payer in (seat, *met):
                self._pay(payer, route.end, self.rules.meeting_pay)
        swap = self.rules.occupied == "swap"
        rescues = route.effects.hold or (
            self.rules.square(route.end).rescue and self._kept_on(route.end, seat)
        )
        for other in self._others_on(route.end, seat):
            if swap or route.effects.displace:
                self.squares[other] = origin
                self._release(other)
                how: ev.Push = "swap" if swap else "displace"
                self.events.append(ev.Pushed(other, how, (route.end, origin), seat, peon=self.peon(other)))
            elif rescues:
                if self.held[other] or self.waits[other]:
                    self._free(other, seat)
            elif self.rules.occupied != "share":
                self._give_way(seat, origin, route.end, other)
                return False
        return True

    def _give_way(self, seat: int, origin: int, taken: int, other: int) -> None:
        """Leapfrog to the next free plain square, if the rules allow it and there is one, or else go back."""
        ahead = range(taken + 1, self.rules.finish) if self.rules.occupied == "leap" else ()
        others = self.squares[:seat] + self.squares[seat + 1 :]
        free = (square for square in ahead if self.rules.is_plain(square) and square not in others)
        leap = next(free, None)
        self.squares[seat] = end = leap or origin
        how: ev.Push = "leap" if leap else "back"
        self.events.append(ev.Pushed(seat, how, (taken, end), other, peon=self.peon(seat)))

    def _suffer(self, seat: int, route: Route) -> None:
        self._pay(seat, route.end, route.effects.pay)
        if route.end != self.rules.finish:
            self._stop(seat, route)
        self._forfeit(seat, route.end, route.landing)

    def _reward(self, seat: int, route: Route, target: int | None) -> None:
        for prize in route.effects.prizes if route.end != self.rules.finish else ():
            if prize == "egg":
                taken = self.eggs[seat] < MOST_EGGS
                self.eggs[seat] += taken
                self.events.append(ev.FoundEgg(seat, taken, peon=self.peon(seat)))
            elif not self.places:
                self.tricks.append(Due(seat, prize, getattr(route.effects, prize), target))
                self.events.append(ev.Earned(seat, prize, peon=self.peon(seat)))

    def _pay(self, seat: int, standing_on: int, coins: int) -> None:
        # Once there is a winner the pot is gone.
        if coins and not self.places:
            self.paid[seat] += coins
            self.events.append(ev.Paid(seat, coins, peon=self._peon_on(seat, standing_on)))

    def _forfeit(self, seat: int, standing_on: int, square: int) -> None:
        if text := self.rules.square(square).forfeit:
            self.events.append(ev.Forfeit(seat, square, text, peon=self._peon_on(seat, standing_on)))

    def _peon_on(self, seat: int, square: int) -> Peon:
        return self.peon(seat)._replace(square=square)

    def _stop(self, seat: int, route: Route) -> None:
        effects = route.effects
        if effects.hold:
            self.held[seat] = True
            face = self.escape_face(seat)
            self.events.append(ev.Stopped(seat, route.landing, None, face, peon=self.peon(seat)))
        elif effects.wait:
            self.waits[seat] = max(self.waits[seat], effects.wait)
            self.events.append(ev.Stopped(seat, route.landing, self.waits[seat], peon=self.peon(seat)))

    def _finish(self, seat: int) -> None:
        if self.places and self.squares[self.places[0]] is None:  # playing on for places
            self.squares[seat] = None
        self.places.append(seat)
        self._release(seat)
        self.events.append(ev.Finished(seat, len(self.places), peon=self.peon(seat)))

    def _release(self, seat: int) -> None:
        self.waits[seat], self.held[seat] = 0, False

    def _may_throw_again(self, seat: int) -> bool:
        return not self._stranded(seat) and self.extra_throws < MOST_EXTRA_THROWS

    def _stranded(self, seat: int) -> bool:
        square = self.squares[seat]
        if square is None or square == self.rules.finish or square in self.chart.dead_ends:
            return True
        return self.held[seat] and square not in self.chart.escapes
