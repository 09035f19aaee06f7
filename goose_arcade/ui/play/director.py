"""Decides where the camera looks. With reduced motion it stays wide, and scenes show in an inset."""

from goose_arcade.animation.choreography import SLOWNESS
from goose_arcade.animation.move import Move
from goose_arcade.animation.spiral import Point, track_of
from goose_arcade.engine.rules import START, Rules
from goose_arcade.engine.turns import Turn
from goose_arcade.render.lens import WIDE, Lens
from goose_arcade.storage.settings import SettingsFile
from goose_arcade.ui.board.animated_board import AnimatedBoard
from goose_arcade.ui.board.camera import CLOSE, Camera, framing
from goose_arcade.ui.play_layout import BOARD_ROOM, CLOSE_ROOM, INSET

CLOSEST = 2.2  # on a scene that is played on one square
ON_A_JOURNEY = 1.75
LOOKS_AHEAD = 3  # squares
CHEST = 0, -60  # from a goose's feet


class Director:
    def __init__(self, rules: Rules, settings: SettingsFile) -> None:
        self.inset: Lens | None = None
        self._rules, self._settings = rules, settings
        self._camera, self._inset_camera = Camera(), Camera()

    @property
    def lens(self) -> Lens:
        return self._camera.lens

    @property
    def moving(self) -> bool:
        return self._camera.moving

    def open_wide(self, seconds: float, lens: Lens = WIDE) -> None:
        self._aim(lens, seconds, still=lens)

    def cut_to(self, lens: Lens) -> None:
        self.inset = None
        self._camera.jump(lens)

    def watch_turn(self, turn: Turn, feet: Point, seconds: float) -> None:
        """Close in on what there is to aim at. With nothing to aim at, show how the race stands."""
        targets = [track_of(self._rules).centres[square] for square in turn.in_reach()]
        self._aim(framing([feet.shifted(*CHEST), *targets], BOARD_ROOM) if targets else WIDE, seconds)

    def watch_board(self, board: AnimatedBoard, seconds: float, whole: Lens = WIDE) -> None:
        """Follow the move that all are watching, or else show the whole board."""
        if (move := board.move) and move.beat.seat is not None:
            self.watch_move(move, board.feet(move.beat.seat), seconds)
        else:
            self.open_wide(seconds, WIDE if move else whole)

    def watch_move(self, move: Move, feet: Point | None, seconds: float) -> None:
        beat = move.beat
        if feet is None or beat.seat is None or beat.scene == "miss":
            self._aim(WIDE, seconds)
            return
        goose = feet.shifted(*CHEST)
        if beat.scene == "read":
            # The reels are still in view, so what they pointed at stays there too.
            target = self.lens
        elif beat.scene in ("roll", "hop"):
            here, way = beat.peons[beat.seat].square or START, -1 if beat.path[1:] < beat.path[:1] else 1
            ahead = track_of(self._rules).centres[
                min(self._rules.finish, max(START + 1, here + way * LOOKS_AHEAD))
            ]
            target = framing([goose.towards(ahead, 0.3)], CLOSE_ROOM)
        elif beat.path:
            target = framing([goose], CLOSE_ROOM, ON_A_JOURNEY if len(set(beat.path)) > 2 else CLOSE)
        else:
            target = framing([goose], CLOSE_ROOM, CLOSEST if beat.fortune else CLOSE)
        self._aim(target, seconds)
        if self._settings.now.reduced_motion and beat.scene not in ("roll", "read"):
            self._inset_camera.cut(Lens(goose, CLOSE), INSET.height)
            self.inset = self._inset_camera.lens

    def _aim(self, target: Lens, seconds: float, still: Lens = WIDE) -> None:
        self.inset = None
        if self._settings.now.reduced_motion:
            self._camera.jump(still)
        else:
            self._camera.glide(target, seconds / max(0.6, SLOWNESS[self._settings.now.pace]))
