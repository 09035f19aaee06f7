"""The geese on the board: one may be acting out a scene while the rest stand, wait or sleep."""

from math import cos, dist, exp, radians, sin

from goose_arcade.engine import events as ev
from goose_arcade.engine.players import Player
from goose_arcade.engine.race import Race
from goose_arcade.engine.state import Peon, State
from goose_arcade.motion.choreography import stop_scene
from goose_arcade.motion.easing import wave
from goose_arcade.motion.journeys import JOURNEYS
from goose_arcade.motion.move import Move
from goose_arcade.motion.shot import Prop, Shot
from goose_arcade.motion.spiral import GOOSE_SIZE, Point, Spot, feet_on, heads_left, spots
from goose_arcade.motion.stays import STAYS, winnings
from goose_arcade.ui.board.squares import draw_numbers, draw_taken, draw_trail
from goose_arcade.ui.box import Box
from goose_arcade.ui.cards import goose_picture
from goose_arcade.ui.drawing.canvas import Canvas
from goose_arcade.ui.theme import CREAM, GOLD, GOOSE_TINTS, LARGE, RED, SMALL

SHUFFLE_RATE = 14  # how briskly geese make room for one another
STAR_ZOOM = 1.14  # of the goose whose turn it is
LEAST_LIFT = 20  # on the top row, where a full hop would leave the screen
FEET = 0.453  # below the middle of a goose's picture, in heights
HIGHEST_SIGN = 84  # keeps what hangs over a goose on the screen


class Flock:
    def __init__(self) -> None:
        self.shuffling = False
        self._feet: dict[int, Point] = {}
        self._time = 0.0

    def update(self, seconds: float, race: Race, state: State, *, calm: bool) -> None:
        self._time += 0 if calm else seconds
        share = 1 if calm else 1 - exp(-SHUFFLE_RATE * seconds)
        targets = {seat: spot.feet for seat, spot in _spots(race, state).items()}
        moved = {seat: self._feet.get(seat, feet).towards(feet, share) for seat, feet in targets.items()}
        self._feet = {
            seat: feet if dist(feet, moved[seat]) < 1 else moved[seat] for seat, feet in targets.items()
        }
        self.shuffling = self._feet != targets

    def draw(self, canvas: Canvas, race: Race, state: State, move: Move | None = None, *, calm: bool) -> None:
        places = _spots(race, state)
        star = move.beat.seat if move else state.turn
        for seat in places:
            if not (seat == star and move and move.beat.path):
                draw_taken(
                    canvas, race.rules, state.squares[seat] or 0, GOOSE_TINTS[race.players[seat].colour]
                )
        for seat in sorted(places, key=lambda seat: places[seat].feet.y):
            if seat != star:
                spot = places[seat]._replace(feet=self._feet.get(seat, places[seat].feet))
                _draw_goose(
                    canvas,
                    race.players[seat],
                    state.peons[seat],
                    _resting(race, state, seat, spot, move),
                    spot.size,
                )
        draw_numbers(canvas, race.rules, (state.squares[seat] or 0 for seat in places if seat != star))
        if star in places:
            self._draw_star(canvas, race, state, star, places[star], move, calm)

    def _draw_star(
        self, canvas: Canvas, race: Race, state: State, seat: int, home: Spot, move: Move | None, calm: bool
    ) -> None:
        player, peon = race.players[seat], state.peons[seat]
        travelling = bool(move and move.beat.path)
        spot = Spot(
            self._feet.get(seat, home.feet), round((GOOSE_SIZE if travelling else home.size) * STAR_ZOOM)
        )
        shot = _acted(race, state, seat, spot, move) if move else _resting(race, state, seat, spot, None)
        if calm:
            shot = _calmed(shot)
        elif not (move and move.beat.scene == "goose"):
            shot = shot._replace(lift=min(shot.lift, max(LEAST_LIFT, shot.feet.y - spot.size)))
        if move and move.beat.path:
            self._feet[seat] = shot.feet
            if isinstance(move.beat.event, ev.Moved) and move.beat.event.how in ("jump", "opening"):
                draw_trail(canvas, move.beat.path[0], move.beat.path[-1])
        canvas.picture("props/ring", shot.feet.shifted(0, -2), spot.size)
        _draw_goose(canvas, player, peon, shot, spot.size)
        if not travelling:
            draw_numbers(canvas, race.rules, [peon.square or 0])
        if move and move.beat.scene in ("hop", "rest"):
            at = _overhead(shot.feet, 160)
            canvas.picture("props/bubble", at, 76, tint=GOLD)
            canvas.text(str(move.beat.hops), Box.around(at, 56, 44), LARGE, heading=True)
        elif not move or move.beat.scene in ("roll", "read"):
            at = _overhead(shot.feet, spot.size + 26)
            turned = 180 if at.y > shot.feet.y else 0
            canvas.picture("props/pointer", at.shifted(0, 6 * wave(self._time, 0.8)), 64, angle=turned)


