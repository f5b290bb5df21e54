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
SWIRLS = (
    """
.........wwwww.......
.......wwwwwwwww.....
......wwwzzbbzwww....
.....wwzb.....bwww...
.....wwb..www..zww...
.....ww..wwzww.bww...
.....ww..wb.bw..ww...
.....wwz....ww..ww...
.....zwwwzzwwz.bww...
......zwwwwwz..wwz...
.......bzzzb..wwwb...
bz..........zwwwz..z.
.zwwzb...bzwwwwz..zw.
..zwwwwwwwwwwzb..zwz.
....bzzwwwzzb..bzwz..
.............bzwwz...
....bzzb..bzzwwzb....
......bzzwwwzzb......
""",
    """
.....wwww....
....wwzzww...
...wwb..bww..
...ww.ww.zw..
...ww..w.zw..
...zwwwz.ww..
....bzb.zwz..
zb.....zww..z
.wwzzwwwz..zb
..bzwwzb..zz.
.......bzzb..
""",
    """
...wwww..
..wz..zw.
..w.ww.w.
..wz.w.w.
...wwz.w.
z.....wz.
.zwwwwz..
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


def medallion(swirl: Grid, radius: int, ring: int) -> Grid:
    middle = radius + 1
    grid = blank(2 * middle + 1, 2 * middle + 1)
    x, y = offsets(grid, middle, middle)
    disc = np.hypot(x, y) <= radius + 0.4
    grid[grown(disc)] = "M"
    grid[disc] = "g"
    grid[disc & (x + y < -radius * 0.9)] = "y"
    grid[disc & (x + y > radius * 0.5)] = "a"
    sky = np.hypot(x, y) <= radius + 0.4 - ring
    grid[sky] = "B"
    if ring > 1:
        grid[edge(sky)] = "n"
    centre(grid, swirl, middle, middle)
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
    centre(card, medallion(sprite(SWIRLS[size]), (14, 10, 6)[size], (2, 2, 1)[size]), mid_x, mid_y)
    return card
