"""Describes worlds and their entities, for the command `ecs`."""

import reprlib
from collections import Counter
from collections.abc import Mapping
from dataclasses import fields, is_dataclass
from enum import Enum

from ..cards import Card
from ..ecs.database import Database

_MOST_LISTED = 40


def describe_world(title: str, world: Database, seconds: Mapping[str, float]) -> str:
    """Its entities by number, its components by count, and its processors with their last times."""
    entities = world.entities()
    kinds = Counter(type(part).__name__ for parts in entities.values() for part in parts)
    names = [type(processor).__name__ for processor in world.processors()]
    timed = [f"{name} {seconds[name] * 1000:.2f} ms" if name in seconds else name for name in names]
    alike: dict[str, list[int]] = {}
    for entity in list(entities)[:_MOST_LISTED]:
        alike.setdefault("+".join(type(part).__name__ for part in entities[entity]), []).append(entity)
    listed = [f"{' '.join(map(str, numbers))} {parts}" for parts, numbers in alike.items()]
    return (
        f"{title}: {len(entities)} entities\n"
        f"    components: {', '.join(f'{kind} ×{count}' for kind, count in kinds.most_common()) or 'none'}\n"
        f"    entities: {', '.join(listed) or 'none'}{', ...' if len(entities) > _MOST_LISTED else ''}\n"
        f"    processors: {', '.join(timed) or 'none'}"
    )


def describe_entity(title: str, entity: int, components: tuple[object, ...]) -> str:
    """Each component with its values, cut short where they are long."""
    short = _Short()
    return "\n".join([f"{title}, entity {entity}:", *(f"    {short.component(each)}" for each in components)])


class _Short(reprlib.Repr):
    def __init__(self) -> None:
        super().__init__()
        self.maxlevel, self.maxstring, self.maxother = 3, 70, 70
        self.maxlist = self.maxtuple = self.maxdict = 10

    def component(self, component: object, level: int = 4) -> str:
        if is_dataclass(component):
            names = [each.name for each in fields(component) if each.repr]
        else:
            slots = getattr(component, "__slots__", ())
            names = [*getattr(component, "__dict__", ()), *([slots] if isinstance(slots, str) else slots)]
        values = (
            f"{name}={self.repr1(getattr(component, name, None), level - 1)}"
            for name in names
            if name[0] != "_"
        )
        has_own_words = (
            not names and not is_dataclass(component) and type(component).__repr__ is not object.__repr__
        )
        return f"{type(component).__name__}({self.repr(component) if has_own_words else ', '.join(values)})"

    def repr1(self, x: object, level: int) -> str:
        if isinstance(x, Card):
            return x.code
        if isinstance(x, Enum):
            return x.name
        if is_dataclass(x) and not isinstance(x, type):
            return self.component(x, level) if level > 1 else f"{type(x).__name__}(...)"
        if isinstance(x, float):
            return f"{x:.6g}" if x % 1 else repr(x)
        return super().repr1(x, level)
