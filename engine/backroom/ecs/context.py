"""Switches the contexts of esper 3. esper 2 has none; it has `World` objects."""

import gc
import re
from collections.abc import Callable
from functools import partial
from typing import Any

import esper

_ESPER: Any = esper
HAS_CONTEXTS = hasattr(esper, "switch_world")
# `current_world` is missing before esper 3.2, and is a function in 3.2.
_CURRENT = "current_world" if isinstance(getattr(esper, "current_world", None), str) else "_current_context"
# What makes up a context, in the order in which esper stores it. Older versions lack some.
_PARTS = (
    "_entity_count",
    "_components",
    "_entities",
    "_dead_entities",
    "_get_component_cache",
    "_get_components_cache",
    "_processors",
    "_processors_dict",
    "_cache_dirty",
    "process_times",
    "event_registry",
)


def version_of(module: object) -> tuple[int, ...]:
    """The first two numbers of an esper's version; empty if it states none."""
    return tuple(map(int, re.findall(r"\d+", str(getattr(module, "version", "")))[:2]))


_FORGETS_CONTEXTS = version_of(esper) < (3, 8)


# The name of the current context; None on esper 2.
current_context: Callable[[], str | None] = partial(getattr, esper, _CURRENT, None)


def list_contexts() -> list[str]:
    return esper.list_worlds() if HAS_CONTEXTS else []


def switch_context(name: str) -> None:
    if _FORGETS_CONTEXTS:
        # Before 3.8, esper does not store the context that it leaves, so the default one comes back empty.
        parts = tuple(getattr(esper, part) for part in _PARTS if hasattr(esper, part))
        _ESPER._context_map[current_context()] = parts  # noqa: SLF001
    esper.switch_world(name)


class InContext:
    """Makes a context current for a `with` block, and restores the one before, even on an exception.

    Garbage collection waits meanwhile. esper unsubscribes a collected handler from whichever context
    is current, so a collection here would corrupt the other context's handlers. With None it does nothing.
    """

    __slots__ = ("_before", "_collecting", "_name")

    def __init__(self, name: str | None) -> None:
        self._name = name

    def __enter__(self) -> None:
        self._before = None if self._name is None else current_context()
        self._collecting = False
        if self._name is not None and self._before != self._name:
            self._collecting = gc.isenabled()
            gc.disable()
            switch_context(self._name)

    def __exit__(self, *exception: object) -> None:
        if self._before is not None and current_context() != self._before:
            switch_context(self._before)
        if self._collecting:
            gc.enable()


def new_context(prefix: str) -> str:
    """Create an empty context with an unused name, and return the name."""
    taken = set(list_contexts())
    name = next(f"{prefix}:{n}" for n in range(len(taken) + 1) if f"{prefix}:{n}" not in taken)
    with InContext(name):
        return name


def delete_context(name: str) -> None:
    """Delete a context that is not current, if it is still there."""
    if name in list_contexts():
        with InContext(name):
            # Dropped first, so that no handler's owner dies later and unsubscribes from another context.
            esper.event_registry.clear()
        esper.delete_world(name)


def list_handlers() -> set[tuple[str, str | None, int]]:
    """Every esper handler, as its event, its context and its identity."""
    handlers = set()
    contexts: list[str | None] = [*list_contexts()] or [None]
    for context in contexts:
        with InContext(context):
            handlers |= {
                (name, context, id(ref)) for name, refs in esper.event_registry.items() for ref in refs
            }
    return handlers
