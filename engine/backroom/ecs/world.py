"""An esper world of one's own, with events that keep their order."""

from collections.abc import Callable
from contextlib import AbstractContextManager
from dataclasses import is_dataclass
from operator import itemgetter
from typing import Any, TypeVar, overload

import esper

from ..front import Front
from .database import Database

C = TypeVar("C")
D = TypeVar("D")
E = TypeVar("E")
F = TypeVar("F")
P = TypeVar("P", bound=esper.Processor)

_BY_ENTITY = itemgetter(0)


class World(Front[Database]):
    """Entities, processors and events, apart from the host's, on any version of esper.

    On esper 3 it is a context. Processors and handlers run inside it, so they may call `esper` directly.
    """

    def __init__(self, prefix: str = "backroom") -> None:
        self._inner = Database.new(prefix)
        self._api = self._inner.api
        self._handlers: dict[str | type, list[Callable[..., object]]] = {}

    def entered(self) -> AbstractContextManager[None]:
        """A `with` block inside this world."""
        return self._inner.entered()

    def add_processor(self, processor: P, priority: int = 0) -> P:
        """Run `processor.process(dt)` every frame: higher priorities first, equal ones in order."""
        if not isinstance(processor, esper.Processor):
            raise TypeError(f"add_processor takes an instance of an esper.Processor, not {processor!r}")
        self._inner.call(self._api.add_processor, processor, priority)
        return processor

    def get_processor(self, kind: type[P]) -> P | None:
        """The processor of exactly this class, if there is one."""
        found = self._inner.call(self._api.get_processor, kind)
        return found if isinstance(found, kind) else None

    def create_entity(self, *components: object) -> int:
        """A new entity with these components."""
        return int(self._inner.call(self._api.create_entity, *components))

    def delete_entity(self, entity: int) -> None:
        """Remove an entity now. One that is already gone is left alone."""
        if self._inner.call(self._api.entity_exists, entity):
            self._inner.call(self._api.delete_entity, entity, True)

    def delete_all(self, *kinds: type) -> None:
        """Remove every entity that has a component of one of these classes."""
        for kind in kinds:
            for entity, _ in self.get_component(kind):
                self.delete_entity(entity)

    def component_for_entity(self, entity: int, kind: type[C]) -> C:
        """The entity's component of this class. Raises KeyError if it has none."""
        component: C = self._inner.call(self._api.component_for_entity, entity, kind)
        return component

    def get_component(self, kind: type[C]) -> list[tuple[int, C]]:
        """Every (entity, component) of this class, oldest first."""
        found = self._inner.call(self._api.get_component, kind)
        return sorted(found, key=_BY_ENTITY) if len(found) > 1 else found[:]

    @overload
    def get_components(self, a: type[C], /) -> list[tuple[int, tuple[C]]]: ...
    @overload
    def get_components(self, a: type[C], b: type[D], /) -> list[tuple[int, tuple[C, D]]]: ...
    @overload
    def get_components(self, a: type[C], b: type[D], c: type[E], /) -> list[tuple[int, tuple[C, D, E]]]: ...
    @overload
    def get_components(
        self, a: type[C], b: type[D], c: type[E], d: type[F], /
    ) -> list[tuple[int, tuple[C, D, E, F]]]: ...
    @overload
    def get_components(self, *kinds: type) -> list[tuple[int, Any]]: ...
    def get_components(self, *kinds: type) -> list[tuple[int, Any]]:
        """Every (entity, components) that has all of these classes, oldest first."""
        return sorted(self._inner.call(self._api.get_components, *kinds), key=_BY_ENTITY)

    def first(self, kind: type[C]) -> C | None:
        """The oldest component of this class, or None: for those of which a world has just one."""
        found: list[tuple[int, C]] = self._inner.call(self._api.get_component, kind)
        return (found[0] if len(found) == 1 else min(found, key=_BY_ENTITY))[1] if found else None

    @overload
    def on(self, event: type[C], handler: Callable[[C], object]) -> None: ...
    @overload
    def on(self, event: str, handler: Callable[..., object]) -> None: ...
    def on(self, event: str | type, handler: Callable[..., object]) -> None:
        """Call `handler` at each `emit` of a dataclass or a name, in order. Lambdas are kept alive."""
        if not isinstance(event, type) and is_dataclass(event):
            raise TypeError(f"on takes the class {type(event).__name__}, not an instance of it")
        if not callable(handler):
            raise TypeError(f"the handler of {event!r} must be a function, not {handler!r}")
        self._handlers.setdefault(event, []).append(handler)

    def off(self, event: str | type, handler: Callable[..., object]) -> None:
        """Undo `on`."""
        if handler in self._handlers.get(event, ()):
            self._handlers[event].remove(handler)

    def emit(self, event: object, *args: object) -> None:
        """Call the handlers now: a dataclass's with the `event` itself, and a name's with `args`."""
        key: Any = event
        if is_dataclass(event) and not isinstance(event, type):
            key, args = type(event), (event, *args)
        elif is_dataclass(event) and not args:
            raise TypeError(f"emit takes an instance, such as {key.__name__}(...), not the class")
        with self.entered():
            for handler in tuple(self._handlers.get(key, ())):
                handler(*args)

    def process(self, dt: float) -> None:
        """Run the processors once."""
        self._inner.call(self._inner.process, dt)

    def step(self, *kinds: type[esper.Processor]) -> None:
        """Run the processors of these classes now, in this order and with a `dt` of 0, and no others.

        A move that is carried out this way, within the input that made it, is never saved half done.
        """
        for kind in kinds:
            if processor := self.get_processor(kind):
                self._inner.call(processor.process, 0)

    def delete(self) -> None:
        """Drop the world and all that is in it."""
        self._handlers.clear()
        self._inner.delete()
