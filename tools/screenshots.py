"""Take a picture of every screen and scene, in each language, with 2 and 12 players, at four sizes."""

import argparse
import os
from itertools import product
from pathlib import Path
from tempfile import TemporaryDirectory

from goose_arcade.language.catalogue import languages
from goose_arcade.launch import Launch

SIZES = ("1280x720", "1920x1080", "1024x768", "3440x1440")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--out", type=Path, default=Path("build/screenshots"))
    parser.add_argument("--sizes", nargs="+", default=SIZES)
    parser.add_argument("--languages", nargs="+", default=languages())
    parser.add_argument("--players", nargs="+", type=int, default=(2, 12))
    parser.add_argument("--larger-text", action="store_true")
    flags = parser.parse_args()

    os.environ["PYGLET_AUDIO"] = "silent"
    from tools.robot.robot import Robot
    from tools.tour import tour

    for size, language, players in product(flags.sizes, flags.languages, flags.players):
        folder = flags.out / f"{size}-{language}-{players}"
        folder.mkdir(parents=True, exist_ok=True)
        width, height = map(int, size.split("x"))
        settings = {"language": language, "larger_text": flags.larger_text}
        with (
            TemporaryDirectory() as data,
            Robot(Path(data), Launch(seed=1, size=(width, height)), settings) as robot,
        ):
            if robot.window.get_framebuffer_size() != (width, height):
                raise SystemExit(
                    f"The screen is too small for {size}. Use `python tools/dev.py screenshots`."
                )
            for name in tour(robot, players):
                robot.window.renderer.snapshot().save(folder / f"{name}.jpg", quality=90, subsampling=0)
        print(folder)


if __name__ == "__main__":
    main()
