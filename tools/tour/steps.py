"""The players of the tour, and the steps that lead to a stop."""

from dataclasses import replace

from goose_arcade.controls.press import Command, Press
from goose_arcade.engine.game import Throw
from goose_arcade.engine.players import Player
from goose_arcade.engine.race import Race
from goose_arcade.session import Session
from goose_arcade.storage.rule_folder import built_in
from goose_arcade.ui.screen import Screen
from goose_arcade.views.play import Play
from tools.robot.robot import Robot

LONGEST_NAMES = (
    "Wilhelmina Maria", "Maximilianus Max", "WWWWMMMMWWWWMMMM", "Urgroßmütterchen", "Marie-Hélène Roy",
    "Oma Margaretha W", "Bartholomeus Wim", "José Ángel Muñoz", "Gwendolyn Wu-Ong", "عبد الرحمن محمود",
    "Αλέξανδρος Μάνος", "Mohammed Ömürhan",
)  # fmt: skip


CROWD = (3, 8, 13, 16, 24, 28, 35, 44, 49, 56)


def spread(rules: str, players: list[Player], squares: tuple[int, int]) -> Race:
    return Race.begin(built_in(rules), players, 1, (*squares, *CROWD)[: len(players)])


def played_out(race: Race) -> Race:
    while not race.state.over:
        race = race.then(Throw(race.automatic_dice(race.state.turn or 0)))
    return race


def show(robot: Robot, screen: Screen) -> None:
    robot.navigator.restart(screen)
    robot.frame()


def show_race(robot: Robot, race: Race) -> Play:
    play = Play(Session(robot.app.files, replace(race, counts=False)))
    show(robot, play)
    robot.wait(0.5)
    return play


def press(robot: Robot, command: Command, text: str = "", control: str = "ENTER") -> None:
    robot.app.devices.send(Press(command, "keyboard", robot.now, control, text))
    robot.frame()


def choose(robot: Robot, key: str) -> None:
    robot.frame()
    robot.screen.menu.focus = robot.widget(key).key
    press(robot, "confirm")
