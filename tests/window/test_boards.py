"""A board is data: a shorter one needs no code."""

import pytest

from goose_arcade.engine.race import Race
from goose_arcade.render import pictures
from goose_arcade.resources import boards
from goose_arcade.session import Session
from goose_arcade.storage import rule_format
from goose_arcade.storage.reading import BadFileError
from goose_arcade.views.play import Play
from tests.engine.positions import PLAYERS
from tools.robot.hands import Keys

SHORT = {"name": "Short", "board": "short", "geese": [5, 14], "squares": {"19": {"go_to": 16}}}


@pytest.fixture(autouse=True)
def short_board(monkeypatch):
    farm, read, size_of = boards()["farm"], pictures.read, pictures.size_of
    monkeypatch.setitem(boards(), "short", farm | {"squares": farm["squares"][:31]})
    for name, real in (("read", read), ("size_of", size_of)):
        monkeypatch.setattr(
            pictures, name, lambda path, *rest, real=real: real(path.replace("short", "farm"), *rest)
        )


def test_every_range_in_a_rule_file_follows_from_its_board():
    assert rule_format.to_data(rule_format.from_data(SHORT))["board"] == "short"
    with pytest.raises(BadFileError, match="from 1 to 29"):
        rule_format.from_data(SHORT | {"geese": [30]})


@pytest.mark.usefixtures("undrawn")
def test_a_short_board_is_played_told_and_recapped(start):
    robot, rules = start(pace="fast", dice_mode="reels"), rule_format.from_data(SHORT)
    robot.navigator.restart(robot.navigator.screens.rules_card(rules))
    robot.frame()
    assert "exactly on 30" in robot.words and "63" not in robot.words
    robot.navigator.restart(play := Play(Session(robot.app.files, Race.begin(rules, PLAYERS[:3], 1))))
    robot.frame()
    assert robot.window.canvas.painting == "short"
    Keys(robot).play_to_the_end()
    assert play.race.state.squares[play.race.state.winner] == 30
    Keys(robot).choose("recap")
    robot.until(lambda: not robot.screen.lively)
