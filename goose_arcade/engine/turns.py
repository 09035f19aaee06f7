"""One seat's throw in the making, in each of the three dice modes. Time comes in as a number."""

from collections.abc import Mapping
from functools import cached_property
from typing import Literal, NamedTuple

from goose_arcade.engine.aiming import Aim, aims
from goose_arcade.engine.choices import Reply
from goose_arcade.engine.computer import planned_presses
from goose_arcade.engine.cup import leader_going_in
from goose_arcade.engine.game import escape_face
from goose_arcade.engine.players import DiceMode, Level, Strength
from goose_arcade.engine.prospects import Prospect, is_big_moment, prospects, winning_throw
from goose_arcade.engine.race import Race
from goose_arcade.engine.reels import Reels
from goose_arcade.engine.rules import FACES, Dice

COUNTDOWN = 4.0  # seconds until automatic dice throw themselves
TIME_LIMIT = 10.0  # seconds until reels stop by themselves, in rounds
COMPUTER_THINKS = 0.9  # seconds, at the normal pace
FASTER: Mapping[Level, Level] = {"gosling": "goose", "goose": "gander", "gander": "gander"}

Verdict = Literal["hit", "near"]


class TurnOptions(NamedTuple):
    """The settings that apply to turns."""

    dice_mode: DiceMode = "automatic"
    same_for_all: bool = False  # whether `dice_mode` overrules the players' own
    pure_skill: bool = False
    wait_for_press: bool = False
    delay: float = 0  # seconds by which the television shows a frame late
    slowness: float = 1  # of the computer; 1 is the normal pace
    leader_spins_faster: bool = True  # in a cup
    level: Level | None = None  # in place of each player's own


class Method(NamedTuple):
    """How a seat throws. When this changes, the seat's turn starts again."""

    mode: DiceMode
    level: Level
    computer: Strength | None
    wild: bool  # whether the last reel runs wild
    handicapped: bool = False  # whether `level` is one faster than the player's own, for leading the cup

    @classmethod
    def of(cls, race: Race, seat: int, options: TurnOptions) -> "Method":
        player = race.players[seat]
        mode = player.throws_by(options.dice_mode, forced=options.same_for_all)
        wild = (
            mode == "reels"
            and not options.pure_skill
            and is_big_moment(race.rules, race.state_for(seat), seat)
        )
        leads = mode == "reels" and options.leader_spins_faster and seat == leader_going_in(race)
        own = options.level or player.level
        level = FASTER[own] if leads else own
        return cls(mode, level, player.computer, wild, handicapped=level != own)


class Turn:
    """Gets one reply from one seat, usually its dice. Once it is `done` it changes no more."""

    def __init__(self, race: Race, seat: int, options: TurnOptions) -> None:
        self.seat, self.options = seat, options
        self.method = Method.of(race, seat, options)
        self.dice_count = race.dice_for(seat)
        self.escape = escape_face(race.rules, race.state, seat)  # the face that a held goose needs
        self.dice: Dice | None = None
        self.queued = False  # while its player waits for a shared button, `seconds_left` stands still
        self._race = race
        self._waited = 0.0

    @property
    def kind(self) -> str:
        """The key of its widget on the television, and of its module on the phone."""
        return self.method.mode

    @property
    def done(self) -> bool:
        return self.dice is not None

    @property
    def reply(self) -> Reply:
        return self.dice

    @property
    def seconds_left(self) -> float | None:
        """Until the throw makes itself. None if there is no limit."""
        return None if self._limit is None else max(0, self._limit - self._waited)

    @property
    def _limit(self) -> float | None:
        return None

    @cached_property
    def prospects(self) -> Mapping[Dice, Prospect]:
        """What each throw would bring."""
        return prospects(self._race.rules, self._race.state_for(self.seat), self.seat)

    @property
    def needed(self) -> Dice | None:
        """A throw that would win and can still come, if there is one."""
        return winning_throw(self.prospects)

    def in_reach(self, *, still: bool = False) -> dict[int, Prospect]:
        """What there is to aim at, by the square that a throw first leads to."""
        return {way.end: way for way in self.prospects.values() if way.luck == "win"}

    def press(self, at: float) -> None:
        """The player pressed their button at this time."""

    def advance(self, seconds: float) -> None:
        """Time has passed, with the turn in view."""
        if not self.done and self._limit is not None and not self.queued:
            self._waited += seconds
            if self._waited >= self._limit:
                self._time_is_up()

    def shown(self, at: float) -> None:
        """The turn as it now stands is on the screen from this time."""

    def hide(self, at: float) -> None:
        """The turn cannot be seen from this time, until it is `shown` again. Its time starts afresh."""
        self._waited = 0

    def _time_is_up(self) -> None:
        self.dice = self._race.automatic_dice(self.seat)


class AutomaticTurn(Turn):
    """A press throws at once, and a countdown throws for whoever lets it."""

    @property
    def _limit(self) -> float | None:
        if self.method.computer:
            return COMPUTER_THINKS * self.options.slowness
        return None if self.options.wait_for_press else COUNTDOWN

    def press(self, at: float) -> None:
        self._time_is_up()


