from goose_arcade.engine.game import Throw
from goose_arcade.engine.players import COLOURS, Player
from goose_arcade.engine.race import Race
from goose_arcade.session import Session
from goose_arcade.storage.rule_folder import built_in
from goose_arcade.views.play import Play
from tools.robot.hands import Keys

NAMES = ("Ann", "Bob", "Cas", "Dee")


def play_from(robot, *squares, rules="family", throws=(), seed=1, together=False, **traits):
    """Put a game up with one goose on each of these squares, and wait until its first turn is open."""
    players = [
        Player(name, colour, **traits) for name, colour, _ in zip(NAMES, COLOURS, squares, strict=False)
    ]
    rules = built_in(rules) if isinstance(rules, str) else rules
    race = Race.begin(rules, players, seed, squares, together=together).then(*map(Throw, throws))
    robot.navigator.restart(
        play := Play(Session(robot.app.files, robot.app.files.family.now.recognising(race)))
    )
    robot.frame()
    robot.wait(0.5)
    return play


def dice_thrown(play):
    return [step.action.dice for step in play.race.throws]


def lineup(robot):
    return [player.name for player in robot.app.files.family.now.lineup]


def score(robot, name):
    family = robot.app.files.family.now
    return family.score(family.named(name).id)


def drawn(canvas, prefix):
    """The stamps of the pictures whose names start so."""
    return [stamp for stamp in canvas.stamps if str(stamp.art[1][:1]).startswith(f"('{prefix}")]


def ready(robot):
    """Wait until the first real round's cards take presses, cutting any ready step short."""
    robot.until(lambda: isinstance(robot.screen, Play) and robot.screen.turn)
    robot.wait(0.6)
    if (play := robot.screen).session.rehearsing:
        Keys(robot).press("confirm")
        robot.until(lambda: robot.screen is play and play.turn, step=0.05)
        robot.wait(0.5)
    return play
