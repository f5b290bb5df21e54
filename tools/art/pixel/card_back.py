"""The back of the deck: a red lattice round a swirl of wind."""

import numpy as np

from tools.art.pixel.card_grid import (
    Grid,
    blank,
    centre,
    edge,
    grown,
    offsets,
    rounded,
    shrunk,
    sprite,
    stamp,
    stock,
)

WEAVE = """
RRRrRR
RRrRrR
RrRRRr
rRRMRR
RrRRRr
RRrRrR
"""
QUILT = """
rRRRRRRR
RrRRRRRr
RRrRRRrR
RRRrRrRR
MRRRrRRR
RRRrRrRR
RRrRRRrR
RrRRRRRr
"""
# One arm of each swirl; the medallion repeats it at every quarter turn.
ARMS = (
    """
.......wwww........
.....wwwwwwww......
....wwwzzbbzww.....
....wwzb....b......
....wwb............
....wwz............
.....wwz...........
......wwz..........
........ww.........
.........y.........
""",
    """
.....www.....
....wwzzw....
...wwb.......
...wz........
....wz.......
.....w.......
......y......
""",
    """
...www...
..wz.....
..wz.....
...w.....
....y....
""",
)
CORNER = """
ggggggM
gMMMMgM
gMggMgM
gMgMMM.
gMgggM.
gMMMM..
MM.....
"""
FINIAL = """
...M...
..MyM..
.MygaM.
MygraaM
.MgaaM.
..MaM..
...M...
"""


def medallion(arm: Grid, ring: int) -> Grid:
    radius = arm.shape[1] // 2 + ring
    middle = radius + 1
    grid = blank(2 * middle + 1, 2 * middle + 1)
    x, y = offsets(grid, middle, middle)
    disc = np.hypot(x, y) <= radius + 0.4
    grid[grown(disc)] = "M"
    grid[disc] = "g"
    grid[disc & (x + y < -radius * 0.9)] = "y"
    grid[disc & (x + y > radius * 0.5)] = "a"
    sky = np.hypot(x, y) <= radius + 0.4 - (2 if ring > 2 else 1)
    grid[sky] = "B"
    if ring > 1:
        grid[edge(sky)] = "n"
    for _ in range(4):
        stamp(grid, arm, ring + 1, ring + 1)
        grid = np.rot90(grid)
    return grid


def back(width: int, height: int, size: int) -> Grid:
    """The back of a large (0), medium (1) or small (2) card."""
    card = stock(width, height)
    margin = (3, 2, 2)[size]
    right, bottom = width - 1 - margin - (size < 2), height - 1 - margin - (size < 2)
    mid_x, mid_y = (margin + right) // 2, (margin + bottom + 1) // 2
    field = rounded(card, (margin, margin, right, bottom), 2)
    tile = sprite((QUILT, WEAVE, WEAVE)[size])
    x, y = offsets(card, mid_x, mid_y)
    card[field] = tile[y.astype(int) % len(tile), x.astype(int) % len(tile)][field]
    card[edge(field)] = "R"
    if size < 2:
        card[edge(field)] = "r"
        card[edge(shrunk(field))] = "g"
        card[edge(shrunk(shrunk(field)))] = "M"
        for side in (-1, 1):
            centre(card, sprite(FINIAL), mid_x, mid_y + side * (20, 14)[size])
    if size == 0:
        corner = sprite(CORNER)
        for flip_x, left in ((1, margin + 3), (-1, right - 9)):
            for flip_y, top in ((1, margin + 3), (-1, bottom - 9)):
                stamp(card, corner[::flip_y, ::flip_x], left, top)
    centre(card, medallion(sprite(ARMS[size]), (4, 3, 2)[size]), mid_x, mid_y)
    return card
