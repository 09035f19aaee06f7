"""The end of a cup in pictures: its winners with the trophy under the lanterns, and the others in front."""

from collections.abc import Sequence

from goose_arcade.animation.easing import arc, overshoot, part
from goose_arcade.animation.spiral import Point
from goose_arcade.engine.cup import Cup
from goose_arcade.engine.players import Player
from goose_arcade.language import ngettext
from goose_arcade.language.cup import cup_verdict
from goose_arcade.render.canvas import Canvas
from goose_arcade.render.theme import CREAM, GOLD, INK, LARGE, SAFE
from goose_arcade.render.tiles import PAINTING
from goose_arcade.ui.cup.daylight import NIGHT, draw_lantern, draw_wash
from goose_arcade.ui.players.cards import draw_standing
from goose_arcade.ui.results.confetti import draw_confetti

HEADLINE, HEADLINE_SIZE = SAFE.band(0, 130), 108
SUBLINE = SAFE.band(128, 60)
GROUND = 730  # where the winners and the trophy stand
TROPHY, WINNER, ONLOOKER = 460, 380, 150  # sizes
WING = 620  # the room for winners on each side of the trophy
ONLOOKERS = SAFE.band(690, 156)
LANTERNS = tuple(Point(x, y) for left, y in ((90, 250), (240, 320), (400, 350)) for x in (left, 1920 - left))


def draw_trophy_scene(canvas: Canvas, cup: Cup, players: Sequence[Player], party: float) -> None:
    """The jumping and the confetti last until `party` reaches 1."""
    draw_wash(canvas, NIGHT)
    for at in LANTERNS:
        canvas.line(at._replace(y=PAINTING.y), at, 4, INK)
        draw_lantern(canvas, at, 84)
    canvas.picture("props/rays", Point(960, GROUND - TROPHY / 2), 900, tint=GOLD, alpha=0.8)
    _draw_winners(canvas, [players[seat] for seat in cup.winners], party)
    others = cup.table[len(cup.winners) :]
    for place, (seat, box) in enumerate(zip(others, ONLOOKERS.row(len(others), 190, 0), strict=True)):
        lift, feet = 14 * arc((party * 8 + place / 3) % 1) if party < 1 else 0, box.at(0.5, 1)
        draw_standing(canvas, players[seat], feet, ONLOOKER, "cheer", lift, left=feet.x > 960)
    canvas.text(
        cup_verdict([players[seat] for seat in cup.winners]),
        HEADLINE,
        HEADLINE_SIZE,
        GOLD,
        heading=True,
        outlined=True,
    )
    canvas.text(_subline(cup), SUBLINE, LARGE + 4, CREAM, heading=True, outlined=True)
    draw_confetti(canvas, party)


def _draw_winners(canvas: Canvas, winners: Sequence[Player], party: float) -> None:
    """A lone winner and the trophy share the middle. Several stand on both sides of it."""
    middle = 960 + (WINNER * 0.45 if len(winners) == 1 else 0)
    a_side = (len(winners) + 1) // 2
    size = min(WINNER, round(1.3 * WING / a_side))
    canvas.picture(
        "props/cup", Point(middle, GROUND - TROPHY / 2), TROPHY, zoom=overshoot(part(party, 0, 0.12))
    )
    for index, player in enumerate(winners):
        rank, on_the_right = divmod(index, 2)
        aside = TROPHY * 0.42 + (rank + 0.5) * min(size, WING / a_side)
        feet = Point(middle + (aside if on_the_right else -aside), GROUND)
        draw_standing(canvas, player, feet, size, "cheer", 36 * arc(party * 7 % 1), left=bool(on_the_right))


def _subline(cup: Cup) -> str:
    best, *others = cup.table
    points = cup.after[best]
    if any(cup.after[seat] == points and seat not in cup.winners for seat in others):
        return ngettext(
            "Level on {count} point, so the last race decides.",
            "Level on {count} points, so the last race decides.",
            points,
        )
    return ngettext("{count} point", "{count} points", points)
