"""Work that would spoil a busy frame, done a piece at a time in frames that had little to do."""

import gc
from collections.abc import Callable
from functools import partial

from goose_arcade.language.catalogue import languages
from goose_arcade.language.formats import language_name, percent
from goose_arcade.storage.rule_folder import BUILT_IN, built_in

# In collections of the middle generation. Python's own limit is ten, whatever is on the screen.
COLLECT_AFTER, COLLECT_ANYWAY = 1, 300
THAW_AFTER = 600  # of our own collections
QUICK_FRAME = 0.012  # seconds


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

    def use(self, spent: float, *, idle: bool) -> bool:
        """Do one piece of work if a frame that has taken so long has room for it, and say whether it did."""
        if spent > QUICK_FRAME:
            return False
        if idle and self._warm_ups:
            self._warm_ups.pop(0)()
        elif idle and self._collections >= THAW_AFTER:
            self.collect_everything()
        elif not self._warm_ups and gc.get_count()[2] > COLLECT_AFTER:
            # Waiting for an idle frame would make this one long. What survives is passed over next time.
            self._collections += 1
            gc.collect()
            gc.freeze()
        else:
            return False
        return True

    def collect_everything(self) -> None:
        """Slow, but it also frees what has been frozen. The rest is frozen again in an idle frame."""
        gc.unfreeze()
        gc.collect()
        self._collections = 0
        self._warm_ups.append(gc.freeze)
