"""Files as earlier versions wrote them. A sample is never edited: a new format gets a new folder."""

import json
import shutil
from dataclasses import asdict, replace
from datetime import UTC, datetime
from pathlib import Path

import pytest

from goose_arcade.engine import quiz
from goose_arcade.engine.cards import Card
from goose_arcade.engine.cup import Cup
from goose_arcade.engine.game import Throw
from goose_arcade.engine.players import Player
from goose_arcade.engine.race import Declaration
from goose_arcade.engine.recap import places
from goose_arcade.session import Lineup, Session
from goose_arcade.storage import family_file, rule_format, save_format, settings
from goose_arcade.storage.migrations import id_of
from goose_arcade.storage.reading import BadFileError
from goose_arcade.storage.stored_files import StoredFiles
from tests.engine.positions import PLAYERS, house

FIXTURES = Path(__file__).parent.parent / "fixtures"
PEOPLE = (
    Player("Zoë", "pink", "reels", "gosling"),
    Player("Opa", "brown", "manual", purse=17),
    Player("Robot", "teal", level="gander", computer="sharp"),
)
PEOPLE = tuple(replace(player, id=id_of(player.name)) for player in PEOPLE)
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
    [
        (settings, "settings.json"),
        (family_file, "family.json"),
        (save_format, "saves/*"),
        (rule_format, "rules/*"),
    ],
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
    assert [family.score(player.id) for player in PEOPLE] == [(2, 1), (2, 0), (1, 0)]


def test_the_first_save_opens_whole(files):
    ((name, race, when),) = files.saves.newest_first()
    assert (name, when, race.rules) == ("sunday", datetime(2026, 1, 18, 15, 30, tzinfo=UTC), RULES)
    assert race.players == (
        *PEOPLE,
        Player("Ben", "sky", id=id_of("Ben")),
        Player("Cy", "red", id=id_of("Cy")),
    )
    state = race.state
    assert (state.squares, state.places, state.turn, state.pot) == ((None, 19, None, 26, 3), (0,), 3, 11)
    assert race.undone[0].action == Throw((2, 3))
    assert race.automatic_dice(race.state.turn) == (2, 1)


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
    assert [(family.score(p.id), family.cups_won(p.id)) for p in family.lineup] == [
        ((2, 1), 1),
        ((2, 1), 0),
    ]


def test_a_save_from_the_middle_of_a_round_opens_whole(second):
    race = second.saves.load("mid-round").race
    assert (race.state.squares, race.state.round, race.declared) == (
        (3, 4, 8),
        2,
        (Declaration(2, Throw((6, 5))),),
    )


def test_a_save_from_between_the_races_of_a_cup_opens_whole(second):
    cup = Cup.of(second.saves.load("between-races").race)
    assert (cup.number, cup.races, cup.after, cup.leader, cup.over) == (2, 4, {0: 1, 1: 6, 2: 5}, 1, False)


def opened(tmp_path, sample):
    return StoredFiles(shutil.copytree(FIXTURES / sample, tmp_path / "home"), {})


def scores(files):
    family = StoredFiles(files.folder, {}).family.now
    return {player.name: family.score(player.id) for player in family.people}


@pytest.mark.parametrize(
    "sample", ["format-1", "format-2", "format-2-troubles", "format-2-rounds", "format-3", "format-4"]
)
def test_every_sample_is_the_same_once_it_has_been_written_again(tmp_path, sample):
    files = opened(tmp_path, sample)
    races = {save.name: save.race for save in files.saves.newest_first()}
    for name, race in races.items():
        files.saves.store(name, race)
    files.family.change(lambda family: family.benched(Player("Newcomer", "red")))
    later = StoredFiles(files.folder, {})
    assert (later.family.now, {save.name: save.race for save in later.saves.newest_first()}) == (
        files.family.now,
        races,
    )
    assert races and not files.disk.notices + later.disk.notices


def test_an_old_save_knows_someone_who_has_been_renamed_since(second):
    Lineup(second).rename(0, "Zoey")
    race = StoredFiles(second.folder, {}).saves.load("between-races").race
    assert (race.players[0].name, race.players[0].id) == ("Zoey", second.family.now.lineup[0].id)


def test_names_that_format_2_could_write_and_not_read_or_show_open(tmp_path):
    names = list(scores(opened(tmp_path, "format-2-troubles")))
    assert (len(names), names[4], names[5][:15], names[6]) == (7, "LiՏa", "Abcdefghijklmno", "?")


