"""Garbage is collected in quick frames, a little at a time."""

import gc
import weakref

import pytest

from goose_arcade.window import spare_time
from goose_arcade.window.spare_time import SpareTime


class Knot:
    def __init__(self):
        self.itself = self


@pytest.fixture
def spare(monkeypatch):
    monkeypatch.setattr(spare_time, "THAW_AFTER", 2)
    thresholds, spare = gc.get_threshold(), SpareTime()
    while spare._warm_ups:
        spare.use(0, idle=True)
    monkeypatch.setattr(spare_time, "COLLECT_AFTER", -1)
    yield spare
    gc.unfreeze()
    gc.set_threshold(*thresholds)


def test_what_survived_a_collection_is_passed_over_by_the_next_but_freed_in_the_end(spare):
    knot = Knot()
    alive = weakref.ref(knot)
    spare.use(0, idle=True)
    del knot
    spare.use(0, idle=True)
    assert alive()
    spare.use(0, idle=False)
    assert alive(), "Looking at everything has to wait for a screen that stands still."
    spare.use(0, idle=True)
    assert not alive()


def test_new_garbage_goes_in_a_quick_frame_though_something_moves(spare):
    gc.disable()
    try:
        alive = weakref.ref(Knot())
        assert not spare.use(2 * spare_time.QUICK_FRAME, idle=False) and alive()
        assert spare.use(0, idle=False) and not alive()
    finally:
        gc.enable()
