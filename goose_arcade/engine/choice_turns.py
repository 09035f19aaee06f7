"""The choices, as turns. Each can be made with one button, and has a result if nobody makes it."""

from collections.abc import Mapping

from goose_arcade.engine.aiming import cracks
from goose_arcade.engine.choices import Reply, rivals
from goose_arcade.engine.players import DiceMode, Strength
from goose_arcade.engine.prospects import Prospect
from goose_arcade.engine.quiz import asked
from goose_arcade.engine.race import Question, Race
from goose_arcade.engine.rules import Dice
from goose_arcade.engine.turns import (
    COMPUTER_THINKS,
    TIME_LIMIT,
    AutomaticTurn,
    ManualTurn,
    Method,
    ReelTurn,
    Turn,
    TurnOptions,
)

EGG_OFFER, ANSWER_TIME, COMPUTER_READS = 3.0, 20.0, 2.5  # seconds
KNOWS: Mapping[Strength, float] = {"easy": 0.5, "fair": 0.7, "sharp": 0.9}  # a computer's share of answers
POINTS_FOR, POINTS_FOR_A_CHILD = 0.75, 1.1  # seconds on each option


class ChoiceTurn(Turn):
    """A pointer goes slowly round the `choices`, until it is steered. A press takes the one that it is on."""

    choices: tuple[int, ...]
    seconds, slowness = TIME_LIMIT, 1.0  # the second is of the pointer

    def __init__(self, race: Race, seat: int, options: TurnOptions) -> None:
        super().__init__(race, seat, options)
        self.question = race.declaration(seat).asks
        self.thrown = race.declaration(seat).throw.dice
        self.chosen: int | None = None
        self._done = False
        self._turned = 0.0  # seconds
        self._first = 0  # the place at which the pointer starts
        self._steered: int | None = None

    @property
    def kind(self) -> str:
        return str(self.question)

    @property
    def done(self) -> bool:
        return self._done

    @property
    def reply(self) -> Reply:
        return self.chosen

    @property
    def needed(self) -> Dice | None:
        return None

    @property
    def is_patient(self) -> bool:
        """Whether it waits for a press, however long that takes."""
        return not self.method.computer and (self.options.wait_for_press or self.method.mode == "manual")

    def pointer(self, ago: float = 0) -> int:
        """The place among the choices."""
        each = POINTS_FOR_A_CHILD if self.method.level == "gosling" or self.is_patient else POINTS_FOR
        turned = self._first + int(max(0, self._turned - ago) / (each * self.slowness))
        return (turned if self._steered is None else self._steered) % len(self.choices)

    def steer(self, step: int) -> None:
        self._steered = self.pointer() + step

    def choose(self, choice: int | None) -> None:
        if not self._done:
            self.chosen, self._done = choice, True

    def press(self, at: float) -> None:
        if not self.method.computer:
            self.choose(self.choices[self.pointer(self.options.delay)])

    def advance(self, seconds: float) -> None:
        self._turned += 0 if self.queued else seconds
        super().advance(seconds)

    def in_reach(self, *, still: bool = False) -> dict[int, Prospect]:
        return {}

    @property
    def _limit(self) -> float | None:
        if self.method.computer:
            return COMPUTER_THINKS * self.options.slowness
        return None if self.is_patient else self.seconds


class EggTurn(ChoiceTurn):
    """True cracks the egg. Unless both answers are asked for, doing nothing keeps it."""

    seconds = EGG_OFFER

    def __init__(self, race: Race, seat: int, options: TurnOptions) -> None:
        super().__init__(race, seat, options)
        self.choices = (False, True) if self.is_patient else (True,)

    def _time_is_up(self) -> None:
        wise = cracks(self.prospects, self.thrown, at_the_reels=self.method.mode == "reels")
        self.choose(wise and bool(self.method.computer))


class TargetTurn(ChoiceTurn):
    """The choices are seats. With no pick, the snowball is for whoever is furthest when it flies."""

    def __init__(self, race: Race, seat: int, options: TurnOptions) -> None:
        super().__init__(race, seat, options)
        self.choices = rivals(race, seat)

    def _time_is_up(self) -> None:
        self.choose(None)


class AnswerTurn(ChoiceTurn):
    """The choices are places among a card's answers. With one die anyway, a wrong one is only struck out."""

    seconds, slowness = ANSWER_TIME, 1.5

    def __init__(self, race: Race, seat: int, options: TurnOptions) -> None:
        super().__init__(race, seat, options)
        self.asked = asked(race, seat)
        self.choices = tuple(range(len(self.asked.answers)))
        self.struck: list[int] = []
        self.tries_again = self.dice_count == 1 and not race.together and not self.method.computer
        # Each seat's pointer starts elsewhere, so that the moment of a press tells the others nothing.
        self._first = int(race.chance("pointer", seat).random() * len(self.choices)) if race.together else 0

    @property
    def is_patient(self) -> bool:
        return not self.method.computer and (self.options.wait_for_press or not self._race.together)

    @property
    def is_right(self) -> bool:
        return self.chosen in self.asked.right

    @property
    def reply(self) -> Reply:
        return self.struck[0] if self.struck else self.chosen

    def choose(self, choice: int | None) -> None:
        if self.tries_again and choice in self.choices and choice not in self.asked.right and not self.done:
            assert choice is not None
            self.struck.append(choice)
            self.choices = tuple(other for other in self.choices if other != choice)
        else:
            super().choose(choice)

    @property
    def _limit(self) -> float | None:
        return COMPUTER_READS * self.options.slowness if self.method.computer else super()._limit

    def _time_is_up(self) -> None:
        strength, chance = self.method.computer, self._race.chance("answer", self.seat)
        knows = strength is not None and chance.random() < KNOWS[strength]
        fitting = [choice for choice in self.choices if (choice in self.asked.right) == knows]
        self.choose(chance.choice(fitting or self.choices) if strength else None)


_DICE: Mapping[DiceMode, type[Turn]] = {"automatic": AutomaticTurn, "manual": ManualTurn, "reels": ReelTurn}
_CHOICES: Mapping[Question | None, type[Turn]] = {"answer": AnswerTurn, "egg": EggTurn, "target": TargetTurn}


def turn_for(race: Race, seat: int, options: TurnOptions) -> Turn:
    """A new turn, for whatever this seat is asked now."""
    kind = _CHOICES.get(race.declaration(seat).asks) or _DICE[Method.of(race, seat, options).mode]
    return kind(race, seat, options)
