"""What a rule set does to a game, by simulation with plain dice, and how to mend a spoilt evening."""

from __future__ import annotations

from collections import Counter
from dataclasses import dataclass, replace
from math import sqrt
from random import Random
from typing import Literal, NamedTuple

from goose_arcade.engine import game
from goose_arcade.engine.referee import Referee
from goose_arcade.engine.routes import chart
from goose_arcade.engine.rules import EVERY_THROW, START, USUAL_OPENING, Rules

CUT_OFF = 2000  # throws
Z_95 = 1.96
HANDOVER_SECONDS = 8
OVERLAP = 0.75  # in rounds, roughly how much of a move is over the one before

TOO_MANY = 0.15  # share of games over in a round, or drawn
TOO_LONG = 60  # throws for each player, in one game of ten
TOO_IDLE = 0.15  # share of throws that go nowhere
WAIT_FOR_HOLD = 3


@dataclass(frozen=True)
class Odds:
    """Shares are of all games. A game that was cut off counts with the length it had."""

    games: int
    wins: tuple[float, ...]
    draw: float
    unfinished: float
    first_round: float
    throws: float
    throws_margin: float
    usual_throws: int  # the median
    long_throws: int  # one game in ten takes this many or more
    nowhere: float = 0  # the share of all throws that leave the goose where it stood

    @property
    def crowded(self) -> bool:
        """Whether so many throws go nowhere that the game feels stuck."""
        return self.nowhere > TOO_IDLE

    def margin(self, share: float) -> float:
        """The 95% margin of a share: the wider side of Wilson's interval, which is honest near 0 and 1."""
        spread = Z_95**2 / self.games
        centre = (share + spread / 2) / (1 + spread)
        half = sqrt(spread * share * (1 - share) + spread**2 / 4) / (1 + spread)
        return abs(centre - share) + half


def minutes(throws: int, seconds_a_move: float, at_once: int = 1) -> int:
    """Roughly how long a game takes, if this many players throw at once."""
    moving = seconds_a_move * (1 + (at_once - 1) * (1 - OVERLAP))
    return max(1, round(throws / at_once * (HANDOVER_SECONDS + moving) / 60))


class Simulation:
    """Plays one game a call, so that the caller decides how long to go on."""

    def __init__(self, rules: Rules, players: int, chance: Random, *, together: bool = False) -> None:
        self.rules = rules
        self.games = 0
        self.at_once = players if together else 1
        self._first = game.begin(rules, [START] * players, together=together)
        self._nowhere = self._first_round = 0
        self._chance = chance
        self._lengths: Counter[int] = Counter()
        self._endings: Counter[int | str] = Counter()

    def play(self) -> None:
        """Play one more game, up to `CUT_OFF` throws."""
        referee, random = Referee(self.rules, self._first), self._chance.random
        while (seat := referee.turn) is not None and referee.throws < CUT_OFF:
            origin = referee.squares[seat]
            referee.play(seat, EVERY_THROW[int(random() * 36)][: referee.dice_for(seat)])
            self._nowhere += referee.squares[seat] == origin
        self.games += 1
        self._first_round += referee.round == 1 if referee.round else referee.throws <= len(referee.squares)
        self._lengths[referee.throws] += 1
        self._endings[referee.places[0] if referee.places else "draw" if referee.turn is None else "cut"] += 1

    def odds(self) -> Odds:
        """The figures of the games so far. There must have been one."""
        games, lengths, players = self.games, self._lengths.items(), len(self._first.peons)
        mean = sum(length * count for length, count in lengths) / games
        variance = sum((length - mean) ** 2 * count for length, count in lengths) / max(1, games - 1)
        return Odds(
            games=games,
            wins=tuple(self._endings[seat] / games for seat in range(players)),
            draw=self._endings["draw"] / games,
            unfinished=self._endings["cut"] / games,
            first_round=self._first_round / games,
            throws=mean,
            throws_margin=Z_95 * sqrt(variance / games),
            usual_throws=self._length_at(0.5),
            long_throws=self._length_at(0.9),
            nowhere=self._nowhere / max(1, mean * games),
        )

    def _length_at(self, share: float) -> int:
        seen = 0
        for length in sorted(self._lengths):
            seen += self._lengths[length]
            if seen >= share * self.games:
                break
        return length


Remedy = Literal["opening", "no holds", "bounce", "share", "no setback"]


class Flaw(NamedTuple):
    """What would spoil an evening and, if one is known, a remedy with the rules that it gives."""

    kind: Literal["short", "draws", "long"]
    remedy: Remedy | None
    cured: Rules | None


def flaw(rules: Rules, odds: Odds) -> Flaw | None:
    """The worst thing about these odds, with the first remedy that changes the rules and can be played."""
    kind: Literal["short", "draws", "long"]
    remedies: tuple[Remedy, ...]
    if odds.first_round - odds.margin(odds.first_round) > TOO_MANY:
        kind, remedies = "short", ("opening",) if rules.dice_on(START) == 2 else ()
    elif odds.draw - odds.margin(odds.draw) > TOO_MANY:
        kind, remedies = "draws", ("no holds", "bounce")
    elif odds.long_throws > min(TOO_LONG * len(odds.wins), CUT_OFF - 1):
        kind, remedies = "long", ("bounce", "no setback", "share")
    else:
        return None
    for remedy in remedies:
        cured = _cure(rules, remedy)
        if cured != rules and rules.finish in chart(cured).reach(START) and chart(cured).trap() is None:
            return Flaw(kind, remedy, cured)
    return Flaw(kind, None, None)


def _cure(rules: Rules, remedy: Remedy) -> Rules:
    squares = dict(rules.squares)
    match remedy:
        case "opening":
            sane = {dice: target for dice, target in rules.opening.items() if target != rules.finish}
            return replace(rules, opening={**USUAL_OPENING, **sane})
        case "bounce":
            return replace(rules, overshoot="bounce")
        case "share":
            return replace(rules, occupied="share")
        case "no holds":
            holds = {n: s for n, s in squares.items() if s.hold}
            squares |= {n: replace(s, hold=False, escape=None, wait=WAIT_FOR_HOLD) for n, s in holds.items()}
        case "no setback":
            setbacks = {n: n - s.go_to for n, s in squares.items() if s.go_to is not None and s.go_to < n}
            if setbacks:
                del squares[max(setbacks, key=setbacks.__getitem__)]
    return replace(rules, squares=squares)
