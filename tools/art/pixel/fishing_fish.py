"""The catch and the bait."""

from types import MappingProxyType

from tools.art.fishing.plan import points
from tools.art.fishing.species import KOI, PIKE, Species

from .brawl_shapes import Shape, blob, line, moved, shrunk
from .brawl_sheet import Sheet
from .fishing_grid import Grid

# The flank, the back, the belly, the marks and the scales; then the fins' light, body and shade.
_INKS = MappingProxyType(
    {
        "minnow": ("vmWtW", "cau"),
        "perch": ("OMceJ", "prR"),
        "pike": ("EeJhM", "kuo"),
        "koi": ("GGPAP", "WPG"),
    }
)
_WORM = """
.......jjjj...
......jppppp..
.....jppRRppp.
.....jpR..pppp
.....RRR..KpKp
.....jpp..pppp
......jpp..RR.
......RRR.....
......jpp.....
jp....jpp.....
jpp..jppR.....
.ppRjppR......
..pRppR.......
"""


def _fin(s: Sheet, g: Grid, path: str, ramp: str) -> None:
    fin, outline = s.solid(blob(g.path(path)), ramp), points(path)
    root = ((outline[0][0] + outline[-1][0]) / 2, (outline[0][1] + outline[-1][1]) * 0.3 + 21)
    for tip in list(dict.fromkeys(outline))[1:-1:2] if g.fine else ():
        s.fill(line(g.path([root, tip])) & shrunk(fin), ramp[2])


def portrait(g: Grid, species: Species) -> Sheet:
    s = Sheet(*g.at(200, 100))
    skin, fins = _INKS[species.name]
    flank, back, belly, marks, scales = tuple(skin)
    for fin in (*species.fins, species.tail):
        _fin(s, g, fin, fins)
    body = s.solid(blob(g.path(species.body)), flank * 3)
    s.fill(blob(g.path(species.belly)) & body, belly)
    s.fill(blob(g.path(species.back)) & body, back)
    behind_gill: Shape = {(x, y) for x, y in shrunk(body) if x > g.px(62)}
    if g.fine and species is not PIKE:
        arcs = {(x, y) for x, y in behind_gill if (x % 4, (y + x // 4 * 2) % 4) in ((0, 0), (1, 1), (0, 2))}
        s.swap(arcs, flank, scales)
    for mark in species.marks:
        # A pike's spots are too small to be rounded.
        spot = g.box(*points(mark)[0], 6, 4) if species is PIKE else blob(g.path(mark))
        s.fill(spot & body, marks)
    s.swap(body - moved(body, 0, -g.px(4)), "WcJP", "vaOG")
    s.swap(body - moved(body, 0, 1), "mMeGA", "vOEPG")
    s.fill(line(g.path(species.gill)) & shrunk(body), "u" if species is KOI else "e" if back == "M" else "x")
    s.fill(line(g.path(species.mouth)) & body, "K")
    s.solid(blob(g.path(species.flipper)), fins, edge="d" if g.fine else "")
    x, y = g.at(*species.eye)
    if g.fine:
        s.stamp(".WWW. WWKKW WKKKW WKKKW .WWW.", x - 2, y - 2, "" if species is PIKE else "s")
    else:
        s.stamp("WK KK", x - 1, y - 1)
    if species is PIKE and g.fine:
        s.fill(line(g.path("30,42 42,38")), "K")
        s.fill({g.at(u, 58) for u in (14, 20, 26)}, "W")
    if species is KOI:
        s.fill(line(g.path("20,62 18,70 10,74")), "G")
        for u, v in ((22, 12), (140, 6), (28, 82)):
            s.stamp("..P.. ..W.. PWWWP ..W.. ..P.." if g.fine else ".P. PWP .P.", *g.at(u, v))
    return s


def worm(g: Grid) -> Sheet:
    s = Sheet(*g.at(32, 32))
    s.stamp(_WORM if g.fine else "...jpp ..jp.p ..jp.. ...p.. j.jp.. ppp...", 1, 1, "K")
    return s
