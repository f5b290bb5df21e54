"""Shares a simulation among processes."""

import contextlib
import inspect
import multiprocessing
import os
import signal
import threading
from collections import deque
from collections.abc import Callable, Generator, Iterable, Iterator
from concurrent.futures import BrokenExecutor, Future, ProcessPoolExecutor
from itertools import starmap
from pathlib import Path
from typing import Any, TypeVar

from ..plugins.importing import import_inside

T = TypeVar("T")
# The most that Windows can wait on at once.
_MOST_WORKERS = 60


def count_cores() -> int:
    """Count the cores that this process may use."""
    affinity = getattr(os, "sched_getaffinity", None)
    return len(affinity(0)) if affinity else os.cpu_count() or 1


def map_in_processes(
    function: Callable[..., T], jobs: Iterable[tuple[Any, ...]], workers: int
) -> Generator[T, None, None]:
    """Yield `function(*job)` for each job, in order. Closing the generator ends the processes.

    `function` is in a module of a minigame's package. Jobs and results must be plain data: pickle would look
    for a minigame's classes in whatever `import minigames` finds, which may be a host's module.
    """
    if workers == 1:
        yield from starmap(function, jobs)
        return
    module = function.__module__.partition(".")[2]
    folder = Path(inspect.getfile(function)).parents[module.count(".")]
    with processes(workers) as run:
        yield from run(_call, ((folder, module, function.__name__, job) for job in jobs))


@contextlib.contextmanager
def processes(workers: int) -> Iterator[Callable[..., Iterator[Any]]]:
    """Yield a `starmap` for the engine's functions, whose processes last for the `with` block."""
    if workers == 1:
        yield starmap
        return
    workers = min(workers, _MOST_WORKERS)
    # The one start method that every system has, and safe beside a progress bar's thread.
    pool = ProcessPoolExecutor(workers, multiprocessing.get_context("spawn"), _start_worker)

    def run(function: Callable[..., T], jobs: Iterable[tuple[Any, ...]]) -> Iterator[T]:
        pending: deque[Future[T]] = deque()
        for number, job in enumerate(jobs):
            with _interrupts_ignored() if number < workers else contextlib.nullcontext():
                pending.append(pool.submit(function, *job))
            if len(pending) > 2 * workers:
                yield pending.popleft().result()
        yield from (future.result() for future in pending)

    try:
        yield run
    except BrokenExecutor:
        raise ChildProcessError("a worker ended early; try again with fewer --workers") from None
    finally:
        with _interrupts_ignored():
            pool.shutdown(cancel_futures=True)


def _call(folder: Path, module: str, function: str, job: tuple[Any, ...]) -> Any:
    return getattr(import_inside(folder, module), function)(*job)


def _start_worker() -> None:
    def end_with_parent() -> None:
        # The pool would leave its workers waiting for ever, if the parent is killed.
        if parent := multiprocessing.parent_process():
            parent.join()
            os._exit(1)

    signal.signal(signal.SIGINT, signal.SIG_IGN)
    # Every core has a worker already.
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
    threading.Thread(target=end_with_parent, daemon=True).start()


@contextlib.contextmanager
def _interrupts_ignored() -> Iterator[None]:
    # Ctrl-C reaches the whole process group. A worker inherits this, and so ignores it while it starts.
    if threading.current_thread() is not threading.main_thread():
        yield
        return
    before = signal.signal(signal.SIGINT, signal.SIG_IGN)
    try:
        yield
    finally:
        signal.signal(signal.SIGINT, before)
