"""The stops round a game: the pause menu, the results and the saved games."""

from collections.abc import Iterator

from goose_arcade.engine.game import Throw
from goose_arcade.engine.players import Player
from goose_arcade.engine.race import Leave, PlayOn, Race
from goose_arcade.session import Session
from goose_arcade.storage.rule_folder import built_in
from tools.robot.robot import Robot
from tools.tour.steps import choose, played_out, press, show, show_race


def evening_stops(robot: Robot, players: list[Player]) -> Iterator[str]:
    race = played_out(Race.begin(built_in("stakes"), players, 11, [2] * len(players)))
    play = show_race(robot, race.step_back().step_back())
    robot.app.toasts.tell(robot.app.files.rule_folder.get("family").description)
    yield "toast"
    robot.app.toasts.waiting.clear()
    yield "play"
    press(robot, "pause")
    yield "pause"
    for key in ("undo", "quit"):
        robot.screen.menu.focus = key
        yield f"pause-{key}"
    choose(robot, "history")
    yield "history"
    press(robot, "back")
    choose(robot, "more")
    yield "pause-more"
    choose(robot, "players")
    yield "company"
    choose(robot, "card/1")
    yield "player-in-game"
    show_race(robot, race)
    yield from _after_the_win(robot)
    if len(players) > 2:
        show_race(robot, played_out(race.then(PlayOn(), Leave(race.state.racing[0]))))
        robot.wait(5)
        yield "podium-of-three"
    held = Race.begin(built_in("dutch"), players[:2], 1, (29, 48)).then(Throw((1, 1)), Throw((2, 2)))
    show_race(robot, held)
    yield "draw"
    for _ in range(2):
        Session(robot.app.files, Race.begin(play.race.rules, players, 1).then(Throw((1, 2))))
    show(robot, robot.navigator.screens.welcome())
    yield "continue"
    choose(robot, "saves")
    robot.until(lambda: not robot.screen.lively)
    yield "saved-games"
    show(robot, robot.navigator.screens.about())
    for save in list(robot.app.files.saves.newest_first()):
        robot.app.files.saves.discard(save.name)


def _after_the_win(robot: Robot) -> Iterator[str]:
    robot.wait(1.5)
    yield "podium"
    robot.until(robot.screen.widgets)
    robot.wait(0.5)
    yield "award"
    choose(robot, "recap")
    robot.wait(6)
    yield "recap"
    choose(robot, "chapter/1")
    robot.wait(1)
    yield "recap-title"
    robot.wait(2.5)
    yield "recap-moment"
    choose(robot, "dice")
    yield "fair-dice"
