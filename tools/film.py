"""Film a round of real play in the real window, for the top of the README."""

import argparse
import os
from pathlib import Path
from tempfile import TemporaryDirectory

os.environ["PYGLET_AUDIO"] = "silent"

from PIL import Image

from goose_arcade.engine.race import Race
from goose_arcade.engine.turns import ReelTurn
from goose_arcade.language.names import default_players
from goose_arcade.launch import Launch
from goose_arcade.session import Session
from goose_arcade.storage.rule_folder import built_in
from tools.robot.hands import Keys
from tools.robot.robot import FRAME, Robot
from tools.tour.places import begun

SIZE = 640, 360
FRAMES_A_PICTURE = 6
QUALITY = 32
LARGEST = 3_000_000  # bytes
SQUARES = (13, 22, 17, 47, 35, 24, 34, 43, 50, 25, 37, 48)
BOARD = "seaside"
KEYS = "QWERTYUIOLKJ"  # by seat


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

    def stop_reels(self, session: Session) -> None:
        """Everyone watches their reels, and presses when the face of their best hint is on the pay line."""
        looks = {seat: self.robot.now + 0.8 + 0.15 * seat for seat in session.turns}
        while session.turns:
            self.roll()
            for seat, turn in list(session.turns.items()):
                if isinstance(turn, ReelTurn) and (reel := turn.reels.live) and self.robot.now > looks[seat]:
                    wanted = turn.aims(next(iter(turn.reels.faces), None))
                    if reel.wild or not wanted or reel.strip[round(reel.position)] == wanted[0][0]:
                        Keys(self.robot).queue(KEYS[seat])
                        looks[seat] = self.robot.now + 0.5


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--out", type=Path, default=Path("docs/play.webp"))
    out = parser.parse_args().out
    settings = {"language": "en", "dice_mode": "reels"}
    with TemporaryDirectory() as data, Robot(Path(data), Launch(seed=1, size=(1280, 720)), settings) as robot:
        players = default_players(len(SQUARES))
        robot.app.first_time("ready")
        for player, key in zip(players, KEYS, strict=True):
            robot.app.devices.claims.give(player, f"key:{key}")
        play = begun(robot, Race.begin(built_in(BOARD), players, 1, SQUARES, together=True))
        film = Film(robot)
        film.stop_reels(play.session)
        while not play.session.turns:
            film.roll()
    first, *rest = film.pictures
    duration = round(1000 * FRAME * FRAMES_A_PICTURE)
    first.save(out, save_all=True, append_images=rest, duration=duration, loop=0, quality=QUALITY, method=5)
    print(f"{out}: {len(film.pictures)} pictures, {out.stat().st_size / 1e6:.2f} MB")
    if out.stat().st_size > LARGEST:
        raise SystemExit("That is too large for the README. Lower QUALITY or SIZE.")


if __name__ == "__main__":
    main()
