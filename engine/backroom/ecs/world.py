"""One esper context, with events that keep their order."""

from collections.abc import Callable
from typing import Any, TypeVar

import esper

from .context import Visit, delete_context, new_context, timed_process

C = TypeVar("C")
P = TypeVar("P", bound=esper.Processor)


class World:
    """An esper context of its own. Every method enters it, and then restores the caller's.

    Processors and handlers run inside it, so they may call `esper`'s functions directly.
    """

    def __init__(self, prefix: str = "backroom") -> None:
        self._name = new_context(prefix)
        self._deleted = False
        self._handlers: dict[str, list[Callable[..., object]]] = {}
        self._seconds: dict[str, float] | None = None

    def entered(self) -> Visit:
        """A `with` block inside this world."""
        if self._deleted:
            raise RuntimeError("this world has been deleted; its minigame is closed")
        return Visit(self._name)

    def add_processor(self, processor: P, priority: int = 0) -> P:
        """Run `processor.process(dt)` every frame: higher priorities first, equal ones in order."""
        if not isinstance(processor, esper.Processor):
            raise TypeError(f"add_processor takes an instance of an esper.Processor, not {processor!r}")
        with self.entered():
            esper.add_processor(processor, priority)
        return processor

    def get_processor(self, kind: type[P]) -> P | None:
        """The processor of exactly this class, if there is one."""
        with self.entered():
            found = esper.get_processor(kind)
        return found if isinstance(found, kind) else None

    def create_entity(self, *components: object) -> int:
        """A new entity with these components."""
        with self.entered():
            return esper.create_entity(*components)

    def delete_entity(self, entity: int) -> None:
        """Remove an entity now. One that is already gone is left alone."""
        with self.entered():
            if esper.entity_exists(entity):
                esper.delete_entity(entity, immediate=True)

    def component_for_entity(self, entity: int, kind: type[C]) -> C:
        """The entity's component of this class. Raises KeyError if it has none."""
        with self.entered():
            return esper.component_for_entity(entity, kind)

    def get_component(self, kind: type[C]) -> list[tuple[int, C]]:
        """Every (entity, component) of this class, oldest first."""
        with self.entered():
            return sorted(esper.get_component(kind), key=lambda pair: pair[0])

    def get_components(self, *kinds: type) -> list[tuple[int, Any]]:
        """Every (entity, components) that has all of these classes, oldest first."""
        with self.entered():
            return sorted(esper.get_components(*kinds), key=lambda pair: pair[0])

    def on(self, event: str, handler: Callable[..., object]) -> None:
        """Call `handler` at each `emit(event, ...)`, in order of subscription. Lambdas are kept alive."""
        if not callable(handler):
            raise TypeError(f"the handler of {event!r} must be a function, not {handler!r}")
        self._handlers.setdefault(event, []).append(handler)

    def off(self, event: str, handler: Callable[..., object]) -> None:
        """Undo `on`."""
        if handler in self._handlers.get(event, ()):
            self._handlers[event].remove(handler)

    def emit(self, event: str, *args: object) -> None:
        """Call the event's handlers now."""
        with self.entered():
            for handler in tuple(self._handlers.get(event, ())):
                handler(*args)

    def process(self, dt: float) -> None:
        """Run the processors once."""
        with self.entered():
            if self._seconds is None:
                esper.process(dt)
            else:
                timed_process(self._seconds, dt)

    def delete(self) -> None:
        """Drop the context and all that is in it."""
        if not self._deleted:
            self._deleted = True
            self._handlers.clear()
            delete_context(self._name)
