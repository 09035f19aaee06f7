"""The first sight of every screen and scene, with pictures cut as in real play. Prints its figures as JSON.

The tour jumps from game to game, so little of it can be foreseen.
"""

import gc
import json
import resource
import sys
import time
from pathlib import Path
from statistics import median

from goose_arcade.launch import Launch
from goose_arcade.window.frame_loop import LIVELY
from tools.bench import without_numpy
from tools.bench.stopwatch import Stopwatch, waits
from tools.robot.robot import FRAME, Robot
from tools.tour import tour

SETTLING, STAY = 120, 15  # frames after the launch, and at each stop


class PacedRobot(Robot):
    def frame(self, seconds: float = FRAME) -> None:
        """Leaves the cutting thread the gap between frames that the game's own loop would."""
        began = time.perf_counter()
        super().frame(seconds)
        time.sleep(max(0, began + LIVELY - time.perf_counter()))


def main() -> None:
    without_numpy()
    gc.freeze()  # As the game's own start does.
    with PacedRobot(Path(sys.argv[1]), Launch(seed=1, size=(1920, 1080))) as robot:
        robot.window.pacing.real_time = True
        watch, slowest, longest_wait = Stopwatch(robot.window), {}, {}
        for _ in range(SETTLING):
            robot.frame(0)
        for stop in tour(robot, 12):
            while robot.window.renderer.behind:
                robot.frame(0)
            for _ in range(STAY):
                robot.frame(0)
            slowest[stop] = max(frame.seconds for frame in watch.frames)
            longest_wait[stop] = max(waits(watch.frames), default=0)
            watch.frames.clear()
    figures = {
        "stops": len(slowest),
        "slowest": max(slowest.values()),
        "slowest_at": max(slowest, key=slowest.__getitem__),
        "median_wait": median(longest_wait.values()),
        "longest_wait": max(longest_wait.values()),
        "longest_wait_at": max(longest_wait, key=longest_wait.__getitem__),
        "kilobytes": resource.getrusage(resource.RUSAGE_SELF).ru_maxrss,
    }
    print(json.dumps(figures))


if __name__ == "__main__":
    main()
