"""A cache of surfaces with a ceiling."""

from collections import OrderedDict
from collections.abc import Hashable

import pygame


class SurfaceCache:
    """Keeps the most recently used surfaces, up to a number and a size in bytes."""

    def __init__(self, max_count: int, max_bytes: int) -> None:
        self._surfaces: OrderedDict[Hashable, pygame.Surface] = OrderedDict()
        self._max_count = max_count
        self._room = self._max_bytes = max_bytes

    def get(self, key: Hashable) -> pygame.Surface | None:
        surface = self._surfaces.get(key)
        if surface is not None:
            self._surfaces.move_to_end(key)
        return surface

    def put(self, key: Hashable, surface: pygame.Surface) -> pygame.Surface:
        if key in self._surfaces:
            self._room += _bytes(self._surfaces.pop(key))
        self._surfaces[key] = surface
        self._room -= _bytes(surface)
        while len(self._surfaces) > 1 and (self._room < 0 or len(self._surfaces) > self._max_count):
            self._room += _bytes(self._surfaces.popitem(last=False)[1])
        return surface

    def clear(self) -> None:
        self._surfaces.clear()
        self._room = self._max_bytes


def _bytes(surface: pygame.Surface) -> int:
    return surface.get_pitch() * surface.get_height()
