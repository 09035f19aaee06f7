"""Garbage is collected in idle frames, a little at a time."""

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
    monkeypatch.setattr(spare_time, "THAW_AFTER", 3)
    thresholds, spare = gc.get_threshold(), SpareTime()
    while spare._warm_ups:
        spare.use()
    monkeypatch.setattr(spare_time, "COLLECT_WHEN_IDLE", -1)
    yield spare
    gc.unfreeze()
    gc.set_threshold(*thresholds)


def test_what_survived_a_collection_is_passed_over_by_the_next_but_freed_in_the_end(spare):
    knot = Knot()
    alive = weakref.ref(knot)
    spare.use()
    del knot
    spare.use()
    assert alive()
    spare.use()
    assert not alive()
