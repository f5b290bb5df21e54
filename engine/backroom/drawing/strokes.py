"""The unit of drawing: a surface or a polygon, its place in pixels, and its opacity from 0 to 255."""

from collections.abc import Sequence

import pygame

from .shapes import Polygon

Stroke = tuple[pygame.Surface | Polygon, int, int, int]
# A line of text: what it says, its surface, and its place.
Line = tuple[str, pygame.Surface, int, int]


def paint_strokes(strokes: Sequence[Stroke], target: pygame.Surface) -> None:
    """Paint `strokes` in order, within the target's clip."""
    for source, x, y, alpha in strokes:
        if isinstance(source, Polygon):
            source.paint(target)
        elif alpha == 255:
            target.blit(source, (x, y))
        else:
            before = source.get_alpha() if source.get_flags() & pygame.SRCALPHA else None
            source.set_alpha(alpha)
            target.blit(source, (x, y))
            source.set_alpha(before)
