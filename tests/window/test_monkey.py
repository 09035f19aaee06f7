import gc
import threading
from dataclasses import replace
from pathlib import Path

import pytest

from goose_arcade.views.results import Results
from tools.monkey import Monkey
from tools.robot.hands import Keys


def test_a_monkey_breaks_nothing(start):
    monkey = Monkey(start(), seed=1)
    monkey.run(8000)
    assert {"Setup", "Play", "Pause", "SettingsPage", "Results"} <= monkey.seen.keys()
    party = {"a round", "HandOut", "RaceTitle", "CupTable", "Trophy"}
    # Any change to a screen sends the monkey another way, so it goes on until it has been everywhere.
    while not party <= monkey.seen.keys() and monkey.seen.total() < 40_000:
        monkey.run(500)
    assert party <= monkey.seen.keys()


def megabytes():
    return int(Path("/proc/self/statm").read_text().split()[1]) * 4096 / 1e6


@pytest.mark.long
def test_fifty_games_leave_memory_textures_sound_players_and_handlers_flat(start):
    robot = start(players=4, pace="fast")
    window, keys, game = robot.window, Keys(robot), robot.screen.session
    game.keep(replace(game.race, players=tuple(replace(p, computer="fair") for p in game.race.players)))
    readings = []
    for _ in range(50):
        robot.until(lambda: isinstance(robot.screen, Results))
        robot.until(robot.screen.widgets)
        memory = megabytes()
        gc.collect()
        window.ctx.gc()  # Arcade frees what Python collected only at the next flip.
        readings.append(
            {
                "megabytes": memory,
                "objects": len(gc.get_objects()),
                "textures": window.renderer.textures,
                "graphics": window.ctx.stats.texture[0] - window.ctx.stats.texture[1],
                "voices": robot.app.mixer.voices,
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
    assert late["voices"] <= 11
    assert late["threads"] <= early["threads"] + 1
    assert (late["graphics"], late["handlers"]) == (early["graphics"], early["handlers"])
