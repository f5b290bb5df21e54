"""The six fighters' medallions."""

from collections.abc import Iterator

from . import brawl_faces as faces, brawl_winces as winces
from .brawl_shapes import Shape, blob, box, disc, flipped, line, moved, oval, paired, poly, tube
from .brawl_sheet import Sheet

_SIZE = 66


def portraits() -> Iterator[tuple[str, Sheet]]:
    sitters = (
        ("player", _player, "bB", faces.PLAYER, winces.PLAYER),
        ("pip", _pip, "EL", faces.PIP, winces.PIP),
        ("marta", _marta, "oA", faces.MARTA, winces.MARTA),
        ("odile", _odile, "zr", faces.ODILE, winces.ODILE),
        ("vane", _vane, "st", faces.VANE, winces.VANE),
        ("rook", _rook, "xe", faces.ROOK, winces.ROOK),
    )
    for name, draw, ground, calm, wince in sitters:
        for suffix, face in (("", calm), ("_hurt", wince)):
            s = Sheet(_SIZE, _SIZE)
            s.fill(disc(_SIZE, 2), ground[0])
            s.fill(disc(_SIZE, 3) & moved(disc(_SIZE, 6), 1, 2), ground[1])
            draw(s, face)
            _frame(s)
            yield name + suffix, s


def _frame(s: Sheet) -> None:
    s.keep(disc(_SIZE, 1))
    s.solid(disc(_SIZE, 1) - disc(_SIZE, 4), "PGA")
    s.swap({(x, y) for x, y in disc(_SIZE, 1) - disc(_SIZE, 4) if x + y > 84}, "PGA", "GAo")
    for x, y in ((31, 1), (1, 31), (61, 31), (31, 61)):
        s.stamp(".PG. PWGA GGAo .Ao.", x, y, "K")


def _both(shape: Shape) -> Shape:
    return paired(shape, _SIZE)


def _shade_brow(s: Sheet, cover: Shape) -> None:
    s.swap(moved(cover, 0, 3), "fk", "ku")


def _player(s: Sheet, face: str) -> None:
    s.solid(tube("15,17 12,22 8,28 8,38 13,52", 2.4), "aau")
    s.stamp("RR rr RR rr", 7, 31)
    for x, y, feather in ((54, 21, "..W.. .WaW. WWaWv WWavv W.a.v"), (55, 33, "..R.. .RaR. RRaRr RRarr")):
        s.solid(line(f"{x + 2},{y + 3} {x + 2},{y + 6} {x - 4},{y + 24}"), "aaa")
        s.stamp(feather, x, y, "K")
    s.solid(_both(blob("34,45 20,47 10,55 8,68 34,68 34,68")), "LEe", 3)
    s.solid(poly("33,53 26,66 40,66"), "uow")
    s.fill(_both(line("21,54 18,60")), "e")
    s.solid(blob("41,5 41,5 28,6 18,15 13,32 17,46 33,55 49,46 53,32 49,19 40,11"), "LEe", 3)
    s.fill(line("35,9 31,11 29,13"), "e")
    opening = oval(18, 16, 30, 34)
    s.solid(opening, "xxx", edge="L")
    s.swap(box(36, 14, 16, 40), "L", "E")
    s.solid(_both(blob("34,20 21,21 20,34 22,43 30,48 34,48 34,48")), "ffk", 2)
    hair = poly("18,16 48,16 47,37 45,37 43,28 39,24 38,28 33,23 29,28 28,25 23,29 21,37 19,37") & opening
    s.swap(moved(hair, 0, 2), "f", "k")
    s.solid(hair, "Auo", edge="d")
    s.fill(line("25,22 28,19 31,19") | line("35,19 38,20"), "A")
    s.stamp(face, 22, 29)
    s.stamp(".PGG. PWGGA GGGAA GGAAo .AAo.", 31, 52, "K")


