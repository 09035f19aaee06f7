from dataclasses import replace

import pytest

from goose_arcade.engine.game import IllegalMoveError, Throw
from goose_arcade.language.narration import debts, story
from goose_arcade.session import Lineup
from goose_arcade.storage.stored_files import StoredFiles
from tests.engine.positions import ANN, BOB


def names(players):
    return [player.name for player in players]


def test_leaving_before_the_first_throw_can_be_undone_also_after_a_restart(begin, files):
    session = begin(0, 0, 0)
    session.leave(1)
    session.undo()
    assert session.race.state.squares == (0, 0, 0)
    assert next(StoredFiles(files.folder, {}).saves.newest_first()).race == session.race
    session.redo()
    assert session.race.state.squares == (0, None, 0)


def test_nobody_wins_a_game_that_was_never_played(begin, files):
    session = begin(0, 0, 0)
    session.leave(0)
    with pytest.raises(IllegalMoveError):
        session.leave(1)
    assert not files.family.now.results


def test_whoever_leaves_and_comes_back_has_their_own_purse(begin):
    session = begin(2, 0, 0, rules="stakes", players=[replace(ANN, purse=7), BOB, replace(BOB, name="Cy")])
    session.throw(0, (2, 2))  # the bridge costs a coin, after the ante
    session.leave(0)
    session.join("Ann")
    session.rename(3, "Anne")
    assert session.race.purse(3, session.race.state) == 7 - 3


def test_a_purse_below_zero_is_told_as_a_debt(begin):
    race = begin(2, 0, rules="stakes", players=[replace(ANN, purse=0), BOB]).race
    assert debts(race) == "Out of coins, and playing on credit: Ann"
    race = race.then(Throw((2, 2)))
    assert "Ann cannot pay, and now owes 2 coins." in story(race, race.steps[-1])
    assert not debts(begin(0, 0, rules="stakes").race)


def test_the_next_game_is_for_those_who_were_there_at_the_end(begin, files):
    session, lineup = begin(0, 0, 0), Lineup(files)
    session.join("Zoe")
    session.leave(1)
    assert (names(lineup.players), names(lineup.bench)) == (["Ann", "Cat", "Zoe"], ["Bob"])
    assert names(session.bench) == ["Bob"]
    session.undo()
    assert sorted(names(lineup.players)) == ["Ann", "Bob", "Cat", "Zoe"]


def test_someone_from_the_bench_joins_with_their_own_level(begin, files):
    session = begin(0, 0, 0)
    session.change_player(2, replace(session.players[2], level="gosling"))
    session.leave(2)
    session.join("cat")
    assert (session.players[3].name, session.players[3].level) == ("Cat", "gosling")
