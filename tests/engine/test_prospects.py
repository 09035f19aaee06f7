from random import Random

import pytest

from goose_arcade.engine.aiming import best_faces, press_position
from goose_arcade.engine.prospects import is_big_moment, prospects
from goose_arcade.engine.race import PlayOn
from goose_arcade.engine.reels import Reels
from tests.engine.positions import play


def ahead(race):
    return prospects(race.rules, race.state, race.state.turn)


@pytest.mark.parametrize(
    ("rules", "squares", "dice", "expected"),
    [
        ("family", [0, 0], (1, 2), (3, 3, "plain")),
        ("family", [0, 0], (5, 4), (53, 53, "good")),
        ("family", [0, 0], (3, 3), (6, 12, "good")),
        ("family", [0, 12], (3, 3), (6, 0, "bad")),
        ("family", [17, 0], (1, 1), (19, 19, "bad")),
        ("family", [55, 0], (2, 2), (59, 63, "win")),
        ("family", [62, 0], (3, 3), (58, 0, "bad")),
        ("simple", [60, 0], (6, 6), (60, 60, "bad")),
        ("stakes", [8, 0], (1, 2), (11, 11, "good")),
        ("stakes", [17, 0], (1, 1), (19, 19, "bad")),
    ],
)
def test_a_prospect_tells_where_the_pips_lead_where_it_ends_and_how_good_that_is(
    rules, squares, dice, expected
):
    assert ahead(play(rules, squares))[dice][:3] == expected


def test_a_toll_is_no_bad_luck_once_the_pot_is_won():
    assert ahead(play("stakes", [60, 17, 0], "1+2").then(PlayOn()))[1, 1].luck == "plain"


def test_a_finished_game_has_no_prospects_and_no_big_moment():
    race = play("family", [60, 0], "1+2")
    assert (ahead(race), is_big_moment(race.rules, race.state, race.state.turn)) == ({}, False)


@pytest.mark.parametrize(("square", "big"), [(0, True), (1, False), (49, False), (51, True), (62, False)])
def test_the_big_moment_is_on_start_and_where_a_throw_could_win(square, big):
    race = play("family", [square, 0])
    assert is_big_moment(race.rules, race.state, race.state.turn) == big


def test_a_player_aims_at_the_winning_throw():
    prospect = ahead(play("family", [51, 0]))
    assert (best_faces(prospect, None, wild=False)[0], best_faces(prospect, 6, wild=False)[0]) == (6, 6)


def test_a_player_does_not_aim_at_a_taken_square():
    assert best_faces(ahead(play("family", [0, 0])), 4, wild=False)[0] == 5
    assert best_faces(ahead(play("family", [0, 53])), 4, wild=False)[0] != 5


@pytest.mark.parametrize(("strength", "hits"), [("easy", 0.42), ("fair", 0.66), ("sharp", 0.94)])
def test_a_modelled_player_hits_as_often_as_the_timing_error_allows(strength, hits):
    chance, prospect, faces = Random(1), ahead(play("family", [51, 0])), []
    for _ in range(1500):
        reels = Reels("goose", chance)
        reel = reels[0]
        faces.append(reel.strip[round(press_position(reels, reel, prospect, strength, chance))])
    assert faces.count(6) / len(faces) == pytest.approx(hits, abs=0.04)
