import subprocess
import sys

import pytest

WATCHED = "import sys; sys.addaudithook(lambda event, given: event == 'import' and print(given[0])); import "


@pytest.mark.parametrize(("module", "searches"), [("arcade", True), ("goose_arcade.window", False)])
def test_launching_does_not_search_for_ffmpeg(module, searches):
    imported = subprocess.run(
        [sys.executable, "-c", WATCHED + module], capture_output=True, text=True, check=True
    )
    assert ("ffmpeg_lib.libavcodec" in imported.stdout) == searches
