import pytest

from goose_arcade.views.play import Play
from goose_arcade.views.results import Results
from tests.quirks.directinput import PS4, PS5, simulated_windows
from tests.window.waiting import wait_for
from tools.robot.hands import PadHands

pytestmark = pytest.mark.usefixtures("undrawn")


@pytest.mark.long
def test_twelve_directinput_pads_play_a_whole_game_though_one_is_replugged_at_the_reels(start):
    with simulated_windows() as windows:
        pads = [windows.plug(model) for model in (PS4, PS5) * 6]
        robot = start(dice_mode="reels", pace="fast")

        def until_plugged(count):
            wait_for(lambda: robot.frame(0) or len(robot.app.devices.pads.plugged) == count)

        until_plugged(12)
        hands = PadHands(robot, pads[0])
        hands.choose(*["add", "done"] * 10, "go", "go")
        play = robot.on(Play)
        robot.until(lambda: play.turn)
        windows.unplug(pads[0])
        until_plugged(11)
        windows.plug(pads[0])
        until_plugged(12)
        used = set()
        while not play.race.state.over:
            hands.device = pads[play.race.state.throws % 12]
            hands.take_turn()
            used.add(robot.app.devices.last)
        robot.until(lambda: isinstance(robot.screen, Results))
        assert len(play.race.players) == len(used) == 12
        robot.window.close()
