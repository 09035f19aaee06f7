"""All together: handing out buttons, throwing at once, sharing and honking."""

import pytest

from goose_arcade.animation.spiral import track_of
from goose_arcade.engine.cup import next_race
from goose_arcade.engine.game import Throw
from goose_arcade.engine.race import Leave, Race
from goose_arcade.render.box import Box
from goose_arcade.render.theme import STAGE
from goose_arcade.session.journeys import journey
from goose_arcade.session.shown import Shown
from goose_arcade.storage.rule_folder import built_in
from goose_arcade.ui.seating import Seating
from goose_arcade.views.hand_out import HandOut
from goose_arcade.views.pause import Pause
from goose_arcade.views.play import Play
from tests.engine.positions import PLAYERS, then
from tests.window.games import dice_thrown, drawn, play_from, ready
from tools.robot.hands import Keys, MouseHands

pytestmark = pytest.mark.usefixtures("undrawn")


def stops(play):
    cards = play.presenter.throwing.asks.values()
    return [sum(reel.stop is not None for reel in card.turn.reels) for card in cards]


def press_quarter(device, quarter):
    if quarter == "dpad":
        device.dpad(1, 0)
        device.dpad(0, 0)
    else:
        device.tap(quarter)


def test_keys_the_mouse_and_four_to_a_pad_are_handed_out_and_each_stops_its_own_reels(start, manager):
    pad = manager.plug().simulated
    robot = start(players=7, together=True, dice_mode="reels")
    keys, mouse = Keys(robot), MouseHands(robot)
    quarters = ("leftshoulder", "righttrigger", "dpad", "b")
    presses = [lambda: keys.type("p"), lambda: keys.type(" "), lambda: mouse.press("confirm")]
    presses += [lambda quarter=quarter: press_quarter(pad, quarter) for quarter in quarters]
    robot.wait(0.5)
    robot.on(HandOut)
    for press in presses:
        press()
        robot.frame(0.1)
    play = ready(robot)
    for seat, press in enumerate(presses):
        press()
        robot.frame(0.1)
        assert stops(play) == [1] * (seat + 1) + [0] * (6 - seat)
    keys.press("back")
    robot.on(Pause)


def test_one_button_serves_everybody_in_turn_and_nobody_runs_out_of_time_in_the_queue(start):
    robot = start(players=4, together=True, dice_mode="reels")
    keys = Keys(robot)
    robot.wait(0.5)
    keys.press("confirm")
    play = ready(robot)
    for seat in range(3):
        robot.wait(6)
        keys.type(" ")
        robot.wait(0.3)
        keys.type("  ")  # One too many must not stop the next player's reel.
        assert stops(play) == [2] * (seat + 1) + [0] * (3 - seat)


def test_with_buttons_given_nobody_is_asked_and_reels_left_alone_stop_after_ten_seconds(start):
    robot = start(players=3, together=True, dice_mode="reels", buttons="qet")
    play = ready(robot)
    Keys(robot).type("e")
    assert stops(play) == [0, 1, 0]
    robot.wait(9)
    assert not dice_thrown(play)
    robot.wait(1)
    assert len(dice_thrown(play)) == 3


def test_the_camera_does_not_glide_while_reels_need_every_frame(start):
    robot = start(players=12, together=True, buttons="qwertyuiolkj")
    play = ready(robot)
    whole = play.picture.director.lens
    for seat in play.session.throwers:
        play.session.throw(seat, (3, 6))
    robot.until(lambda: play.picture.director.lens != whole, step=0.05)
    play.presenter.skip()
    robot.frame()
    assert play.turn and play.picture.director.lens == whole and not play.picture.director.moving


@pytest.mark.parametrize("players", [2, 4, 5, 12])
@pytest.mark.parametrize("rules", ["farm", "seaside", "lake", "fair", "garden"])
def test_no_card_covers_a_square(rules, players):
    race = Race.begin(built_in(rules), PLAYERS[:players], 1, together=True)
    layout, track = Seating().layout(race), track_of(race.rules)
    for centre in track.centres[1:]:
        stone = Box.around(layout.lens.on_stage(centre), *[90 * track.scale * layout.lens.zoom] * 2)
        assert STAGE.holds(stone.at(0, 0)) and not any(
            stone.overlaps(card.whole) for card in layout.cards.values()
        )


def test_each_card_keeps_its_place_through_a_cup_whoever_comes_and_goes():
    def places(race):
        return {race.players[seat].name: card for seat, card in seating.layout(race).cards.items()}

    seating = Seating()
    race = Race.begin(
        built_in("gentle"), PLAYERS[:7], 1, [60, *range(20, 14, -1)], together=True
    ).opening_a_cup(3)
    first = places(race)
    race = next_race(then(race, "1+2 " * 7), 2)
    assert race.players[0].name != "Ann" and places(race) == first
    race = race.then(Leave(1)).joined_by(PLAYERS[8]).joined_by(PLAYERS[9])
    first["Ida"] = first.pop(race.players[1].name)
    assert first.items() < places(race).items()


def test_a_card_says_where_its_goose_was_where_it_is_and_why(start):
    robot = start(buttons="qe")
    play = play_from(robot, 2, 40, together=True)
    play.session.throw(0, (2, 2))
    play.session.throw(1, (1, 1))
    robot.until(lambda: all(move.done for move in play.board.timeline.moves), step=0.1)
    robot.frame()
    cards = [written.text for written in robot.window.canvas.written]
    assert cards[:8] == ["Ann", "2", "12", "Bridge", "Bob", "40", "39", "Maze"]