def test_old_stand_ins_are_known_in_any_language(tmp_path):
    lineup = Lineup(opened(tmp_path, "format-2-troubles"))
    assert ([player.name for player in lineup.players], lineup.stand_ins) == (["Waggel", "Gakkie"], [0, 1])


def test_both_branches_of_a_save_open_and_each_puts_its_own_result_right(tmp_path):
    """Ann won in one. In the other Bob did, and the game was killed while that was being undone."""
    files = opened(tmp_path, "format-2-troubles")
    assert (scores(files)["Ann"], scores(files)["Bob"]) == ((2, 1), (2, 1))
    sessions = [Session(files, save.race, save.name) for save in list(files.saves.newest_first())]
    assert (len(sessions), scores(files)["Ann"], scores(files)["Bob"]) == (2, (1, 1), (1, 0))


def test_someone_who_is_only_in_old_results_comes_back_to_the_bench():
    data = {"format": 2, "results": [{"game": "one", "players": ["Ann", "Bob"], "winner": "ANN"}]}
    family = family_file.from_data(data)
    assert {one.name: family.score(one.id) for one in family.bench} == {"Ann": (1, 1), "Bob": (1, 0)}


@pytest.mark.parametrize(
    ("save", "squares", "placed", "points"),
    [
        ("0c6aaa", (63, 60, 56, 39, 57), [1, 2, 4, 5, 3], [7, 3, 1, 0, 2]),
        ("09b033", (None, 60, None, 39, None), [1, 4, 2, 5, 3], [7, 1, 3, 0, 2]),
        ("601cab", (None, 62, None, 39, 60), [1, 3, 2, 5, 4], [7, 2, 3, 0, 1]),
        ("23b0b5", (63, 60, 56, 39, 57), [1, 2, 4, 5, 3], [7, 3, 1, 0, 2]),
    ],
    ids=["won", "third place filled", "playing on", "undone"],
)
def test_a_race_that_was_decided_in_mid_round_keeps_its_winner_places_and_points(
    tmp_path, save, squares, placed, points
):
    """The figures are those that the release itself gave."""
    files = opened(tmp_path, "format-2-rounds")
    name = f"2026-12-31-0621-{save}"
    session = Session(files, files.saves.load(name).race, name)
    assert scores(files)["Ann"] == (3, 3)
    session.redo()
    for race in (session.race, StoredFiles(files.folder, {}).saves.load(name).race):
        assert (race.state.squares, race.state.winner, race.state.over) == (squares, 0, save != "601cab")
        assert [(places(race.state)[seat], Cup.of(race).after[seat]) for seat in range(5)] == list(
            zip(placed, points, strict=True)
        )


def test_the_fourth_sample_opens_whole(tmp_path):
    files = opened(tmp_path, "format-4")
    race, family = files.saves.load("tour").race, files.family.now
    assert [rules.board.name for rules in (race.rules, *race.tour)] == [
        "lake",
        "farm",
        "seaside",
        "lake",
        "fair",
    ]
    assert [step.action for step in race.steps[:2]] == [Throw((4, 5), egg=True, target=2), Throw((6, 6))]
    assert [one.asks for one in race.declared] == ["dice", "egg", "target"]
    assert {"farm/played", "farm/won"} <= family.album("ann")
    assert family.records["quickest"] == ("ann", 1)
    race = files.saves.load("quiz").race
    assert [step.action for step in race.steps] == [Throw((3, 4), right=True), Throw((2,), right=False)]
    assert [len(deck.cards) for deck in race.quiz.decks.values()] == [2, 1]
    assert quiz.most_missed(race) == [(Card("How many?", ("3",), ("2", "4"), "duck", 3), 1)]


def test_the_third_sample_opens_whole(tmp_path):
    files = opened(tmp_path, "format-3")
    family, race = files.family.now, files.saves.load("podium").race
    assert scores(files) == {"Zoë": (1, 1), "Opa": (1, 0), "Ben": (0, 0), "Robot": (1, 0)}
    assert [player.name for player in race.company] == [player.name for player in family.lineup]
    assert ([player.name for player in race.coming], race.going) == (["Ben"], {family.named("Robot").id})
    assert files.phones.players_of("0" * 32) == [family.named("Ben").id]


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
        save_format.from_data(data | changes)
