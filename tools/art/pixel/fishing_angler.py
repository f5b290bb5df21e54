"""The town's hero with a rod, in each frame of the sheet."""

from tools.art.fishing import plan
from tools.art.fishing.plan import Cast
from tools.art.town.plan import Point

from .brawl_shapes import Shape, box, grown, line, moved, poly, rim, tube
from .brawl_sheet import Sheet
from .fishing_grid import Grid
from .table_strokes import bezier

_PROFILE = """
..........LLLLLLLLL.............
LLLLLLLLLLLEEEEEEELLLL..........
.LEEEEEEEEEEEEEEEEEEELLL........
..EEEEEEEEEEEEEEEEEEEEEELL......
...EEEEEEEEEEEEEEEEEEEEEEEL.....
....EEEEEEEEEEEEEEEEEEEEEEEE....
....LEEEEEEEEEEEEEEEEEeeeeeee...
.....LEEEEEEEEEEEEEEeeKKKKKKK...
.....LEEEEEEEEEEEEEeKKuuAAuuuu..
.....LEEEEEEEEEEEEeKuuAAuuuuuu..
.....LEEEEEEEEEEEeKuuuuuuwuuuu..
.....LEEEEEEEEEEEeKuuuuwwfwwuu..
.....LEEEEEEEEEEeKuuuwwkfffkww..
.....LEEEEEEEEEEeKuuwkffffffff..
.....LEEEEEEEEEEeKuuwfffffffff..
.....EEEEEEEEEEEeKuwkfffffffff..
.....EEEEEEEEEEEeKwkfffffffffff.
.....eEEEEEEEEEEeKkfffffffffffff
.....eEEEEEEEEEEeKkffjjjfffffff.
......eEEEEEEEEEeKkffjpjffffff..
......eeEEEEEEEEEeKkffffffffwf..
.......eeEEEEEEEEeKkkffffffff...
........eeeEEEEEEEeKKkkkfffk....
..........eeeeeeeeeeeKKkkkk.....
............eeeeeeeeee..........
"""
_SMALL_PROFILE = """
LLLLLLLLLL......
.LEEEEEEEELL....
..EEEEEEEEEEE...
..LEEEEEEeeeee..
..LEEEEEeuuAuuu.
..LEEEEeuuuuwuu.
..LEEEEeuuwffff.
..LEEEEeuwfffff.
..EEEEEewfffffff
..eEEEEekfpffff.
...eEEEEekffff..
....eeeeeekkk...
"""
_FRONT = """
...............L
..............LE
............LLEE
.........LLLEEEE
.......LLEEEEEEE
.....LLEEEEEEEEE
....LEEEEEEEEEEE
...LEEEEEEEeeeee
...EEEEEEeeKKKKK
..LEEEEEeKKuuAAu
..EEEEEeKuuAAuuu
.LEEEEeKuuuuuuuu
.EEEEeKuuuuuwuuw
.EEEEeKuuuwwfwwf
.EEEeKuuwwffffff
.EEEeKuwffffffff
.EEEeKwfffKKffff
.EEEeKfffKffKfff
.EEEeKffffffffff
.EEEeKfjpjffffff
.eEEeKfjjjfffKKK
..EEEeKffffffKRR
..eEEeKkffffffKp
...eEEeKKkfffffK
....eeEeeKKkkkkk
......eeeeeKKKKK
"""
_SMALL_FRONT = """
.......L .....LLE ...LLEEE ..LEEEee .LEEeuuA .EEeuuuu LEeuuwfw EEeuffff EEeffKff
EEefpfff eEefffRR .eEekffp ..eeekkk
"""


def _curve(g: Grid, *controls: Point) -> Shape:
    """One pixel wide, with no doubled corners."""
    kept: list[tuple[int, int]] = []
    for point in bezier(*controls):
        x, y = g.at(*point)
        if len(kept) > 1 and max(abs(x - kept[-2][0]), abs(y - kept[-2][1])) < 2:
            kept.pop()
        if (x, y) not in kept[-1:]:
            kept.append((x, y))
    return set(kept)


def _limb(s: Sheet, g: Grid, start: Point, hand: Point) -> None:
    s.solid(tube(g.path([start, hand]), 4.5 if g.fine else 2.8), "LEe" if g.fine else "EEe")
    s.solid(g.oval(*hand, 5, 5), "ffk", edge="K" if g.fine else "")


def _leg(s: Sheet, g: Grid, hip: float, x: float, y: float, toe: int = 4) -> None:
    s.solid(tube(g.path([(hip, y - 26), (x, y - 10)]), 8 / g.unit), "tsn")
    s.solid(g.box(x - 4, y - 12, 8, 12) | g.box(x - 4 + min(toe, 0), y - 6, 8 + abs(toe), 6), "uow")


