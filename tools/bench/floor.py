"""The floor. It imports nothing of the game, and prints its figures as JSON."""

import json
import resource
import statistics
import time

import arcade
from PIL import Image

FRAMES = 300


def main() -> None:
    window = arcade.Window(1920, 1080, antialiasing=False)
    sprites: arcade.SpriteList[arcade.Sprite] = arcade.SpriteList()
    picture = Image.new("RGBA", (1920, 1080), "darkgreen")
    texture = arcade.Texture(picture, hit_box_algorithm=arcade.hitbox.algo_bounding_box)
    sprites.append(arcade.Sprite(texture, center_x=960, center_y=540))

    def frame() -> float:
        began = time.perf_counter()
        window.dispatch_events()
        window.clear()
        sprites.draw()
        window.flip()
        window.ctx.finish()
        return time.perf_counter() - began

    frame()
    first_frame, cpu = time.monotonic(), time.process_time()
    frames = [frame() for _ in range(FRAMES)]
    figures = {
        "first_frame": first_frame,
        "cpu": (time.process_time() - cpu) / FRAMES,
        "median": statistics.median(frames),
        "kilobytes": resource.getrusage(resource.RUSAGE_SELF).ru_maxrss,
    }
    print(json.dumps(figures))


if __name__ == "__main__":
    main()
