"""Which card a seat is asked. That follows from the race's steps, so undo and saves need nothing more."""

from collections import Counter
from collections.abc import Sequence
from functools import lru_cache
from itertools import count, groupby, islice
from random import Random
from typing import NamedTuple

from goose_arcade.engine.cards import MOST_ANSWERS, Card, Deck, Quiz
from goose_arcade.engine.game import Throw
from goose_arcade.engine.players import name_key
from goose_arcade.engine.race import Race

LENDERS = 40  # cards; asking thousands would stall a frame
COMES_BACK = 4  # cards later; twice as long after each further miss


class Asked(NamedTuple):
    """A card as it is shown."""

    card: Card
    answers: tuple[str, ...]
    right: frozenset[int]  # places among the answers
    language: str


class _Asking(NamedTuple):
    answers: int  # by people
    misses: int


def asked(race: Race, seat: int) -> Asked:
    """The card that comes before this seat's next throw, or in rounds before everyone's."""
    assert race.quiz
    key = race.quiz.key_for(race.players[seat], together=race.together)
    deck, (cards, _) = race.quiz.decks[key], _dealt(race.quiz, key, _askings(race, key))
    card, chance = deck.cards[cards[-1]], Random(f"{race.seed}/{key}/{len(cards)}")
    # A card with nothing but right answers lists spellings, of which one is enough.
    right = card.right[: MOST_ANSWERS - 1] if card.wrong else card.right[:1]
    wrong = (card.wrong or _borrowed(deck, card, chance))[: MOST_ANSWERS - len(right)]
    answers = tuple(sorted((*right, *wrong), key=lambda _: chance.random()))
    return Asked(
        card, answers, frozenset(at for at, one in enumerate(answers) if one in right), deck.language
    )


def carried_on(race: Race) -> Quiz | None:
    """For the next race, in which the decks go on from where this one left them."""
    if (quiz := race.quiz) is None:
        return None
    return quiz._replace(drawn={key: _dealt(quiz, key, _askings(race, key))[1] for key in quiz.decks})


def most_missed(race: Race) -> list[tuple[Card, int]]:
    """The cards that people got wrong, each with how often, the worst first."""
    missed: Counter[Card] = Counter()
    for key, deck in race.quiz.decks.items() if race.quiz else ():
        assert race.quiz
        askings = _askings(race, key)
        for card, asking in zip(_dealt(race.quiz, key, askings)[0], askings, strict=False):
            missed[deck.cards[card]] += asking.misses
    return (+missed).most_common()


def _borrowed(deck: Deck, card: Card, chance: Random) -> tuple[str, ...]:
    """Other cards' answers that are surely wrong. A number is more plausible beside a number."""
    alike = (
        other for other in deck.cards if other.question == card.question and other.picture == card.picture
    )
    right = {name_key(answer) for other in alike for answer in other.right}
    others = (deck.cards[at].right[0] for at in _shuffled(len(deck.cards), str(chance.random())))
    lent = islice((answer for answer in others if name_key(answer) not in right), LENDERS)
    pool = {name_key(answer): answer for answer in lent}.values()
    is_number = card.right[0][:1].isdigit()
    return tuple(sorted(pool, key=lambda answer: (answer[:1].isdigit() != is_number, chance.random())))


def _askings(race: Race, key: str) -> list[_Asking]:
    """One for each card of this deck that is done with."""
    assert race.quiz
    answers = [
        (step.before.round or -at, step.action.right, race.players[step.before.turn or 0])
        for at, step in enumerate(race.steps, 1)
        if isinstance(step.action, Throw) and step.action.right is not None
    ]
    found = []
    for _, group in groupby(answers, lambda answer: answer[0]):
        theirs = [
            (right, one) for _, right, one in group if race.quiz.key_for(one, together=race.together) == key
        ]
        people = [right for right, one in theirs if not one.computer]
        found += [_Asking(len(people), people.count(False))] * bool(theirs)
    return found


def _dealt(quiz: Quiz, key: str, askings: Sequence[_Asking]) -> tuple[list[int], int]:
    """The card of each asking and of the next, and how many had been drawn before that one."""
    size, drawn, used = len(quiz.decks[key].cards), quiz.drawn.get(key, 0), 0
    cards: list[int] = []
    due: dict[int, int] = {}
    returns: Counter[int] = Counter()
    for at, asking in enumerate([*askings, _Asking(0, 0)]):
        used = drawn
        if at not in due:
            due[at], drawn = _shuffled(size, f"{quiz.seed}/{key}/{drawn // size}")[drawn % size], drawn + 1
        cards.append(card := due[at])
        if asking.misses and 2 * asking.misses >= asking.answers:
            due[next(later for later in count(at + (COMES_BACK << returns[card])) if later not in due)] = card
            returns[card] += 1
    return cards, used


@lru_cache(maxsize=64)
def _shuffled(size: int, seed: str) -> list[int]:
    # Of a generator's methods, only `random` is promised to stay the same in later Pythons.
    chance = Random(seed)
    return sorted(range(size), key=lambda _: chance.random())
