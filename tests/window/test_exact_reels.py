"""Real presses at random moments, each checked against the pixels of the frame that counts.

The test keeps its own clock of presses and flips, and reads the back buffer just before each flip.
"""

import time
from dataclasses import replace
from itertools import groupby
from random import Random

import pytest
from PIL import Image

from goose_arcade.engine.race import Race
from goose_arcade.session import Session
from goose_arcade.storage.rule_folder import built_in
from goose_arcade.ui.dice.reel_machine import reel_windows
from goose_arcade.ui.dice.reels import MACHINE
from goose_arcade.ui.seating import Seating
from goose_arcade.views.play import Play
from tests.engine.positions import PLAYERS
from tests.window.games import play_from
from tests.window.waiting import wait_for
from tools.robot.hands import RealKeys
from tools.robot.xtest import XTest

DOUBT = 0.003  # the X server's clock counts whole milliseconds
PIP_COLUMNS = (0.302, 0.5, 0.698)  # across a reel


class Watcher:
    def __init__(self, robot, monkeypatch, machines=(MACHINE,)):
        self.robot, self.frames, self.while_drawing = robot, [], None
        self.areas = [
            robot.window.renderer.fit.area(box) for machine in machines for box in reel_windows(machine)
        ]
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
    """Count the pips of the die that crosses the middle row. None if no whole die does."""
    width, height = picture.size
    edge = [
        y
        for y in range(height)
        if all(picture.getpixel((int(width * x), y)) < 175 for x in (0.3, 0.4, 0.5, 0.6, 0.7))
    ]
    # On a small reel, the gap between two dice is one row of pixels.
    above, below = [y for y in edge if y <= height // 2 + 1], [y for y in edge if y >= height // 2 - 1]
    if not (above and below) or (bottom := below[0]) - (top := above[-1]) < width / 2:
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
        for index, reel in enumerate(reels):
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
        assert play.race.steps[-1].action.dice == tuple(reel.stop.face for reel in reels)
    keyboard.close()
    assert sum(checked.values()) - checked["wild"] >= presses
    assert all(checked.values())


KEYS = "qwertasdfgzx"
QUARTERS = {"left": "leftshoulder", "right": "rightshoulder", "face": "a"}


@pytest.mark.parametrize("rounds", [1, pytest.param(8, marks=pytest.mark.long)])
@pytest.mark.parametrize("by", ["keys", "pads"])
def test_twelve_who_press_at_once_each_get_the_face_in_the_frame_that_counts(
    start, manager, monkeypatch, by, rounds
):
    pads = [manager.plug().simulated for _ in range(4)]
    robot = start(size=(1280, 720), clock=time.perf_counter, dice_mode="reels", wait_for_press=True)
    RealKeys(robot)
    wait_for(lambda: robot.app.attended, robot.frame)
    watcher = Watcher(
        robot,
        monkeypatch,
        [card.throw for card in Seating().layout(Race.begin(built_in("party"), PLAYERS, 1)).cards.values()],
    )
    keyboard, chance = XTest(), Random(by)
    players = [
        replace(one, level=("gosling", "goose", "gander")[seat % 3]) for seat, one in enumerate(PLAYERS)
    ]
    buttons = [(pad, quarter) for pad in range(4) for quarter in QUARTERS]
    for player, key, (pad, quarter) in zip(players, KEYS, buttons, strict=True):
        robot.app.devices.claims.give(
            player, f"key:{key.upper()}" if by == "keys" else f"pad:{pad + 1}/{quarter}"
        )
    for pad in pads:  # Each shows that it is a pad of its own, and no second listing of another.
        pad.tap("leftstick")
        time.sleep(0.1)
        robot.frame()

    def tap(seat):
        time.sleep(0.004)
        if by == "keys":
            return keyboard.tap(ord(KEYS[seat]))
        before = time.perf_counter()
        pads[buttons[seat][0]].tap(QUARTERS[buttons[seat][1]])
        return before, time.perf_counter()

    checked = 0
    robot.app.first_time("ready")
    for trial in range(10 * rounds):
        if checked >= 24 * rounds:
            break
        race = Race.begin(built_in("party"), players, trial, [0, *range(1, 12)], together=True)
        robot.navigator.restart(play := Play(Session(robot.app.files, race)))
        wait_for(lambda play=play: play.turn, robot.frame)
        turns, pressed = dict(play.session.turns), {}
        watcher.frames.clear()
        for index in range(2):
            watcher.run(0.5)
            seats = chance.sample(range(12), 12)
            # A third between two frames, a third while the next is drawn, and the rest after it.
            pressed |= {(seat, index): tap(seat) for seat in seats[:4]}
            watcher.while_drawing = lambda index=index, seats=seats, pressed=pressed: pressed.update(
                {(seat, index): tap(seat) for seat in seats[4:8]}
            )
            robot.frame()
            pressed |= {(seat, index): tap(seat) for seat in seats[8:]}
            wait_for(
                lambda turns=turns, index=index: all(turn.reels[index].stop for turn in turns.values()),
                robot.frame,
            )
        for (seat, index), times in pressed.items():
            reel, picture = turns[seat].reels[index], watcher.picture_at(*times, 2 * seat + index)
            blur = [pictures[2 * seat + index] for _, done, pictures in watcher.frames if done < times[0]]
            face = picture and (
                face_in_the_blur(picture, blur) if reel.wild else face_on_the_pay_line(picture)
            )
            if face is not None:
                assert reel.stop.face == face, f"seat {seat}, reel {index}, in trial {trial}"
                checked += 1
        assert len(play.race.steps) == 12 or play.race.state.over
        assert all(step.action.dice == turns[step.before.turn].reels.dice for step in play.race.steps)
    keyboard.close()
    assert checked >= 24 * rounds
