"""Whose games and wins a race adds to, as it is played, left and taken up again."""

import os
from dataclasses import replace

import pytest

from goose_arcade.engine.family import Result
from goose_arcade.engine.race import Leave, PlayOn
from goose_arcade.session import Lineup, Session
from goose_arcade.session.unfinished import throw_away
from goose_arcade.storage.kept_race import KeptRace
from goose_arcade.storage.stored_files import StoredFiles
from goose_arcade.storage.write_queue import RETRY
from tests.engine.positions import CAT, DAN, play, then


def resumed(files):
    later = StoredFiles(files.folder, {})
    save = next(later.saves.newest_first())
    return KeptRace(later, save.race, save.name)


def table(files):
    family = StoredFiles(files.folder, {}).family.now
    return {player.name: family.score(player.id) for player in family.people}


def rename(game, seat, name):
    Session(game._files, game.race, game.name).rename(seat, name)
    return resumed(game._files)


def test_a_win_is_anns_even_if_her_card_was_given_to_tom_meanwhile(files):
    KeptRace(files, play("family", [60, 0]))
    Lineup(files).give_card(0, "Tom")
    game = resumed(files)
    game.keep(then(game.race, "1+2"))
    assert table(files) == {"Tom": (0, 0), "Bob": (1, 0), "Ann": (1, 1)}


def test_leaving_after_the_win_changes_no_count(files):
    game = KeptRace(files, play("family", [60, 0, 0, 0], "1+2"))
    counts = {"Ann": (1, 1), "Bob": (1, 0), "Cat": (1, 0), "Dan": (1, 0)}
    game.keep(game.race.then(PlayOn(), Leave(3)))
    assert table(files) == counts
    game = resumed(files)
    assert table(files) == counts
    game.keep(then(game.race, "1+1").step_back())
    assert table(files) == counts


def test_someone_who_was_forgotten_does_not_come_back_with_a_game_that_was_won_before(files):
    KeptRace(files, play("family", [60, 0, 0], "1+2").then(PlayOn()))
    files.family.change(lambda family: family.forgetting(CAT))
    game = resumed(files)
    game.keep(then(game.race, "1+1"))
    assert table(files) == {"Ann": (1, 1), "Bob": (1, 0)}


@pytest.mark.parametrize(("before", "after"), [("", "1+2"), ("1+2", "")])
def test_a_corrected_name_gets_the_result_and_the_misspelt_one_goes(files, before, after):
    game = KeptRace(files, play("family", [60, 0], before))
    game = rename(game, 0, "Anne")
    game.keep(then(game.race, after))
    assert list(table(files).items()) == [("Anne", (1, 1)), ("Bob", (1, 0))]


def test_someone_with_earlier_results_keeps_them_if_this_game_was_really_anothers(files):
    files.family.change(lambda family: family.benched(CAT))
    KeptRace(files, play("family", [60, 0], "1+2"))
    rename(KeptRace(files, play("family", [60, 0], "1+2")), 0, "cat")
    assert table(files) == {"Cat": (1, 1), "Bob": (2, 0), "Ann": (1, 1)}


def test_a_game_that_does_not_count_renames_nobody(files):
    rename(KeptRace(files, play("family", [0, 0]), counts=False), 0, "Tom")
    assert list(table(files)) == ["Ann", "Bob"]


def test_taking_the_seat_of_an_undone_join_renames_nobody(files):
    files.family.change(lambda family: family.benched(CAT))
    game = KeptRace(files, play("family", [0, 0], "1+1").joined_by(CAT).step_back())
    game.keep(game.race.joined_by(DAN))
    assert "Cat" in table(files)


def test_a_result_kept_under_the_name_of_its_save_counts_once_and_can_be_undone(files):
    files.saves.store("sunday", play("family", [60, 0], "1+2"))
    files.family.change(lambda family: replace(family, results={"sunday": Result(("Ann", "Bob"), "Ann")}))
    game = resumed(files)
    assert table(files)["Ann"] == (1, 1)
    game.keep(game.race.step_back())
    assert table(files)["Ann"] == (0, 0)


@pytest.mark.parametrize("since", ["", "1+1"])
@pytest.mark.parametrize("thrown_away", [False, True])
def test_opening_a_save_strikes_out_a_win_whose_undoing_a_kill_cut_short(files, since, thrown_away):
    game = KeptRace(files, play("family", [60, 0], "1+2"))
    with_the_win = (files.folder / "family.json").read_bytes()
    game.keep(then(game.race.step_back(), since))
    (files.folder / "family.json").write_bytes(with_the_win)
    assert table(files)["Ann"] == (1, 1)
    later = StoredFiles(files.folder, {})
    throw_away(later, later.saves.load(game.name)) if thrown_away else resumed(files)
    assert table(files)["Ann"] == (0, 0)


def test_a_save_stays_until_its_podium_has_been_seen(files):
    game = KeptRace(files, play("family", [60, 0], "1+2"))
    game.put_away()
    assert resumed(files).race == game.race
    game.end()
    assert StoredFiles(files.folder, {}).saves.names() == []


@pytest.mark.parametrize("undone", [False, True])
def test_a_save_stays_until_a_full_disk_has_taken_its_result(files, full_disk, clock, monkeypatch, undone):
    game, fsync = KeptRace(files, play("family", [60, 0])), os.fsync
    full_disk()
    game.keep(then(game.race, "1+2"))
    game.end()
    assert (StoredFiles(files.folder, {}).saves.names(), table(files)["Ann"]) == ([game.name], (0, 0))
    if undone:
        game.keep(game.race.step_back())
    monkeypatch.setattr(os, "fsync", fsync)
    clock.now += RETRY
    files.disk.writes.retry()
    outcome = ([game.name], (0, 0)) if undone else ([], (1, 1))
    assert (StoredFiles(files.folder, {}).saves.names(), table(files)["Ann"]) == outcome


def test_a_cups_next_race_does_not_replace_a_save_whose_result_is_unwritten(files):
    (files.folder / "family.json").write_text('{"format": 99}')
    files = StoredFiles(files.folder, {})
    session = Session(files, play("family", [60, 0], "1+2").opening_a_cup(2))
    following = session.next_race(2)
    assert [save.race for save in StoredFiles(files.folder, {}).saves.newest_first()] == [
        following.race,
        session.race,
    ]
