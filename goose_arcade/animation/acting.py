"""Which pose each goose has: at rest, or in the scene of the moment."""

from goose_arcade.animation.choreography import stop_scene
from goose_arcade.animation.move import Move
from goose_arcade.animation.pose import Pose
from goose_arcade.animation.spiral import Spot, feet_on, spots
from goose_arcade.animation.standing_scenes import STANDING_SCENES, winnings
from goose_arcade.animation.travel_scenes import TRAVEL_SCENES
from goose_arcade.engine import events as ev
from goose_arcade.engine.race import Race
from goose_arcade.engine.state import State


def places_of(state: State) -> dict[int, Spot]:
    """Geese that share a square or the farmyard queue in the order in which they will throw."""
    on_board = [(seat, square) for seat, square in enumerate(state.squares) if square is not None]
    return spots(dict(sorted(on_board, key=lambda goose: goose[0] < (state.turn or 0))))


def resting(race: Race, state: State, seat: int, spot: Spot, move: Move | None) -> Pose:
    peon, event = state.peons[seat], move and move.beat.event
    if peon.wait or peon.held:
        return STANDING_SCENES[stop_scene(race.rules, peon.square or 0)](spot.feet, 1)
    if isinstance(event, ev.Halted) or state.draw:
        return Pose(spot.feet, "sad")
    pleased = seat in state.places or (isinstance(event, ev.Pushed | ev.Freed) and event.by == seat)
    return Pose(spot.feet, "cheer" if pleased else "stand")


def acted(race: Race, state: State, seat: int, spot: Spot, move: Move) -> Pose:
    beat = move.beat
    if beat.scene in TRAVEL_SCENES:
        path = [places_of(state)[seat].feet, *map(feet_on, beat.path[1:])]
        if beat.scene == "hop" and move.beat.hops > 1:
            path[0] = feet_on(beat.path[0])
        return TRAVEL_SCENES[beat.scene](path, move.progress)
    at_rest = resting(race, state, seat, spot, None)
    if beat.scene not in STANDING_SCENES:
        return at_rest
    pose = STANDING_SCENES[beat.scene](spot.feet, move.progress)
    if beat.scene == "miss":
        return pose._replace(mood=at_rest.mood, props=at_rest.props + pose.props)
    if isinstance(beat.event, ev.Finished) and beat.event.place == 1 and state.pot:
        return pose._replace(props=pose.props + winnings(spot.feet, move.progress))
    return pose


def calmed(pose: Pose) -> Pose:
    """The same story with nothing that bounces, spins or flaps."""
    props = (prop._replace(picture=prop.picture.replace("-down", "-up")) for prop in pose.props)
    kept = tuple(
        p if "bridge" in p.picture else p._replace(angle=0, zoom=1)
        for p in props
        if "sparkle" not in p.picture
    )
    riding = any("carrier" in prop.picture for prop in kept)
    return pose._replace(lift=pose.lift if riding else 0, squash=1, angle=0, props=kept)
