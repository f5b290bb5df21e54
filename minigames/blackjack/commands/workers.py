"""Shares a simulation's batches among processes."""

import contextlib
import os
import signal
import threading
from collections.abc import Generator, Iterator
from multiprocessing import get_context
from multiprocessing.connection import Connection, wait

from ..odds.simulation import Tally, count_batches, play_batch
from ..rules.house_rules import Rules
from .strategy_names import strategy_named

# The most that Windows can wait on at once.
_MOST_WORKERS = 60


def count_cores() -> int:
    """The cores that this process may use."""
    affinity = getattr(os, "sched_getaffinity", None)
    return len(affinity(0)) if affinity else os.cpu_count() or 1


def play_batches(
    rules: Rules, strategy: str, seed: int, rounds: int, workers: int
) -> Generator[Tally, None, None]:
    """Each batch's tally, in any order. Closing the generator ends the processes."""
    batches = range(count_batches(rounds))
    workers = min(workers, count_batches(rounds), _MOST_WORKERS)
    if workers == 1:
        yield from _play(rules, strategy, seed, rounds, batches)
        return
    # The one start method that every system has, and safe beside the progress bar's thread.
    context = get_context("spawn")
    with contextlib.ExitStack() as cleanup:
        inboxes = []
        for number in range(workers):
            inbox, outbox = context.Pipe(duplex=False)
            cleanup.enter_context(inbox)
            share = (outbox, rules, strategy, seed, rounds, batches[number::workers])
            process = context.Process(target=_work, args=share, daemon=True)
            with outbox, _interrupts_ignored():
                process.start()
                cleanup.callback(process.join)
                cleanup.callback(process.terminate)
            inboxes.append(inbox)
        while inboxes:
            ready = wait(inboxes)
            for inbox in [inbox for inbox in inboxes if inbox in ready]:
                try:
                    tally = inbox.recv()
                except EOFError:
                    raise ChildProcessError("a worker ended early; try again with fewer --workers") from None
                if tally is None:
                    inboxes.remove(inbox)
                else:
                    yield tally


def _play(rules: Rules, name: str, seed: int, rounds: int, batches: range) -> Iterator[Tally]:
    strategy = strategy_named(name, rules)
    return (play_batch(rules, strategy, seed, batch, rounds) for batch in batches)


def _work(outbox: Connection, rules: Rules, strategy: str, seed: int, rounds: int, batches: range) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    # Every core has a worker already.
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
    # A parent that was killed has closed the pipe, and that ends the work.
    with contextlib.suppress(BrokenPipeError):
        for tally in _play(rules, strategy, seed, rounds, batches):
            outbox.send(tally)
        outbox.send(None)


@contextlib.contextmanager
def _interrupts_ignored() -> Iterator[None]:
    # Ctrl-C reaches the whole process group. A child inherits this, and so is deaf to it while it starts.
    if threading.current_thread() is not threading.main_thread():
        yield
        return
    before = signal.signal(signal.SIGINT, signal.SIG_IGN)
    try:
        yield
    finally:
        signal.signal(signal.SIGINT, before)
