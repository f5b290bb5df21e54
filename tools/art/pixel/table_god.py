"""The god of wind, who sits in the corner of his table."""

import numpy as np

from tools.art.pixel.card_grid import Grid, Mask, blank, edge, grown, moved, offsets, shrunk, sprite, stamp
from tools.art.pixel.table_strokes import Point, bezier, curl, lock, oval, thread

WIDTH, HEIGHT = 92, 87
FACE = """
..................oo..........
.................oygo.........
.........ooooooooyLGao........
......oooyyyyyggogGEaooo......
....ooyyggggggggaogaoggao.....
...oyggggaaaaaaaaaooaaaao.....
...ogaaaussssssssssssssuo.....
...oaussffffffffffffffffso....
...ousfffmwwwwmffffffmwwwmo...
...osffmwwwwwwwwmfffmwwwwwwo..
.ooosfmwwvmmmmvvmfffmvmmmvwwo.
offossfmmsooooosffffsooosooo..
ofsuosfffowwwoofsfffowooso....
ofusosffffwwwoofsfffswooso....
ofusosffffsssssfsffffusssfo...
ofsuosfffffffffffffwffuffffo..
.ossosffwwfffffsuffffsufPPso..
.oygosffwfPPPfffusssssuPPPso..
og.aosfffPPPPPffmuuuuummmmmo..
ogoaosffPPPPPPmmwwwwmwwwwwwwo.
.oaoossfPPPPPmwwwwwvmmvvvvvo..
..o.ousffPPPmwwwwvmsRRRsooo...
.....oussffmwwwvmmsrPPPrRo....
......oummmwwwvmsssrPooRRo....
.....omwwwwwvvmussurrooRo.....
......omvvvmmmuuuuuuRRRo......
.......ooooo..mmmmmmmmm.......
"""
HAND = """
...oooo...
..offfsoo.
.offuuffso
offfffuuso
offfuuffso
osffffuuo.
ossfssso..
.oooooo...
"""
CREST = """
.ggg.
g...a
g.g.a
g..a.
.a...
"""
FAN_PIPS = (
    (13, 61, ".n. nnn nnn .n."),
    (16, 54, "r.r rrr .r."),
    (22, 50, ".n. nnn .n."),
    (29, 50, ".r. rrr rrr .r."),
)
MANE: tuple[tuple[float, tuple[Point, ...]], ...] = (
    (3.4, ((36, 40), (27, 50), (22, 38), (15, 44))),
    (3.8, ((35, 35), (24, 42), (19, 28), (8, 35))),
    (4.0, ((36, 29), (24, 33), (19, 19), (7, 24))),
    (3.2, ((54, 22), (59, 9), (47, 12), (43, 5))),
    (4.0, ((38, 25), (28, 23), (23, 11), (12, 14))),
    (4.0, ((49, 22), (48, 8), (37, 14), (31, 5))),
    (4.0, ((42, 23), (37, 12), (28, 17), (20, 7))),
)
BEARD: tuple[tuple[float, tuple[Point, ...]], ...] = (
    (3.0, ((55, 43), (58, 52), (66, 57), (69, 50))),
    (3.2, ((39, 43), (37, 52), (46, 56), (43, 63))),
    (3.6, ((53, 44), (54, 55), (62, 62), (67, 59))),
    (3.6, ((44, 44), (44, 56), (52, 58), (50, 67))),
    (3.8, ((50, 44), (49, 56), (56, 66), (62, 66))),
)
# Back to front: x, y, radius.
FAR_PUFFS = ((61, 73, 6), (70, 76, 5), (19, 75, 5), (11, 78, 4))
NEAR_PUFFS = ((52, 76, 6), (28, 78, 5), (39, 76, 7), (60, 80, 4), (20, 81, 3), (47, 81, 4))


def solid(grid: Grid, mask: Mask, inks: str, depth: int = 1) -> None:
    """Lay a shape in a body, a shade and a line colour; the line is darkest against the cloth."""
    line = grown(mask) & ~mask
    grid[line] = np.where(np.isin(grid[line], (*"wvm",)), inks[2], "o")
    grid[mask] = inks[1]
    grid[mask & moved(mask, -1, -depth)] = inks[0]


