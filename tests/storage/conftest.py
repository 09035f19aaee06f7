import errno
import os

import pytest

from goose_arcade.storage import write_queue, writing
from goose_arcade.storage.stored_files import StoredFiles
from tests.engine.positions import ANN, BOB


class Clock:
    """Stands in for the `time` module. It moves only when slept on, or when a test sets `now`."""

    now = slept = 0.0

    def monotonic(self):
        return self.now

    def sleep(self, seconds):
        self.now += seconds
        self.slept += seconds


@pytest.fixture
def clock(monkeypatch):
    clock = Clock()
    for module in (write_queue, writing):
        monkeypatch.setattr(module, "time", clock)
    return clock


@pytest.fixture
def files(tmp_path):
    files = StoredFiles(tmp_path, {})
    files.family.change(lambda family: family.seated(ANN).seated(BOB))
    return files


@pytest.fixture
def full_disk(monkeypatch):
    """Call it, and every write fails as on a full disk until `monkeypatch.undo()`."""

    def fail(_descriptor):
        raise OSError(errno.ENOSPC, "No space left on device")

    return lambda: monkeypatch.setattr(os, "fsync", fail)
