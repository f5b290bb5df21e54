"""The pond at the golden hour."""

from random import Random

from tools.art.fishing import plan
from tools.art.fishing.plan import HORIZON

from .brawl_shapes import Shape, blob, box, grown, line, moved, poly, rim, rounded, shrunk
from .brawl_sheet import Sheet
from .fishing_grid import Grid

_LILY = ".....j..... ..j.jWj.j.. ..jpjWjpj.. p.jjpjpjj.p ppjjPGPjjpp .pppjjjppp. ...ppppp..."
_DUCK = "..WW...... .WKWW..... AAWWW....W ..WWcWWWWW .WWWWccWWc .cWWWWWWc. ..cccccc.."
_LANTERN = "...K... ..sss.. .sssss. sssssss .GPWPG. .GPWPG. .GPPPG. .AGGGA. ..sss.."


def _bands(s: Sheet, g: Grid, top: int, *bands: tuple[str, int]) -> None:
    """Each ink reaches down to its line, and is broken into dashes where it meets the next."""
    chance, start = Random(top), top
    for ink, bottom in bands:
        s.fill(g.box(0, start, 800, bottom - start + g.unit), ink)
        for row in range(1, 4 if g.fine else 3) if start > top else ():
            y = g.px(start) - row * 2
            for x in range(-chance.randrange(60), 800, 60):
                s.fill(
                    box(g.px(x + chance.randrange(14)), y, g.px(chance.randint(50, 64) - row * 14), 1), ink
                )
        start = bottom


def _sky(s: Sheet, g: Grid) -> None:
    _bands(s, g, 0, ("j", 36), ("f", 76), ("P", HORIZON))
    x, y = plan.SUN
    s.swap({(u, v) for u, v in g.oval(x, y, 54, 54) if (u + v) % 2} | g.oval(x, y, 44, 44), "jf", "fP")
    s.fill(g.oval(x, y, 25, 25), "W")
    for x, y, size in ((222, 52, 1.0), (506, 48, 1.2), (690, 64, 0.9)):
        puffs = ((-38, 20, 8), (-12, 20, 18), (14, 18, 13), (38, 22, 7))
        cloud = {
            p for u, a, b in puffs for p in g.oval(x + u * size, y, a * size, b * size) if p[1] < g.px(y)
        }
        s.fill(cloud, "W")
        s.fill(cloud - moved(cloud, 2, -g.px(4)), "c")
    for x, y in ((408, 44), (428, 32), (392, 28)):
        s.stamp("uu.uu ..u.." if g.fine else "u.u .u.", *g.at(x, y))
    s.fill(blob(g.path("-80,200 -40,80 110,76 300,126 400,116 520,82 620,100 740,72 860,100 860,200")), "k")
    s.fill(blob(g.path("-80,200 -40,106 150,106 350,146 560,106 860,116 860,200")), "a")