def test_the_cards_of_a_trade_each_show_the_other_goose():
    race = Race.begin(built_in("fair"), PLAYERS[:3], 1, [5, 12, 0], together=True)
    race = race.then(Throw((1, 2)), Throw((1, 2)), Throw((1, 2)))
    heads = [f"geese/{player.colour}-head" for player in race.players]
    assert [journey(Shown(race), seat).reasons[-1] for seat in (0, 1)] == [
        (heads[1], "Traded!"),
        (heads[0], "Traded!"),
    ]


def test_the_ready_step_counts_for_nothing_ends_when_all_are_ticked_and_comes_once_an_evening(start):
    robot = start(players=2, together=True, dice_mode="reels")
    keys = Keys(robot)
    robot.wait(0.5)
    keys.type("qe")
    robot.until(lambda: "Try your button!" in robot.words)
    play = robot.on(Play)
    robot.wait(15)
    for letters in ("qe", "q", "e"):
        assert play.session.rehearsing
        keys.type(letters)
        robot.wait(1.2)
    assert (play.session.rehearsing, play.race.untouched, stops(play)) == (False, True, [0, 0])
    robot.navigator.restart(again := Play(play.session.rematch(2)))
    robot.until(lambda: again.turn)
    assert not again.session.rehearsing


def test_start_on_a_pad_ends_the_ready_step_and_does_not_pause(start, manager):
    pad = manager.plug().simulated
    robot = start(players=2, together=True)
    for _screen in ("buttons", "ready"):
        robot.wait(1)
        pad.tap("start")
        robot.wait(0.1)
    assert robot.on(Play).turn and not robot.screen.session.rehearsing


def test_real_dice_are_tapped_on_ones_own_button_or_typed(start):
    robot = start(players=2, together=True, dice_mode="manual", buttons="qe")
    play, keys = ready(robot), Keys(robot)
    keys.type("eeeeeee")
    robot.wait(1.5)
    keys.type("ee35")
    robot.until(lambda: dice_thrown(play), frames=20)
    assert dice_thrown(play) == [(3, 5), (1, 2)]


@pytest.mark.parametrize("together", [False, True])
def test_outside_their_throw_a_players_button_honks_and_skips_nothing(start, together):
    robot = start(players=2, together=together, buttons="q ", wait_for_press=True)
    play, keys = ready(robot), Keys(robot)
    play.session.throw(0, (6, 5))
    if together:
        play.session.throw(1, (6, 4))
    robot.wait(1.3)
    timeline = play.board.timeline
    keys.type(" ")
    assert play.board.timeline is timeline
    assert 1 in play.board.moment(play.race.state).honks
    assert together or drawn(robot.window.canvas.board, "geese/blue-honk")
    keys.press("confirm")
    assert play.board.timeline is None


def test_a_pad_that_is_gone_holds_up_no_round(start, manager):
    pad = manager.plug()
    robot = start(players=2, together=True, wait_for_press=True)
    robot.wait(0.5)
    for quarter in ("leftshoulder", "rightshoulder"):
        press_quarter(pad.simulated, quarter)
        robot.frame(0.1)
    play = ready(robot)
    manager.unplug(pad)
    robot.frame()
    for _ in range(2):
        robot.wait(0.5)
        Keys(robot).press("confirm")
    assert len(dice_thrown(play)) == 2


def test_a_newcomer_is_asked_for_a_button_and_a_half_thrown_round_keeps_its_throws(start):
    robot = start(players=2, together=True, wait_for_press=True)
    keys = Keys(robot)
    robot.wait(0.5)
    keys.type("qe")
    play = ready(robot)
    keys.type("q")
    thrown = play.session.declared[0]
    keys.press("pause")
    play.session.join("Zoe")
    keys.press("back")
    robot.until(lambda: isinstance(robot.screen, HandOut), frames=20)
    robot.wait(0.5)
    keys.type("z")
    ready(robot)
    keys.type("e")
    assert thrown in dice_thrown(play)
    robot.until(lambda: len(play.session.turns) == 3)
    robot.wait(0.5)
    keys.type("z")
    assert list(play.session.declared) == [2]


def test_a_player_who_was_renamed_in_setup_is_still_asked_for_a_button(start):
    robot = start(together=True)
    keys = Keys(robot)
    keys.choose("card/0", "name")
    keys.type("Zoe")
    keys.press("confirm", "back")
    keys.choose("go", "go")
    robot.until(lambda: isinstance(robot.screen, HandOut), frames=5)
    assert len(robot.app.devices.claims.unasked(robot.app.files.family.now.lineup)) == 2


def test_anyone_can_throw_for_whoever_is_still_awaited_in_a_round(start):
    robot = start(players=2, together=True, buttons="qe", wait_for_press=True)
    play, keys = ready(robot), Keys(robot)
    keys.type("q")
    keys.press("pause")
    keys.choose("more")
    assert "Throw for Honkers" in robot.words
    keys.choose("away")
    robot.wait(0.5)
    keys.press("confirm")
    assert len(dice_thrown(play)) == 2


def test_when_a_pad_is_gone_another_pads_confirm_button_throws_for_it_after_its_own_throw(start, manager):
    staying, going = manager.plug(), manager.plug()
    robot = start(players=2, together=True, wait_for_press=True)
    robot.wait(0.5)
    for pad in (staying, going):
        pad.simulated.tap("a")
        robot.frame(0.1)
    play = ready(robot)
    for _ in range(2):
        staying.simulated.tap("a")
        robot.wait(0.5)
    assert list(play.session.declared) == [0]
    manager.unplug(going)
    robot.frame()
    robot.wait(0.5)
    staying.simulated.tap("a")
    robot.frame()
    assert len(dice_thrown(play)) == 2
