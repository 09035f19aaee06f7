"""Random evenings: throws, undo, redo, coming and going, playing on, saving and loading, in any order."""

import json
from dataclasses import replace
from pathlib import Path
from random import Random
from tempfile import mkdtemp

import pytest
from hypothesis import given

from goose_arcade.engine import game
from goose_arcade.engine.players import name_key
from goose_arcade.engine.race import Leave, PlayOn
from goose_arcade.storage.disk import Disk
from goose_arcade.storage.log import Log, log_line
from goose_arcade.storage.saves import Saves
from tests.engine.generated import built_in_rules, seeded, seeds, table_sizes
from tests.engine.positions import PLAYERS, any_throw, play


def something_happens(race, chance):
    state, anyone = race.state, chance.choice(PLAYERS)
    seat = chance.choice(state.present)
    match chance.choice(["undo", "undo", "redo", "join", "leave", "change", *["throw"] * 8]):
        case "undo" if race.steps:
            assert race.step_back().step_forward() == race
            return race.step_back()
        case "redo":
            return race.step_forward()
        case "join" if game.can_join(state):
            return race.joined_by(anyone)
        case "leave" if game.can_leave(state, seat):
            return race.then(Leave(seat))
        case "change":
            return race.with_player(seat, replace(anyone, level="gander", computer="easy"))
    if game.can_play_on(race.rules, state):
        return race.then(PlayOn())
    return race.step_back() if state.over else race.then(any_throw(race, chance))


def standing_lines(path):
    """The lines of a log that no undo took back."""
    lines = []
    for line in path.read_text().splitlines():
        lines = lines[:-1] if json.loads(line) == {"undo": True} else [*lines, line]
    return lines


def check_evening(parent, rules, players, seed):
    folder, chance, disk = Path(mkdtemp(dir=parent)), Random(seed), Disk()
    saves, log = Saves(disk, folder), Log(folder / "log", disk)
    # Some begin near the end, so that wins and places are common.
    race = play(rules, [chance.choice([0, 0, rules.finish - 8 + seat % 3]) for seat in range(players)])
    for moment in range(1, 81):
        before, race = race, something_happens(race, chance)
        log.follow(before, race)
        assert len({player.colour for player in race.present}) == len(race.present) <= 12
        assert len({name_key(player.name) for player in race.present}) == len(race.present)
        # Whoever left and came back has had two seats, but has one purse.
        purses = {
            race.players[seat].id: race.purse(seat, race.state) for seat in range(len(race.state.peons))
        }
        staked = 0 if race.state.places or race.state.draw else race.state.pot
        assert sum(purses.values()) == 20 * len(purses) - staked
        if moment % 20 == 0:
            saves.store("evening", race)
            loaded = next(saves.newest_first()).race
            assert (loaded, loaded.automatic_dice(loaded.state.turn or 0)) == (
                race,
                race.automatic_dice(race.state.turn or 0),
            )
            race = loaded
    log.close()
    assert standing_lines(folder / "log") == [log_line(race, step) for step in race.throws]
    assert len({name_key(player.name) for player in race.rematch(1).players}) == len(race.rematch(1).players)
    assert not disk.notices


@seeded(60)
@given(rules=built_in_rules, players=table_sizes, seed=seeds)
def test_any_evening_comes_back_as_the_same_game(tmp_path, rules, players, seed):
    check_evening(tmp_path, rules, players, seed)


@pytest.mark.long
@seeded(1000)
@given(rules=built_in_rules, players=table_sizes, seed=seeds)
def test_a_thousand_evenings_do(tmp_path, rules, players, seed):
    check_evening(tmp_path, rules, players, seed)
