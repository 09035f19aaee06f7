"""What the board of a game shows, for the game and the screens that lead to it to have loaded ahead."""

from collections.abc import Sequence
from dataclasses import replace

from goose_arcade.animation.acting import acted
from goose_arcade.animation.move import Move
from goose_arcade.animation.pose import Mood
from goose_arcade.animation.spiral import GOOSE_SIZE
from goose_arcade.animation.timeline import Timeline
from goose_arcade.engine.players import Player
from goose_arcade.engine.race import Race
from goose_arcade.engine.rules import FINISH, START, Rules
from goose_arcade.render.canvas import Canvas
from goose_arcade.render.theme import STAGE, WHITE
from goose_arcade.ui.board.flock import ACTOR_ZOOM, BURST, SPOTLIGHT
from goose_arcade.ui.board.goose import draw_goose
from goose_arcade.ui.board.hints import HALO
from goose_arcade.ui.board.numbers import draw_number, draw_small_number
from goose_arcade.ui.board.squares import draw_footprints, draw_taken
from goose_arcade.ui.players.cards import goose_picture

FLOCK_MOODS: tuple[Mood, ...] = "stand", "cheer", "gasp"  # those that many geese take at once
MOVES_AHEAD = 4
MOMENTS = 0.1, 0.3, 0.6, 0.9  # of a scene, which between them show all its props


def sketch_the_flock(canvas: Canvas, rules: Rules, players: Sequence[Player]) -> None:
    """What any move may show. The atlas has no room for every scene as well."""
    for mood in FLOCK_MOODS:
        canvas.sketch(_geese, tuple(goose_picture(player, mood) for player in players))
    canvas.sketch(_marks, rules)


def sketch_the_moves(canvas: Canvas, race: Race, timeline: Timeline) -> None:
    """The scenes that are under way or about to be."""
    coming = [move for move in timeline.moves if not move.done]
    for move in coming[: len(timeline.under_way) + MOVES_AHEAD]:
        canvas.sketch(_scenes, race, move)


def _geese(canvas: Canvas, pictures: Sequence[str]) -> None:
    world = _over_the_squares(canvas)
    for picture in pictures:
        world.picture(picture, STAGE.centre, GOOSE_SIZE)


def _marks(canvas: Canvas, rules: Rules) -> None:
    world = _over_the_squares(canvas)
    marks = {"glow": SPOTLIGHT, "rays": SPOTLIGHT, "halo": HALO, "ring": GOOSE_SIZE * ACTOR_ZOOM}
    marks |= {"burst-good": BURST, "burst-bad": BURST}
    for name, width in marks.items():
        world.picture(f"props/{name}", STAGE.centre, width)
    draw_footprints(world, [START], WHITE)
    for number in range(START + 1, FINISH):
        draw_taken(world, rules, number, WHITE)
        draw_number(world, rules, number)
        draw_small_number(world, rules, number)


def _scenes(canvas: Canvas, race: Race, move: Move) -> None:
    world = _over_the_squares(canvas)
    for beat in move.beats:
        if beat.seat is not None and (beat.scene != "hop" or beat.hops == 1):
            state, alone = replace(move.step.before, peons=beat.peons), Move(move.step, [beat])
            for moment in MOMENTS:
                alone.go_to(beat.seconds * moment)
                pose = acted(race.rules, state, beat.seat, STAGE.centre, alone)
                draw_goose(world, race.players[beat.seat], beat.peons[beat.seat], pose, GOOSE_SIZE, crown=1)


def _over_the_squares(canvas: Canvas) -> Canvas:
    world = canvas.world()
    world.end_scenery()
    return world
