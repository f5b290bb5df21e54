"""What earlier frames drew, kept so that an unchanged drawing need not be made again."""

import copy
from collections.abc import Callable
from dataclasses import dataclass, field
from typing import Any

import pygame

from .compositor import Line, Stroke

_MUTABLE_VALUES = (set, pygame.Rect, pygame.FRect, pygame.Vector2, pygame.Color)
_PLAIN = frozenset({str, int, float, bool, type(None)})


@dataclass(slots=True)
class Recording:
    """What one call of a drawing function drew, and the `inputs` that it drew it from."""

    inputs: object = None
    strokes: list[Stroke] = field(default_factory=list)
    lines: list[Line] = field(default_factory=list)


class Recordings:
    """A function's first call in a frame is matched with its first in the last, and so on."""

    def __init__(self) -> None:
        self._slots: dict[int, list[Recording]] = {}
        self._calls: dict[int, int] = {}

    def begin(self) -> None:
        self._calls = {}

    def clear(self) -> None:
        self._slots = {}

    def next_slot(self, draw: Callable[..., object]) -> Recording:
        # Hashing a code object is slow.
        code = id(draw.__code__)
        number = self._calls.get(code, 0)
        self._calls[code] = number + 1
        try:
            return self._slots[code][number]
        except LookupError:
            self._slots.setdefault(code, []).append(Recording())
            return self._slots[code][-1]


def frozen_copy(value: Any) -> Any:
    """An equal value that later changes to `value` do not reach, be they in a list or a component."""
    kind = type(value)
    if kind in _PLAIN:
        return value
    if kind is tuple or kind is list:
        return kind(map(frozen_copy, value))
    if kind is dict:
        return {key: frozen_copy(each) for key, each in value.items()}
    options = getattr(kind, "__dataclass_params__", None)
    if options and not options.frozen:
        # A copy of one that compares by identity never equals it, so that drawing is always made anew.
        twin = object.__new__(kind)
        for name in kind.__dataclass_fields__:
            setattr(twin, name, frozen_copy(getattr(value, name)))
        return twin
    if isinstance(value, tuple) and hasattr(kind, "_fields"):
        return kind(*map(frozen_copy, value))
    return copy.copy(value) if isinstance(value, _MUTABLE_VALUES) else value
