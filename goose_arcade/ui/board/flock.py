"""The geese on the board: one may be acting out a scene while the rest stand, wait or sleep."""

from math import dist, exp

from goose_arcade.animation.acting import acted, calmed, places_of, resting
from goose_arcade.animation.easing import wave
from goose_arcade.animation.move import Move
from goose_arcade.animation.signs import ARROW_SIZE, arrow_at, count_at
from goose_arcade.animation.spiral import GOOSE_SIZE, Point, Spot
from goose_arcade.engine import events as ev
from goose_arcade.engine.race import Race
from goose_arcade.engine.state import State
from goose_arcade.render.box import Box
from goose_arcade.render.canvas import Canvas
from goose_arcade.render.theme import GOLD, GOOSE_TINTS, LARGE
from goose_arcade.ui.board.goose import draw_goose
from goose_arcade.ui.board.squares import draw_numbers, draw_taken, draw_trail

SHUFFLE_RATE = 14  # how briskly geese make room for one another
STAR_ZOOM = 1.14  # of the goose whose turn it is
HALO = 230  # behind it, until it moves
LEAST_LIFT = 20  # on the top row, where a full hop would leave the screen


class Flock:
    def __init__(self) -> None:
        self.shuffling = False
        self._feet: dict[int, Point] = {}
        self._time = 0.0

    def update(self, seconds: float, state: State, *, calm: bool) -> None:
        self._time += 0 if calm else seconds
        share = 1 if calm else 1 - exp(-SHUFFLE_RATE * seconds)
        targets = {seat: spot.feet for seat, spot in places_of(state).items()}
        moved = {seat: self._feet.get(seat, feet).towards(feet, share) for seat, feet in targets.items()}
        self._feet = {
            seat: feet if dist(feet, moved[seat]) < 1 else moved[seat] for seat, feet in targets.items()
        }
        self.shuffling = self._feet != targets

    def draw(self, canvas: Canvas, race: Race, state: State, move: Move | None = None, *, calm: bool) -> None:
        places = places_of(state)
        star = move.beat.seat if move else state.turn
        for seat in places:
            if not (seat == star and move and move.beat.path):
                draw_taken(
                    canvas, race.rules, state.squares[seat] or 0, GOOSE_TINTS[race.players[seat].colour]
                )
        if star in places and _is_throwing(move):
            canvas.picture("props/glow", places[star].middle, HALO)
            canvas.picture("props/rays", places[star].middle, HALO, tint=GOLD)
        for seat in sorted(places, key=lambda seat: places[seat].feet.y):
            if seat != star:
                spot = places[seat]._replace(feet=self._feet.get(seat, places[seat].feet))
                draw_goose(
                    canvas,
                    race.players[seat],
                    state.peons[seat],
                    resting(race, state, seat, spot, move),
                    spot.size,
                )
        draw_numbers(canvas, race.rules, (state.squares[seat] or 0 for seat in places if seat != star))
        if star in places:
            self._draw_star(canvas, race, state, star, places[star], move, calm)

    def _draw_star(
        self, canvas: Canvas, race: Race, state: State, seat: int, place: Spot, move: Move | None, calm: bool
    ) -> None:
        player, peon = race.players[seat], state.peons[seat]
        travelling = bool(move and move.beat.path)
        spot = Spot(
            self._feet.get(seat, place.feet), round((GOOSE_SIZE if travelling else place.size) * STAR_ZOOM)
        )
        pose = acted(race, state, seat, spot, move) if move else resting(race, state, seat, spot, None)
        if calm:
            pose = calmed(pose)
        elif not (move and move.beat.scene == "goose"):
            pose = pose._replace(lift=min(pose.lift, max(LEAST_LIFT, pose.feet.y - spot.size)))
        if move and move.beat.path:
            self._feet[seat] = pose.feet
            if isinstance(move.beat.event, ev.Moved) and move.beat.event.how in ("jump", "opening"):
                draw_trail(canvas, move.beat.path[0], move.beat.path[-1])
        canvas.picture("props/ring", pose.feet.shifted(0, -2), spot.size)
        draw_goose(canvas, player, peon, pose, spot.size)
        if not travelling:
            draw_numbers(canvas, race.rules, [peon.square or 0])
        if move and move.beat.scene in ("hop", "rest"):
            at = count_at(pose.feet)
            canvas.picture("props/bubble", at, 76, tint=GOLD)
            canvas.text(str(move.beat.hops), Box.around(at, 56, 44), LARGE, heading=True)
        elif _is_throwing(move):
            others = [place for other, place in places_of(state).items() if other != seat]
            at, angle = arrow_at(place._replace(size=spot.size), others)
            nudged = at.towards(place.middle, 0.06 * wave(self._time, 0.8))
            canvas.picture("props/pointer", nudged, ARROW_SIZE, angle=angle)


def _is_throwing(move: Move | None) -> bool:
    return move is None or move.beat.scene in ("roll", "read")
