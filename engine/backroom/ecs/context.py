"""The one place that switches and deletes esper contexts."""

import gc
import time
from typing import Any

import esper


class Visit:
    """Makes a context current for a `with` block, and restores the one before, even on an exception.

    Garbage collection waits meanwhile. esper unsubscribes a collected handler from whichever context
    is current, so a collection here would corrupt the other context's handlers.
    """

    __slots__ = ("_before", "_collecting", "_name")

    def __init__(self, name: str) -> None:
        self._name = name

    def __enter__(self) -> None:
        self._before = esper.current_world
        self._collecting = self._before != self._name and gc.isenabled()
        if self._collecting:
            gc.disable()
        if self._before != self._name:
            esper.switch_world(self._name)

    def __exit__(self, *exception: object) -> None:
        if esper.current_world != self._before:
            esper.switch_world(self._before)
        if self._collecting:
            gc.enable()


def new_context(prefix: str) -> str:
    """Create an empty context with an unused name, and return the name."""
    taken = set(esper.list_worlds())
    name = next(f"{prefix}:{n}" for n in range(len(taken) + 1) if f"{prefix}:{n}" not in taken)
    with Visit(name):
        return name


def delete_context(name: str) -> None:
    """Delete a context that is not current, if it is still there."""
    if name in esper.list_worlds():
        with Visit(name):
            # Dropped first, so that no handler's owner dies later and unsubscribes from another context.
            esper.event_registry.clear()
        esper.delete_world(name)


def processors() -> list[esper.Processor]:
    """The current context's processors, in the order in which they run."""
    # esper has no public way to list them.
    return list(esper._processors)


def timed_process(seconds: dict[str, float], *args: Any, **kwargs: Any) -> None:
    """`esper.process`, noting each processor's time. esper's own timer counts only whole milliseconds."""
    esper.clear_dead_entities()
    for processor in processors():
        start = time.perf_counter()
        processor.process(*args, **kwargs)
        seconds[type(processor).__name__] = time.perf_counter() - start
