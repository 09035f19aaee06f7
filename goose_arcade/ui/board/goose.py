"""One goose on the board, with its shadow, its props and the turns that it must wait."""

from math import cos, radians, sin

from goose_arcade.animation.pose import Pose, Prop
from goose_arcade.animation.spiral import FEET, GOOSE_SIZE, Point, heads_left
from goose_arcade.engine.players import Player
from goose_arcade.engine.state import Peon
from goose_arcade.render.box import Box
from goose_arcade.render.canvas import Canvas
from goose_arcade.render.theme import CREAM, RED, SMALL
from goose_arcade.ui.players.cards import goose_picture


def draw_goose(canvas: Canvas, player: Player, peon: Peon, pose: Pose, size: int) -> None:
    canvas.picture("props/shadow", pose.feet, size * 0.8, zoom=min(1, pose.zoom) / (1 + pose.lift / 120))
    # Things that hold a goose shrink with it in a crowd.
    crowding = min(1, size / GOOSE_SIZE)
    for prop in pose.props:
        if prop.behind:
            _draw_prop(canvas, prop, pose.feet, crowding)
    left = heads_left(peon.square or 0) if pose.left is None else pose.left
    reach, lean = size * FEET * pose.zoom * pose.squash, radians(pose.angle if abs(pose.angle) < 15 else 0)
    middle = pose.feet.shifted(reach * sin(lean), -reach * cos(lean) - pose.lift)
    stretch = (-1 if left else 1) / pose.squash, pose.squash
    canvas.picture(
        goose_picture(player, pose.mood),
        middle,
        size,
        zoom=pose.zoom,
        stretch=stretch,
        angle=pose.angle,
    )
    for prop in pose.props:
        if not prop.behind:
            _draw_prop(canvas, prop, pose.feet, crowding)
    if peon.wait or peon.held:
        _draw_wait(canvas, peon, pose.feet.shifted(size * (0.42 if left else -0.42), -size * 0.5))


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
        # With an hourglass, or it would pass for a square's number.
        tag = Box.around(at, 56, 34)
        canvas.panel("flat", tag.inset(-3), tint=RED)
        canvas.panel("flat", tag, tint=CREAM)
        canvas.picture("icons/hourglass", tag.column(2, 28).centre, 30)
        canvas.text(str(peon.wait), tag.column(-28, 24), SMALL)
