"""Each test process gets an X server and a window manager of its own, so that real keys reach only it."""

import os
import subprocess
from functools import cache

import pyglet.input
import pytest

from goose_arcade.audio import library
from goose_arcade.launch import Launch
from goose_arcade.render import pictures
from goose_arcade.window import game_window
from tests.window.waiting import wait_for
from tools.robot.pads import SimulatedManager
from tools.robot.robot import Robot

clip_of, picture_file = cache(library.Clip), cache(pictures.read)


@pytest.fixture(scope="session", autouse=True)
def desktop():
    reading, writing = os.pipe()
    # Xlib ends a process whose server goes away, so the server stays until its last client has gone.
    command = ["Xvfb", "-displayfd", str(writing), "-screen", "0", "1280x1024x24", "-terminate"]
    subprocess.Popen(command, pass_fds=[writing], stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL)
    os.close(writing)
    with os.fdopen(reading) as answer:
        os.environ["DISPLAY"] = f":{int(answer.readline())}"
    pyglet.display.get_display()
    manager = subprocess.Popen(["openbox"], stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL)
    wait_for(lambda: subprocess.run(["xdotool", "get_num_desktops"], capture_output=True).returncode == 0)
    yield
    manager.terminate()
    manager.wait()


@pytest.fixture(autouse=True)
def manager(monkeypatch):
    """Stands where pyglet's does, so that pads plugged into this computer play no part."""
    simulated = SimulatedManager()
    monkeypatch.setattr(pyglet.input, "ControllerManager", simulated)
    monkeypatch.setattr(pyglet.input, "get_joysticks", list)
    return simulated


@pytest.fixture(autouse=True)
def decoded_once(monkeypatch):
    """Clips and pictures never change, and each new window would decode them all again."""
    monkeypatch.setattr(pictures, "read", picture_file)
    monkeypatch.setattr(library, "Clip", clip_of)


class DrawnOnDemand(game_window.Renderer):
    """Screens still paint every frame, but only a snapshot turns their stamps into pixels."""

    loading = False

    def load_more(self):
        pass

    def render(self, canvas):
        self.last = canvas
        return False

    def snapshot(self):
        super().render(self.last)
        return super().snapshot()


@pytest.fixture
def undrawn(request, monkeypatch):
    """For tests of what screens do and say, where pixels would be most of the time. --long draws them too."""
    if not request.config.getoption("--long"):
        monkeypatch.setattr(game_window, "Renderer", DrawnOnDemand)


@pytest.fixture
def start(tmp_path):
    """Start the game, closing the last one first. All share one data folder."""
    running = []

    def start(*, players=None, seed=1, resume=False, size=(640, 360), clock=None, buttons=(), **flags):
        while running:
            running.pop().window.close()
        running.append(
            Robot(
                tmp_path / "data", Launch(players, seed, size, resume, buttons=tuple(buttons)), flags, clock
            )
        )
        running[0].frame()
        return running[0]

    yield start
    while running:
        running.pop().window.close()
