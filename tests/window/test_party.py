"""A whole party, from launch to the trophy, on one kind of device."""

from functools import partial
from itertools import product

import pytest

from goose_arcade.storage.rule_folder import TOUR, built_in
from goose_arcade.ui.results.celebration import Celebration
from goose_arcade.views.hand_out import HandOut
from goose_arcade.views.play import Play
from goose_arcade.views.trophy import Trophy
from tests.window.test_phones import joined, say, seat
from tests.window.test_rounds import press_quarter
from tools.robot.hands import Keys, PadHands

pytestmark = pytest.mark.usefixtures("undrawn")

QUARTERS = ("leftshoulder", "rightshoulder", "dpad", "a")


def touch(robot, phone):
    """Whatever the page asks for. It cracks every egg."""
    if not (turn := seat(phone)["turn"]):
        return
    if turn["mode"] == "reels":
        stops = [int(robot.now * 7) % 50, int(robot.now) % 50][: turn["dice"]]
        say(robot, phone, "stop", ticket=turn["ticket"], stops=stops)
    else:
        choice = turn["rivals"][-1]["seat"] if turn["mode"] == "target" else 1
        say(robot, phone, "choose", ticket=turn["ticket"], choice=choice)


def seated(robot, hands, pads, by, count):
    """By name, how each player presses."""
    if by == "phones":
        phones = {name: joined(robot, name) for name in (f"Guest {number}" for number in range(count))}
        hands.choose("game/party", "go", "go")
        return {name: partial(touch, robot, phone) for name, phone in phones.items()}
    hands.choose(*["add", "done"] * (count - 2), "game/party", "go", "go")
    robot.until(lambda: isinstance(robot.screen, HandOut))
    robot.wait(0.5)
    quarters = [partial(press_quarter, *button) for button in product(pads, QUARTERS)]
    buttons = {}
    for press in (quarters or [partial(hands.queue, key, key.lower()) for key in "QWERTYUIOLKJ"])[:count]:
        buttons[robot.on(HandOut).asked.name] = press
        press()
        robot.frame(0.1)
    return buttons


def play_a_round(robot, play, buttons):
    """Everybody who is asked something presses in the same frame, and some eggs are left to be kept."""
    robot.wait(0.7)
    before, rehearsing = len(play.race.throws), play.session.rehearsing
    for press in range(20):
        for at, turn in list(play.session.turns.items()):
            if not turn.done and (turn.kind != "egg" or at % 2):
                buttons[play.race.players[at].name]()
        robot.wait(0.7 + press % 2 * 0.6)
        if len(play.race.throws) > before or rehearsing != play.session.rehearsing:
            return
    raise AssertionError(robot.words)


TOURS = [
    pytest.param(by, count, 4, marks=pytest.mark.long)
    for by, count in product(("keys", "pads", "phones"), (2, 5, 12))
]


@pytest.mark.parametrize(("by", "count", "races"), [("pads", 12, 2), *TOURS])
def test_a_cup_is_played_from_launch_to_the_trophy(start, manager, by, count, races):
    pads = [manager.plug().simulated for _ in range(3 * (by == "pads"))]
    robot = start(size=(320, 180), cup_races=races, pace="fast")
    hands = PadHands(robot, pads[0]) if pads else Keys(robot)
    buttons = seated(robot, hands, pads, by, count)
    assert len(buttons) == count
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
    (winner,) = (screen.session.players[at] for at in screen.session.cup.winners)
    assert f"{winner.name} wins the cup!" in robot.words
    family = robot.app.files.family.now
    assert (family.cups_won(winner.id), family.score(winner.id).games) == (1, races)
