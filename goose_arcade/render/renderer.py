"""Draws a canvas into a frame that it keeps, and only the parts that differ from the last one.

Without a graphics card, covering the window with sprites takes most of a frame's time. While the camera
stands, a hopping goose costs a goose-sized patch, and a frame in which nothing moved costs nothing.
"""

from collections.abc import Iterator
from math import ceil
from time import perf_counter

import arcade
from PIL import Image

from goose_arcade.engine.rules import Board
from goose_arcade.quirks.plain_sprites import PlainSprites, Skyline
from goose_arcade.render import frames, pictures, tiles
from goose_arcade.render.canvas import CLOSE_UP, Canvas
from goose_arcade.render.damage import changes, clipped, joined
from goose_arcade.render.framing import Framing
from goose_arcade.render.sprites import Sprites, premultiplied
from goose_arcade.render.stamps import Area, Fit

ATLAS_SIDE, SMALLEST_SIDE = 4096, 1024  # The first is for 1080p.
LOADS_FOR = 0.012  # seconds of a frame
# The pictures of any race, and how wide they show: in a close-up, and on the whole board.
LOADED_AHEAD = (
    ("geese/*", 230), ("tiles/*", 230), ("pictures/*", 180), ("dice/*", 250), ("props/burst-*", 600),
    ("geese/*-cheer", 380), ("geese/*", 124), ("tiles/*", 112), ("pictures/*", 84), ("dice/*", 110),
    ("rides/*", 300), ("props/wave", 520), ("props/whale", 420), ("props/carousel-*", 560),
    ("props/egg*", 400), ("props/rays", 420), ("props/podium", 800),
)  # fmt: skip


class Renderer:
    def __init__(self, ctx: arcade.ArcadeContext, fit: Fit) -> None:
        self.fit = fit
        self._window = Framing((0, 0, fit.width, fit.height))
        self._frame = frames.blank(ctx, fit.width, fit.height)
        self._shaders = PlainSprites(ctx)
        side = min(ctx.info.MAX_TEXTURE_SIZE, max(SMALLEST_SIDE, round(ATLAS_SIDE * fit.scale)))
        self.sprites = Sprites(self._shaders, (side, side))
        self._backdrops: dict[tuple[bool, float], Sprites] = {}  # by density, the menus' and a board's
        self._board = Board().name  # One at a time, for they are large.
        self._drawn: Canvas | None = None
        self._loading: Iterator[object] | None = self._load_all()

    @property
    def loading(self) -> bool:
        """Whether `load_more` has more to do."""
        return self._loading is not None

    def render(self, canvas: Canvas) -> bool:
        """Bring the kept frame up to date, and say whether it changed."""
        areas, self._drawn = self._changed_areas(canvas), canvas
        if not areas:
            return False
        if canvas.painting not in (tiles.MENU, self._board):
            self._change_board(canvas.painting)
        world = canvas.board.stamps if canvas.board else []
        self.sprites.show(world + canvas.stamps)
        for framing in canvas.framings:
            parts, backdrop = clipped(areas, framing.area), self._backdrop(canvas.painting, framing.zoom)
            backdrop.show(tiles.covering(canvas.painting, framing.sees, framing.zoom))
            backdrop.draw(self._frame, framing, parts)
            # Or Mesa would draw the tiles the slow way wherever a tilted sprite lies on them.
            self._frame.ctx.flush()
            if canvas.board:
                self.sprites.draw(self._frame, framing.for_stamps(canvas.board.fit), parts, slice(len(world)))
        self.sprites.draw(self._frame, self._window, areas, slice(len(world), None))
        return True

    def load_more(self) -> None:
        """Spend a moment on the pictures that a game will need. What is needed sooner is loaded at once."""
        end = perf_counter() + LOADS_FOR
        if not any(perf_counter() > end for _step in self._loading or ()):
            self._loading = None

    def show(self, size: tuple[int, int]) -> None:
        """Put the kept frame in a window of this size."""
        frames.show(self._frame, size)

    def snapshot(self) -> Image.Image:
        return frames.photograph(self._frame)

    def _changed_areas(self, canvas: Canvas) -> list[Area]:
        before = self._drawn
        if before is None or (before.painting, before.framings) != (canvas.painting, canvas.framings):
            return [self._window.area]
        if (before.board is None) != (canvas.board is None):
            return [self._window.area]
        areas = changes(before.stamps, canvas.stamps)
        if before.board and canvas.board:
            moved = changes(before.board.stamps, canvas.board.stamps)
            for framing in canvas.framings:
                areas += clipped(map(framing.for_stamps(canvas.board.fit).place, moved), framing.area)
        return joined(areas, self._window.area)

    def _change_board(self, board: str) -> None:
        for (is_menu, _density), backdrop in self._backdrops.items():
            if not is_menu:
                backdrop.empty()
        self._board, self._loading = board, self._load_all()

    def _backdrop(self, painting: str, scale: float) -> Sprites:
        """Each has an atlas of its own, with two spare rows for what lies beyond it."""
        key = painting == tiles.MENU, (density := tiles.density(scale))
        if key not in self._backdrops:
            width = ceil((tiles.WHOLE_WIDTH * density + 2) / Skyline.STEP) * Skyline.STEP
            size = width * tiles.COLUMNS, (ceil(tiles.WHOLE_HEIGHT * density) + 2) * (tiles.ROWS + 2)
            self._backdrops[key] = Sprites(self._shaders, size, opaque=True)
        return self._backdrops[key]

    def _load_all(self) -> Iterator[object]:
        for scale in (self.fit.scale, CLOSE_UP * self.fit.scale):
            for tile in tiles.covering(self._board, tiles.PAINTING, scale):
                self._backdrop(self._board, scale).load([tile])
                yield tile
        for pattern, width in LOADED_AHEAD:
            for name in pictures.matching(pattern):
                yield premultiplied(
                    (pictures.picture, (name, *pictures.version_for(name, width * self.fit.scale)))
                )
