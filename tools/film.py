"""Film a few turns of real play in the real window, for the top of the README."""

import argparse
import os
from pathlib import Path
from tempfile import TemporaryDirectory

os.environ["PYGLET_AUDIO"] = "silent"

from PIL import Image

from goose_arcade.engine.race import Race
from goose_arcade.engine.rules import Dice
from goose_arcade.engine.turns import ReelTurn
from goose_arcade.language.names import default_players
from goose_arcade.launch import Launch
from goose_arcade.session import Session
from goose_arcade.storage.rule_folder import built_in
from goose_arcade.views.play import Play
from tools.robot.hands import Keys
from tools.robot.robot import FRAME, Robot

SIZE = 640, 360
FRAMES_A_PICTURE = 6
QUALITY = 32
LARGEST = 3_000_000  # bytes
SQUARES = (26, 57, 3, 8, 13, 16, 24, 35, 44, 49)
AIMS: tuple[Dice, ...] = ((2, 3), (2, 4))  # into the well, and into the pond


class Film:
    def __init__(self, robot: Robot) -> None:
        self.robot, self.pictures = robot, list[Image.Image]()
        self._frames = 0

    def roll(self, seconds: float = FRAME) -> None:
        for _ in range(round(seconds / FRAME)):
            self.robot.frame()
            self._frames += 1
            if self._frames % FRAMES_A_PICTURE == 0:
                self.pictures.append(
                    self.robot.window.renderer.snapshot().resize(SIZE, Image.Resampling.LANCZOS)
                )

    def stop_reels_on(self, turn: ReelTurn, dice: Dice) -> None:
        """Watch each reel, and press when its face is on the pay line."""
        self.roll(1.0)
        for reel, face in zip(turn.reels, dice, strict=True):
            self.roll(0.3)
            while reel.strip[round(reel.position)] != face:
                self.roll()
            Keys(self.robot).queue("SPACE")
            self.roll()


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--out", type=Path, default=Path("docs/play.webp"))
    out = parser.parse_args().out
    settings = {"language": "en", "dice_mode": "reels"}
    with TemporaryDirectory() as data, Robot(Path(data), Launch(seed=1, size=(1280, 720)), settings) as robot:
        players = default_players(len(SQUARES))
        race = Race.begin(built_in("family"), players, 1, SQUARES)
        robot.navigator.restart(play := Play(Session(robot.app.files, race)))
        film = Film(robot)
        for dice in AIMS:
            while not isinstance(turn := play.turn, ReelTurn):
                film.roll()
            film.stop_reels_on(turn, dice)
        while robot.screen is play:
            film.roll()
        film.roll(1.2)
    first, *rest = film.pictures
    duration = round(1000 * FRAME * FRAMES_A_PICTURE)
    first.save(out, save_all=True, append_images=rest, duration=duration, loop=0, quality=QUALITY, method=5)
    print(f"{out}: {len(film.pictures)} pictures, {out.stat().st_size / 1e6:.2f} MB")
    if out.stat().st_size > LARGEST:
        raise SystemExit("That is too large for the README. Lower QUALITY or SIZE.")


if __name__ == "__main__":
    main()
