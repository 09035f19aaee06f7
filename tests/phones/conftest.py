import pytest

from tests.phones.browsing import Handset
from tests.phones.evening import Evening
from tests.phones.wifi import Wifi
from tools.browser import chromium


@pytest.fixture
def serve(tmp_path):
    """Start the game with these limits, closing the last one first. All share one data folder."""
    running = []

    def serve(port=0, **limits):
        while running:
            running.pop().phones.close()
        running.append(Evening(tmp_path, port, **limits))
        return running[0]

    yield serve
    while running:
        running.pop().phones.close()


@pytest.fixture
def game(serve):
    return serve()


@pytest.fixture(scope="module")
def browser():
    with chromium() as browser:
        yield browser


@pytest.fixture
def handset(browser, game):
    """Makes phones. No page may raise an error, miss a file, or ask any other host for anything."""
    made = []

    def handset(**how):
        made.append(Handset(browser, game.until, **how))
        return made[-1]

    yield handset
    for one in made:
        one.context.close()
    for one in made:
        assert one.faults == []
        assert len({url.split("/")[2] for url in one.asked}) == 1


@pytest.fixture
def wifi(game):
    made = []

    def wifi(**how):
        made.append(Wifi(game.phones.address, **how))
        made[-1].link = f"http://{made[-1].address}/?code={game.phones.code}"
        return made[-1]

    yield wifi
    for one in made:
        one.close()
