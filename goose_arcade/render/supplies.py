"""Gets ready what a canvas needs: its pictures and words in the atlas, and its tiles in a landscape."""

from collections.abc import Iterable, Iterator
from time import perf_counter

from arcade import ArcadeContext

from goose_arcade.render import tiles
from goose_arcade.render.atlas import Atlas
from goose_arcade.render.canvas import Canvas
from goose_arcade.render.cutter import Batch, Cutter, Job, cut_batch
from goose_arcade.render.landscape import Landscape, Patch, tile_program
from goose_arcade.render.stamps import Art, Fit, Stamp
from goose_arcade.render.tiles import Cell

SHARP_FROM = 1.15  # the scale beyond which a 1080p backdrop looks soft
ROUND_THE_PAINTING = tiles.cells_in(tiles.PAINTING.inset(-tiles.WIDTH))


class Supplies:
    def __init__(self, ctx: ArcadeContext, fit: Fit) -> None:
        self.atlas = Atlas(ctx, fit.scale)
        self._ctx, self._fit = ctx, fit
        self._program = tile_program(ctx)
        self._landscapes: dict[tuple[str, bool], Landscape] = {}
        self._cutter = Cutter()
        self._full = False

    @property
    def busy(self) -> bool:
        return self._cutter.busy

    def landscape(self, canvas: Canvas) -> Landscape:
        """The world has one of its own, which is sharper and holds its scenery."""
        world, scale = canvas.board, self._fit.scale
        key = ("board", True) if world else (canvas.backdrop, False)
        if key not in self._landscapes:
            flat = tiles.SHARPEST if scale > SHARP_FROM else 1 if scale > 0.5 else 0.5
            self._landscapes[key] = Landscape(self._program, key[0], world.density if world else flat)
        return self._landscapes[key]

    def lacks(self, canvas: Canvas, *, anywhere: bool = False) -> list[Job]:
        """What is still to be cut for this canvas; or for wherever else its camera may turn, too."""
        world = canvas.board
        cells = [cell for framing in canvas.framings for cell in tiles.cells_in(framing.sees)]
        if world and anywhere:
            cells += ROUND_THE_PAINTING
        patches = self._patches(canvas, cells)
        arts = dict.fromkeys(art for art in _arts(canvas, patches) if art not in self.atlas.textures)
        return [*arts, *patches]

    def fetch(self, canvas: Canvas, seconds: float | None) -> bool:
        """Get a canvas ready, and say whether that was done in time. If not, the work goes on meanwhile."""
        began = perf_counter()
        while jobs := self.lacks(canvas):
            if seconds is None:
                batch = cut_batch(jobs)
            else:
                self._cutter.order(jobs)
                if (left := began + seconds - perf_counter()) <= 0:
                    return False
                batch = self._cutter.collect(left)
            if not self._store(batch):
                self._make_room(canvas, jobs)
        return True

    def fetch_ahead(self, canvases: list[Canvas]) -> bool:
        """Take one step towards having these ready, and say whether more are needed. It never waits."""
        self._store(self._cutter.collect(0))
        if not self.busy and not self._full:
            jobs = (self.lacks(canvas, anywhere=True) for canvas in canvases)
            self._cutter.order(next(filter(None, jobs), []))
        return self.busy

    def _patches(self, canvas: Canvas, cells: Iterable[Cell]) -> list[Patch]:
        return self.landscape(canvas).lacks(cells, canvas.board.scenery_stamps if canvas.board else [])

    def _store(self, batch: Batch) -> bool:
        """Say whether there was room for it all."""
        for job, image in batch:
            if not isinstance(job, Patch):
                if not self.atlas.add(job, image):
                    self._full = True
                    return False
            elif all(stamp.art in self.atlas.textures for stamp in job.scenery):
                job.landscape.lay(job, image, self.atlas)
        return True

    def _make_room(self, canvas: Canvas, jobs: list[Job]) -> None:
        """A full atlas is dropped. What is still wanted comes back, so memory stays flat."""
        patches = [job for job in jobs if isinstance(job, Patch)]
        if self.atlas.textures.keys() <= set(_arts(canvas, patches)):
            raise MemoryError("The pictures of one frame do not fit in the texture atlas.")
        self.atlas.close()
        self.atlas, self._full = Atlas(self._ctx, self._fit.scale), False


def _arts(canvas: Canvas, patches: list[Patch]) -> Iterator[Art]:
    layers: list[list[Stamp]] = [canvas.stamps, *(patch.scenery for patch in patches)]
    if canvas.board:
        layers.append(canvas.board.moving_stamps)
    return (stamp.art for stamps in layers for stamp in stamps)
