from goose_arcade.engine import events as ev
from tests.engine.positions import ends_on, events, house, play


def test_geese_chain():
    moves = events(play("family", [10, 0], "2+2"), ev.Moved)
    assert [(move.how, move.path[-1]) for move in moves] == [("walk", 14), ("goose", 18), ("goose", 22)]


def test_a_goose_can_carry_a_peon_to_the_win():
    assert play("family", [55, 0], "2+2").state.winner == 0


def test_a_goose_met_backwards_carries_on_backwards():
    moves = events(play("family", [60, 0], "6+6"), ev.Moved)
    assert [move.path[-1] for move in moves] == [63, 54, 42, 39]


def test_a_backward_flight_stops_at_start():
    assert ends_on(house(geese=range(1, 63)), 1, "2+3") == 0


def test_a_flight_past_63_can_be_lost_whole():
    assert ends_on("simple", 53, "3+3") == 53


def test_a_flight_past_63_can_restart():
    assert ends_on("stakes", 53, "3+3") == 0


def test_a_peon_on_a_goose_that_is_flown_over_is_not_met():
    assert play("family", [10, 14], "2+2").state.squares == (22, 14)
