"""The geese on the board: some act out scenes while the rest stand, wait, sleep or look on."""

from collections.abc import Mapping, Set
from math import dist, exp
from typing import NamedTuple

from goose_arcade.animation.acting import (
    acted,
    honking,
    looking_on,
    places_of,
    resting,
    scenery,
    without_bouncing,
)
from goose_arcade.animation.choreography import IN_A_TRICK
from goose_arcade.animation.easing import overshoot, part
from goose_arcade.animation.move import Move
from goose_arcade.animation.pose import Pose
from goose_arcade.animation.spiral import GOOSE_SIZE, Point, Spot, track_of
from goose_arcade.engine.players import Player
from goose_arcade.engine.race import Race
from goose_arcade.engine.state import State
from goose_arcade.render.box import Box
from goose_arcade.render.canvas import Canvas
from goose_arcade.render.theme import GOLD, GOOSE_TINTS, INK, LARGE, SAFE
from goose_arcade.render.tiles import PAINTING
from goose_arcade.ui.board.goose import draw_goose, draw_scenery
from goose_arcade.ui.board.numbers import draw_numbers_over
from goose_arcade.ui.board.squares import draw_footprints, draw_taken
from goose_arcade.ui.players.cards import pale

SHUFFLE_RATE = 14  # how briskly geese make room for one another
ACTOR_ZOOM, SCENE_ZOOM = 1.3, 1.7  # of a goose that moves, and of one that something is happening to
SHOWING_OFF = 2.0  # of one whose player has pressed their button
GROWTH_RATE = 12
SPOTLIGHT = 250  # behind the goose whose turn it is
BURST = 190
SHADE = 210  # behind each goose of a round, to lift it off the busy board
DUSK = 0.35  # over the board, under a trick
LEAST_LIFT = 20  # on the top row, where a full hop would leave the wide view


class Moment(NamedTuple):
    """What the board shows."""

    state: State
    leader: int | None  # who wears the crown
    acting: Mapping[int, Move]  # by seat
    watched: Move | None = None  # the move that the other geese react to
    up: int | None = None  # the seat that is about to move
    honks: Mapping[int, float] = {}  # by seat, how far each has come


