"""Paints a frame's strokes, and repaints only where the next frame differs."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import takewhile

import pygame

from ..sdl import is_browser
from .shapes import Polygon, Size


@dataclass(frozen=True, slots=True)
class Clipped:
    """The part of a `source`, whose top left is at `at`, that lies in `area`."""

    source: "pygame.Surface | Polygon | Clipped"
    at: tuple[int, int]
    area: tuple[int, int, int, int]

    def get_size(self) -> Size:
        return self.area[2:]

    def paint(self, target: pygame.Surface, alpha: int) -> None:
        before = target.get_clip()
        target.set_clip(before.clip(self.area))
        paint_strokes([(self.source, *self.at, alpha)], target)
        target.set_clip(before)


# One thing to paint: a surface or a polygon, its place in pixels, and its opacity from 0 to 255.
Stroke = tuple[pygame.Surface | Polygon | Clipped, int, int, int]
# A line of text: what it says, its surface, and its place.
Line = tuple[str, pygame.Surface, int, int]
_MOST_AREAS = 24


def paint_strokes(strokes: Sequence[Stroke], target: pygame.Surface) -> None:
    """Paint `strokes` in order, within the target's clip."""
    # Without SIMD, SDL blends six times as fast as pygame; but alike only on an opaque target.
    flags = pygame.BLEND_ALPHA_SDL2 if is_browser() and not target.get_masks()[3] else 0
    for source, x, y, alpha in strokes:
        if not isinstance(source, pygame.Surface):
            source.paint(target) if isinstance(source, Polygon) else source.paint(target, alpha)
        elif alpha == 255:
            target.blit(source, (x, y), None, flags)
        else:
            before = source.get_alpha() if source.get_flags() & pygame.SRCALPHA else None
            source.set_alpha(alpha)
            target.blit(source, (x, y), None, flags)
            source.set_alpha(before)


def clip_strokes(strokes: Sequence[Stroke], area: pygame.Rect) -> list[Stroke]:
    """What is left of `strokes` inside `area`."""
    left: list[Stroke] = []
    for stroke in strokes:
        (source, x, y, alpha), whole = stroke, _area(stroke)
        if (part := whole.clip(area)) == whole:
            left.append(stroke)
        elif part:
            left.append((Clipped(source, (x, y), (part.x, part.y, part.w, part.h)), part.x, part.y, alpha))
    return left


def lowest_of(strokes: list[Stroke], size: tuple[int, int]) -> list[Stroke]:
    """The large strokes at the bottom."""
    return list(takewhile(lambda stroke: _pixels(_area(stroke)) > size[0] * size[1] / 4, strokes))


class Compositor:
    """For frames that cover the whole window. One that has not changed costs nothing to compose.

    The large strokes at the bottom, such as the backdrop and the table, are blended once, into a ground
    that repaints start from: blending costs about six times as much as copying.
    """

    def __init__(self) -> None:
        self._ground = self._frame = pygame.Surface((0, 0))
        self._lowest: list[Stroke] | None = None
        self._strokes: list[Stroke] = []

    def has_room(self, size: tuple[int, int]) -> bool:
        return self._ground.get_size() == self._frame.get_size() == size

    def make_room(self, size: tuple[int, int]) -> None:
        """Allocate one of the two surfaces. Fresh memory costs about fifteen blits for each."""
        self._strokes, self._lowest = [], None
        if self._ground.get_size() != size:
            self._ground = pygame.Surface(size, 0, 32)
        else:
            self._frame = pygame.Surface(size, 0, 32)

    def compose(self, strokes: list[Stroke], size: tuple[int, int]) -> pygame.Surface:
        """The picture that `strokes` make."""
        while not self.has_room(size):
            self.make_room(size)
        if strokes == self._strokes:
            return self._frame
        lowest = lowest_of(strokes, size)
        above = strokes[len(lowest) :]
        if lowest != self._lowest:
            paint_strokes(lowest, self._ground)
            areas = [self._frame.get_rect()]
        else:
            areas = _damage(self._strokes[len(lowest) :], above)
        places = [_area(stroke) for stroke in above]
        for area in areas:
            # SDL copies aligned rows past the processor's cache, which slows the blending that follows.
            self._frame.set_clip(area if area.x % 4 else area.union(area.move(-1, 0)))
            self._frame.blit(self._ground, (0, 0))
            paint_strokes(
                [above[index] for index in self._frame.get_clip().collidelistall(places)], self._frame
            )
        self._frame.set_clip(None)
        self._lowest, self._strokes = lowest, strokes
        return self._frame


def _area(stroke: Stroke) -> pygame.Rect:
    return pygame.Rect((stroke[1], stroke[2]), stroke[0].get_size())


def _pixels(area: pygame.Rect) -> int:
    return area.w * area.h


def _damage(old: list[Stroke], new: list[Stroke]) -> list[pygame.Rect]:
    kept = set(old) & set(new)
    changed = [stroke for stroke in (*old, *new) if stroke not in kept]
    kept_before, kept_now = ([stroke for stroke in frame if stroke in kept] for frame in (old, new))
    if len(kept_before) != len(kept_now):
        changed += kept
    else:
        changed += [stroke for stroke, before in zip(kept_now, kept_before, strict=True) if stroke != before]
    areas: list[pygame.Rect] = []
    for area in sorted(map(_area, changed), key=_pixels, reverse=True):
        # Painting an overlap twice does no harm, so areas are joined only where that paints less.
        for other in (areas[index] for index in area.collidelistall(areas)):
            if _pixels(other.union(area)) <= _pixels(other) + _pixels(area):
                other.union_ip(area)
                break
        else:
            areas.append(area)
    return areas if len(areas) <= _MOST_AREAS else [areas[0].unionall(areas)]
