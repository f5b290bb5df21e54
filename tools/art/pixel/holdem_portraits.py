"""The Hold'em players' medallions."""

from collections.abc import Iterator

from tools.art.holdem.moods import Mood

from . import holdem_faces as faces
from .brawl_shapes import Shape, blob, box, line, moved, oval, paired, poly
from .brawl_sheet import Sheet
from .holdem_medallion import frame, wall

_SIZE = 44


def portraits() -> Iterator[tuple[str, Sheet]]:
    for name, draw in (
        ("marta", _marta),
        ("bram", _bram),
        ("vesper", _vesper),
        ("odo", _odo),
        ("juno", _juno),
    ):
        for mood in Mood:
            s = wall(_SIZE, name, mood)
            draw(s, mood)
            frame(s)
            yield name + mood.value, s
    s = wall(_SIZE, "player", Mood.POKER)
    _player(s)
    frame(s)
    yield "player", s


def _both(shape: Shape) -> Shape:
    return paired(shape, _SIZE)


def _shoulders(s: Sheet, left: int, ramp: str) -> None:
    s.solid(_both(blob(f"23,33 23,33 {left + 4},34 {left},38 {left},46 23,46 23,46")), ramp, 2)


def _marta(s: Sheet, mood: Mood) -> None:
    _shoulders(s, 9, "exx")
    s.stamp("WWWW..... .WWWWv... ..WWv....", 15, 35, "K")
    s.stamp("..WWWv .WWWv. ..Wv..", 23, 35, "K")
    s.stamp("PG GA", 21, 36, "K")
    s.stamp("...WWWW. .WWWvvWW aavvWWv.", 26, 7, "K")
    s.solid(oval(18, 5, 8, 7), "vmt")
    s.solid(_both(oval(12, 21, 4, 5)), "cau")
    s.solid(oval(12, 10, 20, 17), "vmt", 2)
    s.fill(box(19, 9, 6, 1), "R")
    face = _both(poly("22,13 20,15 15,16 14,18 14,28 16,31 19,34 22,34"))
    s.solid(face, "cca", edge="")
    s.fill(_both(line("13,22 13,27 16,31 19,34 21,34")) - face, "K")
    s.fill(_both(line("20,11 17,12 15,14")), "v")
    s.fill(box(22, 10, 1, 3), "t")
    s.stamp(faces.pick(faces.MARTA, mood), 14, 18)
    s.fill(_both({(11, 27), (11, 29), (12, 31), (13, 33)}), "G")


def _bram(s: Sheet, mood: Mood) -> None:
    _shoulders(s, 3, "Wca")
    s.solid(_both(oval(9, 17, 5, 6)), "jjp")
    beard = box(11, 14, 22, 18) | oval(13, 28, 18, 11)
    for x, y in ((8, 22), (9, 27), (13, 31)):
        beard |= _both(oval(x, y, 8, 7))
    s.solid(beard, "OIY", 2)
    s.fill(_both(line("10,25 10,26 11,27") | line("12,30 13,32") | line("16,34 17,36")), "Y")
    s.fill(_both(line("14,29 15,31") | line("19,33 20,35")), "O")
    s.solid(_both(poly("22,13 13,13 13,23 15,25 22,25")), "jjj", edge="")
    s.fill(box(13, 15, 18, 1), "p")
    s.solid(blob("11,13 10,7 20,4 30,6 37,11 36,17 31,13"), "WWv", 2)
    s.fill(line("18,7 17,9") | line("28,8 26,9"), "v")
    s.solid(box(12, 12, 20, 2) | _both(box(11, 13, 2, 2)), "cca", edge="w")
    s.stamp("P.. GP. PGP .GA ..A", 12, 8, "w")
    s.stamp(faces.pick(faces.BRAM, mood), 12, 16)


