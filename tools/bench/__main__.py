"""Prints the tables of the Speed section in docs/figures.md."""

import argparse
import compileall
import json
import os
import subprocess
import sys
import time
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory
from typing import Any

import goose_arcade
from goose_arcade.storage.rule_folder import DEFAULT, TOUR

LAUNCHES = 7
STEAL = 8  # its column in /proc/stat
UNITS = {"ms": 1000, "MB": 1 / 1024}  # from seconds and from kilobytes
PARTS = {DEFAULT: f"`{DEFAULT}`, in turns"} | {name: f"`{name}`, all together" for name in TOUR}

Figures = dict[str, Any]
Table = list[tuple[str, ...]]  # the heading first


def measured(part: str, *arguments: str) -> dict[str, Any]:
    began, environment = time.monotonic(), {**os.environ, "PYGLET_AUDIO": "silent", "LANGUAGE": "en"}
    output = subprocess.check_output(
        [sys.executable, "-m", f"tools.bench.{part}", *arguments], env=environment
    )
    figures: dict[str, Any] = json.loads(output)
    return figures | {"launch": figures.get("first_frame", began) - began}


def stolen_seconds() -> float:
    """For how long, so far, each core of this virtual machine has waited for its host."""
    ticks = int(Path("/proc/stat").read_text().split()[STEAL])
    return ticks / os.sysconf("SC_CLK_TCK") / (os.cpu_count() or 1)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--launches", type=int, default=LAUNCHES, help="of the game and of the floor")
    parser.add_argument("--phones", action="store_true", help="measure only the phones")
    flags = parser.parse_args()
    if not flags.phones:
        print_game(max(1, flags.launches))
    print_phones()


def print_phones() -> None:
    with TemporaryDirectory() as data:
        phones = measured("phones", data)
    print("\n| Figure | Game |\n|---|---|")
    for label, *names in (
        (
            f"From touch to television: median and slowest of {phones['touches']}",
            "touch_median",
            "touch_slowest",
        ),
        ("A frame with no phones: median, 99th percentile", "none_median", "none_slow"),
        ("With twelve phones, each honking five times a second", "honk_median", "honk_slow"),
        ("With those and a flood of malformed requests", "flood_median", "flood_slow"),
    ):
        print(f"| {label} | {', '.join(f'{phones[name] * 1000:.1f} ms' for name in names)} |")


def print_game(launches: int) -> None:
    # The floor's libraries have their bytecode, as an installed game would.
    compileall.compile_dir(Path(goose_arcade.__file__).parent, quiet=1)
    began, stolen = time.monotonic(), stolen_seconds()
    with TemporaryDirectory() as data:
        game = measured("playing", data)
        # Taking turns spreads any other load on the machine over both. The family of twelve is remembered.
        pairs = [(measured("floor"), measured("launching", data)) for _ in range(launches)]
    floor = {name: median(pair[0][name] for pair in pairs) for name in pairs[0][0]}
    launch = median(pair[1]["launch"] for pair in pairs)

    tables = _targets(game, floor, launch), _frame_times(game)
    print("\n\n".join(map(_markdown, tables)))
    share = (stolen_seconds() - stolen) / (time.monotonic() - began)
    print(
        f"\nThe host kept the cores for {share:.1%} of this run. Any such wait is counted in a frame's time."
    )


def _targets(game: Figures, floor: Figures, launch: float) -> Table:
    longest, cpu = (max(game[part][name] for part in PARTS) for name in ("longest", "cpu"))
    table: Table = [("Figure", "Game", "Floor", "Ratio", "Target")]
    for label, ours, theirs, unit, target in (
        ("The longest gap between two pictures while anything moves", longest, floor["median"], "ms", 3),
        ("The longest that setup is deaf to a press", game["deaf"], floor["median"], "ms", 10),
        ("CPU time a frame, over the dearest game", cpu, floor["cpu"], "ms", 1.25),
        ("Launch to the first frame", launch, floor["launch"], "ms", 1.5),
        ("Peak memory", game["kilobytes"], floor["kilobytes"], "MB", 2.5),
    ):
        both = (f"{figure * UNITS[unit]:.1f} {unit}" for figure in (ours, theirs))
        verdict = f"at most {target}" + ("" if ours / theirs <= target else ": not met")
        table.append((label, *both, f"{ours / theirs:.2f}", verdict))
    return table


def _frame_times(game: Figures) -> Table:
    table: Table = [
        (
            "Game",
            "Throws",
            "Median gap",
            "99th percentile",
            "Longest",
            "CPU a frame",
            "First board",
            "A usual round",
        )
    ]
    for name, label in PARTS.items():
        times = (game[name][figure] for figure in ("median", "slow", "longest", "cpu", "first_board"))
        usual = f"{game[name]['round']:.1f} s" if game[name]["round"] else ""
        table.append((label, str(game[name]["throws"]), *(f"{each * 1000:.1f} ms" for each in times), usual))
    return table


def _markdown(table: Table) -> str:
    heading, *rows = (f"| {' | '.join(row)} |" for row in table)
    return "\n".join([heading, "|---" * len(table[0]) + "|", *rows])


if __name__ == "__main__":
    main()
