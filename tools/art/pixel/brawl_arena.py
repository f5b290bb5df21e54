"""The table that a fight lies on, and the flash of a blow."""

from random import Random

from .brawl_shapes import (
    Shape,
    blob,
    box,
    flipped,
    grown,
    line,
    moved,
    oval,
    paired,
    poly,
    rim,
    rounded,
    shrunk,
)
from .brawl_sheet import Sheet

_WIDTH, _HEIGHT, _RAIL = 570, 295, 9
# The middle of the fight, which is left of the table's own.
_X, _Y = 275, 147
_PIPS = (
    ("....n.... ...nnn... ..nnnnn.. .nnnnnnn. nnnnnnnnn nnnnnnnnn .nn.n.nn. ....n.... ...nnn...", 0, -30),
    (".nnn.nnn. nnnnnnnnn nnnnnnnnn nnnnnnnnn .nnnnnnn. ..nnnnn.. ...nnn... ....n....", 30, -11),
    ("....n.... ...nnn... ..nnnnn.. .nnnnnnn. nnnnnnnnn .nnnnnnn. ..nnnnn.. ...nnn... ....n....", -30, -11),
    ("...nnn... ..nnnnn.. ..nnnnn.. .n.nnn.n. nnnnnnnnn nnnnnnnnn .nn.n.nn. ....n.... ...nnn...", 0, 30),
)


def arena() -> Sheet:
    s = Sheet(_WIDTH, _HEIGHT)
    _rails(s)
    _cloth(s)
    _brackets(s)
    return s


def _rails(s: Sheet) -> None:
    s.solid(rounded(1, 1, _WIDTH - 2, _HEIGHT - 2, 4), "uwd")
    s.fill(box(4, 2, _WIDTH - 8, 1) | box(2, 4, 1, _HEIGHT - 8), "o")
    chance = Random(4)
    for x in range(30, _WIDTH - 40, 11):
        for top in (3, _HEIGHT - 7):
            s.fill(box(x, top + chance.randrange(4), chance.randint(4, 13), 1), chance.choice("ddo"))
    for y in range(30, _HEIGHT - 40, 11):
        for left in (3, _WIDTH - 7):
            s.fill(box(left + chance.randrange(4), y, 1, chance.randint(4, 13)), chance.choice("ddo"))
    nails = [(x, y) for x in (142, 284, 426) for y in (3, _HEIGHT - 6)] + [(3, _Y), (_WIDTH - 6, _Y)]
    for x, y in nails:
        s.stamp("vm mt", x, y, "d")


def _cloth(s: Sheet) -> None:
    cloth = box(_RAIL, _RAIL, _WIDTH - 2 * _RAIL, _HEIGHT - 2 * _RAIL)
    s.fill(grown(cloth), "o")
    s.fill(grown(cloth) - moved(cloth, 1, 1) - moved(cloth, 1, 0) - moved(cloth, 0, 1), "d")
    s.fill(cloth, "N")
    s.fill({p for p in cloth if p[1] < _Y}, "Z")
    s.swap(rounded(17, 17, _WIDTH - 34, _HEIGHT - 34, 8), "ZN", "zn")
    seal = oval(_X - 52, _Y - 52, 105, 105)
    weave = {(x, y) for x, y in cloth - seal if (x + y) % 16 == 8 and (x - y) % 16 == 0}
    s.swap(grown(weave) - weave, "zn", "ZN")
    stitches = rim(rounded(13, 13, _WIDTH - 26, _HEIGHT - 26, 6))
    s.swap({(x, y) for x, y in stitches if (x + y) % 6 < 3}, "ZN", "ws")
    s.swap(seal, "zn", "ZN")
    s.swap(_emblem(), "ZN", "zn")
    for pip, dx, dy in _PIPS:
        s.stamp(pip.replace("n", "z" if dy < 0 else "n"), _X + dx - 4, _Y + dy - 4)
    s.swap(rim(seal), "ZN", "ws")
    s.fill(box(17, _Y, _WIDTH - 34, 1) - shrunk(seal), "w")
    for x in (24, _X - 60, _X + 60, _WIDTH - 25):
        s.fill(grown(grown(grown({(x, _Y)}))), "w")
    s.swap(cloth - moved(cloth, 3, 3), "ZN", "DK")
    s.fill(rim(cloth), "K")


def _emblem() -> Shape:
    blade = poly("-34,-34 -25,-32 20,14 14,20 -32,-25")
    guard = poly("24,9 27,12 12,27 9,24")
    sword = moved(blade | guard | poly("20,17 30,27 27,30 17,20") | oval(26, 26, 8, 8), _X, _Y)
    sword -= line(f"{_X - 26},{_Y - 26} {_X + 13},{_Y + 13}")
    other = flipped(sword, 2 * _X + 1)
    ring = oval(_X - 49, _Y - 49, 99, 99) - oval(_X - 47, _Y - 47, 95, 95)
    return sword | (other - grown(sword)) | ring


def _brackets(s: Sheet) -> None:
    plate = poly("0,0 30,0 35,5 30,10 13,10 10,13 10,30 5,35 0,30") & rounded(1, 1, 60, 60, 4)
    top = paired(plate, _WIDTH)
    s.solid(top | {(x, _HEIGHT - 1 - y) for x, y in top}, "mts")
    for x, y in ((5, 5), (16, 4), (26, 4), (4, 16), (4, 26)):
        for left in (x, _WIDTH - 2 - x):
            for row in (y, _HEIGHT - 2 - y):
                s.stamp("Wm. mmn .nn", left, row)


def slash() -> Sheet:
    s = Sheet(80, 80)
    cuts = (
        blob("3,77 3,77 35,35 77,3 77,3 46,46"),
        blob("8,50 8,50 25,23 52,7 52,7 31,30"),
        blob("29,73 29,73 50,50 73,29 73,29 57,56"),
    )
    star = {(x, y) for x, y in box(18, 18, 45, 45) if (abs(x - 40) + 2.5) * (abs(y - 40) + 2.5) < 56}
    for cut in (*cuts, grown(star)):
        s.solid(cut, "AAA", edge="r")
    for cut in (*cuts, grown(star)):
        s.fill(shrunk(cut), "G")
    for cut in cuts:
        s.fill(shrunk(shrunk(cut)), "P")
    s.fill(star, "P")
    s.fill(shrunk(star), "W")
    for x, y in ((12, 14), (62, 60)):
        s.stamp("...G... ...G... ..GPG.. GGPWPGG ..GPG.. ...G... ...G...", x, y, "r")
    for x, y in ((7, 31), (53, 70), (72, 19)):
        s.stamp(".G. GWG .G.", x, y, "r")
    return s
