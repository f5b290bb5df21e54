"""The Wheel of Fortune's rim, stand and small parts, for the full layout and for the compact one."""

import math

from .brawl_shapes import Shape, box, disc, grown, line, moved, oval, paired, poly, rounded, shrunk
from .brawl_sheet import Sheet

SMALL_SYMBOLS = (
    "....W.... W...W...P W..WPP..P WP.WPP.PP WPWPRPPPG .WPPPPPG. .AAAAAAA. .PPPPPGG.",
    "..WWiSS.. .WWiiiSB. iiWWWSSBB .SSiiSBb. ..SSiBb.. ...SSb... ....B....",
    "....PPG.. ...PGGGA. ...PGPGA. ..KKKGGA. .PPGKAA.. PGGGAK... PGPGA.... PGGGA.... .AAA.....",
    "..W...... .WW...... WWWWWWW.. .WW...WW. ..W....W. ......WW. ..WWWWW..",
    "...mmm... .m.mmmm.. mmmmmmmmm .ttttttt. ......... ..t.t.t..",
)
STAR = "...P... ...P... PPPPGGG .PPGGA. ..GGA.. .GG.AA. .G...A."


def _save(name: str, frames: list[Sheet]) -> None:
    width, height = frames[0].width, frames[0].height
    row = Sheet(width * len(frames), height)
    for place, frame in enumerate(frames):
        frame.keep(box(0, 0, width, height))
        row.pixels.update({(x + place * width, y): ink for (x, y), ink in frame.pixels.items()})
    row.save(f"minigames/wheel/{name}")


def _around(x: float, y: float, points: list[tuple[float, float]]) -> Shape:
    """The polygon whose corners are so many degrees clockwise from the top, and so far from (x, y)."""
    turns = [(math.radians(degrees), reach) for degrees, reach in points]
    return poly(" ".join(f"{x + r * math.sin(a)},{y - r * math.cos(a)}" for a, r in turns))


def _star(middle: float, reach: float, points: int = 5, waist: float = 0.45) -> Shape:
    corners = [(180 * step / points, reach * (waist if step % 2 else 1)) for step in range(2 * points)]
    return _around(middle, middle, corners)


def _rim(size: int) -> Sheet:
    s, middle, is_small = Sheet(size, size), size // 2, size < 200
    outer, lacquer, inner, face = (1, 2, 7, 8) if is_small else (1, 5, 20, 24)
    s.fill(disc(size, 0) - disc(size, face + 1), "K")
    s.solid(disc(size, outer) - disc(size, face), "PGA", edge="")
    s.solid(disc(size, lacquer) - disc(size, inner), "rrr" if is_small else "zrR", edge="")
    if is_small:
        s.solid(disc(size, middle - 9), "PGA")
        s.fill(disc(size, middle - 7), "r")
        s.solid(_star(middle, 6, 4), "PPG", edge="")
        return s
    for step in range(24):
        turn = math.radians(15 * step + 7.5)
        s.stamp(".G. GPA .A.", int(middle + 128 * math.sin(turn)) - 1, int(middle - 128 * math.cos(turn)) - 1)
    s.solid(_star(middle, 34, 16, 0.72), "GAA")
    s.solid(disc(size, middle - 24), "PGA", 2)
    s.solid(disc(size, middle - 18), "zrR")
    s.solid(_star(middle, 15), "PGA", edge="Z")
    return s


def _stand() -> Sheet:
    s = Sheet(200, 72)
    s.solid(box(93, 0, 14, 54), "wdD")
    legs = s.solid(paired(poly("118,0 144,0 171,54 145,54"), 200), "uow", 3)
    s.solid(legs & box(0, 46, 200, 8), "PGA")
    s.solid(box(12, 56, 176, 12), "zrz")
    for x in range(24, 176, 24):
        s.stamp(STAR, x, 58)
    s.solid(box(9, 53, 182, 3), "PGA")
    s.solid(box(7, 67, 186, 3), "PGA")
    return s


def _ribbon(width: int, height: int) -> Sheet:
    s, end, drop = Sheet(width, height), width // 10, height // 5
    foot, notch = height - 2, (height + drop) / 2
    tail = poly(f"1,{drop + 3} {2 * end},{drop + 3} {2 * end},{foot} 1,{foot} {end / 2},{notch}")
    s.solid(paired(tail, width), "rzZ")
    s.solid(box(end, 1, width - 2 * end, height - drop - 1), "Rrz")
    for y in (4, height - drop - 4) if height > 30 else ():
        s.fill(box(end, y, width - 2 * end, 1), "G")
    return s


