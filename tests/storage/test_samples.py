"""Files as earlier versions wrote them. A sample is never edited: a new format gets a new folder."""

import json
import shutil
from dataclasses import asdict
from datetime import UTC, datetime
from pathlib import Path

import pytest

from goose_arcade.engine.cup import Cup
from goose_arcade.engine.players import Player
from goose_arcade.engine.race import Throw
from goose_arcade.storage import family_file, rule_format, saves, settings
from goose_arcade.storage.reading import BadFileError
from goose_arcade.storage.stored_files import StoredFiles
from tests.engine.positions import PLAYERS, house, play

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


@pytest.fixture
def second(tmp_path):
    files = StoredFiles(shutil.copytree(FIXTURES / "format-2", tmp_path / "home"), {})
    yield files
    assert not files.disk.notices


def test_the_second_rule_file_opens_whole(second):
    expected = house({19: {"picture": "inn", "wait": 1}}, [9, 18], name="Frogs", occupied="leap")
    assert second.rule_folder.get("frogs.toml") == expected


def test_a_rule_file_with_the_keys_from_printed_boxes_opens_whole(second):
    squares = {
        9: {"name": "Toll goose", "picture": "bridge", "pay": 1, "forfeit": "Flap your wings"},
        31: {"picture": "well", "wait": 3, "rescue": "landing"},
        52: {"picture": "jail", "hold": True, "rescue": "passing", "escape": 6},
    }
    assert second.rule_folder.get("lid.toml") == house(squares, [9, 18], name="From the lid", one_die_from=60)


def test_the_second_family_opens_whole(second):
    family = second.family.now
    assert [(family.score(p.name), family.cups_won(p.name)) for p in family.lineup] == [
        ((2, 1), 1),
        ((2, 1), 0),
    ]


def test_a_save_from_the_middle_of_a_round_opens_whole(second):
    race = second.saves.load("mid-round").race
    assert (race.state.squares, race.state.round, race.declared) == ((3, 4, 8), 2, ((2, (6, 5)),))


def test_a_save_from_between_the_races_of_a_cup_opens_whole(second):
    cup = Cup.of(second.saves.load("between-races").race)
    assert (cup.number, cup.races, cup.after, cup.leader, cup.over) == (2, 4, {0: 1, 1: 6, 2: 5}, 1, False)


@pytest.mark.parametrize(
    ("race", "version"),
    [
        (play("family", [0, 0]), 1),
        (play("party", [0, 0]), 2),
        (play("family", [0, 0], together=True), 2),
        (play("family", [0, 0]).opening_a_cup(2), 2),
    ],
)
def test_a_save_says_format_2_only_if_an_earlier_release_would_misread_it(race, version):
    assert saves.to_data(race, datetime.now(UTC))["format"] == version


@pytest.mark.parametrize(
    ("name", "changes"),
    [
        ("mid-round", {"declared": {"3": "1+1"}}),
        ("mid-round", {"declared": {"0": "1+7"}}),
        ("mid-round", {"declared": dict.fromkeys("012", "1+1")}),
        ("mid-round", {"declared": ["1+1"]}),
        ("mid-round", {"undone": ["join"], "players": [vars(player) for player in PLAYERS[:4]]}),
        ("mid-round", {"together": False}),
        ("between-races", {"cup": 4}),
        ("between-races", {"cup": {"number": 5, "races": 4, "points": [0, 0, 0], "last": [0, 0, 0]}}),
        ("between-races", {"cup": {"number": 2, "races": 4, "points": [0, 0], "last": [0, 0, 0]}}),
    ],
)
def test_a_round_or_cup_that_does_not_fit_is_refused(name, changes):
    data = json.loads((FIXTURES / "format-2" / "saves" / f"{name}.json").read_text(encoding="utf-8"))
    with pytest.raises(BadFileError):
        saves.from_data(data | changes)