def _tunic(s: Sheet, g: Grid, x: float, y: float, lean: float, half: int) -> None:
    top = x + lean / 2
    corners = [(top - half + 6, y - 60), (top + half - 6, y - 60), (x + half, y - 20), (x - half, y - 20)]
    tunic = s.solid(poly(g.path(corners)), "cca", g.px(4))
    s.fill(g.box(x - 30, y - 24, 60, 4) & tunic, "E")
    s.fill(g.box(x - 30, y - 36, 60, 4) & tunic, "w")
    cape = [(top - half + 4, y - 66), (top + half - 4, y - 66), (top + half + 2, y - 52), (top, y - 48)]
    s.solid(poly(g.path([*cape, (top - half - 2, y - 52)])), "LEe")


def _hero(s: Sheet, g: Grid, feet: Point, lean: int, nod: int = 0) -> None:
    """In profile, without the near arm. Leaning back is a strain."""
    x, y = feet
    stride = 14 if lean < 0 else 4
    back = x + lean / 2
    for reach, ink in ((-36, "W"), (-26, "r")):
        s.solid(
            tube(g.path([(back - 24, y - 56), (back + reach, y - 70 - (reach + 36) / 2)]), 6 / g.unit),
            ink * 3,
        )
    s.solid(tube(g.path([(back - 24, y - 56), (back - 12, y - 34)]), 14 / g.unit), "auo")
    _leg(s, g, x - 4, x - stride, y)
    _leg(s, g, x + 4, x + stride, y)
    _tunic(s, g, x, y, lean, 18)
    u, v = g.at(x - 36 + lean * 0.8, y - 110 + nod + abs(lean) / 4)
    s.stamp(_PROFILE if g.fine else _SMALL_PROFILE, u, v, "K")
    if g.fine:
        s.stamp("KK.. ..KK KK.." if lean < 0 else "WK KK KK KK", u + (24 if lean < 0 else 25), v + 14)
    else:
        s.stamp("KK" if lean < 0 else "K K", u + 12, v + 7)


def _rod(s: Sheet, g: Grid, hand: Point, bend: Point, tip: Point) -> None:
    cane = _curve(g, hand, bend, tip)
    (x, y), (u, v) = hand, bend
    share = 16 / max(abs(u - x), abs(v - y))
    ahead, butt = ((x + way * (u - x) * share, y + way * (v - y) * share) for way in (1, -0.8))
    s.fill(grown(cane) if g.fine else moved(cane, 0, 1) | moved(cane, 1, 0), "d")
    s.fill(cane, "a" if g.fine else "G")
    for point in bezier(hand, bend, tip)[130::85]:
        s.fill(g.oval(*point, 3, 3) & cane, "r")
    s.solid(tube(g.path([butt, ahead]), 5 / g.unit), "uow", edge="K" if g.fine else "")
    s.stamp(".PG. PGwA GwwA .AA." if g.fine else "PG GA", *g.at(ahead[0] + 2, ahead[1] + 2), "K")


def _holding(s: Sheet, g: Grid, cast: Cast, nod: int = 0) -> None:
    x, y = plan.FEET
    _hero(s, g, plan.FEET, cast.lean, nod)
    _rod(s, g, cast.hand, cast.bend, cast.tip)
    _limb(s, g, (x + cast.lean / 2, y - 46), cast.hand)


