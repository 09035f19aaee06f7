"""Real presses at random moments, each checked against the pixels of the frame that counts.

The test keeps its own clock of presses and flips, and reads the back buffer just before each flip.
"""

import time
from itertools import groupby
from random import Random

import pytest
from PIL import Image

from goose_arcade.ui.dice.reel_machine import reel_windows
from goose_arcade.ui.dice.reels import MACHINE
from tests.window.games import play_from
from tests.window.waiting import wait_for
from tools.robot.hands import RealKeys
from tools.robot.xtest import XTest

DOUBT = 0.003  # the X server's clock counts whole milliseconds
PIP_COLUMNS = (0.302, 0.5, 0.698)  # across a reel


class Watcher:
    def __init__(self, robot, monkeypatch):
        self.robot, self.frames, self.while_drawing = robot, [], None
        self.areas = [robot.window.renderer.fit.area(box) for box in reel_windows(MACHINE)]
        flip, render, frame = robot.window.flip, robot.window.renderer.render, robot.window.frame
        self._flipped = None

        def watched_render(canvas):
            if self.while_drawing:
                self.while_drawing, act = None, self.while_drawing
                act()
            return render(canvas)

        def watched_flip():
            began = time.perf_counter()
            self._flipped = began, [self._read(area) for area in self.areas]
            flip()

        def watched_frame():
            frame()
            if self._flipped:
                self.frames.append((self._flipped[0], time.perf_counter(), self._flipped[1]))
                self._flipped = None

        monkeypatch.setattr(robot.window.renderer, "render", watched_render)
        monkeypatch.setattr(robot.window, "flip", watched_flip)
        monkeypatch.setattr(robot.window, "frame", watched_frame)

    def _read(self, area):
        left, top, right, bottom = area
        viewport = left, self.robot.window.height - bottom, right - left, bottom - top
        pixels = self.robot.window.ctx.screen.read(viewport=viewport, components=3)
        return Image.frombytes("RGB", viewport[2:], pixels, "raw", "RGB", 0, -1).convert("L")

    def run(self, seconds):
        end = time.perf_counter() + seconds
        enough = len(self.frames) + 6  # for every face of a wild reel
        while time.perf_counter() < end or len(self.frames) < enough:
            self.robot.frame()
            time.sleep(0.008)

    def picture_at(self, earliest, latest, reel):
        """What was on the screen, or None if a flip came too close to say."""
        if any(began < latest + DOUBT and earliest - DOUBT < done for began, done, _ in self.frames):
            return None
        return next(pictures[reel] for _, done, pictures in reversed(self.frames) if done < earliest)


def face_on_the_pay_line(picture):
    """Count the pips of the die that crosses the middle row. None if that row falls between two dice."""
    width, height = picture.size
    edge = [
        y
        for y in range(height)
        if all(picture.getpixel((int(width * x), y)) < 130 for x in (0.3, 0.4, 0.5, 0.6, 0.7))
    ]
    top, bottom = max(y for y in edge if y <= height // 2), min(y for y in edge if y >= height // 2)
    if bottom - top < width / 2:
        return None
    rows = range(top + 4, bottom - 3)
    return sum(
        dark
        for x in PIP_COLUMNS
        for dark, _ in groupby(picture.getpixel((int(width * x), y)) < 90 for y in rows)
    )


def face_in_the_blur(picture, others):
    """A pip is a spot that is darker here than it is in some other frame of the blur."""
    width, height = picture.size
    spots = [
        (int(width * x), int(height / 2 + row * width * 0.198)) for x in PIP_COLUMNS for row in (-1, 0, 1)
    ]
    return sum(picture.getpixel(spot) < max(other.getpixel(spot) for other in others) - 7 for spot in spots)


@pytest.mark.parametrize("presses", [8, pytest.param(100, marks=pytest.mark.long)])
@pytest.mark.parametrize("delay_ms", [0, 100])
def test_each_reel_stops_on_the_face_in_the_frame_that_counts(start, monkeypatch, delay_ms, presses):
    robot = start(size=(1280, 720), clock=time.perf_counter, dice_mode="reels", delay_ms=delay_ms)
    RealKeys(robot)
    wait_for(lambda: robot.app.attended, robot.frame)
    watcher, keyboard, chance = Watcher(robot, monkeypatch), XTest(), Random(delay_ms)
    checked = {"between frames": 0, "while drawing": 0, "in a stall": 0, "wild": 0}

    def press(moment, pressed):
        time.sleep(chance.uniform(0.005, 0.2 if moment == "in a stall" else 0.012))
        pressed.extend(keyboard.tap())
        time.sleep(chance.uniform(0.005, 0.2 if moment == "in a stall" else 0.012))

    for trial in range(20 * presses):
        if sum(checked.values()) - checked["wild"] >= presses and all(checked.values()):
            break
        play = play_from(
            robot, 20 if trial % 3 else 0, 1, seed=trial, level=chance.choice(["gosling", "goose", "gander"])
        )
        reels = play.turn.reels
        watcher.frames.clear()
        for index, reel in enumerate(reels.pair):
            watcher.run(0.42 + chance.uniform(0, 0.2))
            moment, pressed = chance.choice(list(checked)[:3]), []
            if moment == "between frames":
                press(moment, pressed)
            else:
                watcher.while_drawing = lambda moment=moment, pressed=pressed: press(moment, pressed)
            wait_for(lambda reel=reel: reel.stop, robot.frame)
            picture = watcher.picture_at(*(at - delay_ms / 1000 for at in pressed), index)
            blur = [pictures[index] for _, done, pictures in watcher.frames if done < pressed[0]]
            face = picture and (
                face_in_the_blur(picture, blur) if reel.wild else face_on_the_pay_line(picture)
            )
            if face is not None:
                assert reel.stop.face == face, f"press {moment}, in trial {trial}"
                checked[moment] += 1
                checked["wild"] += reel.wild
        assert play.race.steps[-1].action.dice == tuple(reel.stop.face for reel in reels.pair)
    keyboard.close()
    assert sum(checked.values()) - checked["wild"] >= presses
    assert all(checked.values())
