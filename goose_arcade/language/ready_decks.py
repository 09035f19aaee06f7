"""The decks that come with the game. Their wrong answers are the slips that a child would make."""

from collections.abc import Iterable, Mapping
from itertools import product

from goose_arcade.engine.cards import MOST_ANSWERS, MOST_PICTURES, Card, Deck
from goose_arcade.language.catalogue import _, known, language, pgettext, speaking

KINDS = ("counting", "sums", "tables", "words")
TABLES = range(1, 13)
USUAL_TABLES = range(2, 11)
COUNTED = ("duck", "apple", "fish", "flower")
HIGHEST_SUM = 20


def things() -> Mapping[str, str]:
    """By the name of its picture, the word for each."""
    return {
        "duck": pgettext("thing", "duck"),
        "apple": pgettext("thing", "apple"),
        "cat": pgettext("thing", "cat"),
        "dog": pgettext("thing", "dog"),
        "fish": pgettext("thing", "fish"),
        "house": pgettext("thing", "house"),
        "tree": pgettext("thing", "tree"),
        "sun": pgettext("thing", "sun"),
        "moon": pgettext("thing", "moon"),
        "flower": pgettext("thing", "flower"),
        "car": pgettext("thing", "car"),
        "boat": pgettext("thing", "boat"),
        "ball": pgettext("thing", "ball"),
        "book": pgettext("thing", "book"),
        "cow": pgettext("thing", "cow"),
        "horse": pgettext("thing", "horse"),
        "pig": pgettext("thing", "pig"),
        "sheep": pgettext("thing", "sheep"),
        "cheese": pgettext("thing", "cheese"),
        "shoe": pgettext("thing", "shoe"),
    }


def titles() -> Mapping[str, str]:
    return {
        "counting": _("Counting to 10"),
        "sums": _("Sums to 20"),
        "tables": _("Times tables"),
        "words": _("Picture words"),
    }


def tables_in(key: str) -> list[int]:
    """Of a key such as `tables:2,5,10`. Empty if it names something else than tables."""
    written = key.partition(":")[2].replace(" ", "").split(",") if ":" in key else map(str, USUAL_TABLES)
    known_tables = {str(table): table for table in TABLES}
    numbers = [known_tables.get(number, 0) for number in written]
    return sorted(set(numbers)) if all(numbers) else []


def language_in(key: str) -> str | None:
    """Of a key such as `words:fr`."""
    return known(key.partition(":")[2]) if ":" in key else language()


def ready_deck(key: str) -> Deck | None:
    """None if the key is of no ready-made deck."""
    kind = key.partition(":")[0]
    if key == "counting":
        return Deck(titles()[kind], tuple(_counting()))
    if key == "sums":
        return Deck(titles()[kind], tuple(_sums()))
    if kind == "tables" and (tables := tables_in(key)):
        return Deck(titles()[kind], tuple(_times(tables)))
    if kind == "words" and (code := language_in(key)):
        with speaking(code):
            words = things()
        cards = (Card(_("What is this?"), (word,), picture=picture) for picture, word in words.items())
        return Deck(titles()[kind], tuple(cards), code.partition("_")[0])
    return None


def _counting() -> Iterable[Card]:
    for (at, thing), count in product(enumerate(COUNTED), range(1, MOST_PICTURES + 1)):
        slips = [slip for slip in _near(count, at) if 1 <= slip <= MOST_PICTURES]
        yield _numbers(_("How many?"), count, slips)._replace(picture=thing, count=count)


def _sums() -> Iterable[Card]:
    for first, second in product(range(1, HIGHEST_SUM), range(1, 11)):
        if (total := first + second) <= HIGHEST_SUM:
            yield _numbers(f"{first} + {second}", total, _near(total, first))
            yield _numbers(f"{total} − {second}", first, _near(first, second))


def _times(tables: Iterable[int]) -> Iterable[Card]:
    for table, times in product(tables, range(1, 11)):
        right = table * times
        steps = [table * other for other in _near(times, times + table) if other > 0]
        yield _numbers(
            f"{times} × {table}", right, [*steps[:2], right + (times if table % 2 else -times), *steps[2:]]
        )


def _near(number: int, turn: int) -> list[int]:
    """Its neighbours. Which side comes first varies, or the right answer would always be in the middle."""
    sides = ((1, 2, 3), (-1, 1, 2), (-2, -1, 1), (-3, -2, -1))[turn % 4]
    return [number + away for away in (*sides, 1, -1, 2, -2, 3, -3, 4)]


def _numbers(question: str, right: int, slips: Iterable[int]) -> Card:
    wrong = dict.fromkeys(str(slip) for slip in slips if slip != right and slip > 0)
    return Card(question, (str(right),), tuple(wrong)[: MOST_ANSWERS - 1])