def _float(s: Sheet, g: Grid, x: float, y: float, sunk: int) -> None:
    rows = "..G.. ..G.. .prr. prrrR rrrRR WWWWv .WWv." if g.fine else ".G. prr rrR WWv"
    shown = rows.split()[: -sunk or None]
    u, v = g.at(x, y)
    s.stamp(" ".join(shown), u - len(shown[0]) // 2, v - len(shown), "K")


def _rings(s: Sheet, g: Grid, x: float, y: float, *radii: int) -> None:
    for radius, ink in zip(radii, "iI", strict=True):
        s.fill(rim(g.oval(x, y, radius, radius * 0.3 + 1)), ink)


def _resting(s: Sheet, g: Grid) -> None:
    (x, y), (u, v) = plan.RESTING.tip, plan.RESTING.end
    s.fill(g.box(x, y, 2, v - y + 24), "o")
    _float(s, g, u, v, 0)
    s.stamp("...s s..s s..s .ss." if g.fine else "s.s .s.", g.px(u) - (3 if g.fine else 2), g.px(v + 24))
    _holding(s, g, plan.RESTING)


def _waiting(s: Sheet, g: Grid, beat: int) -> None:
    cast = plan.WAITING[beat]
    (x, _), (u, v) = cast.tip, cast.end
    _rings(s, g, u, v, *((14, 30), (20, 40))[beat])
    s.fill(_curve(g, cast.tip, (x + 8, v - 44), (u, v - 12)), "W")
    _float(s, g, u, v, beat * g.px(4))
    _holding(s, g, cast, beat * 2)


def _reeling(s: Sheet, g: Grid, beat: int) -> None:
    cast = plan.REELING[beat]
    u, v = cast.end
    s.fill(line(g.path([cast.tip, cast.end])), "W")
    _rings(s, g, u, v, *((34, 48), (40, 56))[beat])
    spikes = "-22,2 -34,-20 -14,-10 -16,-34 -4,-14 8,-40 10,-12 30,-24 22,2 0,6"
    crown = [(u + x * (1, -1.1)[beat], v + y * (1, 0.7)[beat]) for x, y in plan.points(spikes)]
    s.solid(poly(g.path(crown)), "WiS", g.px(4), "")
    if beat:
        tail = "0,0 4,-20 -6,-38 10,-30 26,-34 14,-18 14,0"
        s.solid(poly(g.path([(u + x, v + y) for x, y in plan.points(tail)])), "mts")
    for x in (-18, -6, 6, 18):
        s.solid(g.oval(u + x, v + 2 - abs(x) / 6, 8, 5), "WWi", edge="")
    for x, y in ((-44, -24), (-30, -42), (-8, -50), (22, -48), (40, -34), (48, -14)):
        s.stamp("Wi ii" if g.fine else "W", *g.at(u + x * (1, -1.1)[beat], v + y + beat * 6))
    _holding(s, g, cast)
    s.stamp(".S. SWS SSS .S." if g.fine else "S S", *g.at(186 - beat * 6, 148), "b" if g.fine else "")


def _digging(s: Sheet, g: Grid, beat: int) -> None:
    x, y = plan.BY_TUB
    figure = Sheet(s.width, s.height)
    _hero(figure, g, plan.BY_TUB, 8 - beat * 8)
    blade = ("40,-46 50,-48 58,-30 40,-36", "40,-52 56,-56 70,-50 56,-44 40,-44")[beat]
    figure.solid(poly(g.path([(x + u, y + v) for u, v in plan.points(blade)])), "Wvm")
    if beat:
        worm = ".jjp. jppKp jp... jpp.. .jpp. ..jp. .jpp. .pp.." if g.fine else ".jp .p. jp. p.."
        figure.stamp(worm, *g.at(x + 50, y - 68), "K")
    _limb(figure, g, (x + 4 - beat * 4, y - 46), (x + 34, y - 46))
    _rod(s, g, *plan.LAID_DOWN)
    s.pixels.update({(2 * g.px(x) - u, v): ink for (u, v), ink in figure.pixels.items()})
    for clod in ((122, 228), (114, 238)) if beat else ((132, 232), (122, 226)):
        s.stamp("ow wd" if g.fine else "w", *g.at(*clod))


def _cheering(s: Sheet, g: Grid) -> None:
    x, y = plan.FEET
    _rod(s, g, *plan.LAID_DOWN)
    for side in (-1, 1):
        _leg(s, g, x + side * 8, x + side * 12, y, side * 4)
        _limb(s, g, (x + side * 16, y - 52), (x + side * 42, y - 78))
    _tunic(s, g, x, y, 0, 22)
    s.stamp("PGG GwA GAA" if g.fine else "GG", *g.at(x - 3, y - 37 if g.fine else y - 36))
    s.stamp(_FRONT if g.fine else _SMALL_FRONT, *g.at(x - 32, y - 112), "K", mirror=True)
    for u, v in ((-62, -108), (52, -118), (66, -80), (-74, -70)):
        s.stamp(
            "..G.. ..P.. GPWPG ..P.. ..G.." if g.fine else ".G. GWG .G.",
            *g.at(x + u, y + v),
            "o" if g.fine else "",
        )


def frames(g: Grid) -> Sheet:
    drawn = [Sheet(*g.at(*plan.POND)) for _ in range(8)]
    _resting(drawn[0], g)
    for beat in (0, 1):
        _waiting(drawn[1 + beat], g, beat)
        _reeling(drawn[3 + beat], g, beat)
        _digging(drawn[5 + beat], g, beat)
    _cheering(drawn[7], g)
    left, top, width, height = map(g.px, plan.FRAME)
    sheet = Sheet(4 * width, 2 * height)
    for number, frame in enumerate(drawn):
        frame.keep(box(left, top, width, height))
        across, down = number % 4 * width - left, number // 4 * height - top
        sheet.pixels.update({(x + across, y + down): ink for (x, y), ink in frame.pixels.items()})
    return sheet
