"""The two layouts, and how each is fitted to a surface."""

from typing import NamedTuple

WIDTH, HEIGHT = 1280, 720
COMPACT_WIDTH, COMPACT_HEIGHT = 512, 360
UNITS_PER_CELL = 2
# On the grid, a layout that fills less of the window's width or height than this gives way to another.
_LEAST_FILL = 0.75


class Fit(NamedTuple):
    """`scale` is pixels to a unit, and (`left`, `top`) the pixel of the layout's corner.

    `grid` is the pixels to a cell of the pixel look, or 0 where drawing is smooth.
    """

    scale: float
    left: float
    top: float
    grid: int


def is_small(size: tuple[int, int]) -> bool:
    """Whether the full layout can't be read on it, and the compact one has room."""
    width, height = size[0] * UNITS_PER_CELL, size[1] * UNITS_PER_CELL
    return (width < WIDTH or height < HEIGHT) and width >= COMPACT_WIDTH and height >= COMPACT_HEIGHT


def fit(size: tuple[int, int], is_compact: bool, on_grid: bool) -> Fit:
    """The layout centred, as large as fits; `on_grid`, at a whole number of pixels to a cell."""
    width, height = (COMPACT_WIDTH, COMPACT_HEIGHT) if is_compact else (WIDTH, HEIGHT)
    scale = max(min(size[0] / width, size[1] / height), 0.01)
    if grid := int(scale * UNITS_PER_CELL + 1e-9) if on_grid else 0:
        scale = grid / UNITS_PER_CELL
        return Fit(scale, (size[0] - width * scale) // 2, (size[1] - height * scale) // 2, grid)
    return Fit(scale, (size[0] - width * scale) / 2, (size[1] - height * scale) / 2, 0)


def is_lost(size: tuple[int, int]) -> bool:
    """Whether the full layout, in whole cells, would leave much of the window bare in both directions."""
    scale, *_, grid = fit(size, False, True)
    return grid > 0 and max(WIDTH * scale / size[0], HEIGHT * scale / size[1]) < _LEAST_FILL
