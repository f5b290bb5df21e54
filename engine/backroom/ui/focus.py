"""Which control an arrow key, or Tab, leads to."""

from collections.abc import Sequence
from types import MappingProxyType

import pygame

from .widgets import Control

ARROWS = MappingProxyType({"left": (-1, 0), "right": (1, 0), "up": (0, -1), "down": (0, 1)})


def next_in_order(controls: Sequence[Control], current: Control, step: int) -> Control:
    """The control `step` places on from `current`, going round at the ends."""
    return controls[(controls.index(current) + step) % len(controls)]


def next_towards(controls: Sequence[Control], current: Control, arrow: str) -> Control:
    """The nearest control in the arrow's direction, with a preference for those in line."""
    here = current.rect
    dx, dy = ARROWS[arrow]
    if here is None:
        return current

    def distance(there: pygame.FRect) -> float | None:
        gap_x = max(there.left - here.right, here.left - there.right, 0)
        gap_y = max(there.top - here.bottom, here.top - there.bottom, 0)
        off_x, off_y = there.centerx - here.centerx, there.centery - here.centery
        ahead, aside = (gap_x, gap_y) if dx else (gap_y, gap_x)
        if off_x * dx + off_y * dy <= 0 or not ahead:
            return None
        return ahead + 3 * aside + (200 if dx and aside else 0) + abs(off_y if dx else off_x) / 100

    reachable = [(far, c) for c in controls if c.rect and (far := distance(c.rect)) is not None]
    return min(reachable, key=lambda pair: pair[0])[1] if reachable else current
