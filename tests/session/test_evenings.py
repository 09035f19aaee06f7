"""Random cups: throws and choices, undo, redo, coming and going, playing on and resuming, in any order."""

import json
from datetime import UTC, datetime
from pathlib import Path
from random import Random
from tempfile import mkdtemp

import pytest
from hypothesis import given

from goose_arcade.engine.race import Race
from goose_arcade.session import Session
from goose_arcade.storage import save_format
from goose_arcade.storage.stored_files import StoredFiles
from tests.engine.generated import built_in_rules, seeded, seeds, table_sizes
from tests.engine.positions import NAMES, PLAYERS
from tests.session.playing import any_reply


def something_happens(session, chance):
    seat, before = chance.choice(session.race.state.present), session.race
    match chance.choice(["undo", "undo", "redo", "join", "leave", "sit out", "on", *["throw"] * 20]):
        case "undo" if session.to_undo:
            session.undo()
            session.redo()
            assert (session.race.steps, session.race.declared) == (before.steps, before.declared)
            session.undo()
            assert session.race != before
        case "redo":
            session.redo()
        case "join" if not session.refusal(name := chance.choice(NAMES)):
            session.join(name, at_once=chance.random() < 0.5)
        case "sit out":
            session.sit_out(chance.choice(session.company))
        case "leave" if session.can_leave(seat):
            session.leave(seat)
        case "on" if session.can_play_on:
            session.play_on()
        case "on" if session.has_next_race:
            return session.next_race(chance.getrandbits(32))
        case "throw" if session.throwers:
            seat = chance.choice(session.throwers)
            session.reply(seat, any_reply(session.race, seat, chance))
    return session


def check_evening(parent, rules, players, seed):
    files, chance = StoredFiles(Path(mkdtemp(dir=parent)), {}, read_only=True), Random(seed)
    # Some begin near the end, so that wins and places are common.
    squares = [chance.choice([0, 20, rules.finish - 8 + seat % 3]) for seat in range(players)]
    session = Session(
        files, Race.begin(rules, PLAYERS[:players], seed, squares, together=seed % 4 > 0).opening_a_cup(2)
    )
    for _ in range(150):
        session = something_happens(session, chance)
        race, cup = session.race, session.cup
        assert bool(session.throwers) != race.state.over
        assert sorted(cup.table) == list(race.state.present)
        assert sum(files.family.now.cups_won(race.players[seat].id) for seat in cup.table) <= len(cup.winners)
        if chance.random() < 0.2:
            written = json.dumps(save_format.to_data(race, datetime.now(UTC)))
            assert save_format.from_data(json.loads(written))[0] == race


@seeded(12)
@given(rules=built_in_rules, players=table_sizes, seed=seeds)
def test_any_evening_in_rounds_can_go_on_and_comes_back_as_the_same_game(tmp_path, rules, players, seed):
    check_evening(tmp_path, rules, players, seed)


@pytest.mark.long
@seeded(400)
@given(rules=built_in_rules, players=table_sizes, seed=seeds)
def test_hundreds_of_evenings_do(tmp_path, rules, players, seed):
    check_evening(tmp_path, rules, players, seed)
