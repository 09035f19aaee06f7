from itertools import combinations

from hypothesis import given
from hypothesis import strategies as st

from goose_arcade.animation.spiral import Point
from goose_arcade.render.box import Box
from goose_arcade.render.damage import joined, touch, union
from goose_arcade.render.lens import WIDE, Lens


def test_a_lens_maps_the_board_to_the_stage_and_back():
    lens, inset = Lens(Point(100, 200), 2), Box(0, 0, 400, 300)
    assert WIDE.on_stage(Point(3, 4)) == (3, 4)
    assert lens.on_stage(Point(110, 190)) == (980, 520)
    assert lens.on_stage(Point(110, 190), inset) == (220, 130)
    assert lens.on_board(Point(220, 130), inset) == (110, 190)


@given(st.lists(st.tuples(st.integers(0, 1800), st.integers(0, 900), st.integers(1, 100)), max_size=40))
def test_joined_areas_cover_every_change_once(squares):
    changed = [(x, y, x + side, y + side) for x, y, side in squares]
    areas = joined(changed, (0, 0, 1920, 1080))
    assert not any(touch(*pair) for pair in combinations(areas, 2))
    assert all(any(union([area, change]) == area for area in areas) for change in changed)
