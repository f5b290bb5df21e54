"""Curves that fall cleanly on the grid."""

import math

import numpy as np

from tools.art.pixel.card_grid import Grid, Mask, offsets

Point = tuple[float, float]


def bezier(*controls: Point) -> list[Point]:
    last = len(controls) - 1
    t = np.linspace(0, 1, 400)
    path = sum(
        (np.outer(math.comb(last, i) * t**i * (1 - t) ** (last - i), at) for i, at in enumerate(controls)),
        np.zeros((len(t), 2)),
    )
    return [(x, y) for x, y in path]


def curl(x: float, y: float, radius: float, turns: float, way: int) -> list[Point]:
    """A spiral that leaves (x, y) to the right and winds in, below it (1) or above it (-1)."""
    points = []
    for t in np.linspace(0, 1, 400):
        angle, reach = t * turns * math.tau, radius * (1 - 0.82 * t)
        points.append((x + reach * math.sin(angle), y + way * (radius - reach * math.cos(angle))))
    return points


def thread(grid: Grid, path: list[Point]) -> Mask:
    """A line one pixel wide, with no doubled corners."""
    kept: list[tuple[int, int]] = []
    for x, y in path:
        at = (round(x), round(y))
        if kept and at == kept[-1]:
            continue
        if len(kept) > 1 and max(abs(at[0] - kept[-2][0]), abs(at[1] - kept[-2][1])) < 2:
            kept.pop()
        kept.append(at)
    mask = np.zeros(grid.shape, bool)
    for column, row in kept:
        mask[row, column] = True
    return mask


def lock(grid: Grid, path: list[Point], girth: float) -> Mask:
    """A stroke that swells and then tapers to a point, like a lock of hair."""
    x, y = offsets(grid, 0, 0)
    mask = np.zeros(grid.shape, bool)
    for i in range(0, len(path), 3):
        radius = 0.6 + girth * math.sin(math.pi * (0.25 + 0.75 * i / len(path))) ** 1.4
        mask |= np.hypot(x - path[i][0], y - path[i][1]) <= radius
    return mask


def oval(grid: Grid, x: float, y: float, across: float, down: float) -> Mask:
    right, below = offsets(grid, x, y)
    return np.asarray(np.hypot(right / (across + 0.4), below / (down + 0.4)) <= 1)
