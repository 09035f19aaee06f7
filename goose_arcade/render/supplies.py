"""Gets ready what a canvas needs: its pictures and words in the atlas, and its tiles in their painting."""

from collections import deque
from collections.abc import Iterator, Set
from time import perf_counter

from arcade import ArcadeContext

from goose_arcade.render import tiles
from goose_arcade.render.atlas import Atlas
from goose_arcade.render.backdrop import Backdrop
from goose_arcade.render.canvas import CLOSE_UP, Canvas, close_up_scale, scenery_density
from goose_arcade.render.cutter import Batch, Cutter, Job
from goose_arcade.render.landscape import Landscape, Patch
from goose_arcade.render.stamps import Art, Fit
from goose_arcade.render.tile_shader import TileShader

SHARP_FROM = 1.15  # the scale beyond which a 1080p backdrop looks soft
SQUEEZES_BEFORE_GROWING = 6
MISSES_KEPT = 32
ROUND_THE_PAINTING = tiles.cells_in(tiles.PAINTING.inset(-tiles.WIDTH))


class Supplies:
    def __init__(self, ctx: ArcadeContext, fit: Fit, first_backdrop: str = "") -> None:
        self._fit, self._shader = fit, TileShader(ctx)
        self._wide_density = tiles.SHARPEST if fit.scale > SHARP_FROM else 1 if fit.scale > 0.5 else 0.5
        self.landscape = Landscape(self._shader, scenery_density(fit.scale), self._wide_density)
        self._backdrops: dict[str, Backdrop] = {}
        self._cutter = Cutter()
        if first_backdrop:  # It loads while the atlas and the first screen are made.
            self._cutter.order_all([*self.backdrop(first_backdrop).lacks()])
        self.atlas = Atlas(ctx, max(fit.scale, close_up_scale(fit.scale) / CLOSE_UP))
        self._reserved: list[Canvas] = []
        # What frames last had to wait for. In a full atlas, a reel's faces would push one another out.
        self._missed = deque[Art](maxlen=MISSES_KEPT)

    @property
    def busy(self) -> bool:
        return self._cutter.busy

    def backdrop(self, painting: str) -> Backdrop:
        if painting not in self._backdrops:
            self._backdrops[painting] = Backdrop(self._shader, painting, self._wide_density, self._fit)
        return self._backdrops[painting]

    def lacks(self, canvas: Canvas, *, anywhere: bool = False) -> list[Job]:
        """What is still to be cut for this canvas; or for wherever else its camera may turn, too."""
        if world := canvas.board:
            cells = [cell for framing in canvas.framings for cell in tiles.cells_in(framing.sees)]
            cells += ROUND_THE_PAINTING if anywhere else []
            patches = self.landscape.lacks(cells, world.scenery_stamps)
        else:
            patches = self.backdrop(canvas.backdrop).lacks()
        scenery = dict.fromkeys(stamp.art for patch in patches for stamp in patch.scenery)
        others = (art for art in self.lacks_pictures(canvas) if art not in scenery)
        return [*(art for art in scenery if art not in self.atlas.textures), *patches, *others]

    def lacks_pictures(self, canvas: Canvas) -> list[Job]:
        """The same, leaving the landscape aside."""
        return list(dict.fromkeys(art for art in _arts(canvas) if art not in self.atlas.textures))

    def fetch(self, canvas: Canvas, seconds: float | None) -> bool:
        """Get a canvas ready, and say whether that was done in time. If not, the work goes on meanwhile."""
        end, squeezes, late = perf_counter() + (seconds or 0), 0, False
        while jobs := self.lacks(canvas):
            if seconds is None:
                batch = self._cutter.cut_now(jobs)
            else:
                self._cutter.order(jobs)
                # A frame with no time left still takes one batch, or a slow screen would never get any.
                if late or not (batch := self._cutter.collect(end - perf_counter())):
                    return False
            if not self._store_missed(batch, _needed([canvas], jobs)):
                # Then some of what is needed has to move, and is cut again.
                squeezes += 1
                if squeezes % SQUEEZES_BEFORE_GROWING == 0:
                    self.atlas = self.atlas.larger()
                elif not self._store(batch, set()):
                    self.atlas.clear()
            late = perf_counter() > end
        return True

    def reserve(self, canvases: list[Canvas]) -> None:
        """What these need is the last to be dropped for room."""
        self._reserved = canvases

    def order(self, jobs: list[Job]) -> None:
        """Start on these, unless something is being cut. It never waits."""
        self._cutter.order(jobs)

    def take_in(self, shown: Canvas) -> bool:
        """Store what has been cut meanwhile, and say whether there was room for it. It never waits."""
        batch = self._cutter.collect(0)
        if not batch:
            return True
        return self._store(batch, {*self._missed, *_needed([shown, *self._reserved], self._cutter.jobs)})

    def _store_missed(self, batch: Batch, needed: set[Art]) -> bool:
        """For room, drop what is reserved before what was missed lately, and never what is needed."""
        in_use = {*needed, *self._missed}
        self._missed.extend(job for job, _ in batch if not isinstance(job, Patch))
        choices = in_use | _needed(self._reserved, []), in_use, needed
        return any(self._store(batch, keep) for keep in choices)

    def _store(self, batch: Batch, keep: Set[Art]) -> bool:
        """Say whether there was room for it all."""
        for job, image in batch:
            if not isinstance(job, Patch):
                if not self.atlas.add(job, image, keep):
                    return False
            elif all(stamp.art in self.atlas.textures for stamp in job.scenery):
                job.lay(job, image, self.atlas)
        return True


def _arts(canvas: Canvas) -> Iterator[Art]:
    """All but those of the world's scenery, which is only needed until it is in the landscape."""
    return (stamp.art for stamp in canvas.stamps + (canvas.board.moving_stamps if canvas.board else []))


def _needed(canvases: list[Canvas], jobs: list[Job]) -> set[Art]:
    scenery = {stamp.art for job in jobs if isinstance(job, Patch) for stamp in job.scenery}
    return scenery.union(*map(_arts, canvases))
