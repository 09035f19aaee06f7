"""One goose on the board, with its shadow, its props, its crown and the turns that it must wait."""

from collections.abc import Iterable
from math import cos, radians, sin

from goose_arcade.animation.pose import Pose, Prop
from goose_arcade.animation.spiral import FEET, GOOSE_SIZE, Point
from goose_arcade.engine.players import Player
from goose_arcade.engine.state import Peon
from goose_arcade.render.canvas import Canvas
from goose_arcade.ui.players.cards import goose_picture

SHARP_AT = 128  # at least, so that a huddle's small geese share the textures of lone ones
CROWN = 50
CROWN_AT = 0.2, -0.56  # from the middle of a goose that faces right, in its sizes
CROWN_FALLS = 90
MOST_HOURGLASSES = 3


def draw_goose(canvas: Canvas, player: Player, peon: Peon, pose: Pose, size: int, crown: float = 0) -> None:
    """The crown comes down on its head as `crown` goes from 0 to 1."""
    # One picture serves every size, and a scene's props grow and shrink with its goose.
    scale = size / GOOSE_SIZE
    canvas.picture(
        "props/shadow", pose.feet, GOOSE_SIZE * 0.8, zoom=scale * min(1, pose.zoom) / (1 + pose.lift / 120)
    )
    for prop in pose.props:
        if prop.behind:
            _draw_prop(canvas, prop, pose.feet, scale)
    facing = -1 if pose.left else 1
    reach, lean = size * FEET * pose.zoom * pose.squash, radians(pose.angle if abs(pose.angle) < 15 else 0)
    middle = pose.feet.shifted(reach * sin(lean), -reach * cos(lean) - pose.lift * scale)
    stretch, zoom = (facing / pose.squash, pose.squash), scale * pose.zoom
    canvas.picture(
        goose_picture(player, pose.mood),
        middle,
        sharp_at := max(SHARP_AT, size * pose.zoom),
        zoom=zoom * GOOSE_SIZE / sharp_at,
        stretch=stretch,
        angle=pose.angle,
    )
    if crown:
        across, down = (at * by * GOOSE_SIZE * zoom for at, by in zip(CROWN_AT, stretch, strict=True))
        turn = radians(pose.angle)
        head = middle.shifted(across * cos(turn) - down * sin(turn), across * sin(turn) + down * cos(turn))
        at = head.shifted(0, -CROWN_FALLS * (1 - crown))
        canvas.picture("props/crown", at, CROWN, zoom=zoom * (2 - crown), angle=pose.angle, alpha=3 * crown)
    for prop in pose.props:
        if not prop.behind:
            _draw_prop(canvas, prop, pose.feet, scale)
    _draw_wait(canvas, peon, pose.feet.shifted(-facing * size * 0.3, -size * 0.72), facing)


def draw_scenery(canvas: Canvas, props: Iterable[Prop]) -> None:
    for prop in props:
        _draw_prop(canvas, prop, prop.at, 1)


def _draw_prop(canvas: Canvas, prop: Prop, feet: Point, scale: float) -> None:
    canvas.picture(
        prop.picture,
        prop.at if prop.on_ground else feet.towards(prop.at, scale),
        prop.width,
        zoom=prop.zoom * (1 if prop.on_ground else scale),
        stretch=(-1 if prop.mirrored else 1, 1),
        angle=prop.tilt + prop.angle,
        alpha=prop.alpha,
    )


def _draw_wait(canvas: Canvas, peon: Peon, at: Point, facing: int) -> None:
    """An hourglass for each turn: on the board, a number would pass for a square's."""
    if peon.held:
        canvas.picture("icons/lock", at, 40)
    for turn in range(0 if peon.held else min(peon.wait, MOST_HOURGLASSES)):
        canvas.picture("icons/hourglass", at.shifted(facing * (12 - 18 * turn), 0), 32)
