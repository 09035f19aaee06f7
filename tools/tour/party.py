"""The stops of a party: rounds, the cup and phones."""

from collections.abc import Iterator
from dataclasses import replace
from itertools import cycle

from goose_arcade.controls.press import Press
from goose_arcade.engine.family import Family
from goose_arcade.engine.game import Throw
from goose_arcade.engine.players import COLOURS, DiceMode, Player
from goose_arcade.engine.race import CupRace, Race
from goose_arcade.session import Session
from goose_arcade.storage.rule_folder import built_in
from goose_arcade.ui.phones.invitation import HELP_AFTER
from tools.phone import Phone
from tools.robot.robot import Robot
from tools.tour.steps import CROWD, choose, press, show, show_race


def round_stops(robot: Robot, players: list[Player]) -> Iterator[str]:
    modes: tuple[DiceMode, ...] = "reels", "reels", "manual", "automatic"
    mixed = [replace(player, dice_mode=modes[seat % len(modes)]) for seat, player in enumerate(players)]
    squares = (25, 53, *CROWD)[: len(players)]
    robot.app.tips = frozenset()
    play = show_race(robot, Race.begin(built_in("party"), mixed, 1, squares, together=True))
    buttons = zip(players, cycle(("leftshoulder", "rightshoulder", "dpad", "a")))
    for seat, (_player, button) in enumerate(buttons):
        if seat == len(players) - 1:
            yield "hand-out"
        pad = f"pad:{1 + seat // 4}"
        robot.app.devices.send(
            Press("other", *((pad, robot.now, button) if seat else ("keyboard", robot.now, "SPACE")))
        )
        robot.frame()
    robot.wait(2)
    play.session.turns[len(players) - 1].dice = 1, 2
    yield "ready"
    press(robot, "confirm")
    robot.wait(1)
    yield "round"
    for seat in play.session.throwers:
        play.session.throw(seat, (1 + seat % 6, 2))
    yield "round-thrown"
    robot.wait(2)
    yield "round-moving"


def cup_stops(robot: Robot, players: list[Player]) -> Iterator[str]:
    app, screens = robot.app, robot.navigator.screens
    app.change(dice_mode="reels")
    session = Session.begin(app.files, built_in("party"), players, 3, together=False, races=4)
    for number in range(1, 5):
        show(robot, screens.play(session))
        yield f"cup-race-{number}"
        if number == 4:
            robot.wait(4)
            yield "cup-night"
            press(robot, "pause")
            yield "cup-pause"
        while not session.race.state.over:
            session.throw(session.throwers[0], session.race.automatic_dice(session.race.state.turn or 0))
        if number == 2:
            show(robot, screens.welcome())
            yield "cup-continue"
            show(robot, screens.saved_games())
            robot.until(lambda: not robot.screen.lively)
            yield "cup-saved"
            show(robot, screens.cup_table(session))
            robot.wait(1.5)
            yield "cup-counting"
            robot.until(robot.screen.widgets)
            yield "cup-table"
        session = session.next_race(number) if session.has_next_race else session
    show(robot, screens.trophy(session))
    robot.until(robot.screen.widgets)
    yield "trophy"
    show(robot, screens.scores())
    yield "cup-scores"
    show(robot, screens.album(players[0]))
    yield "album"
    choose(robot, "page-on")
    yield "album-awards"
    choose(robot, "page-on")
    yield "album-more-awards"
    show(robot, screens.records())
    yield "records"
    level = [*players, Player("Late", COLOURS[-1])][: len(COLOURS)]
    others = len(level) - 1
    shared = Race.begin(built_in("gentle"), level, 1, [60] + [20] * others).then(Throw((1, 2)))
    cup_race = CupRace(2, 2, (0, *[20] * others), (0,) * len(level))
    show(robot, screens.trophy(Session(app.files, replace(shared, cup_race=cup_race), counts=False)))
    robot.until(robot.screen.widgets)
    yield "trophy-shared"
    app.change(dice_mode="automatic")


def phone_stops(robot: Robot, players: list[Player]) -> Iterator[str]:
    robot.app.files.family.change(lambda family: Family(tuple(players)))
    robot.navigator.new_game()
    choose(robot, "phones")
    yield "phones"
    robot.app.phones.hosts *= 2  # as on a computer with several networks
    robot.screen.on_update(HELP_AFTER)
    yield "phones-help"
    race = Race.begin(built_in("party"), players, 1, [20 + 3 * seat for seat in range(len(players))])
    show_race(robot, race)
    press(robot, "pause")
    robot.screen.on_update(HELP_AFTER)
    yield "phones-pause-help"
    robot.navigator.new_game()
    phones = [Phone(robot.app.phones.link) for _player in players]
    for phone, player in zip(phones, players, strict=True):
        phone.enter()
        phone.say("claim", player=player.id, sure=True)
    robot.until(lambda: not robot.app.phones.waiting, step=0.05)
    yield "phones-joined"
    together = Race.begin(
        race.rules, players, 1, [peon.square or 0 for peon in race.state.peons], together=True
    )
    for mode, game in (("manual", race), ("reels", race), ("reels", together)):
        robot.app.change(dice_mode=mode)
        show_race(robot, game)
        robot.wait(1.5)
        if mode == "reels":
            phones[0].say("stop", ticket=phones[0].watch(wait=False)["seats"][0]["turn"]["ticket"], stops=[3])
            robot.wait(0.5)
        yield "phones-round" if game.together else f"phones-{mode}"
    press(robot, "pause")
    yield "phones-pause"
    robot.app.phones.close()
