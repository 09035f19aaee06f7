"""Draws a canvas into a frame that it keeps, and only the parts that differ from the last one.

Without a graphics card, covering the window with sprites takes most of a frame's time. While the camera
stands, a hopping goose costs a goose-sized patch, and a frame in which nothing moved costs nothing.
"""

from collections.abc import Iterable, Iterator
from math import ceil
from time import perf_counter

import arcade
from PIL import Image

from goose_arcade.engine.rules import Board
from goose_arcade.quirks.plain_sprites import PlainSprites
from goose_arcade.render import frames, pictures, tiles
from goose_arcade.render.atlas import Atlas
from goose_arcade.render.backdrop import Backdrop
from goose_arcade.render.canvas import CLOSE_UP, Canvas
from goose_arcade.render.damage import changes, clipped, joined
from goose_arcade.render.framing import Framing
from goose_arcade.render.sprites import Sprites
from goose_arcade.render.stamps import Area, Fit, Stamp, sharp_on_stage
from goose_arcade.render.theme import STAGE

PAGE = 1.2  # the side of the atlas's pages, in widths of the stage
ATLAS_PIXELS, MOST_PIXELS = 26e6, 63e6  # The first is for 1080p.
LOADS_FOR = 0.008  # seconds of a frame
# The pictures of any race, and how wide they show. The large ones come first, and pack best so.
LOADED_AHEAD = (
    ("props/wave", 520), ("pictures/death", 540), ("props/carousel-*", 560), ("props/whale", 420),
    ("props/carrier-*", 420), ("props/podium", 800), ("props/rays", 420), ("props/egg-*", 400),
    ("props/burst-*", 600), ("dice/*", 280), ("dice/*", 170), ("dice/*", 100), ("dice/*", 50),
    ("tiles/*", 112), ("pictures/*", 84), ("geese/*", 128), ("geese/*-stand", 380), ("geese/*-cheer", 380),
    *((f"geese/*-{mood}", 256) for mood in ("gasp", "stand", "cheer", "hop", "sad")),
)  # fmt: skip


class Renderer:
    def __init__(self, ctx: arcade.ArcadeContext, fit: Fit) -> None:
        self.fit = fit
        self._window = Framing((0, 0, fit.width, fit.height))
        self._frame = frames.blank(ctx, fit.width, fit.height)
        self._shaders = PlainSprites(ctx)
        self.sprites = Sprites(self._shaders, self._atlas())
        self._backdrops: dict[tuple[bool, float, bool], Backdrop] = {}
        self._board = Board().name  # One at a time, for they are large.
        self._still: tuple[Stamp, ...] = ()
        self._drawn: Canvas | None = None
        self._loading: Iterator[None] | None = self._load_all()

    @property
    def loading(self) -> bool:
        """Whether `load_more` has more to do."""
        return self._loading is not None

    def render(self, canvas: Canvas) -> bool:
        """Bring the kept frame up to date, and say whether it changed."""
        areas, self._drawn = self._changed_areas(canvas), canvas
        if not areas:
            return False
        world = canvas.board or canvas.blank()
        still = sharp_on_stage(tuple(world.stamps[: world.still]), world.fit) or self._still
        if canvas.painting != tiles.MENU and (canvas.painting, still) != (self._board, self._still):
            self._board, self._still, self._loading = canvas.painting, still, self._load_all()
        for framing in canvas.framings:
            self._draw_world(world, canvas, framing, clipped(areas, framing.area))
        self.sprites.draw(self._frame, self._window, areas, slice(len(world.stamps), None))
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
        if before is None or _scene(before) != _scene(canvas):
            return [self._window.area]
        areas = changes(before.stamps, canvas.stamps)
        if before.board and canvas.board:
            moved = changes(before.board.stamps, canvas.board.stamps)
            for framing in canvas.framings:
                areas += clipped(map(framing.for_stamps(canvas.board.fit).place, moved), framing.area)
        return joined(areas, self._window.area)

    def _draw_world(self, world: Canvas, canvas: Canvas, framing: Framing, areas: list[Area]) -> None:
        close = framing.zoom > self.fit.scale * pictures.MOST_ENLARGED
        with_squares = close and world.still > 0 and not self._is_large
        backdrop = self._backdrop(canvas.painting, close=close, with_squares=with_squares)
        backdrop.draw(self._frame, framing, areas)
        self.sprites.show(world.stamps + canvas.stamps)
        for part in slice(0 if with_squares else world.still), slice(world.still, len(world.stamps)):
            self.sprites.draw(self._frame, framing.for_stamps(world.fit), areas, part)

    @property
    def _is_large(self) -> bool:
        """Beyond 1080p. Even the sharp tiles would then blur any squares that were painted into them."""
        return self.fit.scale > pictures.MOST_ENLARGED

    def _atlas(self) -> Atlas:
        """Pictures come in sizes that double, so a window's need is not in proportion to it."""
        side = min(round(PAGE * STAGE.width * max(1, self.fit.scale)), self._frame.ctx.info.MAX_TEXTURE_SIZE)
        pixels = MOST_PIXELS if self._is_large else ATLAS_PIXELS * self.fit.scale
        return Atlas((side, side), ceil(pixels / side**2))

    def _backdrop(self, painting: str, *, close: bool, with_squares: bool) -> Backdrop:
        density = tiles.density(self.fit.scale * (CLOSE_UP if close else 1))
        if (key := (painting == tiles.MENU, density, with_squares)) not in self._backdrops:
            self._backdrops[key] = Backdrop(self._shaders, density, self.sprites if with_squares else None)
        self._backdrops[key].change_to(painting, self._still)
        return self._backdrops[key]

    def _load_all(self) -> Iterator[None]:
        yield from self.sprites.atlas.reserving()
        yield from self._loading_each(stamp.art for stamp in self._still)
        for close in (False, True):
            with_squares = close and not self._is_large
            yield from self._backdrop(self._board, close=close, with_squares=with_squares).loading()
        yield from self._loading_each(
            pictures.art_for(name, width * self.fit.scale)
            for pattern, width in LOADED_AHEAD
            for name in pictures.matching(pattern)
        )

    def _loading_each(self, arts: Iterable[pictures.Art]) -> Iterator[None]:
        for art in arts:
            self.sprites.atlas.add(art)
            yield


def _scene(canvas: Canvas) -> object:
    """When any of this changes, the whole window does."""
    return canvas.painting, canvas.framings, canvas.board and canvas.board.still
