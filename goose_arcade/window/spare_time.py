"""Work that would spoil a busy frame, done a piece at a time in frames that drew nothing."""

import gc
from collections.abc import Callable
from functools import partial

from goose_arcade.language.catalogue import languages
from goose_arcade.language.formats import language_name, percent
from goose_arcade.storage.rule_folder import BUILT_IN, built_in

# In collections of the middle generation. Python's own limit is ten, whatever is on the screen.
COLLECT_WHEN_IDLE, COLLECT_ANYWAY = 3, 300
THAW_AFTER = 300  # collections in idle frames


class SpareTime:
    def __init__(self) -> None:
        # Each of these is slow the first time only, and some screen calls them all as it opens.
        self._warm_ups: list[Callable[[], object]] = [
            partial(percent, 1),
            *(partial(language_name, code) for code in languages()),
            *(partial(built_in, name) for name in BUILT_IN),
            gc.freeze,  # What these keep stays for good, and is half of what a collection would look at.
        ]
        self._collections = 0
        young, middle, _ = gc.get_threshold()
        gc.set_threshold(young, middle, COLLECT_ANYWAY)

    def use(self) -> bool:
        """Do one piece of work, and say whether there was any."""
        if self._warm_ups:
            self._warm_ups.pop(0)()
        elif gc.get_count()[2] > COLLECT_WHEN_IDLE:
            self._collect()
        else:
            return False
        return True

    def _collect(self) -> None:
        """What survives is frozen, so that the next collection looks only at what is new."""
        self._collections += 1
        if self._collections % THAW_AFTER:
            gc.collect()
            gc.freeze()
        else:
            self.collect_everything()

    def collect_everything(self) -> None:
        """Slow, but it also frees what has been frozen. The rest is frozen again in an idle frame."""
        gc.unfreeze()
        gc.collect()
        self._warm_ups.append(gc.freeze)
