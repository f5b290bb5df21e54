"""One store of entities and processors, whichever esper keeps it."""

import sys
import time
from collections.abc import Callable
from contextlib import AbstractContextManager
from typing import Any

import esper

from .context import InContext, current_context

_ESPER: Any = esper


class Database:
    """Makes esper's calls on one world: the module and a context on esper 3, or a `World` of esper 2."""

    def __init__(self, api: Any, context: str | None = None) -> None:
        self.api = api
        self.context = context
        self.is_deleted = False
        # Each processor's last time by its name, for as long as someone wants them timed.
        self.seconds: dict[str, float] | None = None
        # If set, each processor is run by `guard(process, *args)`, so that none can cut the frame short.
        self.guard: Callable[..., object] | None = None

    def entered(self) -> AbstractContextManager[None]:
        """A `with` block inside this world."""
        if self.is_deleted:
            raise RuntimeError("this world has been deleted; its minigame is closed")
        return InContext(self.context)

    # The rest is for the engine.

    def call(self, function: Callable[..., Any], *arguments: object) -> Any:
        """Call one of `api`'s functions inside this world."""
        if self.context == current_context() and not self.is_deleted:
            return function(*arguments)
        with self.entered():
            return function(*arguments)

    def entities(self) -> dict[int, tuple[object, ...]]:
        """Every entity's components."""
        with self.entered():
            return {entity: self.components(entity) for entity in sorted(self._hidden("_entities"))}

    def components(self, entity: int) -> tuple[object, ...]:
        """An entity's components; none if there is no such entity."""
        with self.entered():
            return tuple(self.api.components_for_entity(entity)) if self.api.entity_exists(entity) else ()

    def processors(self) -> list[Any]:
        """The processors, in the order in which they run."""
        with self.entered():
            return list(self._hidden("_processors"))

    def process(self, *args: Any, **kwargs: Any) -> None:
        """Run the processors once. The world must be current. esper's own timer counts only milliseconds."""
        if self.guard is None and (self.seconds is None or not _runs_as_esper_does(self.api)):
            self.api.process(*args, **kwargs)
            return
        (getattr(self.api, "clear_dead_entities", None) or self._hidden("_clear_dead_entities"))()
        for processor in list(self._hidden("_processors")):
            start = time.perf_counter()
            if self.guard:
                self.guard(processor.process, *args, **kwargs)
            else:
                processor.process(*args, **kwargs)
            if self.seconds is not None:
                self.seconds[type(processor).__name__] = time.perf_counter() - start

    def _hidden(self, name: str) -> Any:
        # Not every esper has a public way to list these.
        return getattr(self.api, name)


def home_of(api: object) -> Any:
    """The copy of esper that `api` is, or comes from. Its events are the ones that its host listens to."""
    homes = (api, *(sys.modules.get(kind.__module__) for kind in type(api).__mro__[-2::-1]))
    return next((home for home in homes if hasattr(home, "dispatch_event")), esper)


def _runs_as_esper_does(api: object) -> bool:
    """False if a host has put a `process` of its own in esper's place, which timing must not go round."""
    steps = {name: getattr(api, name) for name in ("process", "_process") if hasattr(api, name)}
    return all(
        (getattr(step, "__module__", ""), getattr(step, "__name__", "")) == (home_of(api).__name__, name)
        for name, step in steps.items()
    )
