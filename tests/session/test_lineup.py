from dataclasses import replace

import pytest

from goose_arcade.engine.game import IllegalMoveError
from goose_arcade.engine.players import Player
from goose_arcade.session import Lineup, Session
from goose_arcade.storage.rule_folder import built_in


def names(players):
    return [player.name for player in players]


@pytest.fixture
def lineup(files):
    lineup = Lineup(files)
    lineup.fill_up()
    return lineup


def test_own_names_replace_the_stand_ins_but_no_goose_that_was_added(lineup):
    lineup.join("Pickle", extra=True)
    for name in ("Ann", "Bob", "Cas"):
        lineup.join(name)
    assert (names(lineup.players), lineup.bench) == (["Ann", "Bob", "Pickle", "Cas"], ())
    assert len({player.colour for player in lineup.players}) == 4


def test_a_ready_made_goose_that_was_changed_or_has_played_keeps_its_seat(lineup, files):
    lineup.change_player(1, replace(lineup.players[1], computer="easy"))
    Session.begin(files, built_in("simple"), [lineup.players[0], Player("Gran", "pink")], 1).throw(0, (4, 5))
    lineup.join("Ann")
    assert names(lineup.players) == ["Waddles", "Honkers", "Ann"]


def test_typing_the_name_of_someone_on_the_bench_seats_them_as_they_were(lineup, files):
    ann = Player("Ann", "pink", level="gosling")
    files.family.change(lambda family: family.benched(ann))
    assert lineup.join("ANN") == ann
    assert (names(lineup.players), lineup.bench) == (["Ann", "Honkers"], ())


def test_nobody_joins_twice_without_a_name_or_at_a_full_table(lineup):
    lineup.join("Honkers")
    for name in ("honkers", " ", "\u3164", "A" * 17):
        with pytest.raises(IllegalMoveError):
            lineup.join(name)
    for number in range(11):
        lineup.join(f"Cousin {number}")
    with pytest.raises(IllegalMoveError):
        lineup.join("Late")
    assert len(lineup.players) == 12


def test_a_newcomers_misspelt_name_does_not_linger(begin, files):
    session, lineup = begin(0, 0), Lineup(files)
    session.join("Zeo")
    session.rename(2, "Zoe")
    assert (names(lineup.players), lineup.bench) == (["Ann", "Bob", "Zoe"], ())
    session.undo()
    assert (names(lineup.players), names(lineup.bench)) == (["Ann", "Bob"], ["Zoe"])
