import gc
import threading
from dataclasses import replace
from pathlib import Path

import pytest

from goose_arcade.ui.screen import Screen
from goose_arcade.views.results import Results
from goose_arcade.window import screens
from tools.monkey import Monkey
from tools.robot.hands import Keys


def test_a_monkey_breaks_nothing(start):
    monkey = Monkey(start(), seed=2)
    monkey.run(1000)
    assert len(monkey.seen) > 5


@pytest.mark.long
def test_a_monkey_with_more_time_breaks_nothing_on_any_screen(start):
    monkey = Monkey(start(), seed=1)
    monkey.run(8000)
    assert {*monkey.screens, "a round"} - monkey.seen.keys() == set()


def test_the_monkey_knows_the_way_to_every_screen(start):
    views = {
        view.__name__
        for view in vars(screens).values()
        if isinstance(view, type) and issubclass(view, Screen)
    }
    assert set(Monkey(start(), seed=1).screens) == views - {"Screen"}


def megabytes():
    return int(Path("/proc/self/statm").read_text().split()[1]) * 4096 / 1e6


@pytest.mark.long
def test_fifty_games_leave_memory_textures_sound_players_and_handlers_flat(start):
    robot = start(players=4, pace="fast")
    window, keys, game = robot.window, Keys(robot), robot.screen.session
    for seat, player in enumerate(game.players):
        game.change_player(seat, replace(player, computer="fair"))
    readings = []
    for _ in range(50):
        robot.until(lambda: isinstance(robot.screen, Results))
        robot.until(robot.screen.widgets)
        memory = megabytes()
        gc.unfreeze()  # or what the game has frozen would go uncounted
        gc.collect()
        window.ctx.gc()  # Arcade frees what Python collected only at the next flip.
        readings.append(
            {
                "megabytes": memory,
                "objects": len(gc.get_objects()),
                "textures": len(window.renderer.sprites.atlas.textures),
                "graphics": window.ctx.stats.texture[0] - window.ctx.stats.texture[1],
                "channels": robot.app.mixer.channels,
                "handlers": len(window._event_stack),
                "threads": threading.active_count(),
            }
        )
        keys.choose("recap", "back", "again")
    early, late = (
        {name: max(r[name] for r in part) for name in readings[0]}
        for part in (readings[10:25], readings[35:])
    )
    print(early, late)
    assert late["megabytes"] < early["megabytes"] * 1.05
    assert late["objects"] < early["objects"] * 1.05
    assert late["textures"] < early["textures"] * 1.15
    assert late["channels"] <= 11
    assert late["threads"] <= early["threads"] + 1
    assert (late["graphics"], late["handlers"]) == (early["graphics"], early["handlers"])
