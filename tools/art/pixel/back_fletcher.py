"""The fletchers' badge: crossed arrows over a target, on forest green."""

from .brawl_shapes import Shape, grown, oval, rim, shrunk
from .brawl_sheet import Sheet, read

# They point up and to the right, since only a diagonal shaft has no steps in it.
HEADS = (
    """
......WWW
...WWWWWm
WWWWWWWmm
.WWWWWmm.
..WWWmmm.
....mmmm.
.....mm..
.....mm..
......m..
""",
    "...WWW WWWWWm .WWWmm ...mm. ...mm. ....m.",
    "WWWW .WWm ..mm ...m",
)
FLIGHTS = (
    """
.....W.....
....WW.....
...RWW.....
..RRWW.....
.WRRWW.....
WWRRW.WWWWW
WWRR.WWWWW.
WWR.RRRRR..
...RRRRR...
...WWWW....
...WWW.....
""",
    "...W... ..RW... .RRW... RRR.WWW ...RRR. ...RR.. ...R...",
    "..W.. .RW.. RR.WW ..RR. ..R..",
)
FIRS = (
    "....P.... ...PPG... ..PPPGG.. ...PPG... ..PPPGG.. .PPPPGGG. "
    "..PPPGG.. .PPPPGGG. PPPPPGGGG ....A.... ....A....",
    "...P... ..PPG.. .PPPGG. ..PPG.. .PPPGG. PPPPGGG ...A...",
    "..P.. .PPG. PPPGG ..A..",
)
SAPLING = "..L.. .LLE. ..L.. .LLE. LLLEE ..o.."


def _arrow(size: int) -> dict[tuple[int, int], str]:
    reach = (17, 12, 7)[size]
    head = read(HEADS[size], reach + 1 - len(HEADS[size].split()), -reach)
    flights = read(FLIGHTS[size], -reach - 1, reach + 2 - len(FLIGHTS[size].split()))
    shaft = {(step, -step): "a" for step in range(-reach, reach - 2)}
    shade = {(x + 1, y): "u" for x, y in shaft if size < 2}
    return shade | flights | shaft | head


def design(sheet: Sheet, field: Shape, size: int) -> None:
    sheet.fill(field, "e")
    sheet.fill({(x, y) for x, y in field if (y + abs(x % 8 - 4)) % 4 == 0 and size < 2}, "x")
    sheet.fill(rim(field), "d" if size < 2 else "x")
    if size < 2:
        sheet.fill(rim(shrunk(field)), "G")
        across, down = ((21, 32), (14, 22))[size]
        sheet.fill({(x, y) for x, y in shrunk(field) if abs(x) + abs(y) > across + down - 5 + size}, "G")
    for radius, ink in (
        ((12, "K"), (11, "G"), (10, "A"), (9, "c"), (6, "R"), (3, "c")),
        ((8, "K"), (7, "G"), (6, "c"), (4, "R")),
        ((5, "x"), (4, "G"), (3, "R")),
    )[size]:
        sheet.fill(oval(-radius, -radius, 2 * radius + 1, 2 * radius + 1), ink)
    rows = FIRS[size].split()
    for top in ((-28, 18), (-19, 13), (-11, 9))[size]:
        sheet.stamp(FIRS[size], -(len(rows[0]) // 2), top, edge="x")
        for left in (-12, 8) if size == 0 else ():
            sheet.stamp(SAPLING, left, top + (1 if top < 0 else 5), edge="x")
    for side in (-1, 1):
        arrow = {(side * x, y): ink for (x, y), ink in _arrow(size).items()}
        sheet.fill(grown(set(arrow)), "K" if size < 2 else "x")
        sheet.pixels.update(arrow)