def _overhead(feet: Point, height: float) -> Point:
    """Over a goose or, on the top row, under it."""
    return feet.shifted(0, -height) if feet.y - height > HIGHEST_SIGN else feet.shifted(0, 66)


def _spots(race: Race, state: State) -> dict[int, Spot]:
    on_board = {seat: square for seat, square in enumerate(state.squares) if square is not None}
    by_colour = spots({race.players[seat].colour: square for seat, square in on_board.items()})
    return {seat: by_colour[race.players[seat].colour] for seat in on_board}


def _resting(race: Race, state: State, seat: int, spot: Spot, move: Move | None) -> Shot:
    peon, event = state.peons[seat], move and move.beat.event
    if peon.wait or peon.held:
        return STAYS[stop_scene(race.rules, peon.square or 0)](spot.feet, 1)
    if isinstance(event, ev.Halted) or state.draw:
        return Shot(spot.feet, "sad")
    pleased = seat in state.places or (isinstance(event, ev.Pushed | ev.Freed) and event.by == seat)
    return Shot(spot.feet, "cheer" if pleased else "stand")


def _acted(race: Race, state: State, seat: int, spot: Spot, move: Move) -> Shot:
    beat, colour = move.beat, race.players[seat].colour
    if beat.scene in JOURNEYS:
        path = [_spots(race, state)[seat].feet, *(feet_on(square, colour) for square in beat.path[1:])]
        if beat.scene == "hop" and move.beat.hops > 1:
            path[0] = feet_on(beat.path[0], colour)
        return JOURNEYS[beat.scene](path, move.progress)
    resting = _resting(race, state, seat, spot, None)
    if beat.scene not in STAYS:
        return resting
    shot = STAYS[beat.scene](spot.feet, move.progress)
    if beat.scene == "miss":
        return shot._replace(mood=resting.mood, props=resting.props + shot.props)
    if isinstance(beat.event, ev.Finished) and beat.event.place == 1 and state.pot:
        return shot._replace(props=shot.props + winnings(spot.feet, move.progress))
    return shot


def _calmed(shot: Shot) -> Shot:
    """The same story with nothing that bounces, spins or flaps."""
    props = (prop._replace(picture=prop.picture.replace("-down", "-up")) for prop in shot.props)
    kept = tuple(
        p if "bridge" in p.picture else p._replace(angle=0, zoom=1)
        for p in props
        if "sparkle" not in p.picture
    )
    riding = any("carrier" in prop.picture for prop in kept)
    return shot._replace(lift=shot.lift if riding else 0, squash=1, angle=0, props=kept)


def _draw_goose(canvas: Canvas, player: Player, peon: Peon, shot: Shot, size: int) -> None:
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
        _draw_wait(canvas, peon, shot.feet.shifted(size * (0.42 if left else -0.42), -size * 0.36))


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
        canvas.picture("props/bubble", at, 42, tint=RED)
        canvas.text(str(peon.wait), Box.around(at, 30, 26), SMALL, CREAM)