def _crown(s: Sheet, g: Grid, clumps: list[tuple[float, float, float]], ramp: str, edge: str = "") -> None:
    chance, shapes = Random(len(clumps)), []
    for x, y, size in clumps:
        lobes = ((0, 0), (-6, 1), (6, 1), (-4, -4), (3, -4), (-2, 4), (4, 4))
        shapes.append(
            {p for u, v in lobes for p in g.oval(x + u * size / 10, y + v * size / 10, size / 2, size / 2.2)}
        )
    if edge:
        s.fill(grown(set().union(*shapes)), edge)
    for shape, (x, y, size) in zip(shapes, clumps, strict=True):
        step = max(g.px(size / 4), 1)
        s.fill(shape, ramp[1])
        s.fill(shape - moved(shape, 0, step), ramp[0])
        s.fill(shape - moved(shape, step // 2, -step), ramp[2])
        for _ in range(int(size * size) // (40 * g.unit)):
            u, v = g.at(x + chance.uniform(-size, size), y + chance.uniform(-size, size) * 0.7)
            s.swap(
                {(u, v), (u + 1, v), (u + 2, v - 1)} & shrunk(shape), ramp[1], ramp[0 if v < g.px(y) else 2]
            )


def _far_shore(g: Grid) -> Sheet:
    s, chance = Sheet(*g.at(*plan.POND)), Random(2)
    s.solid(poly(g.path("556,124 560,92 572,92 576,124")), "ccu", edge="")
    s.fill(poly(g.path("558,92 566,80 574,92")), "u")
    sails = line(g.path("548,72 584,108")) | line(g.path("584,72 548,108"))
    s.fill(moved(sails, 1, 0) - g.oval(566, 90, 8, 8), "W")
    s.fill(sails, "o")
    woods = [(x, HORIZON - 6 - chance.randrange(8)) for x in (*range(0, 290, 20), *range(446, 820, 20))]
    _crown(s, g, [(x, y, 18) for x, y in woods], "OOM")
    for x, height in ((168, 68), (270, 44), (468, 48), (650, 84), (780, 92)):
        s.fill(g.box(x - 2, HORIZON - 12, 4, 12), "w")
        for tier in range(4):
            foot, half = HORIZON - 8 - tier * height / 5.4, height * (0.3 - tier * 0.055)
            bough = poly(g.path([(x - half, foot), (x, foot - height * 0.42), (x + half, foot)]))
            s.solid(bough, "MEe", g.px(4), "")
    for x, size, ramp in ((124, 20, "OME"), (506, 16, "GAu"), (614, 18, "OME"), (710, 24, "GAu")):
        s.fill(g.box(x - 2, HORIZON - 16, 6, 16), "w")
        y = HORIZON - 10 - size * 0.7
        _crown(
            s,
            g,
            [(x, y - size * 0.8, size), (x - size / 2, y, size), (x + size / 2, y + 2, size * 0.9)],
            ramp,
        )
    s.fill(g.box(0, HORIZON - 4, 800, 4), "M")
    s.keep(g.box(0, 0, 800, HORIZON))
    return s


def _water(s: Sheet, g: Grid, shore: Shape) -> None:
    chance, level = Random(3), g.px(HORIZON)
    _bands(s, g, HORIZON, ("c", 172), ("J", 208), ("I", 260), ("H", 332), ("F", 400))
    mirrored = {(x + y // 2 % 2, level + (level - y) * 2 // 3) for x, y in shore}
    s.swap({(x, y) for x, y in mirrored if y % 3 or y < level + g.px(10)}, "cJ", "II")
    s.fill({(x, level) for x, y in mirrored if y == level + g.px(8)}, "H")
    for _ in range(70 if g.fine else 40):
        ripple = g.box(chance.randrange(800), chance.randint(220, 396), chance.randint(10, 36), 2)
        s.swap(ripple, "IHF", chance.choice(("JIH", "HFC")))
    for step, y in enumerate(range(HORIZON + 4, 290, 6 if g.fine else 8)):
        half = chance.uniform(14, 30) * (1 - (y - HORIZON) / 190)
        x = plan.SUN[0] + chance.uniform(-1, 1) * (4 + step * 1.6)
        s.fill(g.box(x - half, y, 2 * half, 2), "W" if y < 212 else "P")


def _pads(s: Sheet, g: Grid) -> None:
    for x, y, size in plan.PADS:
        way = 1 if size % 2 else -1
        notch = poly(
            g.path([(x, y), (x + way * size * 1.2, y - size * 0.3), (x + way * size * 1.2, y + size * 0.2)])
        )
        pad = g.oval(x, y, size, size * 0.42) - notch
        s.fill(moved(pad, 1, g.px(4)), "C")
        s.solid(pad, "hLE", edge="")
    for x, y in plan.LILIES:
        s.stamp(_LILY if g.fine else "..j.. pjWjp .pGp.", *g.at(x - 10, y - 12), "R" if g.fine else "")
    s.fill(g.box(526, 252, 32, 2), "J")
    s.stamp(_DUCK if g.fine else ".W... AW..W .WWWW .ccc.", *g.at(532, 238), "C" if g.fine else "")


def _reeds(s: Sheet, g: Grid, x: int, y: int, height: int) -> None:
    chance = Random(x)
    for i in range(-3, 4):
        root, tall = x + i * 6, height * chance.uniform(0.6, 1)
        tip = (root + i * 4, y - tall)
        stem = line(g.path([(root, y), (root + i, y - tall / 2), tip]))
        s.fill(moved(stem, 1, 0), "x")
        s.fill(stem, "L" if i % 2 else "E")
        if i % 2:
            s.solid(
                g.box(tip[0] - 2, tip[1] - 8, 4, 14), "uww" if g.fine else "www", edge="d" if g.fine else ""
            )


def _bank(s: Sheet, g: Grid) -> None:
    chance, turf = Random(4), blob(g.path(plan.BANK))
    earth = moved(turf, 1, g.px(10)) | moved(turf, 1, g.px(4))
    s.fill(rim(moved(earth, g.px(6), g.px(4))), "J")
    s.solid(earth, "oow", edge="d")
    s.solid(turf, "OMM", edge="e")
    s.swap(g.oval(52, 230, 56, 14), "M", "E")
    s.solid(blob(g.path("-30,260 50,254 110,256 110,284 50,284 -30,304")) & turf, "aau", edge="")
    for _ in range(56 if g.fine else 24):
        x, y = g.at(chance.randrange(8, 140), chance.randrange(204, 392))
        s.swap({(x, y), (x + 1, y + 1), (x + 2, y)} & shrunk(turf), "M", chance.choice("OOE"))
    for x, y, ink in (
        (28, 320, "W"),
        (46, 330, "j"),
        (32, 344, "P"),
        (72, 310, "W"),
        (84, 366, "j"),
        (80, 240, "P"),
    ):
        s.stamp(".#. #A# .#. .e.".replace("#", ink) if g.fine else f"{ink} e", *g.at(x, y))
    for rock in ((110, 338, 17, 11), (130, 350, 9, 6)):
        s.solid(g.oval(*rock), "vmt", g.px(6), "n")
    _reeds(s, g, 98, 222, 40)
    s.solid(poly(g.path("18,232 28,218 28,150 54,150 52,218 64,232 42,236")), "uow", g.px(8))
    s.fill(line(g.path("38,226 36,200")) | line(g.path("44,204 46,180")), "w")
    clumps = (
        (42, 62, 42),
        (88, 94, 34),
        (0, 92, 36),
        (98, 134, 32),
        (40, 108, 40),
        (0, 140, 34),
        (48, 150, 34),
    )
    _crown(s, g, [*clumps], "OMe", "x")
    _crown(s, g, [(22, 228, 18), (34, 242, 16), (10, 242, 16)], "LEe", "x")
    for x, y in ((16, 222), (32, 234), (12, 240), (28, 246)):
        s.stamp("jp pp" if g.fine else "p", *g.at(x, y))


def _jetty(s: Sheet, g: Grid) -> None:
    chance, (left, top, width, depth) = Random(5), plan.DECK
    front = top + depth
    s.swap(g.box(116, front, width - 24, 32), "IHJ", "HFI")
    for x in plan.POSTS:
        for i in range(4):
            s.swap(g.box(x - 6 + i % 2 * 4, 320 + i * 8, 12 - i * 2, 4), "HF", "FC")
        s.fill(rim(g.oval(x, 314, 16, 5)), "I")
        s.solid(g.box(x - 4, front, 12, 32), "uow")
    s.solid(g.box(left + width - 16, top - 20, 12, 24), "auo")
    s.solid(g.box(104, 176, 8, 84) | g.box(104, 176, 32, 4), "uow")
    s.stamp(_LANTERN if g.fine else ".s. GWG GPG AGA", *g.at(124, 184), "K")
    s.solid(g.box(left, top, width, depth + 8), "www")
    for x in range(left, left + width, 16):
        s.solid(
            g.box(x, top, 16 - g.unit, depth),
            chance.choice(("cau", "aau", "kku")) if g.fine else "aaa",
            edge="",
        )
        s.fill(g.box(x, front, 16 - g.unit, 4), "o")
        if g.fine:
            s.fill({g.at(x + 6, top + 4), g.at(x + 6, front - 6)}, "w")
            s.fill(g.box(x + chance.choice((2, 4, 8)), top + chance.randint(8, 12), 2, 8), "u")
        else:
            s.fill(g.box(x + 12, top, 4, depth), "u")


def _tub(s: Sheet, g: Grid) -> None:
    x, y = plan.TUB
    side = poly(g.path([(x - 21, y - 26), (x + 21, y - 26), (x + 18, y - 2), (x - 18, y - 2)]))
    tub = s.solid(side | g.oval(x, y - 2, 18, 5), "uow", g.px(6))
    s.fill({p for u in (-10, 0, 10) for p in g.box(x + u, y - 26, 2, 32)} & tub, "w")
    hoop = g.oval(x, y - 12, 24, 7)
    s.fill((hoop - moved(hoop, 0, -g.px(4))) & tub, "m")
    s.solid(g.oval(x, y - 26, 21, 7), "aau")
    s.solid(g.oval(x, y - 28, 16, 6), "owd", g.px(4), "")


def _frame(s: Sheet, g: Grid) -> None:
    shape = rounded(0, 0, s.width, s.height, g.px(8))
    s.keep(shape)
    for ink in "KowGK" if g.fine else "KA":
        s.fill(rim(shape), ink)
        shape = shrunk(shape)


def scene(g: Grid) -> Sheet:
    s, shore = Sheet(*g.at(*plan.POND)), _far_shore(g)
    _sky(s, g)
    _water(s, g, set(shore.pixels))
    s.pixels.update(shore.pixels)
    _pads(s, g)
    _bank(s, g)
    _jetty(s, g)
    _tub(s, g)
    for x, height in ((24, 50), (168, 60), (628, 50), (664, 76), (784, 84)):
        _reeds(s, g, x, 400, height)
    _frame(s, g)
    return s
