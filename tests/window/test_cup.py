"""The cup's screens: the race's title and light, the table and the trophy."""

from dataclasses import replace

import pytest
from PIL import ImageStat

from goose_arcade.engine.game import Throw
from goose_arcade.engine.players import COLOURS, Player
from goose_arcade.engine.race import CupRace, Race
from goose_arcade.launch import Launch
from goose_arcade.session import Session
from goose_arcade.storage.rule_folder import built_in
from goose_arcade.ui.board.squares import square_box
from goose_arcade.ui.results.celebration import QUIET
from goose_arcade.views.cup_table import CupTable
from goose_arcade.views.play import Play
from goose_arcade.views.results import Results
from goose_arcade.views.trophy import Trophy
from tests.window.games import NAMES, drawn
from tools.robot.hands import Keys
from tools.robot.robot import Robot

pytestmark = pytest.mark.usefixtures("undrawn")

THREE = NAMES[:3]


def cup_race(robot, number=2, points=(2, 5, 0), squares=(60, 10, 20), throws=((1, 2),)):
    """By default Ann wins race 2 of 3, which is worth 5 points to her, 1 to Cas and none to Bob."""
    players = [Player(name, colour) for name, colour in zip(THREE, COLOURS, strict=False)]
    race = Race.begin(built_in("gentle"), players, 1, squares).then(*map(Throw, throws))
    session = Session(robot.app.files, replace(race, cup_race=CupRace(number, 3, points, (0, 0, 0))))
    robot.navigator.restart(robot.navigator.screens.play(session))
    robot.frame()
    return session


def go_on(robot, kind):
    """Press the main button once it is there."""
    robot.until(robot.screen.widgets)
    Keys(robot).press("confirm")
    return robot.on(kind)


def rows(robot):
    """Each name with its points, from the top."""
    written = robot.window.canvas.written
    names = sorted((one for one in written if one.text in THREE), key=lambda one: one.box.y)
    beside = ([one for one in written if abs(one.box.centre.y - name.box.centre.y) < 20] for name in names)
    return [
        (name.text, int(max(row, key=lambda one: one.box.x).text))
        for name, row in zip(names, beside, strict=True)
    ]


@pytest.mark.parametrize("reduced_motion", [False, True])
def test_the_points_count_up_and_then_the_rows_change_places(start, reduced_motion):
    robot = start(reduced_motion=reduced_motion)
    cup_race(robot)
    table = go_on(robot, CupTable)
    assert rows(robot) == [("Bob", 5), ("Ann", 2), ("Cas", 0)]
    counted, heights = set(), set()
    while not table.widgets():
        robot.frame(0.1)
        (ann,) = (one for one in robot.window.canvas.written if one.text == "Ann")
        heights.add(ann.box.y)
        if len(heights) == 1:
            counted.add(dict(rows(robot))["Ann"])
    assert counted == set(range(2, 8))
    assert (len(heights) == 2) == reduced_motion
    assert rows(robot) == [("Ann", 7), ("Bob", 5), ("Cas", 1)]


def test_steady_tapping_gets_past_neither_the_table_nor_the_trophy(start):
    robot = start()
    cup_race(robot, number=3)
    for kind in (CupTable, Trophy):
        go_on(robot, kind)
        for _ in range(5):
            robot.wait(2)
            Keys(robot).press("confirm")
        robot.on(kind)
        robot.wait(QUIET)


@pytest.mark.parametrize(
    ("settings", "said"),
    [
        ({"dice_mode": "reels"}, True),
        ({"dice_mode": "reels", "leader_spins_faster": False}, False),
        ({"dice_mode": "automatic"}, False),
    ],
)
def test_the_table_says_who_will_spin_faster_only_if_they_will(start, settings, said):
    robot = start(**settings)
    cup_race(robot)
    robot.until(go_on(robot, CupTable).widgets)
    assert ("Ann leads, and spins faster" in robot.words) == said


@pytest.mark.parametrize("by_flag", [False, True])
def test_a_cup_left_between_races_continues_at_its_table(start, by_flag):
    cup_race(start())
    robot = start(resume=by_flag)
    if not by_flag:
        assert "Cup, after race 2 of 3" in robot.words
        Keys(robot).press("confirm")
    robot.until(robot.on(CupTable).widgets)
    assert rows(robot) == [("Ann", 7), ("Bob", 5), ("Cas", 1)]
    Keys(robot).press("confirm")
    robot = start()
    assert "Cup, race 3 of 3" in robot.words


