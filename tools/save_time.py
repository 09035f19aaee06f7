"""How long the work after a throw takes in a very long game. Prints a table of docs/figures.md."""

import argparse
import time
from collections.abc import Callable
from dataclasses import replace
from pathlib import Path
from random import Random
from statistics import median
from tempfile import TemporaryDirectory

from goose_arcade.engine.game import Throw
from goose_arcade.engine.race import Race
from goose_arcade.engine.routes import chart
from goose_arcade.engine.rules import EVERY_THROW, MOST_PLAYERS, START
from goose_arcade.language.names import default_players
from goose_arcade.storage.kept_race import KeptRace
from goose_arcade.storage.log import Log
from goose_arcade.storage.rule_folder import built_in
from goose_arcade.storage.stored_files import StoredFiles

REPEATS = 200


def long_race(throws: int) -> Race:
    """Twelve players who never make the winning throw."""
    race, chance = Race.begin(built_in("family"), default_players(MOST_PLAYERS), 1), Random(1)
    while race.state.throws < throws:
        origin = race.state.squares[race.state.turn or 0] or START
        if chart(race.rules).routes[origin][dice := chance.choice(EVERY_THROW)].end != race.rules.finish:
            race = race.then(Throw(dice))
    return race


def report(label: str, work: Callable[[], object]) -> None:
    times = []
    for _ in range(REPEATS):
        began = time.perf_counter()
        work()
        times.append(1000 * (time.perf_counter() - began))
    print(f"| {label} | {median(times):.2f} ms | {max(times):.2f} ms |")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--throws", type=int, default=1000)
    parser.add_argument("--folder", type=Path, help="a folder on the disk to measure")
    flags = parser.parse_args()
    race = long_race(flags.throws)
    earlier = replace(race.step_back(), undone=())
    with TemporaryDirectory(dir=flags.folder) as folder:
        files = StoredFiles(Path(folder), {})
        files.log = Log(Path(folder) / "log", files.disk)
        game = KeptRace(files, race)

        def last_throw() -> None:
            game.race = earlier
            game.keep(earlier.then(race.steps[-1].action))

        print("| Work | Median | Slowest |\n|---|---|---|")
        report("Play, save and log a throw", last_throw)
        report("Roll the automatic dice", lambda: race.automatic_dice(0))
        report("List the throws", lambda: race.throws)
        report("Open the save", lambda: next(files.saves.newest_first()))
        files.log.close()


if __name__ == "__main__":
    main()
