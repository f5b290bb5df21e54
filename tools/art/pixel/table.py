"""The card table and the deck's tray."""

import numpy as np

from tools.art.pixel.card_grid import (
    Grid,
    Mask,
    blank,
    centre,
    edge,
    moved,
    offsets,
    rounded,
    save,
    sheet,
    sprite,
    stamp,
)
from tools.art.pixel.table_god import god
from tools.art.pixel.table_strokes import bezier, curl, thread
from tools.art.wind_god import FACE_BOX, MOODS

WIDTH, HEIGHT = 570, 295
# The picture's place on the screen's grid, and the god's place in the picture.
CORNER, GOD = (35, 29), (18, 15)
LEFT, TOP, RIGHT, BOTTOM = 5, 3, 564, 287
# From the outside in: where the rail's outer side faces the light, and where it faces away.
LIT_RAIL = "ohuhhhddkgao"
SHADED_RAIL = "okDddhhhkygo"
STUD = """
.gga.
gwgak
ggaak
aaadk
.kkk.
"""
CORNERS = """
..oooooooooo oooooooooo.. oooooo...... ......oooooo
.oyyyyyyyygo oyyyyyyyygo. oyyygo...... ......oyyygo
oywyggggggao oygggggggggo oyggao...... ......oyggao
oyydggggggao oyggggggdgao oyggao...... ......oyggao
oyggaaaaaaao ogaaaaagggao oyggao...... ......oyggao
oyggaooooooo oooooooyggao oyggao...... ......oyggao
oyggao...... ......oyggao oyggaooooooo oooooooyggao
oyggao...... ......oyggao oygggyyyyygo oyyyyyygggao
oyggao...... ......oyggao oygdggggggao oyggggggdgao
oyggao...... ......oyggao ogggggggggao oyggggggggao
ogaaao...... ......ogaaao .oaaaaaaaaao ogaaaaaaaao.
oooooo...... ......oooooo ..oooooooooo oooooooooo..
"""
# Where each breeze starts, how long it runs, the radius of its curl, and whether that turns down.
BREEZES = (
    (128, 42, 62, 9, -1),
    (372, 34, 66, 9, 1),
    (34, 142, 46, 10, -1),
    (42, 182, 38, 8, 1),
    (84, 250, 58, 9, -1),
    (408, 256, 62, 10, -1),
)


def inset(grid: Grid, depth: int) -> Mask:
    box = (LEFT + depth, TOP + depth, RIGHT - depth, BOTTOM - depth)
    return rounded(grid, box, max(20 - depth, 5), 85 - depth)


def bevel(grid: Grid, shape: Mask, inner: Mask, lit: str, shaded: str) -> None:
    """Colour the band between two shapes by whether its outer side faces the top left."""
    band = shape & ~inner
    grid[band] = lit
    grid[band & ~moved(shape, -3, -4) & moved(shape, 3, 4)] = shaded


def stitch(grid: Grid, seam: Mask) -> None:
    """Dash each half of a seam from the top down, so that its stitches stay even round the corners."""
    middle = WIDTH // 2
    rows, columns = np.nonzero(seam[:, middle:])
    order = np.argsort(np.arctan2(rows - HEIGHT / 2, columns + 0.5))
    sewn = order[(np.arange(len(order)) + 2) % 6 < 4]
    grid[rows[sewn], middle + columns[sewn]] = "*"
    grid[rows[sewn], middle - 1 - columns[sewn]] = "*"


def cloth(grid: Grid) -> None:
    felt = inset(grid, len(LIT_RAIL) - 1)
    x, y = offsets(grid, (LEFT + RIGHT) / 2, 140)
    checks = (np.indices(grid.shape).sum(axis=0) % 2 - 0.5) * 0.022
    reach = (abs(x / 270) ** 2.4 + abs(y / 142) ** 2.4) ** (1 / 2.4) + checks
    for limit, ink in ((9, "-"), (0.97, "."), (0.78, "'"), (0.56, '"')):
        grid[felt & (reach < limit)] = ink
    for left, top, length, radius, way in BREEZES:
        end = left + length
        path = bezier((left, top + 2 * way), (left + length / 2, top + 12 * way), (end - 20, top), (end, top))
        grid[thread(grid, path + curl(end, top, radius, 1.6, way))] = "~"
        grid[thread(grid, [(across + 4, down + 4 * way) for across, down in path[90:330]])] = "~"
    grid[edge(inset(grid, 18))] = "+"
    stitch(grid, edge(inset(grid, 21)))
    grid[felt & ~(moved(felt, 4, 6) & inset(grid, 14))] = "="
    grid[felt & ~(moved(felt, 2, 3) & inset(grid, 12))] = "@"


def rail(grid: Grid) -> None:
    shapes = [inset(grid, depth) for depth in range(len(LIT_RAIL))]
    grid[moved(shapes[0], 1, 5) & ~shapes[0]] = "@"
    for shape, inner, lit, shaded in zip(shapes, shapes[1:], LIT_RAIL, SHADED_RAIL, strict=False):
        bevel(grid, shape, inner, lit, shaded)
    grid[edge(shapes[0])] = "o"
    studs = [(x, TOP + 4) for x in range(57, 520, 38)] + [(x, BOTTOM - 4) for x in range(95, 480, 38)]
    for x, y in ((14, 12), *((9, y) for y in range(50, 203, 38)), (16, 234), (34, 260), (59, 277)):
        studs += [(x, y), (LEFT + RIGHT - x, y)]
    for i, x in enumerate(range(28, 530, 19)):
        streak = slice(x + i * 7 % 5, x + 9 + i * 5 % 8)
        grid[TOP + 4 + i * 2 % 3, streak] = "dhh"[i * 2 % 3] if i % 3 else "d"
        if 90 < x < 465:
            grid[BOTTOM - 3 - i * 2 % 3, streak] = "Dhd"[i * 2 % 3]
    for i, y in enumerate(range(26, 190, 19)):
        streak = slice(y + i * 7 % 5, y + 9 + i * 5 % 8)
        grid[streak, LEFT + 4 + i % 3] = "ddh"[i % 3]
        grid[streak, RIGHT - 3 - i % 3] = "Dhd"[i % 3]
    for x, y in studs:
        centre(grid, sprite(STUD), x, y)


def table() -> Grid:
    grid = blank(WIDTH, HEIGHT)
    cloth(grid)
    rail(grid)
    return grid


def tray() -> Grid:
    grid = blank(64, 85)
    shape = rounded(grid, (0, 0, 63, 84), 4)
    for depth, (lit, shaded) in enumerate(zip("ouhdko", "oDdhuo", strict=True)):
        inner = rounded(grid, (depth + 1, depth + 1, 62 - depth, 83 - depth), 1)
        bevel(grid, shape, inner, lit, shaded)
        shape = inner
    grid[shape] = "%"
    for corner, (x, y) in zip(sheet(CORNERS), ((0, 0), (52, 0), (0, 73), (52, 73)), strict=True):
        stamp(grid, corner, x, y)
    return grid


def make() -> None:
    grid = table()
    save(grid, "table")
    stamp(grid, god(), *GOD)
    save(grid, "god_of_wind_background")
    x, y, width, height = (each // 2 for each in FACE_BOX)
    left, top = x - CORNER[0] - GOD[0], y - CORNER[1] - GOD[1]
    for mood in MOODS:
        changes = np.where(god(mood) == god(), ".", god(mood))
        save(changes[top : top + height, left : left + width], f"god_of_wind_{mood}")
    save(tray(), "tray")
