"""Shapes as sets of pixels. A path is a string of "x,y" points."""

import math
from itertools import pairwise

Shape = set[tuple[int, int]]
_Points = list[tuple[float, float]]


def box(x: int, y: int, width: int, height: int) -> Shape:
    return {(i, j) for i in range(x, x + width) for j in range(y, y + height)}


def oval(x: int, y: int, width: int, height: int) -> Shape:
    return {
        (x + i, y + j)
        for i, j in box(0, 0, width, height)
        if math.hypot((2 * i + 1 - width) / (width - 0.2), (2 * j + 1 - height) / (height - 0.2)) <= 1
    }


def disc(size: int, inset: int) -> Shape:
    return oval(inset, inset, size - 2 * inset, size - 2 * inset)


def rounded(x: int, y: int, width: int, height: int, radius: int = 1) -> Shape:
    if radius == 1:
        return box(x + 1, y, width - 2, height) | box(x, y + 1, width, height - 2)
    shape = box(x + radius, y, width - 2 * radius, height) | box(x, y + radius, width, height - 2 * radius)
    for left in (x, x + width - 2 * radius):
        for top in (y, y + height - 2 * radius):
            shape |= oval(left, top, 2 * radius, 2 * radius)
    return shape


def poly(path: str) -> Shape:
    """The pixels inside `path`, whose points are the corners between pixels."""
    return _inside(_points(path))


def blob(path: str) -> Shape:
    """`poly` with its corners rounded off. A point given twice stays sharp."""
    points = _points(path)
    for _ in range(3):
        points = _cut([*points, points[0]])
    shape = _inside(points)
    return {p for p in shape if len(grown({p}) & shape) > 2}


def line(path: str) -> Shape:
    shape: Shape = set()
    for (x0, y0), (x1, y1) in pairwise(_points(path)):
        steps = max(1, round(max(abs(x1 - x0), abs(y1 - y0))))
        for i in range(steps + 1):
            shape.add((int(x0 + (x1 - x0) * i / steps + 0.5), int(y0 + (y1 - y0) * i / steps + 0.5)))
    return shape


def tube(path: str, width: float, end_width: float | None = None) -> Shape:
    """A smooth thick stroke, which may taper."""
    points = _points(path)
    for _ in range(5):
        points = [points[0], *_cut(points), points[-1]]
    shape: Shape = set()
    for i, (x, y) in enumerate(points):
        radius = (width + ((end_width or width) - width) * i / len(points)) / 2
        reach = math.ceil(radius) + 1
        near = box(int(x) - reach, int(y) - reach, 2 * reach + 1, 2 * reach + 1)
        shape |= {(a, b) for a, b in near if math.hypot(a + 0.5 - x, b + 0.5 - y) <= radius}
    return shape


def moved(shape: Shape, dx: int, dy: int) -> Shape:
    return {(x + dx, y + dy) for x, y in shape}


def flipped(shape: Shape, width: int) -> Shape:
    return {(width - 1 - x, y) for x, y in shape}


def paired(shape: Shape, width: int) -> Shape:
    return shape | flipped(shape, width)


def grown(shape: Shape) -> Shape:
    return shape.union(*(moved(shape, *step) for step in ((1, 0), (-1, 0), (0, 1), (0, -1))))


def shrunk(shape: Shape) -> Shape:
    return shape.intersection(*(moved(shape, *step) for step in ((1, 0), (-1, 0), (0, 1), (0, -1))))


def rim(shape: Shape) -> Shape:
    return shape - shrunk(shape)


def rays(shape: Shape, x: float, y: float, count: int) -> Shape:
    """The part of `shape` under `count` wedges that spread from a point."""
    return {(i, j) for i, j in shape if math.cos(count * math.atan2(j + 0.5 - y, i + 0.5 - x)) > 0.1}


def _points(path: str) -> _Points:
    return [(float(x), float(y)) for x, y in (point.split(",") for point in path.split())]


def _cut(points: _Points) -> _Points:
    return [
        (x0 + (x1 - x0) * t, y0 + (y1 - y0) * t)
        for (x0, y0), (x1, y1) in pairwise(points)
        for t in (0.25, 0.75)
    ]


def _inside(points: _Points) -> Shape:
    shape: Shape = set()
    for y in range(math.floor(min(p[1] for p in points)), math.ceil(max(p[1] for p in points))):
        crossings = sorted(
            x0 + (x1 - x0) * (y + 0.5 - y0) / (y1 - y0)
            for (x0, y0), (x1, y1) in pairwise([*points, points[0]])
            if (y0 <= y + 0.5) != (y1 <= y + 0.5)
        )
        for left, right in zip(crossings[::2], crossings[1::2], strict=True):
            shape |= {(x, y) for x in range(math.ceil(left - 0.501), math.floor(right + 0.501))}
    return shape
