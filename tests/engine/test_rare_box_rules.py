"""Going round again, going back by the throw, and paying at a meeting."""

from goose_arcade.language.narration import story
from tests.engine.positions import ends_on, house, play


def test_the_excess_is_counted_on_from_start_to_a_square_that_has_no_effect():
    race = play(house({4: {"go_to": 20}}, overshoot="wrap"), [60, 0], "3+4")
    assert race.state.squares == (4, 0)
    assert story(race, race.steps[0]).endswith("Too far! Ann goes round again from Start. Ann hops to 4.")
    assert ends_on(house(geese=[4], overshoot="wrap"), 60, "3+4") == 4


def test_a_flight_goes_round_too_and_company_is_met_as_ever():
    assert ends_on(house(geese=[59], overshoot="wrap"), 50, "4+5") == 5
    assert play(house(overshoot="wrap", occupied="swap"), [60, 4], "3+4").state.squares == (4, 60)


def test_a_square_sends_a_goose_back_by_its_throw_to_a_square_that_has_no_effect():
    race = play(house({13: {"back_by_throw": True}}, [9]), [5, 0], "2+2")
    assert race.state.squares == (9, 0)
    assert story(race, race.steps[0]).endswith("Ann walks the whole throw back, to 9.")


def test_going_back_by_the_throw_follows_a_jump_and_stops_at_start():
    assert ends_on(house({13: {"back_by_throw": True, "go_to": 30}}), 9, "2+2") == 26
    assert ends_on(house({13: {"back_by_throw": True, "go_to": 2}}), 9, "2+2") == 0


def test_the_mover_and_each_goose_there_pay_for_a_meeting_whatever_happens_next():
    state = play(house(occupied="swap", meeting_pay=1), [5, 9], "2+2").state
    assert (state.squares, state.pot) == ((9, 5), 2)
    state = play(house(occupied="back", meeting_pay=2), [5, 9, 9, 3], "2+2").state
    assert (state.squares[0], [peon.paid for peon in state.peons]) == (5, [2, 2, 2, 0])


def test_nobody_pays_on_start_or_for_coming_back_to_their_own_square():
    assert play(house({9: {"go_to": 0}}, meeting_pay=1), [5, 0], "2+2").state.pot == 0
    assert play(house(meeting_pay=1), [61, 0], "2+2").state.pot == 0
