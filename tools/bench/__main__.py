"""Prints the table in docs/figures.md."""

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

LAUNCHES = 7
UNITS = {"ms": 1000, "MB": 1 / 1024}  # from seconds and from kilobytes


def measured(part: str, *arguments: str) -> dict[str, Any]:
    began, environment = time.monotonic(), {**os.environ, "PYGLET_AUDIO": "silent", "LANGUAGE": "en"}
    output = subprocess.check_output(
        [sys.executable, "-m", f"tools.bench.{part}", *arguments], env=environment
    )
    figures: dict[str, Any] = json.loads(output)
    return figures | {"launch": figures.get("first_frame", began) - began}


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
    with TemporaryDirectory() as data:
        game = measured("playing", data)
        # Taking turns spreads any other load on the machine over both. The family of twelve is remembered.
        pairs = [(measured("floor"), measured("launching", data)) for _ in range(launches)]
    with TemporaryDirectory() as data:
        sights = measured("sights", data)
    floor = {name: median(pair[0][name] for pair in pairs) for name in pairs[0][0]}
    launch = median(pair[1]["launch"] for pair in pairs)

    slowest, peak = (max(game[name], sights[name]) for name in ("slowest", "kilobytes"))
    print("| Figure | Game | Floor | Ratio | Target |\n|---|---|---|---|---|")
    for label, ours, theirs, unit, target in (
        ("The slowest frame, beside the floor's median", slowest, floor["median"], "ms", 3),
        ("CPU time a frame while the camera moves", game["moving_cpu"], floor["cpu"], "ms", 1.25),
        ("CPU time a frame while it stands", game["standing_cpu"], floor["cpu"], "ms", 0.5),
        ("CPU time a frame at the reels", game["reels_cpu"], floor["cpu"], "ms", 0.5),
        ("Launch to the first frame of setup", launch, floor["launch"], "ms", 1.5),
        ("Peak memory", peak, floor["kilobytes"], "MB", 2),
    ):
        both = " | ".join(f"{figure * UNITS[unit]:.1f} {unit}" for figure in (ours, theirs))
        print(f"| {label} | {both} | {ours / theirs:.2f} | at most {target} |")

    def ms(*names: str, of: dict[str, Any] = game) -> str:
        return ", ".join(f"{of[name] * 1000:.1f} ms" for name in names)

    print("\n| Figure | Game |\n|---|---|")
    print(f"| Median and slowest of {game['frames']} frames in play | {ms('median', 'slowest')} |")
    print(f"| From starting a game to the complete board | {ms('first_board')} |")
    print(f"| The longest wait for a complete picture in play | {ms('longest_wait')} |")
    tour = f"a tour of {sights['stops']} screens and scenes"
    print(f"| The slowest frame in {tour} | {ms('slowest', of=sights)} ({sights['slowest_at']}) |")
    waited = f"{ms('median_wait', 'longest_wait', of=sights)} ({sights['longest_wait_at']})"
    print(f"| The wait for a complete picture at its stops: median, longest | {waited} |")
    print(f"| Frames a second when idle, and when minimised | {game['idle']:.1f}, {game['minimised']:.0f} |")
    print(f"| Between frames of the reels: median, 99th percentile | {ms('reels_median', 'reels_slow')} |")
    print(f"| From a key press on an idle screen to its picture, median | {ms('answer')} |")
    print(f"| From opening the editor to its first odds for twelve | {ms('estimate')} |")


if __name__ == "__main__":
    main()
