from goose_arcade.engine import events as ev
from goose_arcade.engine.state import Peon
from tests.engine.positions import ends_on, events, house, play, throwers


def test_the_bridge_leads_to_12():
    assert events(play("family", [0, 0], "2+4"))[-1] == ev.Moved(0, "jump", (6, 12))


def test_the_target_of_a_jump_has_no_effect():
    rules = house({5: {"go_to": 20}, 20: {"go_to": 5, "hold": True, "pay": 3}})
    assert play(rules, [0, 0], "2+3").state.peons[0] == Peon(20, 0, False, 0)


def test_a_goose_at_the_target_does_not_fly():
    assert ends_on(house({5: {"go_to": 9}}, geese=[9]), 0, "2+3") == 9


def test_the_effects_of_the_landing_square_follow_the_peon():
    assert play(house({5: {"go_to": 20, "wait": 2, "pay": 1}}), [0, 0], "2+3").state.peons[0] == Peon(
        20, 2, False, 1
    )


def test_a_jump_to_63_wins_whatever_else_the_square_does():
    race = play(house({5: {"go_to": 63, "hold": True, "throw_again": True}}), [0, 0], "2+3")
    assert events(race)[-2:] == [ev.Moved(0, "jump", (5, 63)), ev.Finished(0, 1)]


def test_a_jump_to_the_square_itself_is_no_move():
    assert len(events(play(house({5: {"go_to": 5}}), [0, 0], "2+3"), ev.Moved)) == 1


def test_spanish_geese_and_bridges_jump_and_give_another_throw():
    race = play("spanish", [0, 0], "2+3 1+2 1+1")
    assert [step.after.squares[0] for step in race.steps] == [9, 6, 8]
    assert (throwers(race), race.state.turn) == ([0, 0, 0], 1)
