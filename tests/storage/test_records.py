"""Whose games and wins a race adds to, as it is played, left and taken up again."""

from dataclasses import replace

import pytest

from goose_arcade.engine.family import Result
from goose_arcade.engine.race import Leave, PlayOn
from goose_arcade.storage.kept_race import KeptRace
from goose_arcade.storage.stored_files import StoredFiles
from tests.engine.positions import ANN, CAT, DAN, play, then


def resumed(files):
    later = StoredFiles(files.folder, {})
    save = next(later.saves.newest_first())
    return KeptRace(later, save.race, save.name)


def table(files):
    family = StoredFiles(files.folder, {}).family.now
    return {player.name: family.score(player.name) for player in (*family.lineup, *family.bench)}


def rename(game, seat, name):
    game.keep(game.race.with_player(seat, replace(game.race.players[seat], name=name)))


def test_a_win_is_anns_even_if_her_card_was_given_to_tom_meanwhile(files):
    KeptRace(files, play("family", [60, 0]))
    files.family.change(lambda family: family.edited(0, replace(ANN, name="Tom")))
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
    game.keep(then(game.race, "1+1").undo())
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
    rename(game, 0, "Anne")
    game.keep(then(game.race, after))
    assert list(table(files).items()) == [("Anne", (1, 1)), ("Bob", (1, 0))]


def test_a_name_with_earlier_results_keeps_them(files):
    KeptRace(files, play("family", [60, 0], "1+2"))
    rename(KeptRace(files, play("family", [60, 0], "1+2")), 0, "Tom")
    assert table(files) == {"Tom": (1, 1), "Bob": (2, 0), "Ann": (1, 1)}


def test_a_game_that_does_not_count_renames_nobody(files):
    rename(KeptRace(files, play("family", [0, 0]), counts=False), 0, "Tom")
    assert list(table(files)) == ["Ann", "Bob"]


def test_taking_the_seat_of_an_undone_join_renames_nobody(files):
    files.family.change(lambda family: family.benched(CAT))
    game = KeptRace(files, play("family", [0, 0], "1+1").joined_by(CAT).undo())
    game.keep(game.race.joined_by(DAN))
    assert "Cat" in table(files)


def test_a_result_kept_under_the_name_of_its_save_counts_once_and_can_be_undone(files):
    files.saves.store("sunday", play("family", [60, 0], "1+2"))
    files.family.change(lambda family: replace(family, results={"sunday": Result(("Ann", "Bob"), "Ann")}))
    game = resumed(files)
    assert table(files)["Ann"] == (1, 1)
    game.keep(game.race.undo())
    assert table(files)["Ann"] == (0, 0)
