"""Keeps the last frame, and repaints only where the next one differs."""

import pygame

from .canvas import Stroke, paint_strokes


class Compositor:
    """For frames that cover the whole window. One that has not changed costs nothing to compose."""

    def __init__(self) -> None:
        self._frame: pygame.Surface | None = None
        self._strokes: list[Stroke] = []

    def compose(self, strokes: list[Stroke], size: tuple[int, int]) -> pygame.Surface:
        """The picture that `strokes` make."""
        if self._frame is None or self._frame.get_size() != size:
            self._frame = pygame.Surface(size, 0, 32)
            paint_strokes(strokes, self._frame)
        elif strokes != self._strokes:
            for area in _damage(self._strokes, strokes):
                self._frame.set_clip(area)
                paint_strokes([stroke for stroke in strokes if area.colliderect(_area(stroke))], self._frame)
            self._frame.set_clip(None)
        self._strokes = strokes
        return self._frame


def _area(stroke: Stroke) -> pygame.Rect:
    return pygame.Rect((stroke[1], stroke[2]), stroke[0].get_size())


def _damage(old: list[Stroke], new: list[Stroke]) -> list[pygame.Rect]:
    kept = set(old) & set(new)
    changed = [stroke for stroke in (*old, *new) if stroke not in kept]
    kept_before, kept_now = ([stroke for stroke in frame if stroke in kept] for frame in (old, new))
    if len(kept_before) != len(kept_now):
        changed += kept
    else:
        changed += [stroke for stroke, before in zip(kept_now, kept_before, strict=True) if stroke != before]
    areas: list[pygame.Rect] = []
    for stroke in changed:
        area = _area(stroke)
        while (touching := area.collidelist(areas)) >= 0:
            area.union_ip(areas.pop(touching))
        areas.append(area)
    return areas
