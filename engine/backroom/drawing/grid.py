"""Makes the surfaces of the pixel look: drawn in cells of the grid, and enlarged `k` times."""

from collections.abc import Sequence

import pygame

from ..media.pictures import smoothscale
from .shapes import Size

# A picture may be this much taller than its room, or this much smaller, and still keep its own size.
_TALLEST, _SMALLEST = 1.08, 0.88
# One that comes in several sizes was drawn with smaller rooms in mind.
_SMALLEST_OF_SEVERAL = 0.6
_NARROWEST = 0.9


def enlarged(surface: pygame.Surface, k: int) -> pygame.Surface:
    return surface if k == 1 else pygame.transform.scale_by(surface, k)


def stretched(picture: pygame.Surface, cells: Size, k: int) -> pygame.Surface:
    return enlarged(pygame.transform.scale(picture, cells), k)


def cut_out(
    sheet: pygame.Surface, part: tuple[int, int, int, int], size: Size, k: int, smooth: bool
) -> pygame.Surface:
    """A part of `sheet` at `size`: in cells, or with no grid, in pixels."""
    scale = smoothscale if smooth else pygame.transform.scale
    return enlarged(scale(sheet.subsurface(pygame.Rect(part).clip(sheet.get_rect())).copy(), size), k or 1)


def hard_box(size: Size, colour: str, radius: int, line: int, k: int) -> pygame.Surface:
    """`rounded_box`, on the grid."""
    box = pygame.Surface((size[0] // k, size[1] // k), pygame.SRCALPHA, 32)
    is_round = 2 * radius >= min(size)
    corner = max(size) if is_round else min(round(radius / k / 2), 4)
    pygame.draw.rect(box, colour, box.get_rect(), line and max(1, round(line / k)), corner)
    return enlarged(box, k)


def hard_shadow(size: Size, colour: str, blur: int, k: int) -> pygame.Surface:
    """`soft_box`, on the grid: a shadow is the box itself, and a glow is a rim round it."""
    shadow = pygame.Surface((size[0] // k, size[1] // k), pygame.SRCALPHA, 32)
    margin = max(0, round(blur / k) - (0 if pygame.Color(colour).grayscale().r < 64 else 2))
    pygame.draw.rect(shadow, colour, shadow.get_rect().inflate(-2 * margin, -2 * margin), 0, 3)
    return enlarged(shadow, k)


def best_fit(sizes: Sequence[Size], room: Size) -> tuple[int, Size]:
    """Which of a picture's drawings, largest first, suits `room`; and the size to show it at, in cells.

    That is a whole multiple of its own, unless the room has another shape, as a turning card's has.
    """
    smallest = _SMALLEST_OF_SEVERAL if len(sizes) > 1 else _SMALLEST
    for index, (width, height) in enumerate(sizes):
        times = max(room[1] // height, int(room[1] * _TALLEST >= height))
        if times and times * height >= smallest * room[1]:
            keeps_width = smallest * room[0] <= times * width <= room[0] / _NARROWEST
            return index, (times * width if keeps_width else room[0], times * height)
    return min(range(len(sizes)), key=lambda index: abs(sizes[index][1] - room[1])), room
