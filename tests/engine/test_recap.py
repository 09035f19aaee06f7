from goose_arcade.engine.race import Leave, PlayOn
from goose_arcade.engine.recap import Award, awards, fair_totals, progress, totals
from tests.engine.positions import DAN, play, then


def test_a_quiet_game_has_no_awards():
    assert awards(play("family", [0, 0], "1+1 3+3")) == []


def test_the_longest_flight_is_the_geese_of_one_throw():
    assert awards(play("family", [10, 2], "2+2 3+4")) == [Award("flight", (0,), 8)]


def test_a_spanish_goose_is_a_flight_too():
    assert awards(play("spanish", [0, 0], "2+3")) == [Award("flight", (0,), 4)]


def test_a_tie_shares_the_award():
    assert awards(play("family", [1, 2, 4], "1+2 1+1")) == [Award("bumped", (0, 1), 1)]


def test_turns_in_the_well_count_and_turns_in_the_inn_do_not():
    assert awards(play("family", [29, 17], "1+1 1+1 1+1 1+2")) == [Award("well", (0,), 3)]


def test_what_was_undone_wins_nothing():
    assert awards(play("family", [10, 0], "2+2").undo()) == []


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
