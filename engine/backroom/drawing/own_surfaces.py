"""Shows surfaces that their owner may draw on again at any time."""

import pygame

from .painter import Painter
from .scale import COMPACT_HEIGHT, COMPACT_WIDTH, HEIGHT, WIDTH

_BAR, _COMPACT_BAR, _MARGIN = 64, 36, 8
_LARGEST_SIDE = 4096


def still_of(painter: Painter, surface: pygame.Surface) -> pygame.Surface:
    """Copy `surface`, since a stroke must never change. The last frame's copy serves if it is equal."""
    painter.unrepeatable += 1
    palette = surface.get_palette() if surface.get_bitsize() == 8 else None
    form = (surface.get_size(), surface.get_masks(), surface.get_alpha(), surface.get_colorkey(), palette)
    contents = (form, surface.get_buffer().raw)
    slot = painter.recordings.next_slot(still_of)
    if slot.inputs != contents:
        slot.inputs, slot.strokes = contents, [(surface.copy(), 0, 0, 255)]
    still = slot.strokes[0][0]
    assert isinstance(still, pygame.Surface)
    return still


class OwnScreen:
    """A minigame's plain surface, shown as large as fits below the engine's bar."""

    def __init__(self, painter: Painter) -> None:
        self._painter = painter
        self._surface: pygame.Surface | None = None
        self._scaled: list[pygame.Surface] = []

    def surface(self, size: tuple[int, int]) -> pygame.Surface:
        is_pair = isinstance(size, tuple | list) and len(size) == 2
        if not is_pair or not all(type(side) is int and 0 < side <= _LARGEST_SIDE for side in size):
            raise ValueError(f"a screen's size is two whole numbers from 1 to {_LARGEST_SIDE}, not {size!r}")
        if self._surface is None or self._surface.get_size() != tuple(size):
            self._surface = pygame.Surface(size, 0, 32)
        return self._surface

    def show(self, above: int) -> None:
        """Put it into the frame, over the first `above` strokes."""
        if self._surface is None:
            return
        area, (width, height) = self._area(self._surface), self._surface.get_size()
        if not self._scaled or self._scaled[0].get_size() != area.size:
            self._scaled = [pygame.Surface(area.size, 0, 32) for _ in range(2)]
        # Two take turns, so that the compositor always sees a new one, and no memory is needed.
        self._scaled.reverse()
        is_whole = 1 in (width, height) or not (area.width % width or area.height % height)
        scale = pygame.transform.scale if is_whole else pygame.transform.smoothscale
        scale(self._surface, area.size, self._scaled[0])
        self._painter.strokes.insert(above, (self._scaled[0], area.x, area.y, 255))

    def from_layout(self, point: tuple[float, float]) -> tuple[float, float]:
        if self._surface is None:
            raise RuntimeError("there is no screen yet; make it with stage.screen(size)")
        painter, area = self._painter, self._area(self._surface)
        x, y = point[0] * painter.scale + painter.left, point[1] * painter.scale + painter.top
        width, height = self._surface.get_size()
        return (x - area.x) * width / area.width, (y - area.y) * height / area.height

    def _area(self, surface: pygame.Surface) -> pygame.Rect:
        painter = self._painter
        room = pygame.FRect(0, _BAR, WIDTH, HEIGHT - _BAR - _MARGIN)
        if painter.is_compact:
            room = pygame.FRect(0, _COMPACT_BAR, COMPACT_WIDTH, COMPACT_HEIGHT - _COMPACT_BAR)
        times = painter.scale * min(room.width / surface.get_width(), room.height / surface.get_height())
        # Large pixels stay square and sharp.
        times = int(times) if times >= (1 if painter.grid else 2) else times
        area = pygame.Rect(0, 0, *(max(1, round(side * times)) for side in surface.get_size()))
        area.center = painter.point(*room.center)
        return area