def _vesper(s: Sheet, mood: Mood) -> None:
    _shoulders(s, 6, "snN")
    s.solid(_both(blob("23,5 23,5 15,6 12,16 7,28 7,28 13,34 23,38 23,38")), "snN", 2)
    opening = _both(poly("22,16 17,12 14,13 10,28 15,33 22,36"))
    s.solid(opening, "KKK", edge="t")
    s.swap(box(22, 0, 22, 44) | box(0, 30, 44, 14), "t", "s")
    s.fill(_both(poly("16,14 14,15 12,27 15,31 15,22")), "m")
    face = _both(poly("22,17 17,14 15,17 14,24 15,29 20,34 22,34"))
    s.solid(face, "lWl", 2, "")
    s.swap(face - moved(face, 0, 2), "W", "l")
    s.fill(line("21,7 21,12"), "s")
    s.stamp(faces.pick(faces.VESPER, mood), 12, 18)
    s.stamp("Wv vm", 21, 37, "K")
    match mood:
        case Mood.POKER:
            s.stamp("WWWWv Wrrrv WrRrv WrRrv Wrrrv WtttW .tts.", 30, 28, "K")
        case Mood.GLAD:
            s.stamp("WWWWv WRWRv WRRRv WWRWv WWWWv WtttW .tts.", 30, 28, "K")


def _odo(s: Sheet, mood: Mood) -> None:
    _shoulders(s, 5, "owd")
    s.solid(oval(6, 24, 32, 16), "owd", 2)
    s.fill(oval(10, 24, 24, 11), "D")
    for x, y in ((12, 33), (15, 35), (18, 36), (21, 37), (24, 36), (27, 35), (30, 33)):
        s.stamp("GA Ao", x, y)
    s.solid(_both(oval(8, 20, 5, 7)), "kku")
    s.fill(_both(box(10, 22, 1, 3)), "u")
    s.solid(oval(12, 8, 20, 22) | oval(11, 18, 22, 16), "kku", 2)
    s.stamp("..fff .ff.. f....", 15, 10)
    s.solid(_both(oval(9, 14, 4, 4) | oval(8, 17, 4, 3)), "WWv")
    s.stamp(faces.pick(faces.ODO, mood), 12, 17)
    match mood:
        case Mood.POKER:
            s.fill(box(19, 15, 6, 1), "u")
        case Mood.SORE:
            s.stamp(".S. SWS SSB .B.", 26, 11)


def _juno(s: Sheet, mood: Mood) -> None:
    _shoulders(s, 7, "BbN")
    for y in (26, 21, 16):
        s.solid(_both(oval(9 if y == 21 else 10, y, 8, 7)), "wdD")
    s.solid(_both(poly("19,34 14,34 17,42 20,42")), "RRr")
    s.fill(box(19, 34, 6, 8), "W")
    s.fill(poly("19,33 25,33 22,39"), "o")
    s.solid(_both(box(9, 34, 4, 2)), "PGA")
    s.solid(_both(blob("23,14 23,14 14,14 14,14 13,27 17,32 21,35 23,35 23,35")), "uuo")
    s.fill(box(14, 15, 16, 3), "R")
    s.solid(oval(15, 5, 14, 13), "BbN", 2)
    s.stamp(".PG. .PG. PGGA", 20, 7)
    brim = s.solid(_both(poly("22,13 17,10 12,9 9,11 6,17 12,17 17,15 22,18")), "bbN")
    s.fill(brim - moved(brim, 0, 1), "G")
    s.stamp(faces.pick(faces.JUNO, mood), 14, 19)
    for x in (11, 30):
        s.stamp(".G. G.A .A.", x, 26)


def _player(s: Sheet) -> None:
    s.solid(line("9,14 6,19 6,26 9,33"), "aau")
    s.solid(line("36,22 34,33"), "aaa")
    s.stamp(".W. WaW Rar Rar", 35, 18, "K")
    _shoulders(s, 7, "LEe")
    s.solid(blob("17,4 17,4 17,9 11,14 9,24 12,32 22,38 32,32 35,24 32,13 25,6"), "LEe", 2)
    opening = s.solid(oval(12, 12, 20, 23), "xxx", edge="L")
    s.swap(box(24, 10, 12, 28), "L", "E")
    s.solid(oval(14, 15, 16, 18) | oval(14, 20, 16, 13), "ffk", edge="")
    hair = poly("12,12 32,12 31,25 29,21 26,19 24,17 22,20 19,20 19,18 15,21 13,25") & opening
    s.swap(moved(hair, 0, 1), "f", "k")
    s.solid(hair, "Auo", edge="")
    s.fill(line("17,16 19,15 21,14"), "A")
    s.stamp(faces.PLAYER, 14, 22)
    s.stamp("PG GA", 21, 37, "K")