def halo(grid: Grid) -> None:
    outer = oval(grid, 39, 32, 31, 31)
    ring = outer & ~oval(grid, 39, 34, 27, 27)
    x, y = offsets(grid, 39, 32)
    grid[outer] = "n"
    grid[outer & (np.arctan2(y, x) * 12 / np.pi % 2 < 1)] = "B"
    solid(grid, ring, "rRo")
    grid[ring & (y > 8)] = "R"
    grid[edge(outer)] = "g"
    grid[edge(outer) & (x + y > 12)] = "a"
    for angle in np.linspace(-2.7, -0.44, 13):
        grid[round(32 + 28 * np.sin(angle)), round(39 + 28.6 * np.cos(angle))] = "y"


def hair(grid: Grid, locks: tuple[tuple[float, tuple[Point, ...]], ...]) -> None:
    for girth, controls in locks:
        path = bezier(*controls)
        mask = lock(grid, path, girth)
        solid(grid, mask, "wve", 2)
        grid[thread(grid, [(x, y - 0.5) for x, y in path[:190]]) & shrunk(mask)] = "v"


def robe(grid: Grid) -> None:
    _, y = offsets(grid, 0, 0)
    body = (oval(grid, 42, 68, 25, 26) | oval(grid, 25, 68, 14, 13)) & (y < 78)
    solid(grid, body, "Bno", 3)
    grid[body & ~moved(body, 2, 1)] = "b"
    lapel = thread(grid, bezier((34, 45), (36, 58), (42, 66), (48, 75)))
    for shift, ink in enumerate("oygao", -1):
        grid[moved(lapel, shift, 0)] = ink
    stamp(grid, sprite(CREST), 15, 67)


def fan(grid: Grid) -> None:
    x, y = offsets(grid, 28, 66)
    reach, angle = np.hypot(x, y), np.arctan2(-y, x)
    leaf = (reach < 19.4) & (y <= 0) & (2 * x <= -y)
    solid(grid, leaf, "cco")
    grid[leaf & ((angle - 1.1) / 0.255 % 2 > 1)] = "y"
    grid[leaf & (reach > 17.4)] = "r"
    grid[leaf & (reach < 9.4)] = "d"
    grid[leaf & edge(reach < 9.4)] = "a"
    for tip in ((20, 66), (21, 63), (22, 60), (28, 58), (25, 59), (31, 59))[::2]:
        grid[thread(grid, bezier((28, 66), tip))] = "g"
    for left, top, mark in FAN_PIPS:
        stamp(grid, sprite(mark), left, top)
    stamp(grid, sprite(HAND), 24, 63)


def cloud(grid: Grid) -> None:
    solid(grid, lock(grid, bezier((62, 82), (73, 86), (77, 77), (87, 79)), 2), "vme")
    solid(grid, lock(grid, bezier((18, 82), (10, 85), (6, 81), (2, 81)), 1.6), "vme")
    for puffs, inks in ((FAR_PUFFS, "vml"), (NEAR_PUFFS, "wze")):
        for x, y, radius in puffs:
            solid(grid, oval(grid, x, y, radius + 1, radius), inks, 2)
            if radius > 4:
                grid[thread(grid, curl(x - 1, y - radius + 3, radius - 2.5, 1.1, 1))] = "m"


def gust(grid: Grid) -> None:
    up = bezier((60, 41), (70, 41), (72, 36), (80, 36)) + curl(80, 36, 6, 1.2, -1)
    down = bezier((60, 43), (70, 43), (72, 48), (79, 48)) + curl(79, 48, 5, 1.2, 1)
    for path in (up, down, bezier((60, 42), (90, 42))):
        line = thread(grid, path)
        grid[line] = "z"
        grid[line & (offsets(grid, 78, 0)[0] < 0)] = "w"


def god() -> Grid:
    grid = blank(WIDTH, HEIGHT)
    halo(grid)
    robe(grid)
    hair(grid, MANE)
    hair(grid, BEARD)
    stamp(grid, sprite(FACE), 32, 18)
    fan(grid)
    cloud(grid)
    gust(grid)
    return grid