class ManualTurn(Turn):
    """Real dice: the player gives the faces one by one, and a press confirms them."""

    def __init__(self, race: Race, seat: int, options: TurnOptions) -> None:
        super().__init__(race, seat, options)
        self.faces: list[int] = []

    @property
    def complete(self) -> bool:
        return len(self.faces) == self.dice_count

    def add(self, face: int) -> bool:
        """Give a face. False if no die shows it, or all are given already."""
        if face not in FACES or self.complete:
            return False
        self.faces.append(face)
        return True

    def erase(self) -> int | None:
        """Take back the last face, and say which it was."""
        return self.faces.pop() if self.faces and self.dice is None else None

    def press(self, at: float) -> None:
        if self.complete:
            self.dice = tuple(self.faces)


class ReelTurn(Turn):
    """A reel and a press for each die. The computer's presses are planned, so the frame rate has no say."""

    def __init__(self, race: Race, seat: int, options: TurnOptions) -> None:
        super().__init__(race, seat, options)
        level, computer, wild = self.method.level, self.method.computer, self.method.wild
        self.reels = Reels(level, race.chance("reels", seat), wild=wild, count=self.dice_count)
        self._plan = planned_presses(race, level, computer, wild=wild, seat=seat) if computer else None
        self._pressed = self.dice_count  # how many reels the player stops before time runs out

    def press(self, at: float) -> None:
        if not self._plan:
            self.reels.delay = self.options.delay
            self.reels.stop(at)
            self.dice = self.reels.dice

    def stop_on(self, position: float) -> None:
        """Stop the live reel where it stood on the player's own screen."""
        if live := self.reels.live:
            live.position = position
            self.reels.stop_on(position)
            self.dice = self.reels.dice

    def advance(self, seconds: float) -> None:
        self.reels.turn(seconds)
        super().advance(seconds)
        if self._plan and (live := self.reels.live):
            planned = self._plan[len(self.reels.faces)]
            if live.position >= planned:
                self.reels.stop_on(planned)
                self.dice = self.reels.dice

    @property
    def needed(self) -> Dice | None:
        first = self.reels[0].stop
        return winning_throw(
            {dice: way for dice, way in self.prospects.items() if not first or dice[0] == first.face}
        )

    def in_reach(self, *, still: bool = False) -> dict[int, Prospect]:
        """With `still`, only what can follow the reel that has stopped."""
        first = self.reels[0].stop if still else None
        ways = self.outlook(first.face).values() if first else self.prospects.values()
        return {way.first_stop: way for way in sorted(ways, key=lambda way: -way.turns_to_go)}

    def outlook(self, first: int | None) -> Mapping[int, Prospect]:
        """By face: what it brings on the second reel after this first face, or at best on the first reel."""
        if self.dice_count == 1:
            return {face: self.prospects[(face,)] for face in FACES}
        if first is not None:
            return {face: self.prospects[first, face] for face in FACES}
        return {face: min(self.outlook(face).values(), key=lambda way: way.turns_to_go) for face in FACES}

    def aims(self, first: int | None) -> list[Aim]:
        """What a player would go for on the first reel or, after this first face, on the second."""
        return aims(self.prospects, first if self.dice_count == 2 else None, wild=self.method.wild)

    def verdict(self, reel: int) -> Verdict | None:
        """Whether a reel was stopped on a face worth having, or just beside one. None for neither."""
        first, this = self.reels[0].stop, self.reels[reel]
        if first is None or this.stop is None or reel >= self._pressed:
            return None
        outlook = self.outlook(first.face if reel else None)
        best = min(outlook.values(), key=lambda way: way.turns_to_go)
        last = this is self.reels[-1]
        wanted = {
            face
            for face, way in outlook.items()
            if way.turns_to_go <= best.turns_to_go or (last and way.luck == "good" and best.luck != "win")
        }
        wanted |= {aim.face for aim in self.aims(first.face if reel else None) if aim.way.luck == "good"}
        if len(wanted) == len(FACES):
            return None
        if this.stop.face in wanted:
            return "hit"
        beside = {this.strip[this.stop.index + away] for away in (-1, 1)}
        return "near" if beside & wanted else None

    def shown(self, at: float) -> None:
        self.reels.shown(at)

    def hide(self, at: float) -> None:
        super().hide(at)
        self.reels.hidden(at)
        if not self._plan:
            self.reels.spin_unseen()

    @property
    def _limit(self) -> float | None:
        return TIME_LIMIT if self._race.together and not (self._plan or self.options.wait_for_press) else None

    def _time_is_up(self) -> None:
        """Each reel that still spins runs on to the face of a fair die."""
        self._pressed = len(self.reels.faces)
        for reel, face in zip(self.reels, self._race.automatic_dice(self.seat), strict=True):
            if reel.stop is None:
                self.reels.stop_on(reel.strip.next_of(face, round(reel.position)))
        self.dice = self.reels.dice
