"""An esper world of one's own, with events that keep their order."""

from collections.abc import Callable
from dataclasses import is_dataclass
from functools import partial
from operator import itemgetter
from typing import Any, TypeVar, overload

import esper

from ..arguments import require, require_type
from .context import HAS_CONTEXTS, delete_context, new_context
from .database import Database

C = TypeVar("C")
D = TypeVar("D")
E = TypeVar("E")
F = TypeVar("F")
P = TypeVar("P", bound=esper.Processor)

_BY_ENTITY = itemgetter(0)


class World(Database):
    """Entities, processors and events, apart from the host's, on any version of esper.

    On esper 3 it is a context. Processors and handlers run inside it, so they may call `esper` directly.
    """

    def __init__(self, prefix: str = "backroom") -> None:
        if HAS_CONTEXTS:
            super().__init__(esper, new_context(prefix))
        else:
            super().__init__(vars(esper)["World"]())
        self._handlers: dict[str | type, list[Callable[..., object]]] = {}

    def add_processor(self, processor: P, priority: int = 0) -> P:
        """Run `processor.process(dt)` every frame: higher priorities first, equal ones in order."""
        require_type(processor, esper.Processor, "add_processor takes an instance of an esper.Processor")
        self.call(self.api.add_processor, processor, priority)
        return processor

    def remove_processor(self, kind: type[esper.Processor]) -> None:
        """Stop running the processor of exactly this class, if there is one."""
        if self.get_processor(kind) is not None:
            self.call(self.api.remove_processor, kind)

    def get_processor(self, kind: type[P]) -> P | None:
        """The processor of exactly this class, if there is one."""
        found = self.call(self.api.get_processor, kind)
        return found if isinstance(found, kind) else None

    def create_entity(self, *components: object) -> int:
        """A new entity with these components."""
        return int(self.call(self.api.create_entity, *components))

    def delete_entity(self, entity: int) -> None:
        """Remove an entity now. One that is already gone is left alone."""
        if self.entity_exists(entity):
            self.call(self.api.delete_entity, entity, True)

    def entity_exists(self, entity: int) -> bool:
        """Whether the entity is there."""
        return bool(self.call(self.api.entity_exists, entity))

    def delete_all(self, *kinds: type) -> None:
        """Remove every entity that has a component of one of these classes."""
        for kind in kinds:
            for entity, _ in self.get_component(kind):
                self.delete_entity(entity)

    def add_component(self, entity: int, component: C) -> C:
        """Give an entity a component, in place of any of the same class. Raises KeyError if it is gone."""
        self._require_entity(entity)
        self.call(self.api.add_component, entity, component)
        return component

    def remove_component(self, entity: int, kind: type[C]) -> C:
        """Take a component from an entity, and return it. Raises KeyError if it has none."""
        component = self.component_for_entity(entity, kind)
        self.call(self.api.remove_component, entity, kind)
        # Older versions of esper delete an entity with its last component.
        self.call(self._hidden, "_entities").setdefault(entity, {})
        return component

    def has_component(self, entity: int, kind: type) -> bool:
        """Whether the entity is there, and has a component of this class."""
        return self.entity_exists(entity) and bool(self.call(self.api.has_component, entity, kind))

    def has_components(self, entity: int, *kinds: type) -> bool:
        """Whether the entity has a component of each of these classes."""
        return all(self.has_component(entity, kind) for kind in kinds)

    def component_for_entity(self, entity: int, kind: type[C]) -> C:
        """The entity's component of this class. Raises KeyError if it has none."""
        try:
            component: C = self.call(self.api.component_for_entity, entity, kind)
        except KeyError:
            self._require_entity(entity)
            raise KeyError(f"the entity {entity} has no {getattr(kind, '__name__', kind)}") from None
        return component

    def components_for_entity(self, entity: int) -> tuple[Any, ...]:
        """All of the entity's components. Raises KeyError if it is gone."""
        self._require_entity(entity)
        return self.components(entity)

    def try_component(self, entity: int, kind: type[C]) -> C | None:
        """The entity's component of this class, or None."""
        return self.component_for_entity(entity, kind) if self.has_component(entity, kind) else None

    def try_components(self, entity: int, *kinds: type) -> tuple[Any, ...] | None:
        """The entity's components of these classes; None unless it has them all."""
        if not self.has_components(entity, *kinds):
            return None
        return tuple(self.component_for_entity(entity, kind) for kind in kinds)

    def get_component(self, kind: type[C]) -> list[tuple[int, C]]:
        """Every (entity, component) of this class, oldest first."""
        found = self.call(self.api.get_component, kind)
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
        return sorted(self.call(self.api.get_components, *kinds), key=_BY_ENTITY)

    def first(self, kind: type[C]) -> C | None:
        """The oldest component of this class, or None: for those of which a world has just one."""
        found: list[tuple[int, C]] = self.call(self.api.get_component, kind)
        return (found[0] if len(found) == 1 else min(found, key=_BY_ENTITY))[1] if found else None

    @overload
    def on(self, event: type[C], handler: Callable[[C], object]) -> None: ...
    @overload
    def on(self, event: str, handler: Callable[..., object]) -> None: ...
    def on(self, event: str | type, handler: Callable[..., object]) -> None:
        """Call `handler` at each `emit` of a dataclass or a name, in order. Lambdas are kept alive."""
        if not isinstance(event, type) and is_dataclass(event):
            raise TypeError(f"on takes the class {type(event).__name__}, not an instance of it")
        require(callable(handler), f"the handler of {event!r} must be a function", handler)
        self._handlers.setdefault(event, []).append(handler)

    def off(self, event: str | type, handler: Callable[..., object]) -> None:
        """Undo `on`."""
        if handler in self._handlers.get(event, ()):
            self._handlers[event].remove(handler)

    def is_heard(self, event: str | type) -> bool:
        """Whether `event` has any handler."""
        return bool(self._handlers.get(event))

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

    def process(self, *args: Any, **kwargs: Any) -> None:
        """Run the processors once, with these arguments: usually `dt`."""
        self.call(partial(super().process, *args, **kwargs))

    def step(self, *kinds: type[esper.Processor]) -> None:
        """Run the processors of these classes now, in this order and with a `dt` of 0, and no others.

        A move that is carried out this way, within the input that made it, is never saved half done.
        """
        for kind in kinds:
            if processor := self.get_processor(kind):
                self.call(processor.process, 0)

    def delete(self) -> None:
        """Drop the world and all that is in it."""
        self._handlers.clear()
        if not self.is_deleted:
            self.is_deleted = True
            delete_context(self.context) if self.context else self.api.clear_database()

    def _require_entity(self, entity: int) -> None:
        if not self.entity_exists(entity):
            raise KeyError(f"there is no entity {entity!r} in this world")
