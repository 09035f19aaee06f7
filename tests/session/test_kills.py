"""Run as a program, this file plays a cup in rounds and prints what it has done, until it is killed."""

import subprocess
import sys
from pathlib import Path
from random import Random
from zlib import crc32

import pytest

from goose_arcade.engine.race import Race
from goose_arcade.session import Session
from goose_arcade.storage.rule_folder import built_in
from goose_arcade.storage.stored_files import StoredFiles
from tests.engine.positions import PLAYERS
from tests.session.playing import any_reply, resumed

RACES = 3


def begin(files):
    # The first rules have extra throws, which halt a round half played. The others have eggs and picks.
    tour = tuple(map(built_in, ("spanish", "lake", "seaside")))
    return Session(files, Race.begin(tour[0], PLAYERS[:5], 1, together=True).opening_a_cup(RACES, tour))


def progress(session):
    return session.cup.number, session.race.state.throws, crc32(repr(session.race.declared).encode())


def play_cup(session):
    """Gives the session after each change, the last seat throwing first."""
    while not session.cup.over:
        if session.has_next_race:
            session.put_away()
            session = session.next_race(session.race.seed + 1)
        else:
            seat = session.throwers[-1]
            session.reply(seat, any_reply(session.race, seat, Random(str(progress(session)))))
        yield session


@pytest.mark.parametrize("stride", [80, pytest.param(8, marks=pytest.mark.long)])
def test_a_cup_in_rounds_that_is_killed_again_and_again_loses_no_throw(tmp_path, stride):
    undisturbed = StoredFiles(tmp_path / "undisturbed", {})
    races = {progress(session): session.race for session in play_cup(begin(undisturbed))}
    order, chance, files = list(races), Random(stride), StoredFiles(tmp_path / "killed", {})
    session, kills = begin(files), 0
    while not session.cup.over:
        command = [sys.executable, "-m", "tests.session.test_kills", str(files.folder)]
        top = Path(__file__).parents[2]
        with subprocess.Popen(command, cwd=top, stdin=subprocess.PIPE, stdout=subprocess.PIPE) as game:
            # It may make one change for each line, and is killed somewhere in the last few.
            heard = chance.randint(1, stride)
            game.stdin.write(b"\n" * (heard + 2))
            game.stdin.flush()
            told = [line for _, line in zip(range(heard), game.stdout, strict=False)]
            game.kill()
        session, kills = resumed(files), kills + 1
        assert order.index(progress(session)) >= order.index(tuple(map(int, told[-1].split())))
        assert session.race == races[progress(session)]
    assert kills >= 2
    assert list(StoredFiles(files.folder, {}).family.now.results.values()) == list(
        undisturbed.family.now.results.values()
    )


if __name__ == "__main__":
    changes = play_cup(resumed(StoredFiles(Path(sys.argv[1]), {})))
    for _, changed in zip(sys.stdin, changes, strict=False):
        print(*progress(changed), flush=True)
