import errno
import os

import pytest


@pytest.fixture
def full_disk(monkeypatch):
    """Call it, and every write fails as on a full disk until `monkeypatch.undo()`."""

    def fail(_descriptor):
        raise OSError(errno.ENOSPC, "No space left on device")

    return lambda: monkeypatch.setattr(os, "fsync", fail)