def _symbols() -> list[Sheet]:
    crown, gem, coins, arrow, cloud = sheets = [Sheet(28, 28) for _ in range(5)]
    crown.solid(oval(6, 7, 16, 14), "RRr")
    crown.solid(paired(poly("3,8 9,14 14,5 14,20 5,20"), 28), "WPG")
    crown.solid(box(5, 20, 18, 3), "RRr")
    for x, y in ((2, 6), (13, 3), (24, 6)):
        crown.stamp("WW Wv", x, y, "K")
    crown.stamp(".SB. SBBb .Bb.", 12, 14)
    crown.fill(paired(box(8, 21, 1, 1) | box(13, 21, 1, 1), 28), "W")
    stone = gem.solid(paired(poly("8,5 14,5 14,24 2,11"), 28), "WSB")
    gem.fill(stone & (poly("14,5 19,11 9,11") | poly("8,5 9,11 2,11")), "i")
    gem.fill(stone & (poly("19,11 26,11 14,25") | poly("20,5 26,11 19,11")), "B")
    gem.fill(stone & poly("9,11 19,11 14,24"), "i")
    gem.fill(stone & line("2,11 25,11"), "W")
    for x, y in ((10, 3), (3, 10)):
        coins.solid(oval(x, y, 15, 15), "PGA")
        coins.fill(oval(x + 2, y + 2, 11, 11), "A")
        coins.stamp("...P... ...P... ..PPP.. PPPWPPP ..PPP.. ...P... ...P...", x + 4, y + 4)
    bow = (oval(7, 7, 18, 18) - oval(12, 12, 8, 8)) & box(16, 0, 12, 28)
    arrow.solid(bow | box(10, 7, 6, 5) | box(7, 20, 9, 5) | poly("3,9.5 11,2 11,17"), "WWh")
    cloud.solid(
        oval(5, 10, 8, 7) | oval(9, 6, 10, 10) | oval(15, 9, 8, 8) | box(9, 13, 10, 4), "vmt", edge=""
    )
    for x in (9, 14, 19):
        cloud.stamp(".t .t t.", x - 1, 19)
    return sheets


def _centred(art: str, size: int, edge: str = "") -> Sheet:
    s, rows = Sheet(size, size), art.split()
    s.stamp(art, (size - len(rows[0])) // 2, (size - len(rows)) // 2, edge)
    return s


def _studs() -> list[Sheet]:
    dark, lit, peg = sheets = [Sheet(22, 22) for _ in range(3)]
    dark.solid(disc(22, 7), "owd", edge="A")
    lit.fill(disc(22, 4), "R")
    lit.fill(disc(22, 6), "G")
    lit.fill(disc(22, 7), "P")
    lit.fill(disc(22, 8), "W")
    peg.solid(rounded(9, 9, 4, 4), "WPA")
    return sheets


def _pointer(size: int, bend: float) -> Sheet:
    s, x, y = Sheet(size, size), size // 2, round(size * 0.29)
    corners = ((0, 0.12), (62, 0.27), (180, 0.54), (298, 0.27))
    tongue = _around(x, y, [(bend + degrees, share * size) for degrees, share in corners])
    s.fill(moved(grown(tongue), 0, 1), "K")
    if size < 30:
        s.solid(tongue, "WWv")
        return s
    s.solid(tongue, "PGA")
    s.solid(shrunk(shrunk(tongue)), "WWc", 3, edge="")
    s.solid(rounded(x - 2, y - 1, 4, 4), "PGA", edge="w")
    return s


def make() -> None:
    _save("stand", [_stand()])
    _save("symbols", _symbols())
    _save("symbols@small", [_centred(art, 11, "" if "t" in art else "K") for art in SMALL_SYMBOLS])
    _save("studs", _studs())
    _save(
        "studs@small", [_centred(art, 8) for art in (".ww. wddw wddw .ww.", ".GG. GWWG GWWG .GG.", "WP PA")]
    )
    for suffix, size in (("", 280), ("@small", 104)):
        _save(f"rim{suffix}", [_rim(size)])
        _save(f"ribbon{suffix}", [_ribbon(round(0.8 * size), round(0.2 * size))])
        _save(f"pointer{suffix}", [_pointer(round(0.2 * size), 9 * step) for step in range(5)])
