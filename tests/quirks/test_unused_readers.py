"""What Arcade would load at launch, and the game does without."""

import subprocess
import sys

import pytest

from goose_arcade.quirks.unused_readers import DECODERS, MAP_READERS

SPY = """
import sys

class Spy:
    def find_spec(name, *where):
        print(name)

sys.meta_path.insert(0, Spy)
"""


def looked_for_by(code):
    return set(subprocess.check_output([sys.executable, "-c", SPY + code], text=True).split())


@pytest.mark.skipif(sys.platform != "linux", reason="two of the decoders are for Linux")
def test_the_game_looks_for_none_of_the_readers_that_arcade_alone_does():
    readers = {*DECODERS, *MAP_READERS}
    assert readers <= looked_for_by("import arcade")
    assert readers.isdisjoint(looked_for_by("import goose_arcade.window.game_window"))


def test_other_code_in_the_process_still_gets_the_real_map_reader():
    assert set(MAP_READERS) <= looked_for_by("import goose_arcade.window; import pytiled_parser")
