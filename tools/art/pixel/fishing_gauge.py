"""The gauge, and the two things that move in it."""

from random import Random

from tools.art.fishing.gauge import COLUMN, GROOVE

from .brawl_shapes import box, grown, line, moved, rim, rounded, shrunk
from .brawl_sheet import Sheet
from .fishing_grid import Grid

_MARKER = """
.......rrr......
......rrrR......
...GGGGGAAA...rr
..GGGGGGGGAA.rrR
.GWKGGAGGGGAArR.
GGKKGGAGGGGArrR.
GGGGGGAGGGGAArR.
.PPPPAPPPGAA.rrR
...PPPPPPPA...RR
.......rR.......
"""
_SMALL_MARKER = "...rr... .GGGGA.r GKGGGArr GGGGGArr .PPPPA.r ...r...."


def gauge(g: Grid) -> Sheet:
    s, chance = Sheet(*g.at(100, 360)), Random(1)
    board = s.solid(rounded(1, 1, s.width - 2, s.height - 2, g.px(10)), "uow", g.px(4))
    for y in range(16, 330, 14):
        s.swap(g.box(chance.choice((6, 90, 92)), y, 2, chance.randint(10, 26)) & board, "o", "w")
    column, groove = g.box(*COLUMN), g.box(*GROOVE)
    for slot in (column, groove):
        s.solid(grown(grown(grown(slot))) if g.fine else grown(slot), "PGA", edge="d" if g.fine else "")
    for slot in (column, groove) if g.fine else ():
        s.fill(grown(slot), "K")
    for x, y in column:
        depth = y * g.unit + (x + y) % 2 * 12
        s.pixels[x, y] = "BbN"[(depth > 130) + (depth > 290)]
    for _ in range(10):
        x, y = g.at(chance.randint(22, 50), chance.randint(30, 290))
        s.swap(rim(rounded(x, y, 4, 4)) if g.fine and x % 2 else {(x, y)}, "Bb", "SB")
    for x, height in ((24, 44), (36, 24), (50, 56)):
        weed = [(x + (4.0, -2.0)[i % 2], 340.0 - i * 12) for i in range(height // 12 + 1)]
        s.fill(line(g.path(weed)) & column, "F")
    s.swap(column - moved(column, 1, 1), "Bb", "bN")
    s.fill(groove, "D")
    for x in (12, 84):
        for y in (8, 348):
            s.stamp("PG GA" if g.fine else "G", *g.at(x, y))
    return s


def bar(g: Grid) -> Sheet:
    s = Sheet(*g.at(44, 96))
    body = s.solid(rounded(1, 1, s.width - 2, s.height - 2, 2 if g.fine else 1), "hLE", g.px(4), "e")
    s.fill((g.box(8, 12, 2, 40) | g.box(8, 56, 2, 4)) & shrunk(body), "h")
    for y in (g.px(8), s.height - 1 - g.px(8)):
        s.fill(box(g.px(16), y, g.px(12), 1), "E")
    return s


def marker(g: Grid) -> Sheet:
    s = Sheet(*g.at(40, 32))
    if g.fine:
        s.stamp(_MARKER, 2, 3, "K")
        s.fill(grown(set(s.pixels)) - set(s.pixels), "W")
    else:
        s.stamp(_SMALL_MARKER, 1, 1, "K")
    return s
