from collections import Counter
from dataclasses import replace

from goose_arcade.engine.game import Throw
from goose_arcade.engine.race import Leave, PlayOn
from tests.engine.positions import ANN, DAN, play, then


def test_undo_takes_back_one_throw_and_redo_plays_it_again():
    race = play("family", [0, 0], "1+1 3+6")
    assert race.step_back().state == race.steps[0].after
    assert race.step_back().step_back().step_forward().step_forward() == race


def test_with_nothing_to_undo_or_redo_nothing_happens():
    race = play("family", [0, 0])
    assert race.step_back() == race.step_forward() == race


def test_a_new_throw_forgets_what_was_undone():
    assert then(play("family", [0, 0], "1+1").step_back(), "2+2").undone == ()


def test_a_win_can_be_undone_after_playing_on():
    assert play("family", [60, 0, 0], "1+2").then(PlayOn()).step_back().step_back().state.winner is None


def test_undo_keeps_a_change_of_dice_mode():
    race = play("family", [0, 0], "1+1").with_player(0, replace(ANN, dice_mode="reels"))
    assert race.step_back().players[0].dice_mode == "reels"


def test_automatic_dice_come_up_the_same_after_undo():
    race, rolled = play("gentle", [0, 0, 0]), []
    while not race.state.over:
        rolled.append(race.automatic_dice(race.state.turn))
        race = race.then(Throw(rolled[-1]))
    assert len(set(rolled)) > 5
    for dice in reversed(rolled):
        race = race.step_back()
        assert race.automatic_dice(race.state.turn) == dice


def test_what_others_do_cannot_fish_for_better_dice():
    race = play("gentle", [0, 0, 0])
    ways = then(race, "1+1"), then(race, "6+6"), race.then(Leave(0)), then(race.joined_by(DAN), "1+2")
    assert len({way.automatic_dice(way.state.turn) for way in ways}) == 1


def test_automatic_dice_are_fair():
    race = play("gentle", [0, 0])
    counts = Counter(replace(race, seed=seed).automatic_dice(0) for seed in range(3600))
    assert len(counts) == 36
    assert sum((count - 100) ** 2 / 100 for count in counts.values()) < 66.6  # chi-squared at 0.1%
