import pytest

from goose_arcade.engine.moments import WIN, best_moments, excitement
from goose_arcade.engine.race import Leave
from goose_arcade.engine.recap import places, snapshots
from tests.engine.positions import play


def score(rules, squares, throws):
    race = play(rules, squares, throws)
    return excitement(race, race.steps[-1])


def test_a_win_beats_death_beats_the_well_beats_a_goose_beats_a_hop():
    throws = [(60, "1+2"), (55, "1+2"), (29, "1+1"), (12, "1+1"), (10, "1+2")]
    scores = [score("family", [square, 62], throw) for square, throw in throws]
    assert scores == sorted(set(scores), reverse=True)
    assert (scores[0], scores[-1]) == (WIN, 0.3)


def test_taking_the_lead_counts_for_more_near_the_pond():
    assert (
        score("gentle", [53, 55], "1+2") > score("gentle", [10, 12], "1+2") > score("gentle", [10, 20], "1+2")
    )


def test_a_step_with_no_throw_is_no_moment():
    race = play("family", [1, 2]).then(Leave(0))
    assert (excitement(race, race.steps[-1]), best_moments(race)) == (0, [])


@pytest.mark.parametrize(
    ("rules", "squares", "throws", "thrill"),
    [
        ("family", [60, 0], "1+2", "win"),
        ("family", [55, 0], "1+2", "fall"),
        ("family", [60, 0], "2+3", "overshoot"),
        ("family", [33, 38], "2+3", "bump"),
        ("family", [2, 20], "2+2", "shortcut"),
        ("dutch", [0, 0], "4+5", "opening"),
        ("dutch", [29, 0], "1+1", "trap"),
        ("spanish", [0, 0], "2+3", "flight"),
    ],
)
def test_a_moment_is_named_for_the_best_thing_in_it(rules, squares, throws, thrill):
    assert [moment.thrill for moment in best_moments(play(rules, squares, throws))] == [thrill]


def test_the_best_moments_differ_in_kind_and_come_in_the_order_of_play():
    race = play("family", [55, 54, 10, 29, 60], "1+2 2+2 1+2 1+1 1+2")
    assert [(m.seat, m.thrill) for m in best_moments(race)] == [(1, "fall"), (3, "trap"), (4, "win")]


def test_geese_on_one_square_share_a_place_and_neither_leads():
    assert places(play("gentle", [60, 7, 20, 20], "1+2").state) == {0: 1, 2: 2, 3: 2, 1: 4}
    assert play("gentle", [20, 20, 3]).state.leader is None


def test_snapshots_run_from_the_first_state_to_the_last():
    race = play("gentle", [0, 0], "1+1 1+2 1+1 2+2 1+2")
    assert [state.throws for state in snapshots(race, 2)] == [0, 2, 5]
    assert [state.throws for state in snapshots(race, 9)] == [0, 1, 2, 3, 4, 5]
