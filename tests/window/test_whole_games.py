"""From launch to a winner, with one device and no other."""

import pytest

from goose_arcade.views.play import Play
from goose_arcade.views.setup import Setup
from tests.window.games import lineup
from tools.robot.hands import Keys, MouseHands, PadHands, RealKeys

pytestmark = pytest.mark.usefixtures("undrawn")

MODES = ("automatic", "manual", "reels")
TWELVE = ["peter", "ann", "bob", "cas", "dee", "eve", "fay", "gus", "hal", "ida", "jo", "kim"]


def choose_mode(hands, mode):
    hands.choose("details", f"mode/{mode}", "done")
    assert hands.robot.app.settings.dice_mode == mode


def add_ready_made(hands, how_many):
    for _ in range(how_many):
        hands.choose("add")
        hands.press("confirm")


def assert_celebrated(robot, play):
    assert f"{play.race.players[play.race.state.winner].name} wins!" in robot.words


@pytest.mark.parametrize("mode", MODES)
def test_real_keys_play_from_setup_to_a_winner(start, mode):
    robot = start()
    hands = RealKeys(robot)
    choose_mode(hands, mode)
    hands.choose("card/0", "name")
    hands.type("zoe")
    hands.press("confirm", "back")
    hands.choose("go", "go")
    play = robot.on(Play)
    hands.play_to_the_end()
    assert {player.name for player in play.race.players} == {"zoe", "Honkers"}
    assert_celebrated(robot, play)


@pytest.mark.parametrize("mode", MODES)
def test_the_mouse_alone_plays_from_setup_to_a_winner_and_again(start, mode):
    robot = start(seed=2)
    hands = MouseHands(robot)
    choose_mode(hands, mode)
    hands.choose("card/1", "name", "name/Grandpa", "back", "go", "go")
    play = robot.on(Play)
    hands.press("pause")
    hands.choose("continue")
    hands.play_to_the_end()
    assert_celebrated(robot, play)
    hands.choose("again")
    assert [player.name for player in robot.on(Play).race.players] == [
        p.name for p in play.race.players[::-1]
    ]


@pytest.mark.parametrize("mode", MODES)
def test_a_pad_alone_takes_twelve_players_to_a_winner_though_it_is_unplugged_on_the_way(start, manager, mode):
    pad = manager.plug()
    robot = start()
    hands = PadHands(robot, pad.simulated)
    choose_mode(hands, mode)
    add_ready_made(hands, 9)
    hands.choose("add", "letter/é", "letter/v", "letter/a", "done", "back")
    add_ready_made(hands, 1)
    hands.choose("go", "go")
    play = robot.on(Play)
    for _ in range(3):
        hands.take_turn()
        hands.device.tilt(1, 0)
        manager.unplug(pad)
        robot.wait(1)
        pad = manager.plug()
        hands.device = pad.simulated
    hands.play_to_the_end()
    assert len(play.race.players) == 12
    assert "Éva" in [player.name for player in play.race.players]
    assert_celebrated(robot, play)


def test_twelve_players_with_ready_made_names_start_within_thirty_presses(start, manager):
    pad = manager.plug()
    robot = start()
    hands = PadHands(robot, pad.simulated)
    add_ready_made(hands, 10)
    hands.choose("go", "go")
    assert len({player.name for player in robot.on(Play).race.players}) == 12
    assert hands.presses <= 30


def test_add_a_player_seats_twelve_named_players_within_26_presses_beside_the_letters(start):
    robot = start()
    hands = Keys(robot)
    for name in TWELVE:
        if isinstance(robot.screen, Setup):
            hands.choose("add")
        hands.type(name)
        hands.press("confirm")
    assert lineup(robot) == TWELVE
    assert robot.on(Setup).menu.focus == "go"
    assert hands.presses <= 26


def test_typing_twelve_names_starts_their_game_in_14_presses_beside_the_letters(start):
    robot = start()
    hands = RealKeys(robot)
    for name in TWELVE:
        hands.type(name)
        hands.press("confirm")
    hands.press("confirm", "confirm")
    assert {player.name for player in robot.on(Play).race.players} == set(TWELVE)
    assert hands.presses == 14


def test_next_weeks_game_is_two_presses_from_launch(start):
    Keys(start()).choose("add", "done", "card/2", "level", "dice_mode", "back")
    robot = start()
    remembered = robot.app.files.family.now.lineup
    assert (remembered[2].level, remembered[2].dice_mode) == ("gander", "automatic")
    Keys(robot).press("confirm", "confirm")
    assert set(robot.on(Play).race.players) == set(remembered)


def test_a_child_can_play_alone_against_the_computer_at_the_reels(start):
    robot = start(dice_mode="reels", pace="fast")
    hands = Keys(robot)
    hands.choose("card/1", "computer", "back", "go", "go")
    play = robot.on(Play)
    computer = next(seat for seat, player in enumerate(play.race.players) if player.computer)
    if play.race.state.turn != computer:
        hands.take_turn()
    robot.until(lambda: any(step.before.turn == computer for step in play.race.throws), step=0.05)
    assert lineup(robot)[1] == play.race.players[computer].name


@pytest.mark.parametrize("mode", MODES)
def test_one_button_plays_a_whole_game_and_leaves_the_podium(start, mode):
    robot = start(players=2, seed=4, dice_mode=mode, one_button=True, pace="fast")
    keys, play = Keys(robot), robot.on(Play)

    def wait_and_press(menu, wanted):
        robot.until(lambda: menu.focus == wanted)
        keys.tap("SPACE", " ")

    keys.enter_dice = lambda thrower, dice: [
        wait_and_press(thrower.menu, wanted) for wanted in (f"face/{dice[0]}", f"face/{dice[1]}", "done")
    ]
    results = keys.play_to_the_end()
    assert_celebrated(robot, play)
    wait_and_press(results.menu, "new")
    robot.on(Setup)
