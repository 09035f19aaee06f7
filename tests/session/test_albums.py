from dataclasses import replace

from goose_arcade.session import Lineup, Session
from goose_arcade.storage.stored_files import StoredFiles
from goose_arcade.ui.results.stickers import all_stickers
from tests.engine.positions import ANN, play


def won(files, rules="farm", squares=(49, 0), throws=((3, 3), (6, 6), (4, 4))):
    """Ann finds an egg, and wins with her second throw."""
    session = Session(files, play(rules, squares))
    for reply in throws:
        session.reply(session.throwers[0], reply)
    assert session.race.state.over
    return session


def test_a_race_leaves_stickers_and_records_that_are_new_only_once(files):
    first = won(files)
    family = StoredFiles(files.folder, {}).family.now
    assert {"farm/played", "farm/won", "nests"} <= family.album("Ann") == set(first.new_stickers[0])
    assert "farm/played" in family.album("Bob") and "farm/won" not in family.album("Bob")
    assert family.album("Ann") | family.album("Bob") <= all_stickers().keys()
    assert family.records == first.new_records and family.records["quickest"] == ("Ann", 2)
    second = won(files)
    assert (second.new_stickers, second.new_records) == ({0: [], 1: []}, {})
    assert won(files, squares=(60, 0), throws=[(1, 2)]).new_records == {"quickest": ("Ann", 1)}


def test_undoing_the_win_takes_them_back(files):
    won(files).undo()
    assert (files.family.now.album("Ann"), files.family.now.records) == (frozenset(), {})


def test_whoever_is_forgotten_leaves_no_sticker_or_record_behind(files):
    won(files)
    Lineup(files).forget(ANN)
    assert "Ann" not in (files.folder / "family.json").read_text("utf-8")


def test_a_computer_sets_no_record(files):
    session = Session(files, play("gentle", [60, 0]).with_player(0, replace(ANN, computer="sharp")))
    session.throw(0, (1, 2))
    assert (session.race.state.winner, files.family.now.records) == (0, {})


def test_the_garden_counts_as_played_for_all_and_as_a_win_for_nobody(files):
    won(files, "garden", (27, 28), [(6,), (6,)])
    family = files.family.now
    assert [(family.score(id), "garden/won" in family.album(id)) for id in ("Ann", "Bob")] == [
        ((1, 0), True)
    ] * 2
