"""One moment of a scene: how the goose looks, and the things around it."""

from typing import Literal, NamedTuple

from goose_arcade.animation.spiral import Point

Mood = Literal["stand", "hop", "cheer", "gasp", "honk", "sad", "sleep"]


class Prop(NamedTuple):
    """A picture that belongs to a scene."""

    picture: str
    at: Point
    width: int
    zoom: float = 1
    angle: float = 0
    alpha: float = 1
    mirrored: bool = False
    behind: bool = False
    on_ground: bool = False  # it keeps its place and size on the board, whatever the goose's size
    # With reduced motion:
    frill: bool = False  # it is left out
    still: str = ""  # this picture stands in for one that flaps
    tilt: float = 0  # it keeps this angle, where `angle` is dropped


class Pose(NamedTuple):
    feet: Point  # on the ground, where the shadow falls
    mood: Mood = "stand"
    lift: float = 0
    squash: float = 1  # below 1 is flat and wide
    angle: float = 0
    zoom: float = 1
    left: bool | None = None  # None faces along the path
    carried: bool = False  # the lift is a ride, and no bounce
    props: tuple[Prop, ...] = ()
