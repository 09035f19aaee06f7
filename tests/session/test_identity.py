"""A person stays one person, and what belongs to one game or one run stays out of the stored files."""

from dataclasses import replace

import pytest

from goose_arcade.language.catalogue import use_language
from goose_arcade.language.names import default_players
from goose_arcade.session import Lineup, Session
from goose_arcade.session.next_game import NextGame
from goose_arcade.storage.rule_folder import built_in
from goose_arcade.storage.stored_files import StoredFiles
from tests.session.playing import resumed

NINE = (4, 5)  # wins at once under the simple rules


def table(files):
    family = StoredFiles(files.folder, {}).family.now
    return {player.name: (*family.score(player.id), family.cups_won(player.id)) for player in family.people}


@pytest.fixture
def lineup(files):
    lineup = Lineup(files)
    lineup.fill_up()
    return lineup


@pytest.mark.parametrize("where", ["in the game", "in setup", "to a name on the bench"])
def test_a_name_that_is_corrected_between_two_races_of_a_cup_is_one_person(files, lineup, where):
    for name in ("Anm", "Bob", "Ann")[: 2 + (where == "to a name on the bench")]:
        lineup.join(name)
    if len(lineup.players) == 3:
        lineup.leave(2)
    session = Session.begin(files, built_in("simple"), lineup.players, 1, races=2)
    session.throw(0, NINE)
    if where == "in setup":
        lineup.rename(0, "Ann")
        session = resumed(files).next_race(2)
    else:
        session = session.next_race(2)
        session.rename(1, "Ann")
    session.throw(0, (1, 1))
    session.throw(1, NINE)
    assert table(files) == {"Ann": (2, 2, 1), "Bob": (2, 0, 0)}


def test_only_a_card_with_games_behind_it_is_in_doubt_and_can_go_to_someone_else(files, lineup):
    for name in ("Ann", "Bob", "Cas"):
        lineup.join(name)
    assert not lineup.is_in_doubt(0, "Tom")
    session = Session.begin(files, built_in("simple"), lineup.players[:2], 1)
    assert [lineup.is_in_doubt(seat, "Tom") for seat in range(3)] == [True, True, False]
    session.throw(0, NINE)
    session.end()
    assert (lineup.is_in_doubt(0, "Tom"), lineup.is_in_doubt(0, "ANN")) == (True, False)
    lineup.give_card(0, "Tom")
    assert table(files) == {"Tom": (0, 0, 0), "Bob": (1, 0, 0), "Cas": (0, 0, 0), "Ann": (1, 1, 0)}


@pytest.mark.parametrize("leaves_first", [False, True])
def test_whoever_hands_over_to_the_computer_is_on_the_bench_as_they_were(begin, files, leaves_first):
    session = begin(0, 0, 0)
    cat = session.players[2]
    if leaves_first:
        Lineup(files).leave(2)
    session.change_player(2, replace(cat, computer="sharp"))
    session.leave(2)
    assert files.family.now.bench == session.bench == (cat,)


def test_a_game_from_the_flag_changes_nobody_in_the_family(files, lineup):
    lineup.join("Ann")
    lineup.join("Bob")
    stored = (files.folder / "family.json").read_bytes()
    session = Session.begin(files, built_in("simple"), default_players(2), 1, counts=False)
    session.join("Ann")
    for seat in range(3):
        session.change_player(seat, replace(session.players[seat], level="gander"))
    session.rename(0, "Bob")
    session.rename(2, "Anne")
    session.throw(0, NINE)
    assert (files.folder / "family.json").read_bytes() == stored


@pytest.mark.parametrize("choose", [lambda game: game.choose("party"), lambda game: game.choose_cup(True)])
def test_a_cups_length_from_the_flag_holds_for_the_run_and_is_not_stored(tmp_path, choose):
    files = StoredFiles(tmp_path, {"races": 9})
    choose(NextGame(files))
    assert (files.settings.now.races, StoredFiles(tmp_path, {}).settings.now.races) == (9, 4)


def test_changing_the_length_of_a_cup_from_the_flag_does_not_choose_a_cup_for_good(tmp_path):
    files = StoredFiles(tmp_path, {"races": 9})
    NextGame(files).choose_cup_races(3)
    stored = StoredFiles(tmp_path, {}).settings.now
    assert (files.settings.now.races, stored.races, stored.cup_races) == (3, 1, 3)


def test_stand_ins_follow_the_language_and_still_make_way(lineup):
    use_language("nl")
    lineup.fill_up()
    assert [player.name for player in lineup.players] == ["Waggel", "Gakkie"]
    lineup.join("Ann")
    lineup.join("Bob")
    assert ([player.name for player in lineup.players], lineup.bench) == (["Ann", "Bob"], ())


@pytest.mark.parametrize("name", ["Daisy", "Honkers"])
def test_a_person_with_a_gooses_name_takes_a_stand_ins_place_and_keeps_it(lineup, name):
    for joining in ("Ann", name, "Cas"):
        lineup.join(joining)
    assert [player.name for player in lineup.players] == ["Ann", name, "Cas"]


def test_someone_who_is_forgotten_is_in_no_file(files, lineup):
    zoe, _bob = lineup.join("Zoë"), lineup.join("Bob")
    Session.begin(files, built_in("simple"), lineup.players, 1).throw(0, NINE)
    Session.begin(files, built_in("simple"), lineup.players, 1).throw(0, (1, 1))
    damaged = files.folder / "family.json.damaged-1"
    damaged.write_bytes((files.folder / "family.json").read_bytes()[:-9])
    order = files.saves.names()
    lineup.forget(zoe)
    assert [path for path in files.folder.rglob("*.json*") if "Zoë".encode() in path.read_bytes()] == []
    assert (table(files), b'"Bob"' in damaged.read_bytes()) == ({"Bob": (1, 0, 0)}, True)
    assert files.saves.names() == order
    assert ([player.name for player in resumed(files).players], resumed(files).race.state.squares) == (
        ["Waddles", "Bob"],
        (2, 0),
    )
