from itertools import combinations
from typing import get_args

import pytest

from goose_arcade.engine import events as ev
from goose_arcade.engine.awards import MERIT, Award, awards_for_all
from goose_arcade.engine.deeds import Deed, deeds
from goose_arcade.engine.game import Throw
from goose_arcade.engine.race import Leave, PlayOn, Race
from goose_arcade.language.awards import award_reason, award_title
from goose_arcade.language.narration import story
from goose_arcade.storage.rule_folder import BUILT_IN, built_in
from tests.engine.positions import DAN, PLAYERS, house, play, then

# What the narrator says of a player when a deed happens.
TOLD = {
    "well": "{} falls in the well", "death": "Death sweeps {}", "maze": "{} gets lost in the maze",
    "inn": "{} sleeps at the inn", "opening": "A lucky opening! {}", "overshot": "Too far! {}",
    "sixes": "{} throws 6 and 6", "ones": "{} throws 1 and 1", "again": "{} may throw again",
    "rescuer": "{} sets ",
}  # fmt: skip


def played_out(rules, players, seed):
    race = Race.begin(built_in(rules), PLAYERS[:players], seed)
    while not race.state.over:
        race = race.then(Throw(race.automatic_dice(race.state.turn)))
    return race


def most_different(done):
    """The most awards that can differ, by Hall's theorem and not by matching."""
    groups = (group for size in range(len(done) + 1) for group in combinations(done.values(), size))
    return len(done) - max(len(group) - len(set().union(*group)) for group in groups)


@pytest.mark.parametrize(
    ("rules", "squares", "throws", "expected"),
    [
        ("family", [10, 2], "2+2", {"flight": 8, "leap": 12, "doubles": 1, "led": 1, "forward": 1}),
        ("family", [29, 17], "1+1 1+1 1+1 1+2", {"well": 1, "waited": 3, "ones": 1, "no-well": None}),
        ("family", [55, 0], "1+2", {"death": 1, "home": 1, "leap": None, "forward": None, "led": None}),
        ("family", [60, 0], "3+4", {"overshot": 1, "sevens": 1, "forward": None}),
        ("family", [33, 38], "2+3", {"bumped": 1, "unbumped": None, "bumper": None}),
        ("family", [38, 33], "1+1 3+4", {"bumper": 1, "unbumped": 1}),
        ("family", [2, 20], "2+2", {"bridge": 1, "watched": None}),
        ("dutch", [48, 0], "2+2", {"jail": 1, "no-jail": None, "no-inn": 1}),
        ("dutch", [0, 40], "4+5", {"opening": 1, "comeback": None}),
        ("dutch", [0, 40], "4+5 1+2 5+5", {"comeback": None}),  # It never trailed once it had thrown.
        ("gentle", [40, 60], "1+2 2+4 6+6 1+1 4+4", {"comeback": 17}),
        ("gentle", [40, 53], "1+2 1+1 6+6 4+4", {"comeback": None}),  # It caught up, and lost.
        ("dutch", [0, 60], "4+5", {"comeback": None}),
        ("gentle", [58, 60], "1+1", {"close": 3, "company": 1, "no-death": None, "unbumped": None}),
        ("gentle", [0, 0], "1+2 1+1 1+3", {"first": 1, "stairs": 1, "odd": 1, "even": 1, "hops": 7}),
        ("stakes", [17, 0], "1+1", {"paid": 1}),
    ],
)
def test_deeds_are_what_the_first_player_did(rules, squares, throws, expected):
    done = deeds(play(rules, squares, throws))[0]
    assert {deed: done.get(deed) for deed in expected} == expected


@pytest.mark.parametrize("rules", BUILT_IN)
@pytest.mark.parametrize("players", [2, 5, 12])
@pytest.mark.parametrize("seeds", [range(6), pytest.param(range(6, 100), marks=pytest.mark.long)])
def test_everyone_gets_an_award_that_the_narrator_bears_out_with_the_fewest_repeats(rules, players, seeds):
    for seed in seeds:
        race = played_out(rules, players, seed)
        awards, done = awards_for_all(race), deeds(race)
        told = " ".join(story(race, step) for step in race.steps)
        assert tuple(awards) == race.state.standings
        different = len({award.deed for award in awards.values()})
        assert different == players or different == most_different(done)
        for seat, (deed, amount) in awards.items():
            assert done[seat][deed] == amount > 0
            for kind, words in TOLD.items():
                times = told.count(words.format(race.players[seat].name))
                assert done[seat].get(kind, 0) == times, (seed, kind)
                assert not (times and f"no-{kind}" in done[seat])


@pytest.mark.parametrize("rules", BUILT_IN)
@pytest.mark.parametrize("players", [2, 5, 12])
def test_a_game_of_one_throw_has_as_few_repeats_as_can_be(rules, players):
    race = play(rules, [built_in(rules).finish - 3] + [0] * (players - 1))
    race = then(race, "1+2" if race.dice_for(0) == 2 else "3")
    awards = awards_for_all(race)
    assert len(awards) == players
    assert len({award.deed for award in awards.values()}) == most_different(deeds(race))


def test_a_deed_goes_to_whoever_did_most_of_it():
    race = play(house(geese=[3, 32]), [1, 20, 50], "1+1 6+6")
    assert (deeds(race)[0]["flight"], awards_for_all(race)[1]) == (2, Award("flight", 12))


def test_joiners_and_those_who_played_on_get_one_and_leavers_do_not():
    race = then(play("gentle", [58, 0, 0], "1+1 1+1").joined_by(DAN).then(Leave(1)), "1+2 2+2 1+2")
    awards = awards_for_all(then(race.then(PlayOn()), "1+2"))
    assert (set(awards), awards[3].deed) == ({0, 2, 3}, "latecomer")


def test_a_game_with_no_throw_has_an_award_too():
    race = play("family", [0, 0]).then(Leave(0))
    assert isinstance(race.steps[-1].events[-1], ev.Finished)
    assert awards_for_all(race) == {1: Award("watched", 1)}


def test_every_deed_has_a_merit_and_words_of_its_own():
    every = get_args(Deed)
    assert set(MERIT) == set(every)
    assert len({award_title(deed) for deed in every}) == len(every)
    assert len({award_reason(Award(deed, 2)) for deed in every}) == len(every)
