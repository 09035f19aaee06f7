"""One goose on the board, with its shadow, its props and the turns that it must wait."""

from math import cos, radians, sin

from goose_arcade.engine.players import Player
from goose_arcade.engine.state import Peon
from goose_arcade.motion.shot import Prop, Shot
from goose_arcade.motion.spiral import FEET, GOOSE_SIZE, Point, heads_left
from goose_arcade.ui.box import Box
from goose_arcade.ui.cards import goose_picture
from goose_arcade.ui.drawing.canvas import Canvas
from goose_arcade.ui.theme import CREAM, RED, SMALL


def draw_goose(canvas: Canvas, player: Player, peon: Peon, shot: Shot, size: int) -> None:
    canvas.picture("props/shadow", shot.feet, size * 0.8, zoom=min(1, shot.zoom) / (1 + shot.lift / 120))
    # Things that hold a goose shrink with it in a crowd.
    crowding = min(1, size / GOOSE_SIZE)
    for prop in shot.props:
        if prop.behind:
            _draw_prop(canvas, prop, shot.feet, crowding)
    left = heads_left(peon.square or 0) if shot.left is None else shot.left
    reach, lean = size * FEET * shot.zoom * shot.squash, radians(shot.angle if abs(shot.angle) < 15 else 0)
    middle = shot.feet.shifted(reach * sin(lean), -reach * cos(lean) - shot.lift)
    stretch = 1 / shot.squash, shot.squash
    canvas.picture(
        goose_picture(player, shot.mood, left=left),
        middle,
        size,
        zoom=shot.zoom,
        stretch=stretch,
        angle=shot.angle,
    )
    for prop in shot.props:
        if not prop.behind:
            _draw_prop(canvas, prop, shot.feet, crowding)
    if peon.wait or peon.held:
        _draw_wait(canvas, peon, shot.feet.shifted(size * (0.42 if left else -0.42), -size * 0.5))


def _draw_prop(canvas: Canvas, prop: Prop, feet: Point, crowding: float) -> None:
    stretch = -1 if prop.mirrored else 1, 1
    at = feet.towards(prop.at, crowding)
    zoom = prop.zoom * crowding
    canvas.picture(
        prop.picture, at, prop.width, zoom=zoom, stretch=stretch, angle=prop.angle, alpha=prop.alpha
    )


def _draw_wait(canvas: Canvas, peon: Peon, at: Point) -> None:
    if peon.held:
        canvas.picture("icons/lock", at, 44)
    else:
        # With an hourglass, or it would pass for another goose's number.
        tag = Box.around(at, 56, 34)
        canvas.panel("flat", tag.inset(-3), tint=RED)
        canvas.panel("flat", tag, tint=CREAM)
        canvas.picture("icons/hourglass", tag.strip(2, 28).centre, 30)
        canvas.text(str(peon.wait), tag.strip(-28, 24), SMALL)
