"""The inks and grid tools that the cards and their table share."""

from collections.abc import Mapping
from pathlib import Path
from types import MappingProxyType

import numpy as np
from numpy.typing import NDArray
from PIL import Image

# A picture is a grid of ink letters, indexed [y, x]; "." is clear.
Grid = NDArray[np.str_]
Mask = NDArray[np.bool_]
Field = NDArray[np.float64]

FOLDER = Path(__file__).resolve().parents[3] / "assets/pixel/images/minigames/blackjack"
INKS = MappingProxyType(
    {
        ".": "00000000",
        "o": "1a1423ff",
        "n": "262b44ff",
        "l": "3a4466ff",
        "e": "5a6988ff",
        "m": "8b9bb4ff",
        "v": "c0cbdcff",
        "w": "fffbf0ff",
        "c": "f6e3b8ff",
        "t": "e4b77dff",
        "f": "f8cfa4ff",
        "s": "e8a87cff",
        "u": "b86f50ff",
        "h": "935440ff",
        "d": "733e39ff",
        "D": "593135ff",
        "k": "3e2731ff",
        "y": "fee79aff",
        "g": "fec34aff",
        "a": "e08a2cff",
        "P": "e8738fff",
        "r": "d8383fff",
        "R": "9a2338ff",
        "M": "6b1c35ff",
        "L": "7ccf5cff",
        "G": "3e9a52ff",
        "F": "2f7d4aff",
        "E": "265c42ff",
        "z": "7fd4f0ff",
        "b": "2a7fd0ff",
        "B": "1f4788ff",
        "p": "7a3f8fff",
        "-": "00000016",
        "=": "0000002c",
        "%": "00000046",
        "@": "00000078",
        "'": "ffffff07",
        '"': "ffffff0e",
        "~": "ffffff16",
        "+": "fec34a38",
        "*": "fec34a78",
    }
)


def blank(width: int, height: int, ink: str = ".") -> Grid:
    return np.full((height, width), ink)


def sprite(text: str) -> Grid:
    rows = text.split()
    width = max(map(len, rows))
    return np.array([list(row.ljust(width, ".")) for row in rows])


def sheet(text: str) -> tuple[Grid, ...]:
    """The sprites of a map that has them side by side, with spaces between."""
    rows = [line.split() for line in text.strip().splitlines()]
    return tuple(sprite(" ".join(column)) for column in zip(*rows, strict=True))


def dyed(grid: Grid, dyes: Mapping[str, str]) -> Grid:
    result = grid.copy()
    for old, new in dyes.items():
        result[grid == old] = new
    return result


def turned(grid: Grid) -> Grid:
    return grid[::-1, ::-1]


def stamp(grid: Grid, top: Grid, x: int, y: int) -> None:
    under = grid[y : y + top.shape[0], x : x + top.shape[1]]
    np.copyto(under, top, where=top != ".")


def centre(grid: Grid, top: Grid, x: int, y: int) -> None:
    stamp(grid, top, x - top.shape[1] // 2, y - top.shape[0] // 2)


def offsets(grid: Grid, x: float, y: float) -> tuple[Field, Field]:
    """How far each pixel lies to the right of a point, and below it."""
    places = np.indices(grid.shape, dtype=np.float64)
    return np.asarray(places[1] - x), np.asarray(places[0] - y)


def moved(mask: Mask, x: int, y: int) -> Mask:
    margin = max(abs(x), abs(y))
    height, width = mask.shape
    return np.pad(mask, margin)[margin - y : margin - y + height, margin - x : margin - x + width]


def grown(mask: Mask) -> Mask:
    return mask | moved(mask, 1, 0) | moved(mask, -1, 0) | moved(mask, 0, 1) | moved(mask, 0, -1)


def shrunk(mask: Mask) -> Mask:
    return mask & moved(mask, 1, 0) & moved(mask, -1, 0) & moved(mask, 0, 1) & moved(mask, 0, -1)


def edge(mask: Mask) -> Mask:
    return mask & ~shrunk(mask)


def rounded(grid: Grid, box: tuple[int, int, int, int], top: float, bottom: float | None = None) -> Mask:
    """A box, its last row and column included, with these radii at its top and bottom corners."""
    left, up, right, down = box
    x, y = offsets(grid, (left + right) / 2, (up + down) / 2)
    radius = np.where(y < 0, top, top if bottom is None else bottom)
    across = np.maximum(abs(x) - (right - left + 1) / 2 + radius, 0)
    along = np.maximum(abs(y) - (down - up + 1) / 2 + radius, 0)
    return np.asarray(np.hypot(across, along) <= radius)


def stock(width: int, height: int) -> Grid:
    """A blank card."""
    card = blank(width, height)
    shape = rounded(card, (0, 0, width - 1, height - 1), 4 if width > 30 else 3)
    paper = shrunk(shape)
    card[shape] = "o"
    card[paper] = "c"
    card[moved(paper, -1, -1) & paper] = "w"
    return card


def save(grid: Grid, name: str) -> None:
    pixels = np.zeros((*grid.shape, 4), np.uint8)
    for ink in np.unique(grid):
        pixels[grid == ink] = tuple(bytes.fromhex(INKS[ink]))
    path = FOLDER / f"{name}.png"
    path.parent.mkdir(parents=True, exist_ok=True)
    Image.fromarray(pixels).save(path, optimize=True)
