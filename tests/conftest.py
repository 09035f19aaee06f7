import os

import pytest

from goose_arcade.language.catalogue import use_language

os.environ["PYGLET_AUDIO"] = "silent"
os.environ["PYGLET_SHADOW_WINDOW"] = "0"


def pytest_addoption(parser):
    parser.addoption("--long", action="store_true", help="run the slow, exhaustive tests too")


def pytest_collection_modifyitems(config, items):
    if not config.getoption("--long"):
        long = [item for item in items if item.get_closest_marker("long")]
        config.hook.pytest_deselected(items=long)
        items[:] = [item for item in items if item not in long]


@pytest.fixture(autouse=True)
def english(monkeypatch):
    monkeypatch.setenv("LANGUAGE", "en")
    use_language("en")
