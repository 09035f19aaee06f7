"""Loads pictures and cuts them to size on another thread.

It works in short batches, and stops until the next is ordered. A thread that never stopped would take
Python's lock at each of a frame's hundreds of OpenGL calls.
"""

from concurrent.futures import Future, ThreadPoolExecutor, wait
from time import perf_counter

from PIL import Image

from goose_arcade.render.landscape import Patch
from goose_arcade.render.stamps import Art

Job = Art | Patch
Batch = list[tuple[Job, Image.Image]]

BATCH_SECONDS = 0.008
MOST_A_BATCH = 16  # Storing a small picture takes a frame longer than cutting it takes the thread.
SHARE = 8  # the other thread's jobs at a time, when both cut


def cut_batch(jobs: list[Job]) -> Batch:
    """Do the first job, and as many more as there is time for."""
    end, batch = perf_counter() + BATCH_SECONDS, Batch()
    for job in jobs[:MOST_A_BATCH]:
        batch.append((job, _cut(job)))
        if perf_counter() > end:
            break
    return batch


def _cut(job: Job) -> Image.Image:
    paint, ingredients = job.art if isinstance(job, Patch) else job
    return paint(*ingredients)


class Cutter:
    def __init__(self) -> None:
        self.jobs: list[Job] = []  # of the last order, of which a batch does only the first
        self._thread = ThreadPoolExecutor(1, "cutter")
        self._batch: Future[Batch] | None = None

    @property
    def busy(self) -> bool:
        return self._batch is not None

    def order(self, jobs: list[Job]) -> None:
        """Start a batch, unless the last is still to be collected."""
        if jobs and not self._batch:
            self.jobs, self._batch = jobs, self._thread.submit(cut_batch, jobs)

    def order_all(self, jobs: list[Job]) -> None:
        """As one batch, however long: for when no frame is being drawn."""
        self.jobs, self._batch = jobs, self._thread.submit(lambda: [(job, _cut(job)) for job in jobs])

    def cut_now(self, jobs: list[Job]) -> Batch:
        """For a frame that has to wait anyway. Both threads cut, and the other goes on during the storing."""
        batch = self.collect(0)
        done = [job for job, _ in batch]
        rest = [job for job in jobs if job not in done]
        if not self._batch and (share := rest[: min(SHARE, len(rest) // 2)]):
            self.order_all(share)
        taken = self.jobs if self._batch else []
        return batch or cut_batch([job for job in rest if job not in taken]) or self._wait()

    def collect(self, timeout: float) -> Batch:
        """The batch, if it is done in time. An error in it is raised here."""
        if not self._batch or not wait([self._batch], max(0, timeout)).done:
            return []
        return self._wait()

    def _wait(self) -> Batch:
        batch, self._batch = self._batch, None
        return batch.result() if batch else []
