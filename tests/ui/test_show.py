"""The camera, the words and the numbers, with no window."""

import re
from types import SimpleNamespace

import pytest

from goose_arcade.animation.spiral import track_of
from goose_arcade.animation.timeline import Timeline
from goose_arcade.engine.game import Throw
from goose_arcade.engine.turns import ReelTurn, TurnOptions
from goose_arcade.render.box import Box
from goose_arcade.render.canvas import Canvas
from goose_arcade.render.lens import WIDE, Lens
from goose_arcade.render.stamps import Fit
from goose_arcade.storage.rule_folder import BUILT_IN, built_in
from goose_arcade.storage.settings import Settings
from goose_arcade.ui.board.camera import Camera
from goose_arcade.ui.board.caption import last_news
from goose_arcade.ui.board.commentary import commentary
from goose_arcade.ui.board.flock import Flock, Moment
from goose_arcade.ui.board.numbers import draw_number
from goose_arcade.ui.play.director import Director
from goose_arcade.ui.play_layout import PANEL, STANDINGS
from tests.engine.positions import FARM, FINISH, house, play

FIT = Fit.of(1920, 1080)


def test_the_camera_glides_without_overshooting_and_comes_to_a_full_stop():
    camera, target, zooms = Camera(), Lens(FARM.centres[31], 2), []
    for _ in range(90):
        camera.glide(target, 1 / 60)
        zooms.append(camera.lens.zoom)
    assert zooms == sorted(zooms)
    assert len(set(zooms)) > 20
    assert (camera.lens, camera.moving) == (target, False)


def test_a_camera_that_cuts_stands_still_until_its_goose_strays():
    camera, seen = Camera(), []
    for square in range(1, 9):
        camera.cut(Lens(FARM.centres[square], 2))
        seen.append(camera.lens)
    assert 2 < len(set(seen)) <= 4
    assert not camera.moving


@pytest.mark.parametrize("rules", BUILT_IN)
def test_the_reels_never_hide_a_square_in_reach(rules):
    track = track_of(built_in(rules))
    for origin in range(built_in(rules).finish):
        race = play(rules, [origin, 0])
        director = Director(race.rules, SimpleNamespace(now=Settings()))
        turn = ReelTurn(race, race.state.turn, TurnOptions())
        for _ in range(3):
            director.watch_turn(turn, track.feet_on(race.state.squares[turn.seat]), 1)
        for square in turn.in_reach():
            at = director.lens.on_stage(track.centres[square])
            assert Box(0, 0, PANEL.x, STANDINGS.y).inset(40).holds(at), (origin, square)


def test_with_reduced_motion_the_camera_stands_and_the_scene_is_in_an_inset():
    race, director = (
        play("family", [29, 0], "1+1"),
        Director(built_in("family"), SimpleNamespace(now=Settings(reduced_motion=True))),
    )
    timeline, insets = Timeline(race, race.steps, "normal"), {}
    while move := timeline.watched:
        director.watch_move(move, FARM.feet_on(31), 0.1)
        assert director.lens == WIDE
        insets[move.beat.scene] = director.inset
        timeline.advance(0.1)
    assert insets["well"].zoom == 2


@pytest.mark.parametrize("rules", BUILT_IN)
def test_no_caption_names_a_square_before_a_goose_is_seen_on_it(rules):
    named, finish = 0, built_in(rules).finish
    for origin in range(finish - 1):
        race = play(rules, [origin, 22])
        race = race.then(Throw((origin % 6 + 1, origin // 6 % 6 + 1)[: race.dice_for(0)]))
        timeline = Timeline(race, race.steps, "normal")
        while move := timeline.watched:
            words = commentary(race, move)
            for number in map(int, re.findall(r"(?:to|on) (\d+)", words)):
                named += 1
                assert number in timeline.state.squares, words
                assert not move.beat.path, words
            assert "wins" not in words or move.beat.scene == "finish"
            timeline.advance(0.1)
    assert named > finish


def captions(race):
    """The words at each tenth of a second of the move, and then those that open the next turn."""
    timeline, found = Timeline(race, race.steps, "normal"), []
    while move := timeline.watched:
        found.append(commentary(race, move))
        timeline.advance(0.1)
    return [*found, last_news(race)]


@pytest.mark.parametrize(("origin", "place"), [(3, "goose"), (4, "bridge"), (10, "bridge"), (24, "dice")])
def test_the_saying_lasts_through_the_jump_and_into_the_next_throw(origin, place):
    chant = f"From {place} to {place}, and I throw again!"
    assert captions(play("spanish", [origin, 60], "1+1"))[-16:] == [chant] * 16


@pytest.mark.parametrize(
    ("rules", "origin"),
    [
        ("spanish", 57),
        ("family", 3),
        (house({7: {"picture": "bridge", "go_to": 11}, 11: {"picture": "bridge"}}), 5),
        (house({7: {"picture": "bridge", "go_to": 11, "throw_again": True}}), 5),
    ],
    ids=["wins", "flies on", "no other throw", "not like to like"],
)
def test_the_saying_is_not_said_unless_it_is_true(rules, origin):
    assert not any("I throw again" in words for words in captions(play(rules, [origin, 60], "1+1")))


@pytest.mark.parametrize("rules", ["family", "spanish"])
def test_no_goose_hat_or_crown_covers_a_number(rules):
    numbers = {}
    for number in range(1, FINISH):
        draw_number(canvas := Canvas(FIT), built_in(rules), number)
        numbers[number] = canvas.written[0].box
    for square in range(1, FINISH):
        state = (race := play(rules, [square, 0])).state
        Flock().draw(canvas := Canvas(FIT), race, Moment(state, 0, {}), wide=True)
        goose = FARM.spots({0: square})[0]
        figure = Box.around(goose.middle, goose.size * 0.8, goose.size).trimmed(top=-24)
        over_it = {written.text for written in canvas.written}
        assert {str(number) for number, box in numbers.items() if box.overlaps(figure)} <= over_it


def stopped_on(squares, first, second):
    turn = ReelTurn(play("family", squares), 0, TurnOptions(pure_skill=True))
    for reel, face in zip(turn.reels, (first, second), strict=True):
        turn.reels.stop_on(reel.strip.next_of(face, 1))
    return turn


def test_a_stop_is_spot_on_or_so_close_by_what_it_brings():
    verdicts = {second: stopped_on([57, 0], 2, second).verdict(1) for second in range(1, 7)}
    assert verdicts[4] == "hit"
    assert sorted(map(str, verdicts.values())) == ["None", "None", "None", "hit", "near", "near"]


def test_what_is_needed_follows_the_first_reel():
    assert ReelTurn(play("family", [60, 0]), 0, TurnOptions()).needed == (1, 2)
    assert stopped_on([60, 0], 2, 6).needed == (2, 1)
    assert stopped_on([60, 0], 5, 6).needed is None
