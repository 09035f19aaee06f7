from itertools import combinations

from hypothesis import given
from hypothesis import strategies as st

from goose_arcade.animation.spiral import Point
from goose_arcade.render.box import Box
from goose_arcade.render.damage import joined, touch, union
from goose_arcade.render.lens import WIDE, Lens
from goose_arcade.render.pacing import FRAMES_JUDGED, Pacing
from goose_arcade.render.shelves import Shelves


def test_a_lens_maps_the_board_to_the_stage_and_back():
    lens, inset = Lens(Point(100, 200), 2), Box(0, 0, 400, 300)
    assert WIDE.on_stage(Point(3, 4)) == (3, 4)
    assert lens.on_stage(Point(110, 190)) == (980, 520)
    assert lens.on_stage(Point(110, 190), inset) == (220, 130)
    assert lens.on_board(Point(220, 130), inset) == (110, 190)


def glides_after(pacing, seconds, frames=FRAMES_JUDGED):
    for _ in range(frames):
        pacing.camera_moved(seconds)
    return pacing.glides


def test_the_camera_cuts_on_a_slow_machine_and_glides_again_only_on_a_clearly_fast_one():
    pacing = Pacing(real_time=True)
    assert glides_after(pacing, 1, frames=5)
    assert glides_after(pacing, 1 / 24)
    assert not glides_after(pacing, 1 / 12)
    assert not glides_after(pacing, 1 / 24)
    assert glides_after(pacing, 1 / 60)


def test_without_real_time_the_camera_always_glides():
    assert glides_after(Pacing(real_time=False), 1)


@given(st.lists(st.tuples(st.integers(0, 1800), st.integers(0, 900), st.integers(1, 100)), max_size=40))
def test_joined_areas_cover_every_change_once(squares):
    changed = [(x, y, x + side, y + side) for x, y, side in squares]
    areas = joined(changed, (0, 0, 1920, 1080))
    assert not any(touch(*pair) for pair in combinations(areas, 2))
    assert all(any(union([area, change]) == area for area in areas) for change in changed)


@given(st.lists(st.tuples(st.integers(1, 300), st.integers(1, 120), st.booleans()), max_size=80))
def test_pictures_on_shelves_never_overlap_and_those_to_keep_stay(pictures):
    shelves, placed, keep = Shelves(256), {}, set()
    for key, (width, height, wanted) in enumerate(pictures):
        if place := shelves.place(key, width, height, keep):
            assert keep.isdisjoint(place.cleared)
            for cleared in place.cleared:
                del placed[cleared]
            area = place.x, place.y, place.x + width, place.y + height
            assert union([area, (0, 0, 256, 256)]) == (0, 0, 256, 256)
            assert not any(touch(area, other) for other in placed.values())
            placed[key] = area
            keep |= {key} if wanted else set()
        else:
            assert keep or width > 256


def test_a_picture_with_a_shelf_to_itself_leaves_room_for_two_more_beside_it():
    shelves, keep = Shelves(300), {"goose", "die", "rays", "bunting"}
    assert all(shelves.place(*picture, keep) for picture in (("goose", 90, 280), ("die", 90, 170)))
    assert shelves.place("rays", 90, 220, keep)
    assert not shelves.place("bunting", 150, 100, keep)
