"""Which pose each goose has: at rest, looking on, or in the scene of the moment."""

from goose_arcade.animation import party_scenes
from goose_arcade.animation.choreography import stop_scene, wins
from goose_arcade.animation.easing import arc, overshoot, part, wave
from goose_arcade.animation.move import Move
from goose_arcade.animation.pose import Pose, Prop
from goose_arcade.animation.spiral import Point, Spot, track_of
from goose_arcade.animation.standing_scenes import (
    STANDING_SCENES,
    arrive,
    landmark,
    needed_face,
    react,
    winnings,
)
from goose_arcade.animation.travel_scenes import TRAVEL_SCENES
from goose_arcade.engine import events as ev
from goose_arcade.engine.rules import PRIZE_PICTURES, START, Rules
from goose_arcade.engine.state import State


def places_of(rules: Rules, state: State) -> dict[int, Spot]:
    """Geese that share a square or the farmyard queue in the order in which they will throw."""
    on_board = [(seat, square) for seat, square in enumerate(state.squares) if square is not None]
    return track_of(rules).spots(dict(sorted(on_board, key=lambda goose: goose[0] < (state.turn or 0))))


def resting(rules: Rules, state: State, seat: int, feet: Point) -> Pose:
    peon = state.peons[seat]
    if peon.wait or peon.held:
        return STANDING_SCENES[stop_scene(rules, peon.square or 0)](feet, 1)
    if peon.chilled and seat not in state.places:
        return Pose(feet, "sad", props=party_scenes.frost(feet))
    return Pose(feet, "sad" if state.draw else "cheer" if seat in state.places else "stand")


def looking_on(at_rest: Pose, seat: int, move: Move, actor: Point) -> Pose:
    """The others turn to watch, cheer at good luck and gasp at bad. Whoever caused it honks."""
    beat = move.beat
    if beat.scene == "halt":
        return at_rest._replace(mood="sad")
    if at_rest.props or not beat.fortune:
        return at_rest
    watching = at_rest._replace(left=actor.x < at_rest.feet.x)
    if isinstance(beat.event, ev.Pushed | ev.Freed) and beat.event.by == seat and beat.scene != "crown":
        if beat.scene == "leap":
            return watching._replace(mood="gasp", squash=1 - 0.35 * arc(move.progress))
        return watching._replace(mood="honk", squash=1 + 0.1 * arc(move.progress))
    if beat.fortune == "bad":
        return watching._replace(mood="gasp")
    jumps = max(1, round(2 * beat.seconds))
    return watching._replace(mood="cheer", lift=12 * arc(move.progress * jumps % 1))


def honking(at_rest: Pose, progress: float) -> Pose:
    note = Prop("props/note", at_rest.feet.shifted(0, -118), 50, overshoot(part(progress, 0, 0.4)), tilt=-90)
    lift = 0 if at_rest.props else 14 * arc(progress)
    return at_rest._replace(mood="honk", lift=lift, angle=7 * wave(progress, 2), props=(*at_rest.props, note))


def acted(rules: Rules, state: State, seat: int, feet: Point, move: Move) -> Pose:
    beat = move.beat
    if beat.path:
        hopping_on = beat.scene == "hop" and beat.hops > 1
        start = track_of(rules).feet_on(beat.path[0]) if hopping_on else places_of(rules, state)[seat].feet
        return _travelling(rules, [start, *map(track_of(rules).feet_on, beat.path[1:])], move)
    pose = _standing(rules, state, seat, feet, move)
    square = state.squares[seat] or START
    if square in rules.geese and (picture := rules.square(square).picture) and beat.scene != "crown":
        return pose._replace(props=(*pose.props, landmark(picture, feet)))
    return pose


def scenery(rules: Rules, move: Move) -> list[Prop]:
    """Of a trick, or nothing for any other move."""
    if not isinstance(trick := move.beat.event, ev.Tricked) or move.beat.seat is not None:
        return []
    squares = (move.beat.peons[seat].square or START for seat in (trick.seat, (*trick.hit, trick.seat)[0]))
    own, other = map(track_of(rules).feet_on, squares)
    return party_scenes.scenery(trick.trick, own, other, move.progress)


def _travelling(rules: Rules, path: list[Point], move: Move) -> Pose:
    beat = move.beat
    match beat.scene:
        case "ride":
            return party_scenes.ride(rules.picture(beat.path[0]), path, move.progress)
        case "whirl":
            ends = [track_of(rules).feet_on(square) for square in beat.path]
            return party_scenes.whirl(ends, move.progress, ahead=beat.fortune == "good")
        case "washed":
            return party_scenes.washed(path, move.progress)
    return TRAVEL_SCENES[beat.scene](path, move.progress)


def _standing(rules: Rules, state: State, seat: int, feet: Point, move: Move) -> Pose:
    beat = move.beat
    if beat.scene in ("arrive", "react"):
        return (arrive if beat.scene == "arrive" else react)(feet, move.progress, beat.fortune)
    if beat.scene == "earn" and isinstance(beat.event, ev.Earned):
        return party_scenes.earn(PRIZE_PICTURES[beat.event.trick], feet, move.progress)
    if beat.scene in ("egg", "shiver"):
        return (party_scenes.egg if beat.scene == "egg" else party_scenes.shiver)(feet, move.progress)
    at_rest = resting(rules, state, seat, feet)
    if beat.scene not in STANDING_SCENES:
        return at_rest
    pose = STANDING_SCENES[beat.scene](feet, move.progress)
    if isinstance(beat.event, ev.Escaped | ev.Stayed) and beat.scene != "crown":
        out = isinstance(beat.event, ev.Escaped)
        left = part(1 - move.progress, 0.4, 0.75) if out else 1
        prison = tuple(prop._replace(alpha=prop.alpha * left) for prop in at_rest.props)
        return pose._replace(
            props=prison + pose.props + needed_face(feet, move.progress, beat.event.face, thrown=out)
        )
    if beat.scene in ("miss", "crown", "forfeit") and at_rest.props:
        return pose._replace(mood=at_rest.mood, props=at_rest.props + pose.props)
    if beat.scene == "finish" and wins(beat.event) and state.pot:
        return pose._replace(props=pose.props + winnings(feet, move.progress))
    return pose


def without_bouncing(pose: Pose) -> Pose:
    """The same story with nothing that bounces, spins or flaps."""
    props = tuple(
        prop._replace(picture=prop.still or prop.picture, angle=0, zoom=min(1, prop.zoom))
        for prop in pose.props
        if not prop.frill
    )
    return pose._replace(lift=pose.lift if pose.carried else 0, squash=1, angle=0, props=props)
