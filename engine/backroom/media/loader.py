"""Does slow work ahead of need, so that no frame waits for it."""

from collections import deque
from collections.abc import Callable, Generator, Hashable
from concurrent.futures import Future, ThreadPoolExecutor
from typing import Any, TypeVar

T = TypeVar("T")
Steps = Generator[None, None, object]


class Loader:
    """Runs jobs on one thread; or, where none can start, one in each frame. Only the main thread calls it."""

    def __init__(self) -> None:
        self._jobs: dict[Hashable, Future[Any]] = {}
        self._thread: ThreadPoolExecutor | None = None
        self._waiting: deque[tuple[Future[Any], Steps]] = deque()

    def __contains__(self, key: Hashable) -> bool:
        return key in self._jobs

    @property
    def has_backlog(self) -> bool:
        """Whether jobs wait for want of a thread, so that one more would slow them."""
        return bool(self._waiting)

    def start(
        self, key: Hashable, work: Callable[[], object], steps: Callable[[], Steps] | None = None
    ) -> bool:
        """Have `work` done, unless that has been asked already. Returns whether it is done.

        `steps()` does the same in short steps, between which it yields, for where there is no thread.
        """
        if key not in self._jobs:
            self._jobs[key] = self._submit(work, steps)
        return self._jobs[key].done()

    def step(self) -> None:
        """Do one step of a job that has no thread. Call it in each frame."""
        while self._waiting:
            job, steps = self._waiting.popleft()
            if job.cancelled():
                continue
            try:
                next(steps)
            except StopIteration as end:
                job.set_result(end.value)
            except Exception as error:
                job.set_exception(error)
            else:
                self._waiting.append((job, steps))
            return

    def finish(self, key: Hashable, work: Callable[[], T]) -> T:
        """The result for `key`; or `work`, done here, if the job has not begun.

        A job that failed is done again, since the host may have been restarting pygame at that moment.
        """
        job: Future[T] | None = self._jobs.pop(key, None)
        return work() if job is None or job.cancel() or job.exception() else job.result()

    def drop(self, unwanted: Callable[[Any], bool]) -> None:
        """Forget the jobs whose keys are `unwanted`."""
        for key in list(filter(unwanted, self._jobs)):
            self._jobs.pop(key).cancel()

    def stop(self) -> None:
        """End the thread. What is done is kept, and a later job starts a new one."""
        if self._thread:
            self._thread.shutdown(cancel_futures=True)
        self._thread = None
        while self._waiting:
            self._waiting.pop()[0].cancel()
        self.drop(lambda key: self._jobs[key].cancelled())

    def _submit(self, work: Callable[[], object], steps: Callable[[], Steps] | None) -> Future[Any]:
        try:
            self._thread = self._thread or ThreadPoolExecutor(1, "backroom-assets")
            return self._thread.submit(work)
        except RuntimeError:
            self._thread = None
            self._waiting.append((job := Future[Any](), steps() if steps else _at_once(work)))
            return job


def _at_once(work: Callable[[], object]) -> Steps:
    yield from ()
    return work()
