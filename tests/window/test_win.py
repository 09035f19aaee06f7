"""The podium, the awards, the recap and the table of honour."""

import pytest

from goose_arcade.engine.awards import awards_for_all
from goose_arcade.engine.game import Throw
from goose_arcade.engine.race import Leave, Race
from goose_arcade.language.awards import award_title
from goose_arcade.session import Session
from goose_arcade.storage.rule_folder import built_in
from goose_arcade.views.fair_dice import FairDice
from goose_arcade.views.play import Play
from goose_arcade.views.results import Results
from tests.engine.positions import PLAYERS, play
from tools.robot.hands import Keys, PadHands

pytestmark = pytest.mark.usefixtures("undrawn")


def podium(robot, race):
    robot.navigator.restart(Play(Session(robot.app.files, race)))
    robot.until(lambda: isinstance(robot.screen, Results))
    return robot.screen


def recap(robot, race):
    robot.until(podium(robot, race).widgets)
    Keys(robot).choose("recap")
    return robot.screen


def all_said(robot, condition):
    said = []
    robot.until(lambda: said.extend(robot.words.split("\n")) or condition())
    return list(dict.fromkeys(said))


@pytest.mark.parametrize("gap", [0.1, 1, 2.4])
@pytest.mark.parametrize("command", ["confirm", "back"])
def test_a_steady_tapper_starts_nothing_and_one_press_of_another_button_does(start, manager, gap, command):
    pad = manager.plug()
    robot = start()
    results = podium(robot, play("family", [60, 20], "1+2"))
    said = ""
    for _ in range(round(15 / gap)):
        robot.wait(gap)
        Keys(robot).press(command)
        said += robot.words
        assert robot.screen is results
    assert "Leave that button alone" in said
    PadHands(robot, pad.simulated).press("confirm")
    assert not robot.on(Play).race.steps


def test_a_button_that_was_tapped_works_again_once_it_is_left_alone(start):
    robot = start()
    podium(robot, play("family", [60, 20], "1+2"))
    Keys(robot).press("confirm")
    robot.wait(3.1)
    Keys(robot).press("confirm")
    assert not robot.on(Play).race.steps


def test_a_stall_is_not_taken_for_quiet(start):
    robot = start()
    results = podium(robot, play("family", [60, 20], "1+2"))
    robot.frame(10)
    Keys(robot).press("confirm")
    assert robot.screen is results


def test_one_button_play_finds_the_focus_on_play_again_and_has_time_to_press(start):
    robot = start(one_button=True)
    robot.until(podium(robot, play("family", [60, 20], "1+2")).widgets)
    robot.wait(2)
    Keys(robot).press("confirm")
    assert not robot.on(Play).race.steps


@pytest.mark.parametrize("players", [2, 5, 12])
def test_everyone_is_on_the_podium_and_is_given_an_award(start, players):
    robot = start()
    results = podium(robot, play("gentle", [60, *range(40, 41 - players, -1)], "1+2"))
    robot.frame()
    names = [player.name for player in PLAYERS[:players]]
    assert {*names, *map(str, range(4, players + 1))} <= set(robot.words.split("\n"))
    said = all_said(robot, lambda: results.age > 4 * (players + 2))
    assert said.count("Family record: Quickest win") == 1 and "Ann: Won in 1 throw" in said
    titles = {
        f"{names[seat]}: {award_title(award.deed)}"
        for seat, award in awards_for_all(results.session.race).items()
    }
    assert [line.split(":")[0] for line in said if line in titles] == names[::-1]
    assert "3 new stickers!" in said


def test_an_award_says_what_it_is_for(start):
    robot = start()
    podium(robot, play("family", [55, 20], "2+2"))
    robot.until(lambda: "Ann: High flyer\nFlew 4 squares in one throw" in robot.words, frames=200)


@pytest.mark.parametrize("reduced_motion", [False, True])
def test_the_recap_replays_the_race_and_then_acts_out_three_moments(start, reduced_motion):
    robot = start(reduced_motion=reduced_motion)
    screen = recap(robot, play("family", [55, 29, 50], "1+2 1+1 5+5 1+2 1+2"))
    story = [
        "Ann leads!", "Cat leads!", "Cat wins!", "Boo! Death sweeps Ann back to Start.",
        "Bob falls in the well and misses 3 turns.", "Cat reaches the pond and wins!",
    ]  # fmt: skip
    assert [line for line in all_said(robot, lambda: not screen.lively) if line in story] == story


def test_the_chart_of_the_dice_is_behind_a_button(start):
    robot = start()
    recap(robot, play("family", [60, 20], "1+2"))
    assert "What Ann threw" not in robot.words
    Keys(robot).choose("dice", "1")
    robot.on(FairDice)
    assert "What Bob threw" in robot.words


def test_a_race_with_comers_and_goers_has_a_recap(start):
    robot = start()
    race = Race.begin(built_in("family"), PLAYERS[:2], 1).then(Throw((1, 2))).joined_by(PLAYERS[2])
    screen = recap(robot, race.then(Leave(0), Leave(1)))
    assert "Cat wins!" in all_said(robot, lambda: not screen.lively)


def test_scores_offers_to_forget_only_when_asked_and_back_takes_the_offer_away(start):
    robot = start()
    keys = Keys(robot)
    keys.choose("family")
    table = robot.words
    assert "Forget" not in table.split("\n")
    keys.choose("forget")
    assert robot.words.split("\n").count("Forget") == 2
    keys.press("back")
    assert robot.words == table
