"""Every screen and scene in turn. Each stop leaves its picture in the window, and gives its name."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import cycle
from pathlib import Path

from goose_arcade.controls.press import KEYBOARD, Command, Press
from goose_arcade.engine.family import Family, Result
from goose_arcade.engine.players import COLOURS, DiceMode, Player
from goose_arcade.engine.race import CupRace, Leave, PlayOn, Race, Throw
from goose_arcade.engine.rules import LONGEST_FORFEIT, Dice, Square
from goose_arcade.language.descriptions import based_on
from goose_arcade.render import system_fonts
from goose_arcade.session import Session
from goose_arcade.session.next_game import PARTY_FROM
from goose_arcade.storage.rule_folder import BUILT_IN, built_in
from goose_arcade.ui.phones.invitation import HELP_AFTER
from goose_arcade.ui.screen import Screen
from goose_arcade.ui.tips import Tips
from goose_arcade.views.error_screen import ErrorScreen
from goose_arcade.views.play import Play
from tools.phone import Phone
from tools.robot.pads import SimulatedPad
from tools.robot.robot import Robot

LONGEST_NAMES = (
    "Wilhelmina Maria", "Maximilianus Max", "WWWWMMMMWWWWMMMM", "Urgroßmütterchen", "Marie-Hélène Roy",
    "Oma Margaretha W", "Bartholomeus Wim", "José Ángel Muñoz", "Gwendolyn Wu-Ong", "عبد الرحمن محمود",
    "Αλέξανδρος Μάνος", "Mohammed Ömürhan",
)  # fmt: skip
CROWD = (3, 8, 13, 16, 24, 28, 35, 44, 49, 56)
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


def tour(robot: Robot, how_many: int) -> Iterator[str]:
    system_fonts.installed.wait()
    players = [Player(name, colour) for name, colour in zip(LONGEST_NAMES[:how_many], COLOURS, strict=False)]
    bench = tuple(Player(name, "teal") for name in LONGEST_NAMES[how_many:])
    robot.app.files.family.change(lambda family: Family(tuple(players), bench))
    for name in _stops(robot, players):
        robot.frame(0.001)
        yield name


def _stops(robot: Robot, players: list[Player]) -> Iterator[str]:
    yield from _setup(robot)
    yield from _settings(robot)
    yield from _rules(robot)
    yield from _dice_modes(robot, players)
    yield from _scenes(robot, players)
    yield from _cup(robot, players)
    yield from _round(robot, players)
    yield from _box_rules(robot, players)
    yield from _evening(robot, players)
    yield from _phones(robot, players)


def _setup(robot: Robot) -> Iterator[str]:
    robot.navigator.new_game()
    yield "setup"
    if robot.app.files.family.now.bench:
        _choose(robot, "bench")
        yield "bench"
        _press(robot, "back")
    _choose(robot, "mode/automatic")
    yield "setup-choice"
    if len(robot.app.files.family.now.lineup) >= PARTY_FROM:
        _choose(robot, "party")
        yield "setup-party"
        _choose(robot, "party")
    _choose(robot, "go")
    robot.wait(4.5)
    yield "order"
    _choose(robot, "card/0")
    yield "player"
    _choose(robot, "claim")
    yield "listening"
    _press(robot, "back", control="ESCAPE")
    _choose(robot, "name")
    _press(robot, "text", text=LONGEST_NAMES[1] + "!")
    yield "naming"
    robot.navigator.new_game()
    names = tuple(player.name for player in robot.app.files.family.now.lineup)
    results = {str(game): Result(names, names[game**2 % 11 % len(names)]) for game in range(14)}
    robot.app.files.family.change(lambda family: replace(family, results=results))
    _choose(robot, "family")
    yield "family"
    _choose(robot, "forget")
    yield "forgetting"
    _choose(robot, robot.screen.widgets()[1].key)
    yield "question"


def _controls_check(robot: Robot) -> Iterator[str]:
    _show(robot, robot.navigator.screens.controls_check())
    yield "check-no-pads"
    pads, devices = [SimulatedPad() for _ in range(12)], robot.app.devices
    for count in (2, 12):
        for pad in pads[:count]:
            devices.pads.on_connect(pad)
        robot.app.toasts.waiting.clear()
        for pad, button in zip(pads[:count], cycle(("a", "lefttrigger", "rightshoulder", "y", "start"))):
            pad.simulated.hold(button)
        pads[1].simulated.dpad(-1, 0)
        pads[1].simulated.tilt(0.7, -0.7)
        devices.send(Press("confirm", KEYBOARD, robot.now, "SPACE"))
        robot.wait(0.3)
        yield f"check-{count}-pads"
    for pad in pads:
        devices.pads.on_disconnect(pad)
    robot.app.toasts.waiting.clear()


def _settings(robot: Robot) -> Iterator[str]:
    for page in ("playing", "party", "access", "controls", "about"):
        _show(robot, robot.navigator.screens.settings())
        if page == "playing":
            yield "settings"
        _choose(robot, page)
        yield page
    yield from _controls_check(robot)
    _show(robot, robot.navigator.screens.practice())
    for _ in range(7):
        robot.wait(1.25)
        _press(robot, "confirm")
    yield "practice"
    _show(robot, ErrorScreen(Path("/home/grandma/.local/share/goose-arcade/error.log")))
    yield "sorry"


def _rules(robot: Robot) -> Iterator[str]:
    robot.navigator.new_game()
    _choose(robot, "rules")
    for name in (*BUILT_IN[1:], BUILT_IN[0]):
        _choose(robot, f"set/{name}")
        robot.until(lambda: "%" in robot.words, frames=200)
        yield f"rules-{name}"
    for name in ("dutch", "spanish", "stakes"):
        _show(robot, robot.navigator.screens.our_box(name, 2))
        yield f"box-{name}"
    for name in ("simple", "family", "stakes", "spanish"):
        _show(robot, robot.navigator.screens.rules_card(built_in(name)))
        yield f"card-{name}"
    _choose(robot, "page-on")
    yield "story"
    _choose(robot, "point")
    robot.screen.menu.focus = "square/42"
    yield "squares"
    _show(
        robot,
        robot.navigator.screens.editor(
            built_in("stakes"), "ours.toml", len(robot.app.files.family.now.lineup)
        ),
    )
    robot.until(lambda: "%" in robot.words, frames=200)
    yield "editor"
    _choose(robot, "square/52")
    yield "editor-square"
    _choose(robot, "forfeit")
    _choose(robot, "forfeit/9")
    _choose(robot, "forfeit")
    yield "editor-forfeits"
    _press(robot, "back")
    for key in ("more", "rescue", "escape"):
        _choose(robot, key)
    yield "editor-more"
    _press(robot, "back")
    _press(robot, "back")
    for key in ("square/9", "picture", "pay"):
        _choose(robot, key)
    yield "editor-goose"
    _choose(robot, "flies")
    yield "editor-grounded-goose"
    _press(robot, "back")
    for key in ("the-dice", "dice"):
        _choose(robot, key)
    yield "editor-one-die"
    _choose(robot, "dice")
    yield "editor-dice"
    files = robot.app.files
    chosen = robot.app.settings.rules
    ours = replace(built_in("stakes"), name="Oma", description=based_on(built_in("stakes")))
    files.choose_rules(key := files.rule_folder.keep(ours))
    _show(robot, robot.navigator.screens.rule_sets(2))
    yield "rules-own"
    files.rule_folder.discard(key)
    files.choose_rules(chosen)
    robot.navigator.new_game()


def _dice_modes(robot: Robot, players: list[Player]) -> Iterator[str]:
    robot.app.change(dice_mode="reels")
    robot.app.tips = Tips()
    _play(robot, Race.begin(built_in("family"), players, 1))
    yield "big-moment"
    race = _spread("family", players, (25, 30))
    _play(robot, race)
    yield "reels"
    _press(robot, "confirm")
    robot.wait(0.5)
    yield "reels-second"
    _press(robot, "confirm")
    robot.wait(0.5)
    yield "reels-stopped"
    _play(robot, _spread("stakes", players, (60, 30)))
    robot.wait(1.5)
    yield "needs"
    robot.app.change(dice_mode="manual")
    _play(robot, race)
    _press(robot, "other", control="_4")
    yield "manual"
    robot.app.change(dice_mode="automatic")
    _play(robot, Race.begin(built_in("gentle"), players, 1, [37] * len(players)))
    yield "crowd"


def _scenes(robot: Robot, players: list[Player]) -> Iterator[str]:
    for scene, rules, squares, throws in SCENES:
        play = _play(robot, _spread(rules, players, squares).then(*map(Throw, throws[:-1])))
        play.session.throw(play.race.state.turn or 0, throws[-1])
        _halfway_through(play, scene)
        yield f"scene-{scene}"


def _halfway_through(play: Play, scene: str) -> None:
    move = play.board.move
    assert move
    while move.beat.scene != scene or move.progress < 0.5:
        assert not move.done, f"no {scene} in this move"
        play.on_update(0.02)


def _box_rules(robot: Robot, players: list[Player]) -> Iterator[str]:
    def begin(first: int, *throws: Dice, second: int = 1) -> Play:
        race = Race.begin(BOX_RULES, players[:2], 1, (first, second))
        return _play(robot, race.then(*map(Throw, throws)))

    _show(robot, robot.navigator.screens.rules_card(BOX_RULES))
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
    _play(robot, race)
    yield "one-die-round"
    _show(robot, robot.navigator.screens.fair_dice(_played_out(race)))
    yield "one-die-fair"


def _round(robot: Robot, players: list[Player]) -> Iterator[str]:
    modes: tuple[DiceMode, ...] = "reels", "reels", "manual", "automatic"
    mixed = [replace(player, dice_mode=modes[seat % len(modes)]) for seat, player in enumerate(players)]
    squares = (25, 53, *CROWD)[: len(players)]
    play = _play(robot, Race.begin(built_in("party"), mixed, 1, squares, together=True))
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
    yield "round"
    for seat in play.session.throwers:
        play.session.throw(seat, (1 + seat % 6, 2))
    yield "round-thrown"
    robot.wait(2)
    yield "round-moving"


def _evening(robot: Robot, players: list[Player]) -> Iterator[str]:
    race = _played_out(Race.begin(built_in("stakes"), players, 11, [2] * len(players)))
    play = _play(robot, race.undo().undo())
    robot.app.toasts.tell(robot.app.files.rule_folder.browse()[0]["family"].description)
    yield "toast"
    robot.app.toasts.waiting.clear()
    yield "play"
    _press(robot, "pause")
    yield "pause"
    for key in ("undo", "quit"):
        robot.screen.menu.focus = key
        yield f"pause-{key}"
    _choose(robot, "history")
    yield "history"
    _press(robot, "back")
    _choose(robot, "players")
    yield "company"
    _choose(robot, "card/1")
    yield "player-in-game"
    _play(robot, race)
    yield from _after_the_win(robot)
    if len(players) > 2:
        _play(robot, _played_out(race.then(PlayOn(), Leave(race.state.racing[0]))))
        robot.wait(5)
        yield "podium-of-three"
    held = Race.begin(built_in("dutch"), players[:2], 1, (29, 48)).then(Throw((1, 1)), Throw((2, 2)))
    _play(robot, held)
    yield "draw"
    for _ in range(2):
        Session(robot.app.files, Race.begin(play.race.rules, players, 1).then(Throw((1, 2))))
    _show(robot, robot.navigator.screens.welcome())
    yield "continue"
    _choose(robot, "saves")
    yield "saved-games"
    _show(robot, robot.navigator.screens.about())
    for save in list(robot.app.files.saves.newest_first()):
        robot.app.files.saves.discard(save.name)


def _cup(robot: Robot, players: list[Player]) -> Iterator[str]:
    app, screens = robot.app, robot.navigator.screens
    app.change(dice_mode="reels")
    session = Session.begin(app.files, built_in("party"), players, 3, together=False, races=4)
    for number in range(1, 5):
        _show(robot, screens.play(session))
        yield f"cup-race-{number}"
        if number == 4:
            robot.wait(4)
            yield "cup-night"
            _press(robot, "pause")
            yield "cup-pause"
        while not session.race.state.over:
            session.throw(session.throwers[0], session.race.automatic_dice())
        if number == 2:
            _show(robot, screens.welcome())
            yield "cup-continue"
            _show(robot, screens.saved_games())
            yield "cup-saved"
            _show(robot, screens.cup_table(session))
            robot.wait(1.5)
            yield "cup-counting"
            robot.until(robot.screen.widgets)
            yield "cup-table"
        session = session.next_race(number) if session.has_next_race else session
    _show(robot, screens.trophy(session))
    robot.until(robot.screen.widgets)
    yield "trophy"
    _show(robot, screens.scores())
    yield "cup-scores"
    level = [*players, Player("Late", COLOURS[-1])][: len(COLOURS)]
    others = len(level) - 1
    shared = Race.begin(built_in("gentle"), level, 1, [60] + [20] * others).then(Throw((1, 2)))
    cup_race = CupRace(2, 2, (0, *[20] * others), (0,) * len(level))
    _show(robot, screens.trophy(Session(app.files, replace(shared, cup_race=cup_race), counts=False)))
    robot.until(robot.screen.widgets)
    yield "trophy-shared"
    app.change(dice_mode="automatic")


def _after_the_win(robot: Robot) -> Iterator[str]:
    robot.wait(1.5)
    yield "podium"
    robot.until(robot.screen.widgets)
    robot.wait(0.5)
    yield "award"
    _choose(robot, "recap")
    robot.wait(6)
    yield "recap"
    _choose(robot, "chapter/1")
    robot.wait(1)
    yield "recap-title"
    robot.wait(2.5)
    yield "recap-moment"
    _choose(robot, "dice")
    yield "fair-dice"


def _spread(rules: str, players: list[Player], squares: tuple[int, int]) -> Race:
    return Race.begin(built_in(rules), players, 1, (*squares, *CROWD)[: len(players)])


def _phones(robot: Robot, players: list[Player]) -> Iterator[str]:
    robot.app.files.family.change(lambda family: Family(tuple(players)))
    robot.navigator.new_game()
    _choose(robot, "phones")
    yield "phones"
    robot.app.phones.hosts *= 2  # as on a computer with several networks
    robot.screen.on_update(HELP_AFTER)
    yield "phones-help"
    race = Race.begin(built_in("party"), players, 1, [20 + 3 * seat for seat in range(len(players))])
    _play(robot, race)
    _press(robot, "pause")
    robot.screen.on_update(HELP_AFTER)
    yield "phones-pause-help"
    robot.navigator.new_game()
    phones = [Phone(robot.app.phones.link) for _player in players]
    for phone, player in zip(phones, players, strict=True):
        phone.enter()
        phone.say("join", name=player.name)
    robot.until(lambda: not robot.app.phones.waiting, step=0.05)
    yield "phones-joined"
    together = Race.begin(
        race.rules, players, 1, [peon.square or 0 for peon in race.state.peons], together=True
    )
    for mode, game in (("manual", race), ("reels", race), ("reels", together)):
        robot.app.change(dice_mode=mode)
        _play(robot, game)
        robot.wait(1.5)
        if mode == "reels":
            phones[0].say("stop", ticket=phones[0].watch(wait=False)["seats"][0]["turn"]["ticket"], stops=[3])
            robot.wait(0.5)
        yield "phones-round" if game.together else f"phones-{mode}"
    _press(robot, "pause")
    yield "phones-pause"
    robot.app.phones.close()


def _played_out(race: Race) -> Race:
    while not race.state.over:
        race = race.then(Throw(race.automatic_dice()))
    return race


def _show(robot: Robot, screen: Screen) -> None:
    robot.navigator.restart(screen)
    robot.frame()


def _play(robot: Robot, race: Race) -> Play:
    play = Play(Session(robot.app.files, replace(race, counts=False)))
    _show(robot, play)
    robot.wait(0.5)
    return play


def _press(robot: Robot, command: Command, text: str = "", control: str = "ENTER") -> None:
    robot.app.devices.send(Press(command, "keyboard", robot.now, control, text))
    robot.frame()


def _choose(robot: Robot, key: str) -> None:
    robot.frame()
    robot.screen.menu.focus = robot.widget(key).key
    _press(robot, "confirm")