class Flock:
    def __init__(self) -> None:
        self.shuffling = False
        self._feet: dict[int, Point] = {}
        self._zooms: dict[int, float] = {}

    def feet(self, seat: int) -> Point | None:
        """Where this goose is, if it is on the board."""
        return self._feet.get(seat)

    def update(self, seconds: float, race: Race, moment: Moment, *, reduced_motion: bool) -> None:
        """Those who travel follow their scene, and the others shuffle towards their places."""
        share = 1 if reduced_motion else 1 - exp(-SHUFFLE_RATE * seconds)
        before, self._feet, self.shuffling = self._feet, {}, False
        for seat, spot in places_of(race.rules, moment.state).items():
            feet = before.get(seat, spot.feet).towards(spot.feet, share)
            if (move := moment.acting.get(seat)) and move.beat.path:
                feet = acted(race.rules, moment.state, seat, feet, move).feet
            self._feet[seat] = spot.feet if dist(feet, spot.feet) < 1 else feet
            wanted = _zoom(moment, seat, spot, track_of(race.rules).scale, reduced_motion=reduced_motion)
            zoom = wanted + (self._zooms.get(seat, wanted) - wanted) * (
                0 if reduced_motion else exp(-GROWTH_RATE * seconds)
            )
            self._zooms[seat] = wanted if abs(zoom - wanted) < 0.01 else zoom
            self.shuffling |= (self._feet[seat], self._zooms[seat]) != (spot.feet, wanted)

    def draw(self, canvas: Canvas, race: Race, moment: Moment, *, wide: bool) -> None:
        state = moment.state
        spots = {seat: self._spot(seat, place) for seat, place in places_of(race.rules, state).items()}
        travelling = {seat for seat, move in moment.acting.items() if move.beat.path}
        standing = {seat: state.squares[seat] or 0 for seat in spots if seat not in travelling}
        for seat, square in standing.items():
            draw_taken(canvas, race.rules, square, GOOSE_TINTS[race.players[seat].colour])
        for seat, move in moment.acting.items():
            hopped = [beat.path[0] for beat in move.so_far if beat.scene == "hop"]
            if move is moment.watched and move.beat.scene in ("hop", "bounce", "arrive"):
                draw_footprints(canvas, race.rules, hopped, GOOSE_TINTS[race.players[seat].colour])
        for seat in standing if wide and race.together else ():
            canvas.picture("props/glow", spots[seat].middle, SHADE, tint=INK, alpha=0.8)
        if moment.up in spots:
            canvas.picture("props/glow", spots[moment.up].middle, SPOTLIGHT)
            canvas.picture("props/rays", spots[moment.up].middle, SPOTLIGHT, tint=GOLD)

        def back_to_front(seats: Set[int]) -> list[int]:
            return sorted(seats, key=lambda s: (s in moment.honks, s == moment.up, spots[s].feet.y))

        props = scenery(race.rules, moment.watched) if moment.watched else []
        in_front = spots.keys() & {*moment.acting, *moment.honks}
        for seat in back_to_front(spots.keys() - in_front):
            self._draw_one(canvas, race, moment, seat, spots[seat], wide=wide)
        draw_numbers_over(canvas, race.rules, {square: spots[seat] for seat, square in standing.items()})
        if moment.watched and moment.watched.beat.scene in ("snowball", "trade"):
            canvas.fill(PAINTING.inset(-PAINTING.width), INK, DUSK)
        draw_scenery(canvas, [prop for prop in props if prop.behind])
        for seat in back_to_front(in_front):
            self._draw_one(canvas, race, moment, seat, spots[seat], wide=wide)
        draw_scenery(canvas, [prop for prop in props if not prop.behind])
        for seat in () if moment.watched else spots.keys() & moment.honks.keys():
            _draw_tag(canvas, race.players[seat], spots[seat].feet)

    def _draw_one(
        self, canvas: Canvas, race: Race, moment: Moment, seat: int, spot: Spot, *, wide: bool
    ) -> None:
        pose = self._pose(race, moment, seat, spot.feet)
        track = track_of(race.rules)
        move = moment.acting.get(seat)
        if pose.left is None:
            pose = pose._replace(left=track.heads_left(moment.state.squares[seat] or 0))
        if wide and not pose.carried:
            pose = pose._replace(lift=min(pose.lift, max(LEAST_LIFT, pose.feet.y - spot.size)))
        if seat == moment.up:
            canvas.picture("props/ring", pose.feet.shifted(0, -2), GOOSE_SIZE * ACTOR_ZOOM, zoom=track.scale)
        elif seat in moment.honks and not moment.watched:
            canvas.picture("props/rays", spot.middle, SPOTLIGHT, zoom=1.6, tint=GOLD)
        elif move and not moment.watched:
            canvas.picture("props/glow", spot.middle, SPOTLIGHT, zoom=0.8)
        if canvas.reduced_motion:
            pose = without_bouncing(pose)
        elif move and move is moment.watched and move.beat.fortune:
            # Light behind a scene, so that it stands out from the busy board.
            middle = Spot(pose.feet.shifted(0, -pose.lift), spot.size).middle
            canvas.picture(f"props/burst-{move.beat.fortune}", middle, BURST, zoom=spot.size / GOOSE_SIZE)
        crown = 0 if race.rules.everyone_finishes else _crown(canvas, moment, seat)
        draw_goose(canvas, race.players[seat], moment.state.peons[seat], pose, spot.size, crown)

    def _spot(self, seat: int, place: Spot) -> Spot:
        size = round(GOOSE_SIZE * self._zooms[seat]) if seat in self._zooms else place.size
        return Spot(self._feet.get(seat, place.feet), size)

    def _pose(self, race: Race, moment: Moment, seat: int, feet: Point) -> Pose:
        if move := moment.acting.get(seat):
            return acted(race.rules, moment.state, seat, feet, move)
        pose = resting(race.rules, moment.state, seat, feet)
        if seat in moment.honks:
            return honking(pose, min(1, moment.honks[seat]))
        if watched := moment.watched:
            actor = feet if watched.beat.seat is None else self._feet.get(watched.beat.seat, feet)
            return looking_on(pose, seat, watched, actor)
        return pose


def _draw_tag(canvas: Canvas, player: Player, feet: Point) -> None:
    words = canvas.blank()
    box = Box.around(feet.shifted(0, 30), 340, 48).kept_in(SAFE)
    covered = words.text(player.name, box, LARGE - 4, heading=True)
    canvas.panel("field", Box.around(covered.centre, covered.width + 36, 54), tint=pale(player, 0.55))
    canvas.paste(words)


def _zoom(moment: Moment, seat: int, place: Spot, scale: float, *, reduced_motion: bool) -> float:
    if seat in moment.honks and not moment.watched:
        return SHOWING_OFF
    if (move := moment.acting.get(seat)) is None:
        return ACTOR_ZOOM * scale if seat == moment.up else place.size / GOOSE_SIZE
    in_a_scene = (move is moment.watched and move.beat.fortune) or move.beat.scene in IN_A_TRICK
    return max(ACTOR_ZOOM * scale, SCENE_ZOOM if in_a_scene and not reduced_motion else 0)


def _crown(canvas: Canvas, moment: Moment, seat: int) -> float:
    if (move := moment.acting.get(seat)) and move.beat.scene == "crown":
        return canvas.moving(overshoot(part(move.progress, 0, 0.7)))
    return float(seat == moment.leader and not moment.state.places)
