"""A whole party: twelve players, three pads, and no keyboard or mouse."""

from itertools import product

import pytest

from goose_arcade.storage.rule_folder import built_in
from goose_arcade.ui.results.celebration import Celebration
from goose_arcade.views.hand_out import HandOut
from goose_arcade.views.play import Play
from goose_arcade.views.trophy import Trophy
from tests.window.test_rounds import press_quarter
from tools.robot.hands import PadHands

pytestmark = pytest.mark.usefixtures("undrawn")

QUARTERS = ("leftshoulder", "rightshoulder", "dpad", "a")


def play_a_round(robot, play, buttons):
    """Everybody presses in the same frame, once for each reel."""
    robot.wait(0.5)
    seats, before = list(play.session.turns), len(play.race.throws)
    for _reel in range(2):
        for seat in seats:
            press_quarter(*buttons[play.race.players[seat].name])
        robot.wait(0.4)
    robot.until(lambda: len(play.race.throws) > before, frames=8)  # long before reels stop by themselves


@pytest.mark.parametrize("races", [2, pytest.param(4, marks=pytest.mark.long)])
def test_a_cup_of_twelve_is_played_from_launch_to_the_trophy_by_pads_alone(start, manager, races):
    pads = [manager.plug().simulated for _ in range(3)]
    robot = start(size=(320, 180), cup_races=races, pace="fast")
    hands = PadHands(robot, pads[0])
    hands.choose(*["add", "done"] * 10, "party", "go", "go")
    robot.until(lambda: isinstance(robot.screen, HandOut))
    robot.wait(0.5)
    buttons = {}
    for button in product(pads, QUARTERS):
        buttons[robot.on(HandOut).asked.name] = button
        press_quarter(*button)
        robot.frame(0.1)
    assert len(buttons) == 12
    played = {}
    while not isinstance(screen := robot.screen, Trophy):
        if isinstance(screen, Play) and screen.turn:
            play_a_round(robot, screen, buttons)
            played[screen.race.cup_race.number] = screen.session
        elif isinstance(screen, Celebration) and screen.widgets():
            hands.press("confirm")
        else:
            robot.frame(0.25)
            assert screen.age < 3600, robot.words
    assert list(played) == list(range(1, races + 1))
    assert all(
        session.race.together and session.race.rules == built_in("party") for session in played.values()
    )
    (winner,) = (screen.session.players[seat] for seat in screen.session.cup.winners)
    assert f"{winner.name} wins the cup!" in robot.words
    family = robot.app.files.family.now
    assert (family.cups_won(winner.id), family.score(winner.id).games) == (1, races)
