"""The stops on the board: the ways to throw, and every scene."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from goose_arcade.engine.game import Throw
from goose_arcade.engine.players import DiceMode, Player
from goose_arcade.engine.race import Race
from goose_arcade.engine.rules import LONGEST_FORFEIT, Dice, Square
from goose_arcade.storage.rule_folder import built_in
from goose_arcade.views.play import Play
from tools.robot.robot import Robot
from tools.tour.steps import CROWD, played_out, press, show, show_race, spread

# A scene, and the rules, the first two geese's squares and the throws that end in it.
SCENES: Sequence[tuple[str, str, tuple[int, int], Sequence[Dice]]] = (
    ("roll", "family", (10, 1), [(3, 4)]),
    ("hop", "family", (15, 1), [(3, 4)]),
    ("goose", "family", (25, 1), [(3, 4)]),
    ("bridge", "family", (2, 1), [(2, 2)]),
    ("inn", "family", (17, 1), [(1, 1)]),
    ("well", "family", (29, 1), [(1, 1)]),
    ("maze", "family", (40, 1), [(1, 1)]),
    ("jail", "dutch", (48, 1), [(2, 2)]),
    ("death", "family", (55, 1), [(1, 2)]),
    ("bounce", "family", (60, 1), [(3, 2)]),
    ("bump", "family", (33, 38), [(3, 2)]),
    ("swap", "french", (33, 38), [(3, 2)]),
    ("leap", "party", (33, 38), [(3, 2)]),
    ("crown", "gentle", (55, 57), [(2, 3)]),
    ("dice", "spanish", (22, 1), [(2, 2)]),
    ("again", "stakes", (7, 1), [(2, 2)]),
    ("pay", "stakes", (17, 1), [(1, 1)]),
    ("lost", "simple", (60, 1), [(3, 2)]),
    ("jump", "stakes", (60, 1), [(3, 2)]),
    ("free", "dutch", (29, 26), [(1, 1), (2, 3)]),
    ("finish", "stakes", (60, 1), [(1, 2)]),
)


BOX_RULES = replace(
    built_in("gentle"),
    one_die_from=0,
    squares={
        **built_in("gentle").squares,
        9: Square(picture="inn", pay=1),
        21: Square(forfeit="Sing a song"),
        22: Square(forfeit=("Swap seats with Grandpa, and waddle all the way. " * 5)[:LONGEST_FORFEIT]),
        31: Square(picture="well", hold=True, rescue="passing", escape=6),
        52: Square(picture="jail", wait=3, rescue="landing"),
    },
)


def dice_stops(robot: Robot, players: list[Player]) -> Iterator[str]:
    robot.app.change(dice_mode="reels")
    robot.app.tips = frozenset()
    show_race(robot, Race.begin(built_in("family"), players, 1))
    yield "big-moment"
    race = spread("family", players, (25, 30))
    show_race(robot, race)
    yield "reels"
    press(robot, "confirm")
    robot.wait(0.5)
    yield "reels-second"
    press(robot, "confirm")
    robot.wait(0.5)
    yield "reels-stopped"
    show_race(robot, spread("stakes", players, (60, 30)))
    robot.wait(1.5)
    yield "needs"
    robot.app.change(dice_mode="manual")
    show_race(robot, race)
    press(robot, "other", control="_4")
    yield "manual"
    robot.app.change(dice_mode="automatic")
    show_race(robot, Race.begin(built_in("gentle"), players, 1, [37] * len(players)))
    yield "crowd"


def scene_stops(robot: Robot, players: list[Player]) -> Iterator[str]:
    for scene, rules, squares, throws in SCENES:
        play = show_race(robot, spread(rules, players, squares).then(*map(Throw, throws[:-1])))
        play.session.throw(play.race.state.turn or 0, throws[-1])
        _halfway_through(play, scene)
        yield f"scene-{scene}"


RARE_RULES = replace(
    built_in("stakes"), overshoot="wrap", meeting_pay=1, squares={13: Square(back_by_throw=True)}
)


def rare_stops(robot: Robot, players: list[Player]) -> Iterator[str]:
    show(robot, robot.navigator.screens.rules_card(RARE_RULES))
    yield "rare-card"
    for scene, squares in (("wrap", (60, 1)), ("back", (6, 1)), ("pay", (30, 37))):
        play = show_race(robot, Race.begin(RARE_RULES, players[:2], 1, squares))
        play.session.throw(0, (3, 4))
        _halfway_through(play, scene)
        yield f"rare-{scene}"


def box_stops(robot: Robot, players: list[Player]) -> Iterator[str]:
    def begin(first: int, *throws: Dice, second: int = 1) -> Play:
        race = Race.begin(BOX_RULES, players[:2], 1, (first, second))
        return show_race(robot, race.then(*map(Throw, throws)))

    show(robot, robot.navigator.screens.rules_card(BOX_RULES))
    yield "box-card"
    modes: tuple[DiceMode, ...] = "reels", "manual", "automatic"
    for mode in modes:
        robot.app.change(dice_mode=mode)
        begin(38 if mode == "reels" else 59)
        robot.wait(1.5)
        yield f"one-die-{mode}"
    held = (2,), (1,)
    begin(29, *held)
    robot.wait(1.5)
    yield "needs-to-escape"
    scenes = (
        ("roll", 10, (), (3,)), ("stay", 29, held, (3,)), ("escape", 29, held, (6,)), ("pay", 7, (), (2,)),
    )  # fmt: skip
    for scene, square, before, dice in scenes:
        (play := begin(square, *before)).session.throw(0, dice)
        _halfway_through(play, scene)
        yield f"box-{scene}"
    (play := begin(29, (2,), second=28)).session.throw(1, (5,))
    _halfway_through(play, "free")
    yield "box-passing"
    for name, face in (("forfeit", 1), ("forfeit-longest", 2)):
        (play := begin(20)).session.throw(0, (face,))
        robot.wait(5)
        yield name
    mixed = [replace(player, dice_mode=modes[seat % len(modes)]) for seat, player in enumerate(players)]
    for player in mixed:
        robot.app.devices.claims.give(player, None)
    race = Race.begin(BOX_RULES, mixed, 1, (29, 56, *CROWD)[: len(players)], together=True)
    race = race.then(*(Throw((2,)) for _ in players))
    show_race(robot, race)
    yield "one-die-round"
    show(robot, robot.navigator.screens.fair_dice(played_out(race)))
    yield "one-die-fair"


def _halfway_through(play: Play, scene: str) -> None:
    move = play.board.move
    assert move
    while move.beat.scene != scene or move.progress < 0.5:
        assert not move.done, f"no {scene} in this move"
        play.on_update(0.02)
