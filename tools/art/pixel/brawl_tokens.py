"""The round tokens of the suits and the chips."""

import math
from collections.abc import Iterator

from .brawl_shapes import Shape, blob, box, disc, flipped, line, moved, oval, paired, poly, rays, rim
from .brawl_sheet import Sheet

_SMALL_SUITS = (
    ("clubs", "....nn ...nss ...nnn ....nn .nnn.n nssnnn nnnnnn .nnn.n .....n ...nnn"),
    ("spades", ".....K ....Kn ...Ksn ..Ksnn .Ksnnn .Knnnn .KnnKK ..KK.K ....KK ...KKK"),
    ("hearts", "...... ..RRR. .RppRR .RpRRR .RRRRR .rRRRR ..rRRR ...rRR ....rR .....r"),
    ("diamonds", ".....R ....RR ....Rp ...RpR ..RRRR ..rRRR ...rRR ....RR ....rR .....r"),
)
_SMALL_CHIPS = (
    ("clover", "...EE. ..ELEe .ELEEe .EEEEe ..eeex .EEEEe .ELEEe ..EEe. ...e.e .....e"),
    ("fang", "...... .RRR.. RppRRR rRRRRR .WWKWW .WWKvv .WW... .Wv... ..v..R .....R"),
    ("iron", ".....A ...... mmmmmm stttss .sssss ....sn ....sn ...ssn ..tsss ..nnnn"),
    ("vigour", _SMALL_SUITS[2][1]),
)
_CHIP_RAMPS = ("LEe", "QUq", "mts", "pRr")


def tokens() -> Iterator[tuple[str, Sheet]]:
    for name, pip in _SMALL_SUITS:
        large, small = _coin(), _small_coin()
        _suit(large, name)
        small.stamp(pip, 5, 6, mirror=True)
        yield f"suit_{name}", large
        yield f"suit_{name}@small", small
    emblems = (_clover, _fang, _anvil, _vigour)
    for (name, pip), ramp, draw in zip(_SMALL_CHIPS, _CHIP_RAMPS, emblems, strict=True):
        face = "qqD" if name == "fang" else "WWc"
        large, small = _chip(66, ramp, face), _chip(22, ramp, face)
        draw(large)
        small.stamp(pip, 5, 6, mirror=True)
        yield f"chip_{name}", large
        yield f"chip_{name}@small", small


def _well(s: Sheet, shape: Shape, face: str, edge: str) -> None:
    s.solid(shape, face[2] + face[1] + face[0], edge=edge)


def _around(count: int, radius: float, turn: float = 0) -> Iterator[tuple[int, int]]:
    for i in range(count):
        angle = (i + turn) * math.tau / count
        yield round(33 + radius * math.cos(angle)), round(33 + radius * math.sin(angle))


def _coin() -> Sheet:
    s = Sheet(66, 66)
    s.solid(disc(66, 1), "PGA", 2)
    _well(s, disc(66, 4), "uow", "")
    for x, y in _around(24, 26.5):
        s.stamp("PG GA", x - 1, y - 1)
    s.solid(disc(66, 9), "PGA", edge="w")
    _well(s, disc(66, 12), "cca", "w")
    s.swap(rays(disc(66, 14), 33, 33, 12), "c", "W")
    return s


def _small_coin() -> Sheet:
    s = Sheet(22, 22)
    s.solid(disc(22, 1), "PGA")
    _well(s, disc(22, 4), "WWc", "o")
    return s


def _chip(size: int, ramp: str, face: str) -> Sheet:
    s, large = Sheet(size, size), size > 22
    body = s.solid(disc(size, 1), ramp, 2 if large else 1)
    half, middle = (4.2 if large else 2), size / 2
    for x, y in body - disc(size, 9 if large else 3):
        dx, dy = abs(x + 0.5 - middle), abs(y + 0.5 - middle)
        if min(dx, dy, abs(dx - dy) / math.sqrt(2) if large else half) < half:
            s.swap({(x, y)}, ramp, "WWv")
    if large:
        for x, y in _around(8, 27.5, 0.5):
            s.stamp(".cc. cWWc cWcc .cc.", x - 2, y - 2)
        s.solid(disc(size, 12), "PGA", edge=ramp[2])
    _well(s, disc(size, 14 if large else 4), face, "K" if large else "n")
    return s


def _heart() -> Shape:
    return paired(oval(19, 21, 15, 15) | poly("20,32 33,28 33,47 32,47 23,37"), 66)


def _suit(s: Sheet, name: str) -> None:
    stem = paired(poly("33,34 32,34 31,43 27,47 27,48 33,48"), 66)
    if name == "clubs":
        s.solid(oval(27, 18, 12, 12) | paired(oval(19, 30, 12, 12), 66) | box(30, 28, 6, 9) | stem, "tsn", 3)
        for x, y in ((29, 20), (21, 32), (38, 32)):
            s.stamp(".vm m..", x, y)
    elif name == "spades":
        s.solid(paired(oval(20, 30, 12, 12) | poly("33,18 32,18 21,32 33,38"), 66) | stem, "tsn", 3)
        s.fill(line("29,25 24,31 23,34"), "m")
    elif name == "hearts":
        s.solid(_heart(), "pRr", 3, "z")
        s.stamp(".WWj Wj.. j...", 22, 24)
    else:
        s.solid(paired(poly("33,17 32.5,17 20.5,33 32.5,49 33,49"), 66), "pRr", 3, "z")
        s.fill(line("31,23 26,30"), "j")


def _clover(s: Sheet) -> None:
    s.solid(line("33,36 34,44 37,49") | line("32,36 33,44 36,49"), "Eee", edge="x")
    leaf = oval(23, 19, 9, 9) | oval(19, 23, 9, 9) | box(25, 25, 7, 7)
    for part in (leaf, flipped(leaf, 66)):
        s.solid(part, "LEe", 2, "x")
        s.solid({(x, 65 - y) for x, y in part}, "LEe", 2, "x")
    s.fill(box(32, 32, 2, 2), "x")
    s.fill(paired(line("26,26 30,30") | line("26,39 30,35"), 66), "L")


def _fang(s: Sheet) -> None:
    s.solid(paired(box(29, 28, 4, 6), 66), "WWv")
    s.fill(box(33, 28, 1, 6), "m")
    tooth = poly("22,27 28,27 28,34 26.5,44 25.5,44 23,35")
    s.solid(tooth, "WWv", 2)
    s.solid(flipped(tooth, 66), "WWv", 2)
    s.solid(paired(blob("17,28 17,28 23,24 28,19 34,23 34,23 34,28 34,28 26,27"), 66), "pRr")
    s.stamp("..R.. ..R.. .RRR. RjRRr RRRrr .rrr.", 31, 41, "K")


def _anvil(s: Sheet) -> None:
    top = poly("16,28 25,28 25,26 48,26 48,31 42,33 39,36 39,39 44,42 44,45 23,45 23,42 29,39 29,35 22,33")
    s.solid(top, "mts", 2)
    s.fill(box(26, 26, 21, 2) | line("17,28 24,28"), "v")
    s.fill(line("26,31 43,31") | line("26,42 41,42"), "s")
    s.stamp("..A.. ..A.. AAGAA ..A.. ..A..", 32, 18)
    s.fill(line("27,21 29,23") | line("41,21 39,23"), "A")


def _vigour(s: Sheet) -> None:
    heart = s.solid(moved(_heart(), 0, 1), "pRr", 3, "z")
    s.fill(line("19,33 27,33 29,29 33,38 36,31 38,33 46,33") & (heart - rim(heart)), "W")
    s.stamp(".WWj Wj..", 22, 25)
