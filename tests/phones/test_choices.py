"""The egg, the snowball and the quiz card, on phones."""

from dataclasses import replace

import pytest

from goose_arcade.engine import quiz
from goose_arcade.engine.cards import LONGEST_ANSWER, LONGEST_QUESTION, Card, Deck, Quiz
from goose_arcade.engine.game import Throw
from goose_arcade.engine.race import Race
from goose_arcade.language.ready_decks import ready_deck
from goose_arcade.session import Session
from goose_arcade.storage.rule_folder import built_in
from tests.phones.browsing import MISFITS, SMALL

SIZES = pytest.mark.parametrize("size", [SMALL, (568, 270)], ids=["upright", "on its side"])
WORDS = "<b>Which</b> of these well-known waterfowl would Grandma welcome home? " * 3
LONGEST = Card(
    WORDS[:LONGEST_QUESTION],
    (WORDS[:LONGEST_ANSWER],),
    tuple(WORDS[at:][:LONGEST_ANSWER].strip() for at in (13, 16, 22)),
)
UNNAMED = """() => [...document.querySelectorAll("button, input")]
    .filter((part) => !(part.ariaLabel || part.innerText.trim() || part.labels.length || part.placeholder))
    .map((part) => part.outerHTML)"""


def begin_quiz(game, deck, rules="family", *, together=False):
    race = Race.begin(built_in(rules), game.lineup.players, 1, together=together)
    game.play(Session(game.files, replace(race, quiz=Quiz({"": deck}, 1))))
    return quiz.asked(game.session.race, 0)


def is_fit(phone, selector):
    phone.wait(f"[aria-busy=false] {selector}")
    return phone.page.evaluate(MISFITS) + phone.page.evaluate(UNNAMED) == []


def tap_until(phone, selector, done, text=None):
    """A tap that comes too soon after a panel appears is ignored."""
    phone.until(lambda: done() or (phone.shows(selector, text) and phone.tap(selector, text)))


@SIZES
def test_a_tap_keeps_the_egg(game, handset, size):
    phone = handset(size=size, locale="de").join(game.phones.link, "Ann")
    game.begin(rules="farm")
    game.session.throw(0, (1, 1))
    assert is_fit(phone, ".crack")
    tap_until(phone, ".egg:not(.made) .keep", lambda: game.thrown)
    assert game.session.race.steps[0].action == Throw((1, 1))


@SIZES
def test_a_tap_on_one_of_eleven_faces_aims_the_snowball(game, handset, size):
    phone = handset(size=size, locale="de").join(game.phones.link, "Ann")
    game.phone(*(f"Wilhelmina {letter}" for letter in "ABCDE"))
    game.phone(*(f"Maximilian {letter}" for letter in "ABCDEF"))
    game.begin(rules="lake")
    game.session.throw(0, (4, 5))
    assert is_fit(phone, ".rivals") and phone.page.locator(".rivals button").count() == 11
    tap_until(phone, ".target:not(.made) button", lambda: game.thrown, "Wilhelmina C")
    assert game.session.players[game.session.race.steps[0].action.target].name == "Wilhelmina C"


@SIZES
@pytest.mark.parametrize(
    "deck", [Deck("", (LONGEST,)), Deck("", ready_deck("counting").cards[9:10])], ids=["longest", "ten"]
)
def test_a_card_fits_stays_text_and_takes_a_tap(game, handset, size, deck):
    phone = handset(size=size).join(game.phones.link, "Ann")
    asked = begin_quiz(game, deck, together=True)
    assert is_fit(phone, ".answers")
    assert phone.page.inner_text(".answer h2") == asked.card.question.strip()
    assert asked.card.question.strip() in phone.page.text_content("#said[aria-live]")
    right = f".answer:not(.made) .answers button:nth-child({min(asked.right) + 1})"
    tap_until(phone, right, lambda: game.session.race.declaration(0).throw.right)


def test_the_reels_hints_and_track_fit(game, handset):
    phone = handset(locale="de").join(game.phones.link, "Ann")
    game.begin([18, 3], rules="seaside", dice_mode="reels", together=True)
    assert is_fit(phone, ".reel.live")


def test_a_phone_can_crack_the_egg(game):
    phone = game.phone("Ann")
    game.begin(rules="farm")
    game.session.throw(0, (1, 1))
    game.say(phone, "choose", ticket=game.seat(phone)["turn"]["ticket"], choice=1)
    assert game.session.race.declaration(0).throw.egg and game.seat(phone)["turn"]["mode"] == "automatic"


def test_no_phone_can_tell_a_right_answer_from_a_wrong_one_before_all_are_in(game):
    ann, bob = game.phone("Ann"), game.phone("Bob")
    seen = []
    for is_right in (True, False):
        asked = begin_quiz(game, ready_deck("sums"), together=True)
        turn = game.seat(ann)["turn"]
        assert set(turn) & {"right", "wrong", "card"} == set() and turn["answers"] == list(asked.answers)
        choice = next(at for at in range(4) if (at in asked.right) == is_right)
        game.say(ann, "choose", ticket=turn["ticket"], choice=choice)
        assert game.session.race.declaration(0).throw.right is is_right
        seats = [game.seat(phone) for phone in (ann, bob)]
        seen.append([seat | {"turn": (seat["turn"] or {}) | {"ticket": ""}} for seat in seats])
    assert seen[0] == seen[1]


def test_after_a_photo_finish_every_phone_names_the_winner(game):
    phones = game.phone("Ann"), game.phone("Bob")
    game.begin([55, 60], rules="gentle", together=True)
    game.session.throw(0, (4, 4))
    game.session.throw(1, (1, 2))
    seats = [game.seat(phone) for phone in phones]
    assert [seat["place"] for seat in seats] == ["1st", "2nd"]
    assert all("Ann" in seat["news"] and "wins" in seat["news"] for seat in seats)
