from dataclasses import replace

import pytest

from goose_arcade.engine import events as ev
from goose_arcade.engine.deeds import deeds
from goose_arcade.engine.prospects import prospects
from goose_arcade.engine.state import Peon
from goose_arcade.language.narration import story
from goose_arcade.storage.rule_folder import built_in
from tests.engine.positions import events, house, play


@pytest.mark.parametrize(
    ("squares", "throw", "how", "path"),
    [
        ([10, 15, 16, 17], "2+3", "leap", (15, 20)),
        ([0, 26, 0], "4+5", "leap", (26, 28)),
        ([2, 12], "1+3", "leap", (12, 13)),
        ([55, 61, 62], "3+3", "back", (61, 55)),
    ],
)
def test_a_goose_leaps_to_the_next_free_plain_square_or_else_goes_back(squares, throw, how, path):
    race = play("party", squares, throw)
    assert race.state.squares == (path[1], *squares[1:])
    assert events(race, ev.Pushed) == [ev.Pushed(0, how, path, by=1)]
    assert events(race, ev.Pushed)[0].peon.square == path[1]
    assert prospects(race.rules, race.first, race.first.turn)[race.steps[0].action.dice].end == path[1]


def test_the_square_that_a_goose_left_is_free_for_its_leap():
    assert events(play("party", [61, 60], "2+3"), ev.Pushed) == [ev.Pushed(0, "leap", (60, 61), by=1)]


def test_the_taken_square_has_no_effect():
    rules = house({5: {"pay": 1, "wait": 1, "throw_again": True}}, occupied="leap")
    state = play(rules, [0, 5], "2+3").state
    assert (state.peons[0], state.turn) == (Peon(6, 0, False, 0), 1)


def test_a_square_that_holds_is_shared_all_the_same():
    assert play(house({5: {"hold": True}}, occupied="leap"), [0, 5], "2+3").state.squares == (5, 5)


def test_the_leap_is_told():
    race = play("party", [10, 15], "2+3")
    assert story(race, race.steps[0]).endswith("Leapfrog! Ann jumps over Bob to 16.")


def test_party_is_family_with_leaps_one_opening_square_and_short_waits():
    family, party = built_in("family"), built_in("party")
    squares = {**family.squares, **{n: replace(family.square(n), wait=1) for n in (31, 52)}}
    changes = {"occupied": "leap", "opening": {(3, 6): 26, (4, 5): 26}, "squares": squares}
    assert party == replace(family, name="Party", description=party.description, **changes)


def test_a_leap_is_no_bump():
    assert not any(
        {"bumped", "bumper"} & set(done) for done in deeds(play("party", [10, 15], "2+3")).values()
    )
