"""A whole party: twelve players, three pads, and no keyboard or mouse."""

from itertools import product

import pytest

from goose_arcade.storage.rule_folder import TOUR, built_in
from goose_arcade.ui.results.celebration import Celebration
from goose_arcade.views.hand_out import HandOut
from goose_arcade.views.play import Play
from goose_arcade.views.trophy import Trophy
from tests.window.test_rounds import press_quarter
from tools.robot.hands import PadHands

pytestmark = pytest.mark.usefixtures("undrawn")

QUARTERS = ("leftshoulder", "rightshoulder", "dpad", "a")


def play_a_round(robot, play, buttons):
    """Everybody who is asked something presses in the same frame, and some eggs are left to be kept."""
    robot.wait(0.7)
    before, rehearsing = len(play.race.throws), play.session.rehearsing
    for press in range(20):
        for seat, turn in list(play.session.turns.items()):
            if not turn.done and (turn.kind != "egg" or seat % 2):
                press_quarter(*buttons[play.race.players[seat].name])
        robot.wait(0.7 + press % 2 * 0.6)
        if len(play.race.throws) > before or rehearsing != play.session.rehearsing:
            return
    raise AssertionError(robot.words)


@pytest.mark.parametrize("races", [2, pytest.param(4, marks=pytest.mark.long)])
def test_a_cup_of_twelve_is_played_from_launch_to_the_trophy_by_pads_alone(start, manager, races):
    pads = [manager.plug().simulated for _ in range(3)]
    robot = start(size=(320, 180), cup_races=races, pace="fast")
    hands = PadHands(robot, pads[0])
    hands.choose(*["add", "done"] * 10, "game/party", "go", "go")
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
    assert [session.race.rules for session in played.values()] == [built_in(name) for name in TOUR[:races]]
    assert any(step.action.egg for session in played.values() for step in session.race.throws)
    (winner,) = (screen.session.players[seat] for seat in screen.session.cup.winners)
    assert f"{winner.name} wins the cup!" in robot.words
    family = robot.app.files.family.now
    assert (family.cups_won(winner.id), family.score(winner.id).games) == (1, races)