def _pip(s: Sheet, face: str) -> None:
    s.solid(box(55, 33, 2, 24), "aau")
    s.stamp("W..W..v W..v..m v..v..m v..v..m v..v..m vvvmmmt .mmmtt. ...mt..", 52, 25, "n")
    s.solid(_both(blob("34,48 20,50 12,56 10,68 34,68 34,68")), "SBb", 2)
    s.solid(_both(box(20, 51, 3, 14)), "uow")
    s.solid(_both(oval(15, 30, 6, 8)), "ffk")
    s.fill(_both(box(17, 33, 2, 3)), "u")
    s.solid(poly("24,47 42,47 41,52 33,55 25,52"), "RRr")
    s.stamp("...RRr... ..RRrRR.. .RWR.RRr. RRRr.rWRr RRr...rrr", 29, 54, "K")
    s.solid(_both(blob("34,18 20,19 19,33 21,43 29,49 34,49 34,49")), "ffk", 2)
    hair = poly("18,19 48,19 50,28 47,27 46,31 43,24 40,27 37,23 33,27 31,23 26,26 24,23 20,31 19,27 15,28")
    s.swap(moved(hair, 0, 2), "f", "k")
    s.solid(hair, "GAu", edge="w")
    s.solid(box(30, 7, 3, 2), "uow")
    s.solid(blob("15,21 16,12 30,8 46,10 52,18 48,22"), "uow", 3)
    s.fill(line("29,10 24,13 22,16") | line("33,10 35,16"), "w")
    s.stamp("RRcRRr RRRRRr cRRRRc RRRRRr rrrcrr", 39, 12, "d")
    s.solid(blob("13,23 17,18 30,17 44,20 44,22 28,21"), "owd")
    s.stamp(face, 21, 28)
    s.fill(line("27,42 16,40"), "o")
    s.stamp("..P.P... PPGPGP.. .GGGGGGG ..GAGA..", 9, 38, "w")


def _marta(s: Sheet, face: str) -> None:
    s.solid(_both(blob("34,46 18,48 8,55 6,68 34,68 34,68")), "Wca", 2)
    s.solid(blob("22,44 44,44 43,54 33,57 23,54"), "uuo")
    s.swap(oval(22, 40, 22, 12), "u", "o")
    s.solid(box(22, 55, 22, 9) | _both(box(21, 49, 3, 9)), "owd")
    s.stamp("..GG.. ..GG.. GGAAGG GG..GG", 30, 56)
    s.solid(oval(18, 9, 30, 28), "wdD", 2)
    s.fill(line("25,13 28,11 31,11") | line("36,11 40,13"), "w")
    for x, y in ((45, 53), (46, 48), (45, 43), (45, 38)):
        s.solid(oval(x, y, 6, 6), "wdD")
    s.solid(_both(oval(16, 29, 5, 8)), "uuo")
    s.solid(_both(blob("34,18 20,19 19,33 20,44 28,49 34,49 34,49")), "kuo", 2)
    s.solid(blob("47,17 47,17 47,11 53,9 53,9 53,15") | blob("48,19 48,19 54,17 58,22 58,22 51,24"), "LEe")
    band = s.solid(blob("18,26 18,26 19,18 33,14 47,18 48,26 48,26 33,21"), "LEe")
    s.swap(moved(band, 0, 2), "uk", "oo")
    for x, y in ((23, 19), (31, 17), (40, 19)):
        s.stamp(".W. WWW", x, y)
    s.solid(oval(46, 17, 4, 4), "LEe")
    s.stamp(face, 21, 26)
    s.stamp(".GG. G..A G..A .AA.", 16, 37)
    s.solid(box(11, 33, 2, 19), "auo")
    s.stamp("WW.vvvv.vm vmvvmmmmmt vmtmmmmtmt vmtmmmmtmt vmtttttsmt tt.ssss.ts", 7, 27, "K")
    s.stamp(".kkuuu. kuuuuuo kooouuo kuuuuuo kooouuo .uuuuo.", 8, 42, "K")


def _odile(s: Sheet, face: str) -> None:
    s.solid(_both(blob("34,45 20,47 10,55 8,68 34,68 34,68")), "QUq", 3)
    s.solid(blob("33,5 18,11 12,30 17,47 33,56 49,47 54,30 48,11"), "QUq", 3)
    for x, y in ((32, 10), (27, 11), (22, 14), (18, 20), (16, 27), (16, 34)):
        s.fill(_both(box(x, y, 1, 1)), "l")
    s.solid(oval(19, 14, 28, 35), "qqq")
    s.solid(_both(blob("34,17 21,19 20,34 23,44 30,51 34,51 34,51")), "ffk", 2)
    hair = blob("33,14 33,14 23,15 18,26 18,40 21,49 21,49 22,36 23,27 31,22 33,18")
    s.swap(moved(_both(hair), 0, 2), "f", "k")
    s.solid(hair, "Wvm", edge="s")
    s.solid(flipped(hair, _SIZE), "vvm", edge="s")
    s.fill(_both(line("29,18 24,21 21,27")), "m")
    s.stamp(face, 23, 25)
    s.stamp("L..L. LE.LE .EE.. LLE.. ..E..", 16, 12, "x")
    for x, y in ((16, 17), (12, 23)):
        s.stamp(".W.W. WWWWv .WGA. WWAvv .v.v.", x, y, "K")
    s.stamp(".PGGA. PRpRRA GRRRrA GGRrAo .AAAo.", 30, 54, "K")
    s.stamp("..uo... ..iv... ..iv... .iiivv. iWiiivv pWppppR pppppRR .pRRRR.", 51, 32, "K")
    s.solid(poly("50,44 56,44 56,60 46,60"), "QUq")
    s.stamp("ffkfkfk fffffkk .fffkk.", 50, 41, "K")


