"""Tells the second half of a double click from a click that is meant."""

import math
from collections.abc import Iterable

import pygame

from ..drawing.canvas import Point
from ..input.gate import DOUBLE_CLICK_SECONDS
from .widgets import Control

_SLIP_PIXELS = 12
# SDL counts the clicks itself, and later versions of pygame pass its count on.
_SDL_SECONDS = 0.6


class DoubleClickGuard:
    """A second click acts only on a control that has been on show ever since the first."""

    def __init__(self) -> None:
        self._first: Point | None = None
        self._age = 0.0
        self._steady: set[Control] = set()

    def note_click(self, at: Point, on_show: Iterable[Control] = ()) -> None:
        self._first, self._age, self._steady = at, 0.0, set(on_show)

    def advance(self, dt: float, on_show: Iterable[Control]) -> None:
        if self._first is not None:
            self._steady.intersection_update(on_show)
            self._age += dt
            self._first = self._first if self._age < _SDL_SECONDS else None

    def refuses(self, event: pygame.Event, target: Control) -> bool:
        """Whether this press is a second half that has landed on something new."""
        if self._first is None or target in self._steady:
            return False
        if hasattr(event, "clicks"):
            return bool(event.clicks > 1)
        return self._age <= DOUBLE_CLICK_SECONDS and math.dist(event.pos, self._first) <= _SLIP_PIXELS
