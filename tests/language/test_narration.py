from dataclasses import replace

import pytest

from goose_arcade.engine import events as ev
from goose_arcade.engine.race import Leave, PlayOn
from goose_arcade.language.narration import headline, sentence, story
from tests.engine.positions import ANN, DAN, house, play, then


def told(race):
    return story(race, race.steps[-1])


def test_a_story_tells_the_whole_path_in_order():
    assert told(play("family", [60, 0], "6+6")) == (
        "Ann throws 6 and 6. Ann hops to 63. Too far! Ann bounces back to 54. "
        "Ann flies back with the goose to 42. Ann gets lost in the maze and comes out on 39."
    )


@pytest.mark.parametrize(
    ("rules", "squares", "throws", "ending"),
    [
        ("family", [0, 0], "3+6", "Ann goes straight to 26."),
        ("family", [10, 0], "2+2", "Ann flies on with the goose to 22."),
        ("family", [55, 0], "1+2", "Death sweeps Ann back to Start."),
        ("family", [1, 4], "1+2", "Bob bumps Ann back to 1."),
        ("family", [0, 3], "1+2", "Bob bumps Ann back to Start."),
        ("family", [17, 0], "1+1", "Ann sleeps at the inn for 1 turn."),
        ("french", [17, 0], "1+1", "Ann sleeps at the inn for 2 turns."),
        ("family", [17, 0], "1+1 1+1", "Ann misses this turn, and plays again next time."),
        ("family", [29, 0], "1+1", "Ann falls in the well and misses 3 turns."),
        ("family", [29, 0], "1+1 1+1", "Ann misses this turn, and 2 more after it."),
        ("family", [49, 0], "1+2", "Ann goes to jail for 3 turns."),
        ("family", [60, 0], "1+2", "Ann reaches the pond and wins!"),
        ("simple", [60, 0], "2+2", "Ann stays on 60."),
        ("simple", [62, 0], "1+1", "No throw can move Ann, who misses this turn."),
        ("stakes", [60, 0], "2+2", "Too far! Ann goes back to Start."),
        ("stakes", [4, 0], "1+1", "Ann crosses the bridge to 12. Ann pays 1 coin into the pot."),
        ("stakes", [60, 0], "1+2", "Ann wins and takes the pot of 2 coins!"),
        (
            "stakes",
            [29, 31],
            "1+1",
            "Ann takes the spot and sends Bob to 29. Ann falls in the well and misses 1 turn.",
        ),
        ("dutch", [29, 0], "1+1 1+1", "Ann is still waiting for a rescue."),
        (
            "dutch",
            [49, 48],
            "1+2 2+2",
            "Bob sets Ann free. Bob is locked in jail and must wait for a rescue.",
        ),
        ("dutch", [49, 29], "1+2 1+1", "must wait for a rescue. Nobody can move any more. It is a draw."),
        ("french", [1, 4], "1+2", "Ann swaps places with Bob."),
        ("spanish", [0, 0], "2+3", "From goose to goose! Ann flies to 9. Ann may throw again!"),
        ("spanish", [24, 0], "1+1", "Ann tumbles with the dice to 53. Ann may throw again!"),
    ],
)
def test_each_thing_that_happens_has_its_sentence(rules, squares, throws, ending):
    assert told(play(rules, squares, throws)).endswith(ending)


@pytest.mark.parametrize(
    ("square", "ending"),
    [
        ({"go_to": 20}, "Ann jumps ahead to 20."),
        ({"go_to": 2}, "Ann goes back to 2."),
        ({"go_to": 0}, "Ann goes back to Start."),
        ({"wait": 2}, "Ann must wait 2 turns."),
        ({"hold": True}, "Ann must stay here and wait for a rescue."),
        ({"picture": "maze", "go_to": 20}, "Ann jumps ahead to 20."),
        ({"picture": "death", "wait": 1}, "Ann must wait 1 turn."),
        ({"picture": "jail"}, "Ann hops to 5."),
    ],
)
def test_the_effect_chooses_the_sentence_whatever_the_picture(square, ending):
    assert told(play(house({5: square}), [0, 0], "2+3")).endswith(ending)


def test_coming_going_and_places_are_told():
    race = play("gentle", [60, 60]).joined_by(DAN)
    assert told(race) == "Dan joins the game at Start."
    assert told(race.then(Leave(0), Leave(1))) == "Bob leaves the game. Dan is the last goose left, and wins!"
    assert told(then(then(race, "1+2").then(PlayOn()), "1+2")).endswith("Bob comes second! Dan comes third!")


@pytest.mark.parametrize(
    ("halt", "words"),
    [
        (ev.Halted("endless", draw=True), "would never end"),
        (ev.Halted("stranded", draw=False), "Nobody else"),
    ],
)
def test_a_halt_says_why(halt, words):
    race = play("family", [0, 0], "1+1")
    assert words in sentence(race, race.steps[0], halt)


def test_a_name_is_never_read_as_a_template():
    race = play("family", [17, 0], "1+1").with_player(0, replace(ANN, name="{count} %s"))
    assert told(race).endswith("{count} %s sleeps at the inn for 1 turn.")


def test_the_headline_is_the_last_big_thing():
    assert headline(play("stakes", [4, 0], "1+1").steps[0]) == ev.Moved(0, "jump", (6, 12))
    assert headline(play("family", [60, 0, 0], "1+2").then(PlayOn()).steps[-1]) is None
