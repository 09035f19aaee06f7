import pytest

from goose_arcade.animation.replay import LEG, READY, Replay
from tests.engine.positions import FARM, play


def feet(replay, time, **reduced_motion):
    return {runner.seat: runner.feet for runner in replay.runners(time, **reduced_motion)}


def test_the_geese_run_along_the_track_from_where_they_began_to_where_they_ended():
    replay = Replay(play("gentle", [11, 30], "2+2"))
    assert feet(replay, 0) == {0: FARM.feet_on(11), 1: FARM.feet_on(30)}
    assert feet(replay, READY + LEG / 2)[0] == pytest.approx(FARM.feet_on(13))
    assert feet(replay, replay.seconds) == {0: FARM.feet_on(15), 1: FARM.feet_on(30)}


def test_with_reduced_motion_they_only_stand():
    replay = Replay(play("gentle", [11, 30], "2+2"))
    assert replay.runners(READY + LEG / 3, reduced_motion=True) == replay.runners(0)
