"""The components of cards on a table, and where in its zone each card rests."""

import math
from collections.abc import Hashable
from dataclasses import dataclass
from typing import Any, Literal

import pygame

from ..drawing.canvas import Point

WIDTH, HEIGHT = 104, 146
_SIDE_BY_SIDE = WIDTH + 10
_INDEX_WIDTH, _INDEX_HEIGHT = 24, 42
_SMALLEST_BEFORE_OVERLAP = 0.7
# Sizes move in steps, so that the few scaled pictures of each card are made once and kept.
_SCALE_STEPS = 20

Place = tuple[float, float, float]
Layout = Literal["row", "column", "pile"]


@dataclass(eq=False)
class CardSprite:
    """A card on show. `place` is its centre and scale; `turn` runs from 0, face down, to 1, face up.

    A greater `order` lies later in its zone, and on top. A `lifted` card is drawn above all the others.
    """

    card: Any
    zone: Hashable
    place: Place
    turn: float = 1.0
    alpha: float = 1.0
    landed: bool = True
    order: int = 0
    lifted: bool = False


@dataclass
class CardSlide:
    """A sprite's way to its resting place, along which the animation `motion` moves it."""

    origin: Place = (0, 0, 1)
    goal: Place | None = None
    motion: object = None


@dataclass
class ComingCard:
    """A deal that is queued. A row keeps room for its second card, so that the first need not shift."""

    zone: Hashable


@dataclass
class CardZone:
    """A place in which cards rest. A column's `width` is its height."""

    name: Hashable
    centre: Point
    width: float
    scale: float
    layout: Layout = "row"


def resting_places(zone: CardZone, count: int) -> list[Place]:
    """Where `count` cards lie. A lone one is at the zone's centre, in every layout."""
    (x, y), scale, gaps = zone.centre, zone.scale, max(count, 2) - 1
    if zone.layout == "pile":
        return [(x, y - scale * min(index // 4, 6), scale) for index in range(count)]
    if zone.layout == "column":
        step = max(2, min(_INDEX_HEIGHT * scale, (zone.width - HEIGHT * scale) / gaps))
        return [(x, y + step * index, scale) for index in range(count)]
    side_by_side = zone.width / (WIDTH + gaps * _SIDE_BY_SIDE)
    indices_showing = zone.width / (WIDTH + gaps * _INDEX_WIDTH)
    scale = min(scale, indices_showing, max(side_by_side, _SMALLEST_BEFORE_OVERLAP))
    scale = max(1, math.floor(scale * _SCALE_STEPS + 1e-6)) / _SCALE_STEPS
    step = min(_SIDE_BY_SIDE * scale, (zone.width - WIDTH * scale) / gaps)
    return [(x + step * (index - (count - 1) / 2), y, scale) for index in range(count)]


def card_rect(place: Place) -> pygame.FRect:
    x, y, scale = place
    scale = max(1, round(scale * _SCALE_STEPS)) / _SCALE_STEPS
    return pygame.FRect(x - WIDTH * scale / 2, y - HEIGHT * scale / 2, WIDTH * scale, HEIGHT * scale)


def zone_rect(zone: CardZone) -> pygame.FRect:
    """All the room that it may fill."""
    rect = card_rect((zone.centre[0], zone.centre[1], zone.scale))
    if zone.layout == "column":
        rect.height = max(rect.height, zone.width)
    return rect.inflate(max(0, zone.width - rect.width), 0) if zone.layout == "row" else rect
