from dataclasses import replace
from statistics import mean

import pytest

from goose_arcade.engine import events as ev
from goose_arcade.engine import rounds
from goose_arcade.engine.choice_turns import turn_for
from goose_arcade.engine.choices import is_poor
from goose_arcade.engine.game import IllegalMoveError, Throw
from goose_arcade.engine.lesson import lesson
from goose_arcade.engine.race import Join, Leave
from goose_arcade.engine.turns import TurnOptions
from tests.engine.positions import ANN, events, house, play, then
from tests.engine.test_awards import played_out


@pytest.mark.parametrize(
    ("rules", "together", "squares", "throws", "end"),
    [
        ("farm", False, [2, 0], "3+3 1+1 5+6 1+2e", (19, 5)),
        ("seaside", True, [15, 20, 50, 40], "2+3 1+3 2+2 1+1", (20, 17, 52, 44)),
        ("seaside", False, [15, 24, 55, 40], "2+3", (20, 17, 48, 40)),
        ("lake", True, [3, 20, 30], "3+3@1 1+1 1+1 1+1 3 1+1", (11, 25, 34)),
        ("lake", False, [3, 20, 30], "3+3 1+1 2", (9, 22, 32)),
        ("fair", True, [2, 4, 10, 11, 15], "3+3 2+2 1+1 2+3 1+1", (16, 12, 8, 8, 17)),
        ("fair", False, [2, 17], "3+3", (8, 17)),
        ("garden", False, [27, 20], "6 3 2 2", (30, 30)),
    ],
)
def test_the_worked_cases(rules, together, squares, throws, end):
    assert play(rules, squares, throws, together).state.squares == end


def eggs(race):
    return [peon.eggs for peon in race.state.peons]


def test_a_goose_carries_two_eggs_at_most_and_a_latecomer_gets_one():
    assert eggs(play("farm", [2, 0], "3+3 1+1 5+6 1+2e").then(Join())) == [2, 0, 1]


@pytest.mark.parametrize("throws", ["1+1e 1+1 1+1e", "3+3@0", "3+3@3"])
def test_an_egg_that_is_not_there_or_a_target_that_is_no_rival_is_refused(throws):
    with pytest.raises(IllegalMoveError):
        play("lake", [3, 20, 30][: 2 if "e" in throws else 3], throws)


def test_the_garden_goes_on_until_all_are_home_and_the_first_has_won():
    race = play("garden", [27, 20], "6 3 2")
    assert (race.state.winner, race.state.over, race.state.turn) == (0, False, 1)
    assert (then(race, "2").state.places, then(race, "2").state.over) == ((0, 1), True)


def test_only_the_largest_wave_comes_and_it_frees_whom_it_moves_and_stops_at_start():
    rules = house(
        {10: {"wave": 2}, 11: {"wave": 9}, 5: {"wait": 3}, 6: {"go_to": 30}}, sand=frozenset({5, 15})
    )
    race = play(rules, [3, 8, 9, 13], "1+1 1+1 1+1 1+1", together=True)
    assert (race.state.squares, race.state.to_move) == ((0, 10, 11, 6), (0, 3, 1, 2))


def test_a_snowball_for_someone_who_has_gone_hits_the_leader_and_hits_do_not_add_up():
    race = play("lake", [3, 7, 20, 30], "3+3@2 1+1@3", together=True).then(Leave(2))
    race = then(race, "1+1")
    assert [(hit.by, hit.seat) for hit in events(race, ev.Chilled)] == [(0, 3), (1, 3)]
    assert (race.dice_for(3), then(race, "1+2 1+2 1").dice_for(3)) == (1, 2)


def test_tricks_wait_for_an_extra_throw_and_none_is_played_once_the_race_is_won():
    rules = house({5: {"trade": 8, "throw_again": True}})
    assert play(rules, [0, 12], "2+3").state.squares == (5, 12)
    assert play(rules, [0, 12], "2+3 1+1").state.squares == (12, 7)
    assert play("fair", [2, 10, 60], "3+3 1+1 1+2", together=True).state.squares == (8, 12, 63)


@pytest.mark.parametrize(
    ("origin", "dice", "poor"),
    [(0, (1, 1), True), (0, (6, 6), False), (0, (4, 4), False), (57, (3, 3), False), (57, (2, 3), True)],
)
def test_a_throw_is_poor_if_another_would_win_or_most_go_further(origin, dice, poor):
    assert is_poor(play("farm", [origin, 0]), 0, dice) == poor


