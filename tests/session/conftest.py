import pytest

from goose_arcade.engine.family import Family
from goose_arcade.engine.race import Race
from goose_arcade.session import Session
from goose_arcade.storage.rule_folder import built_in
from goose_arcade.storage.stored_files import StoredFiles
from tests.engine.positions import PLAYERS


@pytest.fixture
def files(tmp_path):
    return StoredFiles(tmp_path, {})


@pytest.fixture
def begin(files):
    """A session of the family's first players, one on each square, with its first turn open."""

    def begin(*squares, rules="family", players=PLAYERS, seed=1, **settings):
        files.settings.change(**settings)
        seated = tuple(players[: len(squares)])
        files.family.change(lambda family: Family(seated))
        now = files.settings.now
        race = Race.begin(built_in(rules), seated, seed, squares, together=now.together)
        session = Session(files, race.opening_a_cup(now.races))
        session.open_turns()
        return session

    return begin
