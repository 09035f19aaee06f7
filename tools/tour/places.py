"""The stops on the party boards: each title, round and trick, the two choices, and a photo finish."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from goose_arcade.engine.players import Player
from goose_arcade.engine.race import Race
from goose_arcade.engine.rules import Dice
from goose_arcade.session import Session
from goose_arcade.storage.rule_folder import LITTLE, TOUR, built_in
from goose_arcade.views.play import Play
from tools.robot.robot import Robot
from tools.tour.steps import played_out, show, show_race

FIELD = (13, 22, 17, 47, 30, 2, 29, 43, 50, 22, 37, 37)


def place_stops(robot: Robot, players: list[Player]) -> Iterator[str]:
    robot.app.change(dice_mode="reels")
    for player, key in zip(players, "QWERTYUIOLKJ", strict=False):
        robot.app.devices.claims.give(player, f"key:{key}")
    tour = tuple(map(built_in, TOUR))
    for number, rules in enumerate(tour, 1):
        race = Race.begin(rules, players, 1).opening_a_cup(len(tour), tour)
        race = replace(race, cup_race=race.cup_race and race.cup_race._replace(number=number))
        show(robot, robot.navigator.screens.race_title(race))
        robot.wait(3 if rules.twist == "egg" else 3.9)
        yield f"{rules.board.name}-title"
        yield from _round(robot, Race.begin(rules, players, 1, FIELD[: len(players)], together=True))
        if rules.twist in ("egg", "snowball"):
            yield from _choices(robot, Race.begin(rules, players, 1, FIELD[: len(players)]))
    huddle = Race.begin(tour[0], players, 1, [37] * len(players), together=True)
    play = begun(robot, huddle)
    yield "huddle"
    play.board.honk(1)
    robot.wait(0.5)
    yield "huddle-found"
    play = begun(
        robot, Race.begin(tour[0], players, 1, ([56, 59, 56, 51] * 3)[: len(players)], together=True)
    )
    for seat in play.session.throwers:
        needed = 63 - (play.race.state.squares[seat] or 0)
        _throw(play.session, seat, (needed // 2, needed - needed // 2) if seat < 7 else (1, 2))
    _until(play, ["photo"], 0.6)
    yield "photo"
    robot.app.change(dice_mode="automatic")


def garden_stops(robot: Robot, players: list[Player]) -> Iterator[str]:
    rules = built_in(LITTLE)
    robot.app.change(voice="off")
    for name, origin, face, scene in (
        ("hop", 1, 5, "hop"),
        ("ride", 6, 2, "ride"),
        ("back", 15, 4, "ride"),
        ("home", 27, 5, "finish"),
    ):
        play = begun(robot, Race.begin(rules, players, 1, [origin, *range(3, 29, 2)][: len(players)]))
        if name == "hop":
            yield "garden-turn"
        play.session.throw(0, (face,))
        _until(play, [scene], 0.5)
        robot.wait(1.5 * (name == "hop"))
        yield f"garden-{name}"
    show_race(robot, played_out(play.race))
    robot.wait(7)
    yield "all-home"
    robot.app.change(voice="little")


def begun(robot: Robot, race: Race) -> Play:
    """Past any title."""
    play = show_race(robot, race)
    while robot.screen is not play:
        robot.navigator.back()
    robot.wait(1.2)
    return play


def _round(robot: Robot, race: Race) -> Iterator[str]:
    name, play = race.rules.board.name, begun(robot, race)
    yield f"{name}-round"
    session = play.session
    session.throw(0, _for_the_twist(session, 0))
    session.throw(1, (1, 1))
    robot.wait(0.7)
    yield f"{name}-choices"
    if race.rules.twist == "egg":
        session.turns[1].press(robot.now)
        robot.wait(0.6)
        yield f"{name}-crack"
    for seat in session.throwers if not session.race.steps else ():
        _throw(session, seat, _for_the_twist(session, seat) if seat % 3 == 0 else (1 + seat % 6, 3))
    if race.rules.twist != "egg":
        _until(play, ["wave", "snowball", "trade"], 0.3 if race.rules.twist == "snowball" else 0.5)
        yield f"{name}-trick"
    timeline = play.board.timeline
    assert timeline
    while not all(move.done for move in timeline.moves):
        play.on_update(0.05)
    robot.wait(0.9)
    yield f"{name}-moved"


def _choices(robot: Robot, race: Race) -> Iterator[str]:
    name, play = race.rules.board.name, begun(robot, race)
    play.session.throw(0, (1, 1) if race.rules.twist == "egg" else _for_the_twist(play.session, 0))
    robot.wait(0.7)
    yield f"{name}-turn-choice"
    if race.rules.twist == "egg":
        robot.app.change(wait_for_press=True)
        play = begun(robot, race)
        play.session.throw(0, (1, 1))
        robot.wait(0.7)
        yield "egg-both-answers"
        robot.app.change(wait_for_press=False)
        _throw(play.session, 0, (1, 1))
        play = begun(robot, Race.begin(race.rules, race.players[:2], 1, (22, 0)))
        _throw(play.session, 0, (1, 2))
        _until(play, ["ride"], 0.5)
        yield "ride"


def _for_the_twist(session: Session, seat: int) -> Dice:
    ways = session.turns[seat].prospects
    return next((dice for dice, way in ways.items() if way.prize == session.race.rules.twist), (5, 5))


def _throw(session: Session, seat: int, dice: Dice) -> None:
    """It keeps any egg, and picks nobody."""
    throws = session.race.state.throws
    while seat in session.throwers and session.race.state.throws == throws:
        asks = session.race.declaration(seat).asks
        session.reply(seat, dice if asks == "dice" else False if asks == "egg" else None)


def _until(play: Play, scenes: Sequence[str], progress: float) -> None:
    while not ((move := play.board.move) and move.beat.scene in scenes and move.progress >= progress):
        assert play.board.timeline, f"no {scenes} in these moves"
        play.on_update(0.03)
