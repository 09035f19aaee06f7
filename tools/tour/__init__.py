"""Every screen and scene in turn. Each stop leaves its picture in the window, and gives its name."""

from collections.abc import Iterator

from goose_arcade.engine.family import Family
from goose_arcade.engine.players import COLOURS, Player
from goose_arcade.render import system_fonts
from tools.robot.robot import Robot
from tools.tour.board import box_stops, dice_stops, rare_stops, scene_stops
from tools.tour.evening import evening_stops
from tools.tour.menus import rules_stops, settings_stops, setup_stops
from tools.tour.party import cup_stops, phone_stops, round_stops
from tools.tour.places import garden_stops, place_stops
from tools.tour.quiz import quiz_stops
from tools.tour.steps import LONGEST_NAMES


def tour(robot: Robot, how_many: int) -> Iterator[str]:
    system_fonts.installed.wait()
    players = [Player(name, colour) for name, colour in zip(LONGEST_NAMES[:how_many], COLOURS, strict=False)]
    bench = tuple(Player(name, "teal") for name in LONGEST_NAMES[how_many:])
    robot.app.files.family.change(lambda family: Family(tuple(players), bench))
    for name in _stops(robot, players):
        robot.frame(0.001)
        yield name


def _stops(robot: Robot, players: list[Player]) -> Iterator[str]:
    yield from setup_stops(robot)
    yield from settings_stops(robot)
    yield from rules_stops(robot)
    yield from dice_stops(robot, players)
    yield from scene_stops(robot, players)
    yield from rare_stops(robot, players)
    yield from cup_stops(robot, players)
    yield from round_stops(robot, players)
    yield from place_stops(robot, players)
    yield from garden_stops(robot, players)
    yield from quiz_stops(robot, players)
    yield from box_stops(robot, players)
    yield from evening_stops(robot, players)
    yield from phone_stops(robot, players)