@pytest.mark.parametrize("screens", [(CupTable,), (CupTable, Trophy)])
def test_the_winning_throw_can_be_undone_from_the_table_and_the_trophy(start, screens):
    robot = start()
    cup_race(robot, number=3)
    for kind in screens:
        go_on(robot, kind)
    robot.until(robot.screen.widgets)
    Keys(robot).choose("more", "undo", "continue")
    assert robot.on(Play).race.state.squares == (60, 10, 20)
    assert robot.app.files.family.now.cups_won("Ann") == 0
    assert len(robot.app.files.saves.names()) == 1


@pytest.mark.parametrize(
    ("points", "squares", "words"),
    [
        ((2, 5, 0), (60, 10, 20), "Ann wins the cup!\n7 points"),
        ((0, 5, 0), (60, 10, 20), "Ann wins the cup!\nLevel on 5 points, so the last race decides."),
        ((0, 9, 9), (60, 20, 20), "Bob and Cas share the cup!\n9 points"),
    ],
)
def test_the_last_race_ends_with_the_trophy_and_only_then_is_the_save_gone(start, points, squares, words):
    robot = start()
    cup_race(robot, 3, points, squares)
    go_on(robot, CupTable)
    assert robot.app.files.saves.names()
    robot.until(go_on(robot, Trophy).widgets)
    assert words in robot.words
    assert drawn(robot.window.canvas, "props/cup")
    assert not robot.app.files.saves.names()
    Keys(robot).press("confirm")
    assert next(robot.app.files.saves.newest_first()).race.cup_race == CupRace(1, 3, (0, 0, 0), (0, 0, 0))


def test_scores_has_a_column_for_cups_once_one_is_won(start):
    robot = start()
    Keys(robot).choose("family")
    assert "Cups" not in robot.words
    cup_race(robot, number=3)
    robot.navigator.new_game()
    Keys(robot).choose("family")
    assert "Cups" in robot.words
    assert "Ann\n1\n1\n1\n" in robot.words


def test_a_race_says_which_it_is_before_any_turn_opens(start):
    robot = start()
    session = cup_race(robot, throws=())
    Keys(robot).press("confirm", "confirm")
    assert "Race 2 of 3" in robot.words
    assert not session.turns
    robot.until(lambda: session.turns)
    assert session.race.untouched


def test_night_falls_on_the_landscape_and_the_wood_beyond_it_but_not_on_the_squares(start):
    robot = start(size=(1200, 240), reduced_motion=True)

    def brightness(number):
        cup_race(robot, number, throws=[(1, 1)])
        picture, framing = robot.window.renderer.snapshot().convert("L"), robot.window.canvas.framings[0]
        square = framing.for_stamps(robot.window.canvas.board.fit).place(
            robot.window.canvas.board.fit.area(square_box(built_in("family"), 47).inset(20))
        )
        wood = (0, 0, 100, 240)
        return [ImageStat.Stat(picture.crop(area)).mean[0] for area in (square, wood, (880, 0, 900, 240))]

    (square, *by_day), (square_by_night, *by_night) = brightness(1), brightness(3)
    assert square_by_night == pytest.approx(square, abs=2)
    assert all(night < 0.7 * day for day, night in zip(by_day, by_night, strict=True))
    world = robot.window.canvas.board
    assert drawn(world, "props/lantern")


def test_the_demo_plays_every_race_of_a_cup_through_its_screens(tmp_path, capsys):
    seen = []
    flags = {"races": 2, "rules": "simple", "pace": "fast"}
    with Robot(tmp_path, Launch(players=2, seed=2, size=(320, 180), demo=True), flags) as robot:

        def finished():
            seen.extend(type(screen) for screen in robot.navigator.pile[-1:] if type(screen) not in seen[-1:])
            return not robot.navigator.pile

        robot.until(finished)
    assert [kind for kind in seen if kind in (Results, CupTable, Trophy)] == [Results, CupTable] * 2 + [
        Trophy
    ]
    assert capsys.readouterr().out.count("wins!") == 2