def _vane(s: Sheet, face: str) -> None:
    s.solid(_both(poly("33,56 19,54 16,42 10,29 23,37 33,40")), "Rrr")
    s.fill(_both(line("14,34 24,49")), "z")
    s.solid(_both(blob("34,49 20,51 11,56 8,68 34,68 34,68")), "snN", 2)
    s.solid(poly("26,48 40,48 37,63 29,63"), "WWv")
    s.stamp("QUUq .Uq. QUUq QlUq QUUq .Uq.", 31, 54, "K")
    s.fill(_both(line("22,52 25,57 23,58 26,61")), "t")
    s.solid(_both(poly("22,30 17,25 18,34 22,38")), "Wcj")
    s.solid(_both(blob("34,14 21,15 20,32 23,43 30,52 34,52 34,52")), "WWl", 2)
    hair = _both(blob("34,7 34,7 24,7 18,16 20,30 20,30 23,23 24,16 29,17 33,23 33,23 34,20"))
    s.swap(moved(hair, 0, 2), "W", "l")
    s.solid(hair, "snN", 2)
    s.fill(line("31,17 28,12 25,11") | line("34,16 36,11 39,10") | line("30,9 32,13"), "t")
    s.fill(_both(line("21,20 20,25")), "v")
    s.stamp(face, 22, 24)
    s.fill(line("44,33 46,37 46,43 44,48 42,51"), "G")
    s.stamp("WWWWWWv WWWKWWv WWKKKWv WKKKKKv WKKKKKv WWWKWWv WWKKKWv WWWWWWv vvvvvvv", 9, 36, "K")
    s.stamp("...Wv. WWWWvv vvWWWv WWWWvm .Wvvm.", 11, 45, "K")


def _rook(s: Sheet, face: str) -> None:
    s.solid(_both(blob("34,20 18,20 14,34 16,40 12,48 22,52 34,50")), "wdD", 2)
    s.solid(_both(blob("34,48 20,49 10,55 8,68 34,68 34,68")), "RRr", 3)
    s.solid(_both(poly("27,49 20,49 19,55 23,55 22,58 28,64")), "GnN")
    s.solid(box(28, 48, 10, 15), "WWv")
    s.fill(_both(line("29,55 31,57") | line("29,59 31,60")), "m")
    s.solid(_both(oval(17, 31, 5, 7)), "kku")
    s.solid(_both(blob("34,20 21,21 20,34 22,44 30,51 34,51 34,51")), "fku", 2)
    s.solid(blob("21,22 21,22 22,9 32,7 42,9 45,22 45,22"), "tsn", 3)
    s.solid(poly("22,16 44,14 45,20 21,21"), "RRr", edge="")
    brim = blob("8,24 8,24 16,19 33,19 48,17 57,15 57,15 54,22 40,25 20,26")
    _shade_brow(s, brim)
    s.solid(brim, "tsn")
    s.swap(brim - moved(brim, 0, -1), "tsn", "GGG")
    s.solid(blob("38,17 38,17 39,9 46,7 53,13 56,24 56,24 50,17 44,14"), "WWv", 2)
    s.fill(line("40,14 43,11 46,11 51,15"), "m")
    s.stamp(".PG. PWGA GGAA .AA.", 37, 15, "K")
    s.stamp(face, 20, 28)
    s.stamp(".GG. G..A G..A .AA.", 16, 38)
    s.stamp("WWWWWv WWKWWv WKKKWv WKKKWv WWKWWv WWWWWv vvvvvv", 53, 33, "K")
    s.stamp("WWWWWWv WRRWRRv WRRRRRv WWRRRWv WWWRWWv WWWWWWv vvvvvvv", 48, 37, "K")
    s.stamp(".fkk.. fkkkku uukkku kkkku. WWWv.. RRr...", 49, 44, "K")
