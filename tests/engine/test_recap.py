from goose_arcade.engine.race import Leave, PlayOn
from goose_arcade.engine.recap import fair_totals, progress, totals
from tests.engine.positions import DAN, play, then


def test_the_chart_follows_joiners_leavers_and_the_winner():
    race = then(play("gentle", [58, 0, 0], "1+1 1+1").joined_by(DAN).then(Leave(1)), "1+2 2+2 1+2")
    race = race.then(PlayOn())
    assert progress(race, 0) == [(0, 58), (1, 60), (5, 63)]
    assert progress(race, 1) == [(0, 0), (2, 2)]
    assert progress(race, 3) == [(2, 0), (4, 4)]


def test_the_chart_shows_the_peak_before_a_fall():
    assert progress(play("family", [55, 0], "1+2"), 0) == [(0, 55), (1, 58), (1, 0)]


def test_each_players_totals_stand_beside_those_of_fair_dice():
    assert totals(play("gentle", [0, 0], "1+2 6+6 2+1"), 0) == {3: 2}
    fair = fair_totals(72)
    assert (fair[2], fair[7], sum(fair.values())) == (2, 12, 72)
