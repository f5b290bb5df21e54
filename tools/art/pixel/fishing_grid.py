"""Puts the pond's plan, which is in layout units, on either grid."""

from typing import NamedTuple

from tools.art.fishing.plan import points
from tools.art.town.plan import Point

from .brawl_shapes import Shape, box, oval


class Grid(NamedTuple):
    unit: int

    @property
    def fine(self) -> bool:
        return self.unit == 2

    def px(self, units: float) -> int:
        return int(units // self.unit)

    def at(self, x: float, y: float) -> tuple[int, int]:
        return self.px(x), self.px(y)

    def path(self, path: str | list[Point]) -> str:
        corners = points(path) if isinstance(path, str) else path
        return " ".join(f"{x / self.unit},{y / self.unit}" for x, y in corners)

    def box(self, x: float, y: float, width: float, height: float) -> Shape:
        return box(*self.at(x, y), max(self.px(width), 1), max(self.px(height), 1))

    def oval(self, x: float, y: float, across: float, down: float) -> Shape:
        """By its middle and its radii."""
        width, height = max(self.px(2 * across), 1), max(self.px(2 * down), 1)
        return oval(self.px(x) - width // 2, self.px(y) - height // 2, width, height)


FULL, SMALL = Grid(2), Grid(4)
