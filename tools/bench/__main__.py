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

import goose_arcade

LAUNCHES = 7


def measured(part: str, *arguments: str) -> dict[str, float]:
    began, environment = time.monotonic(), {**os.environ, "PYGLET_AUDIO": "silent", "LANGUAGE": "en"}
    output = subprocess.check_output(
        [sys.executable, "-m", f"tools.bench.{part}", *arguments], env=environment
    )
    figures: dict[str, float] = json.loads(output)
    return figures | {"launch": figures.get("first_frame", began) - began}


def main() -> None:
    argparse.ArgumentParser(description=__doc__).parse_args()
    # The floor's libraries have their bytecode, as an installed game would.
    compileall.compile_dir(Path(goose_arcade.__file__).parent, quiet=1)
    with TemporaryDirectory() as data:
        game = measured("playing", data)
        # Taking turns spreads any other load on the machine over both. The family of twelve is remembered.
        pairs = [(measured("floor"), measured("launching", data)) for _ in range(LAUNCHES)]
    floor = {name: median(pair[0][name] for pair in pairs) for name in pairs[0][0]}
    launch = median(pair[1]["launch"] for pair in pairs)

    print("| Figure | Game | Floor | Ratio | Target |\n|---|---|---|---|---|")
    for label, ours, theirs, unit, target in (
        ("CPU time a frame, in play", game["cpu"] * 1000, floor["cpu"] * 1000, "ms", 1.25),
        ("CPU time a frame, at the reels", game["reels_cpu"] * 1000, floor["cpu"] * 1000, "ms", 1.25),
        (
            "99th percentile frame, beside the floor's median",
            game["slow"] * 1000,
            floor["median"] * 1000,
            "ms",
            2,
        ),
        ("Launch to the first frame of setup", launch * 1000, floor["launch"] * 1000, "ms", 1.75),
        ("Peak memory", game["kilobytes"] / 1024, floor["kilobytes"] / 1024, "MB", 2),
    ):
        print(
            f"| {label} | {ours:.1f} {unit} | {theirs:.1f} {unit} | {ours / theirs:.2f} | at most {target} |"
        )

    def ms(*names: str) -> str:
        return ", ".join(f"{game[name] * 1000:.1f} ms" for name in names)

    print("\n| Figure | Game |\n|---|---|")
    print(f"| Median and slowest of {game['frames']} frames in play | {ms('median', 'slowest')} |")
    print(f"| Frames a second when idle, and when minimised | {game['idle']:.1f}, {game['minimised']:.0f} |")
    print(f"| Between frames of the reels: median, 99th percentile | {ms('reels_median', 'reels_slow')} |")
    print(f"| From a key press on an idle screen to its picture, median | {ms('answer')} |")
    print(f"| From opening the editor to its first odds for twelve | {ms('estimate')} |")


if __name__ == "__main__":
    main()