def test_the_egg_comes_first_and_then_the_pick_and_undo_takes_back_all():
    race = start = play("lake", [3, 20, 30])
    asked = []
    for reply in ((1, 1), True, (3, 3), 1):
        asked.append(race.declaration(0).asks)
        race = rounds.declare(race, {0: reply})
    assert (asked, race.steps[0].action) == (["dice", "egg", "dice", "target"], Throw((3, 3), True, 1))
    assert (eggs(race), eggs(rounds.undo(race)), rounds.undo(race).state) == (
        [0, 1, 1],
        [1, 1, 1],
        start.state,
    )


def test_automatic_dice_come_up_as_before_both_times_after_an_undo():
    start = play("farm", [0, 0])
    cracked = rounds.declare(rounds.declare(start, {0: (1, 1)}), {0: True})
    again = rounds.undo(cracked)
    assert (again.declared, again.automatic_dice(0), rounds.redo(again)) == (
        (),
        start.automatic_dice(0),
        cracked,
    )
    second = [
        rounds.declare(rounds.declare(r, {0: (1, 1)}), {0: True}).chance("dice", 0).random()
        for r in (start, again)
    ]
    assert second[0] == second[1] != start.chance("dice", 0).random()


def test_nobody_picks_among_one_rival_or_at_someone_who_is_none():
    race = rounds.declare(rounds.declare(play("lake", [3, 20]), {0: (3, 3)}), {0: False})
    assert race.state.peons[1].chilled
    race = rounds.declare(rounds.declare(play("lake", [3, 20, 30]), {0: (3, 3)}), {0: False})
    for reply in (0, 3, (1, 1)):
        with pytest.raises(IllegalMoveError):
            rounds.declare(race, {0: reply})


def offered(dice=(1, 1), player=ANN, **options):
    race = rounds.declare(play("farm", [0, 0]).with_player(0, player), {0: dice})
    return turn_for(race, 0, TurnOptions(**options))


def test_an_egg_is_kept_after_three_seconds_and_cracked_by_a_press():
    waits, presses = offered(), offered()
    waits.advance(2.9)
    assert not waits.done
    waits.advance(0.2)
    presses.press(0)
    assert [(turn.done, turn.reply) for turn in (waits, presses)] == [(True, False), (True, True)]


@pytest.mark.parametrize("options", [{"wait_for_press": True}, {"dice_mode": "manual"}])
@pytest.mark.parametrize(("seconds", "cracks"), [(0.8, False), (1.5, True), (22.3, False)])
def test_where_nothing_hurries_both_answers_come_round_for_one_button(options, seconds, cracks):
    turn = offered(**options)
    turn.advance(seconds)
    assert not turn.done
    turn.press(0)
    assert turn.reply == cracks


def test_a_computer_cracks_an_egg_for_a_poor_throw_but_not_for_one_that_finds_a_nest():
    computer = replace(ANN, computer="fair")
    race = rounds.declare(play("farm", [2, 0]).with_player(0, computer), {0: (3, 3)})
    turns = offered(player=computer), turn_for(race, 0, TurnOptions("reels"))
    for turn in turns:
        turn.advance(1)
    assert [(turn.kind, turn.reply) for turn in turns] == [("egg", True), ("egg", False)]


@pytest.mark.parametrize(
    ("rules", "origin", "prize"), [("farm", 17, "egg"), ("lake", 10, "snowball"), ("fair", 20, "trade")]
)
def test_hints_lead_to_nests_and_tricks_each_with_a_face_that_can_bring_it(rules, origin, prize):
    turn = turn_for(play(rules, [origin, 0]), 0, TurnOptions("reels"))
    aims = turn.aims(None)
    assert prize in [way.prize for _face, way in aims]
    assert len({face for face, _way in aims}) == len(aims) > 1
    for face, way in aims:
        assert way in [turn.prospects[face, second] for second in range(1, 7)]


@pytest.mark.parametrize("players", [2, 12])
@pytest.mark.parametrize("rules", ["seaside", "lake", "fair"])
def test_each_lesson_shows_its_trick_hitting_someone(rules, players):
    (trick,) = events(lesson(play(rules, [0] * players)), ev.Tricked)
    assert trick.hit


@pytest.mark.parametrize(("players", "throws"), [(2, 16), (4, 32)])
def test_a_game_in_the_garden_takes_about_eight_throws_a_child(players, throws):
    races = [played_out("garden", players, seed) for seed in range(100)]
    assert all(race.state.squares == (30,) * players for race in races)
    assert mean(race.state.throws for race in races) == pytest.approx(throws, rel=0.1)
