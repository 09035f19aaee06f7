"""The garden and the voice, at the television."""

from concurrent.futures import wait
from itertools import cycle

import pytest
from pyglet.window import key

from goose_arcade.audio import voices
from goose_arcade.audio.speech import Speech
from goose_arcade.views.all_home import AllHome
from goose_arcade.views.pause import Pause
from goose_arcade.views.play import Play
from tests.audio.speaking import hum
from tests.window.games import play_from, score
from tools.robot.hands import Keys, PadHands

pytestmark = pytest.mark.usefixtures("undrawn")

ALL_KEYS = [name for name in dir(key) if name.isupper() and getattr(key, name) in key._key_names]
MASHED = [name for name in ALL_KEYS if name != "ESCAPE" and not name.startswith(("MOD_", "MOTION_"))]


@pytest.fixture(autouse=True)
def said(monkeypatch):
    """Each line that begins to sound. Lines are made in no time on the robot's clock."""
    lines, made, update = [], {}, Speech.update
    monkeypatch.setattr(voices, "speaker_for", lambda code: hum)

    def noting(speech, seconds):
        wait(speech._due)
        made.update({clip: words for (_, words), clip in speech._made.items()})
        due = speech._due[:1]
        update(speech, seconds)
        if due and due[0] not in speech._due[:1]:
            lines.append(made[due[0]])

    monkeypatch.setattr(Speech, "update", noting)
    return lines


def test_a_masher_of_all_keys_sees_every_hop_and_opens_no_menu(start):
    robot = start()
    play, keys = play_from(robot, 0, 0, rules="garden"), cycle(MASHED)
    hops, waits, idle = set(), [], 0
    while robot.screen is play:
        Keys(robot).queue(next(keys))
        robot.frame(0.1)
        if (move := play.board.move) and move.beat.scene == "hop":
            hops.add((move.step.before.throws, move.beat.hops))
        if play.board.timeline and idle:
            waits.append(idle)
        idle = 0 if play.board.timeline else idle + 0.1
        assert play.age < 900 and not robot.app.settings.fullscreen
    robot.on(AllHome)
    walks = [(step.before.throws, step.action.dice[0], step.before) for step in play.race.throws]
    assert hops >= {
        (throw, hop + 1)
        for throw, face, before in walks
        for hop in range(min(face, 29 - before.squares[before.turn]))
    }
    assert len(waits) == len(walks) and min(waits[1:]) > 5
    assert [score(robot, name) for name in ("Ann", "Bob")] == [(1, 0)] * 2


def test_it_waits_for_a_press_and_a_held_key_throws_once(start):
    robot = start()
    play = play_from(robot, 0, 0, rules="garden")
    robot.wait(30)
    assert not play.race.throws
    robot.window.dispatch_event("on_key_press", key.ENTER, 0)
    robot.wait(30)
    assert len(play.race.throws) == 1


@pytest.mark.parametrize("by", ["Escape", "Start"])
def test_escape_and_start_still_pause(start, manager, by):
    robot = start()
    hands = Keys(robot) if by == "Escape" else PadHands(robot, manager.plug().simulated)
    play_from(robot, 0, 0, rules="garden")
    hands.press("pause")
    robot.on(Pause)


def test_the_voice_calls_each_child_counts_the_hops_and_is_never_cut_short(start, said):
    robot = start()
    play = play_from(robot, 5, 0, rules="garden")
    robot.wait(3)
    play.session.throw(0, (3,))
    robot.until(lambda: "Bob" in said[-1])
    assert said[-6:-2] == ["Your turn, Ann!", "1", "2", "3"]
    assert "12" in said[-2] and said[-1] == "Your turn, Bob!"


def test_undo_silences_the_voice(start, said):
    robot = start()
    play = play_from(robot, 5, 0, rules="garden")
    play.session.throw(0, (3,))
    robot.until(lambda: "12" in said[-1])
    play.session.undo()
    assert not robot.app.mixer.speech.sounding


@pytest.mark.parametrize(("flags", "speaks"), [({}, False), ({"voice": "on"}, True)])
def test_elsewhere_the_voice_is_off_until_it_is_turned_on(start, said, flags, speaks):
    robot = start(**flags)
    play_from(robot, 0, 0)
    assert ("Your turn, Ann!" in said) == speaks


def test_menus_say_their_title_and_what_has_the_focus(start, said):
    robot = start(voice="on")
    Keys(robot).choose("settings")
    robot.wait(3)
    Keys(robot).press("down")
    assert said[-3:] == ["Settings", "Sound: 80%", "Music: 60%"]


def test_with_no_voice_the_setting_says_what_to_install_and_the_garden_plays_on(start, monkeypatch):
    monkeypatch.setattr(voices, "speaker_for", lambda code: None)
    robot = start(voice="on")
    Keys(robot).choose("settings")
    Keys(robot).go_to("voice")
    robot.until(lambda: "Install espeak-ng" in robot.words)
    play = play_from(robot, 28, 28, rules="garden")
    while robot.screen is play:
        Keys(robot).press("confirm")
        robot.wait(2)
        assert play.age < 60
    robot.on(AllHome)


def test_any_button_plays_again(start):
    robot = start()
    play = play_from(robot, 29, 29, rules="garden", throws=[(1,)])
    play.session.throw(1, (1,))
    robot.until(lambda: isinstance(robot.screen, AllHome) and robot.screen.widgets())
    Keys(robot).type("x")
    robot.until(lambda: isinstance(robot.screen, Play), frames=200)
    assert robot.screen.race.rules == play.race.rules and not robot.screen.race.throws


def test_classic_brings_back_what_was_set_before(start):
    robot = start()
    robot.app.change(pace="fast", races=3, dice_mode="reels", rules="stakes")
    Keys(robot).choose("game/little")
    assert (robot.app.settings.rules, robot.app.settings.races) == ("garden", 1)
    Keys(robot).choose("game/classic")
    now = robot.app.settings
    assert (now.pace, now.races, now.dice_mode, now.rules) == ("fast", 3, "reels", "stakes")


def test_a_masher_lets_all_see_their_stickers_and_then_cannot_hold_up_the_next_game(start):
    robot = start()
    play = play_from(robot, 29, 29, rules="garden", throws=[(1,)])
    play.session.throw(1, (1,))
    robot.until(lambda: isinstance(robot.screen, AllHome))
    end, keys = robot.screen, cycle(MASHED)
    while robot.screen is end:
        Keys(robot).queue(next(keys))
        robot.frame(0.25)
        assert end.age < 16
    assert end.age >= 15 and not robot.on(Play).race.throws
