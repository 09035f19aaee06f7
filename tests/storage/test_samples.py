"""Files as earlier versions wrote them. A sample is never edited: a new format gets a new folder."""

import json
import shutil
from dataclasses import asdict
from datetime import UTC, datetime
from pathlib import Path

import pytest

from goose_arcade.engine.players import Player
from goose_arcade.engine.race import Throw
from goose_arcade.storage import family_file, rule_format, saves, settings
from goose_arcade.storage.stored_files import StoredFiles
from tests.engine.positions import house

FIXTURES = Path(__file__).parent.parent / "fixtures"
PEOPLE = (
    Player("Zoë", "pink", "reels", "gosling"),
    Player("Opa", "brown", "manual", purse=17),
    Player("Robot", "teal", level="gander", computer="sharp"),
)
RULES = house(
    {
        6: {"name": "Toll bridge", "picture": "bridge", "go_to": 12, "pay": 1},
        19: {"wait": 2, "displace": True},
        31: {"picture": "well", "hold": True},
        40: {"throw_again": True},
    },
    geese=[9, 14, 18],
    name="Oma’s café",
    description="Sundays, after lunch",
    overshoot="lost",
    occupied="swap",
    ante=2,
    opening={(3, 6): 26},
)


@pytest.fixture
def files(tmp_path):
    files = StoredFiles(shutil.copytree(FIXTURES / "format-1", tmp_path / "home"), {})
    yield files
    assert not files.disk.notices


@pytest.mark.parametrize(
    ("module", "files"),
    [(settings, "settings.json"), (family_file, "family.json"), (saves, "saves/*"), (rule_format, "rules/*")],
)
def test_every_format_version_has_a_sample(module, files):
    assert all(any((FIXTURES / f"format-{version}").glob(files)) for version in range(1, module.FORMAT + 1))


def test_the_first_settings_open_whole(files):
    written = json.loads((files.folder / "settings.json").read_text(encoding="utf-8"))
    assert written.items() <= {"format": 1, **asdict(files.settings.now)}.items()


def test_the_first_rule_file_opens_whole(files):
    assert files.chosen_rules() == RULES


def test_the_first_family_opens_whole(files):
    family = files.family.now
    assert (family.lineup, family.bench) == (PEOPLE[:2], PEOPLE[2:])
    assert [family.score(player.name) for player in PEOPLE] == [(2, 1), (2, 0), (1, 0)]


def test_the_first_save_opens_whole(files):
    ((name, race, when),) = files.saves.newest_first()
    assert (name, when, race.rules) == ("sunday", datetime(2026, 1, 18, 15, 30, tzinfo=UTC), RULES)
    assert race.players == (*PEOPLE, Player("Ben", "sky"), Player("Cy", "red"))
    state = race.state
    assert (state.squares, state.places, state.turn, state.pot) == ((None, 19, None, 26, 3), (0,), 3, 11)
    assert race.throw_to_redo.action == Throw((2, 3))
    assert race.automatic_dice() == (2, 1)
