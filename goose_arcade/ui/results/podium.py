"""The end of a race in pictures: the winner on the podium, or everyone asleep after a draw."""

from math import copysign
from random import Random

from goose_arcade.animation.easing import arc, overshoot, part, wave
from goose_arcade.animation.spiral import Point
from goose_arcade.engine.players import Player
from goose_arcade.engine.race import Race
from goose_arcade.language import _, ngettext
from goose_arcade.render.box import Box
from goose_arcade.render.canvas import Canvas
from goose_arcade.render.theme import BODY, CREAM, FADED_INK, GOLD, GOOSE_TINTS, LARGE, SAFE, STAGE
from goose_arcade.ui.players.cards import draw_standing

HEADLINE, SUBLINE = SAFE.band(10, 130), SAFE.band(140, 64)
HEADLINE_SIZE = 112
PODIUM = Point(960, 730)
STEPS = (Point(960, 612), Point(660, 692), Point(1260, 742))  # the feet of the first, second and third
_ONE_SIDE = ((530, 870), (670, 850), (800, 875), (600, 735), (740, 720), (880, 740))
MEADOW = [Point(960 + side * across, down) for across, down in _ONE_SIDE for side in (-1, 1)]
WINNER, RUNNER_UP, ONLOOKER, SLEEPER = 330, 230, 150, 256  # sizes
CONFETTI = 46


def draw_podium(canvas: Canvas, race: Race, party: float) -> None:
    """The jumping and the confetti last until `party` reaches 1."""
    winner, *others = race.state.standings
    canvas.picture("props/rays", STEPS[0].shifted(0, -170), 760, alpha=0.8)
    canvas.picture("props/podium", PODIUM, 900)
    onlookers = zip(others[len(STEPS) - 1 :], MEADOW, strict=False)
    for seat, feet in sorted(onlookers, key=lambda pair: pair[1].y):
        lift = 26 * arc((party * 8 + seat / 3) % 1) if party < 1 else 0
        _draw_goose(canvas, race.players[seat], feet, ONLOOKER, lift, cheering=lift > 8)
    _draw_winner(canvas, race.players[winner], party)
    for seat, feet in zip(others, STEPS[1:], strict=False):
        _draw_runner_up(canvas, race, seat, feet)
    if race.state.pot:
        canvas.picture("props/pot", STEPS[0].shifted(-124, 236), 120)
        prize = ngettext("The pot: {count} coin", "The pot: {count} coins", race.state.pot)
        canvas.text(prize, SUBLINE.column(-640, 640), LARGE, CREAM, heading=True, outlined=True)
    _draw_confetti(canvas, party)


def draw_sleepers(canvas: Canvas, race: Race) -> None:
    canvas.text(_("It is a draw!"), HEADLINE, HEADLINE_SIZE, GOLD, heading=True, outlined=True)
    why = _("Everyone gets their stakes back.") if race.state.pot else _("Nobody could reach the pond.")
    canvas.text(why, SUBLINE, LARGE + 4, CREAM, heading=True, outlined=True)
    for player, box in zip(race.present, SAFE.band(700, 10).row(len(race.present), SLEEPER), strict=True):
        size = round(min(SLEEPER, box.width * 1.3))
        draw_standing(canvas, player, box.centre, size, "sleep")
        canvas.picture("props/zzz", box.centre.shifted(-size * 0.25, -size * 0.9), size * 0.4)


def _draw_winner(canvas: Canvas, player: Player, party: float) -> None:
    lift = 50 * arc(party * 7 % 1)
    _draw_goose(canvas, player, STEPS[0], WINNER, lift, cheering=True)
    crown = STEPS[0].shifted(30, -WINNER - 8 - lift)
    canvas.picture("props/crown", crown, 120, zoom=overshoot(part(party, 0, 0.1)), angle=8)
    headline = _("{name} wins!", name=player.name)
    canvas.text(headline, HEADLINE, HEADLINE_SIZE, GOLD, heading=True, outlined=True)


def _draw_runner_up(canvas: Canvas, race: Race, seat: int, feet: Point) -> None:
    player, finished, square = race.players[seat], seat in race.state.places, race.state.squares[seat]
    _draw_goose(canvas, player, feet, RUNNER_UP, 0, cheering=finished)
    height = 66 if finished else 98
    plate = Box.around(feet.shifted(copysign(30, feet.x - PODIUM.x), -RUNNER_UP - height / 2), 310, height)
    canvas.panel("card", plate)
    name = plate.band(8, 46).inset(18, 0)
    canvas.text(player.name, name, LARGE - 4, heading=True)
    if not finished:
        # Only in the lead of the others: playing on decides the place.
        where = _("Square {number}", number=square) if square else _("Start")
        canvas.text(where, name._replace(y=name.bottom, height=32), BODY - 4, FADED_INK)


def _draw_goose(
    canvas: Canvas, player: Player, feet: Point, size: int, lift: float, *, cheering: bool
) -> None:
    draw_standing(canvas, player, feet, size, "cheer" if cheering else "stand", lift, left=feet.x > PODIUM.x)


def _draw_confetti(canvas: Canvas, party: float) -> None:
    chance, tints = Random(0), list(GOOSE_TINTS.values())
    for piece in range(CONFETTI):
        start, across = 0.45 * chance.random(), STAGE.width * chance.random()
        if 0 < (fallen := part(party, start, start + 0.55)) < 1:
            at = Point(across + 40 * wave(fallen + start, 3), STAGE.height * fallen)
            angle, tint = 900 * fallen + across, tints[piece % len(tints)]
            canvas.picture("props/confetti", at, 30, angle=angle, tint=tint, alpha=4 - 4 * fallen)
