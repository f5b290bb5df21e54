"""The four suits in a line of text, for the painted look's typefaces, which lack them."""

import math
import re
from collections.abc import Callable

import pygame

from .lettering import render_line

SUITS = re.compile("([♠♥♦♣])")
_DRAWN_AT = 100


def render_with_suits(
    text: str, face_of: Callable[[int], pygame.font.Font], pixels: int, colour: str, width: float | None
) -> pygame.Surface:
    """`render_line`, from left to right, with each suit drawn as tall as a capital."""
    face, side = face_of(pixels), max(1, round(0.72 * pixels))
    parts = [
        (_suit(part, side, colour), face.get_ascent() - side + 1)
        if SUITS.fullmatch(part)
        else (render_line(part, face_of, pixels, colour, None), 0)
        for part in SUITS.split(text[:400])
        if part
    ]
    needed = sum(part.width for part, _ in parts)
    if width is not None and needed > width + 1 and pixels > 2:
        smaller = max(2, min(pixels - 1, math.ceil(pixels * width / needed)))
        return render_with_suits(text, face_of, smaller, colour, width)
    line, x = (
        pygame.Surface(
            (needed, max(face.get_height(), *(p.height + y for p, y in parts))), pygame.SRCALPHA, 32
        ),
        0,
    )
    for part, y in parts:
        line.blit(part, (x, y))
        x += part.width
    return line


def _suit(suit: str, side: int, colour: str) -> pygame.Surface:
    large = pygame.Surface((_DRAWN_AT, _DRAWN_AT), pygame.SRCALPHA, 32)
    large.fill((*pygame.Color(colour)[:3], 0))
    stem = [(50, 55), (66, 98), (34, 98)]
    discs, polygons = {
        "♥": ([(29, 29, 23), (71, 29, 23)], [[(10, 42), (50, 30), (90, 42), (50, 98)]]),
        "♦": ([], [[(50, 0), (88, 50), (50, 99), (12, 50)]]),
        "♠": ([(29, 60, 21), (71, 60, 21)], [[(13, 46), (50, 0), (87, 46), (50, 65)], stem]),
        "♣": ([(50, 24, 22), (26, 59, 22), (74, 59, 22), (50, 52, 12)], [stem]),
    }[suit]
    for x, y, radius in discs:
        pygame.draw.circle(large, colour, (x, y), radius)
    for points in polygons:
        pygame.draw.polygon(large, colour, points)
    return pygame.transform.smoothscale(large, (side, side))
