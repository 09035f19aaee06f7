from dataclasses import replace
from math import dist

import pytest

from goose_arcade.animation.acting import places_of
from goose_arcade.animation.signs import arrow_at, count_at
from goose_arcade.animation.spiral import feet_on
from goose_arcade.engine.game import begin
from goose_arcade.engine.rules import FINISH, Rules


def arrow_and_geese(squares, turn=0):
    places = places_of(replace(begin(Rules(), squares), turn=turn))
    goose = places.pop(turn)
    return arrow_at(goose, list(places.values())), goose, places.values()


def test_with_room_the_arrow_points_down_at_its_goose():
    arrow, goose, _ = arrow_and_geese([37, 5])
    assert (arrow.angle, arrow.at.x) == (0, goose.feet.x)
    assert arrow.at.y < goose.feet.y - goose.size


def test_on_the_top_row_it_comes_from_below_unless_a_goose_stands_there():
    assert arrow_and_geese([20, 5])[0].angle == 180
    assert arrow_and_geese([20, 47])[0].angle == 270


@pytest.mark.parametrize("crowd", [2, 3, 5, 9, 12])
def test_in_a_crowd_on_any_square_the_arrow_is_nearest_to_its_own_goose(crowd):
    for square in range(1, FINISH):
        arrow, goose, others = arrow_and_geese([square] * crowd, turn=crowd - 1)
        assert dist(arrow.at, goose.middle) < min(dist(arrow.at, other.middle) for other in others), square


def test_the_count_of_hops_stays_on_the_screen():
    assert count_at(feet_on(37)).y < feet_on(37).y
    assert count_at(feet_on(20)).y > feet_on(20).y
