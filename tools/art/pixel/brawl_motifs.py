"""The pictures on the large special cards."""

from .brawl_shapes import blob, box, flipped, line, moved, oval, paired, poly, rim, rounded, shrunk, tube
from .brawl_sheet import Sheet

_SPARKLE = "..P.. ..P.. PPWPP ..P.. ..P.."
_DROP = "..R.. ..R.. .RRR. RjRRr RRRrr .rrr."
_AGGIE = """
..mmm......mmm..
..AAAA....AAAA..
.AWWWWA..AWWWWA.
AAWKKWAAAAWKKWAA
.AKWWKA..AKWWKA.
.AWWWWA..AWWWWA.
..AAAA.kk.AAAA..
.jjj...uu...jjj.
.jj.w......w.jj.
.....wwwwww.....
......wppw......
.......ww.......
"""
_JOKER = """
..KKK......KKK..
.....K....K.....
..KKK......KKK..
.KWEKK....KKEWK.
..WEE..RR..EEW..
...B..RjRr..B...
.K.B..RRrr..B.K.
.RK....rr....KR.
.RKKKKKKKKKKKKR.
..RKWWWWWWWWKR..
...RKzzppzzKR...
....RKKKKKKR....
.....RRRRRR.....
"""
_MAW = """
...pppp...
.ppzWWzpp.
.pWzzWzWp.
pzzzKKzzzR
pWWKKKKWWR
pzzKKKKzzR
.pWzKKzWR.
.pRzWWzRR.
...RRRR...
"""


def aggie(s: Sheet) -> None:
    s.solid(line("20,8 36,6"), "GGG")
    s.solid(oval(23, 5, 10, 8), "Wvm")
    s.solid(blob("10,60 10,42 20,36 36,36 46,42 46,60"), "jpr", 3)
    s.solid(oval(20, 33, 16, 8), "WWv")
    s.solid(oval(16, 11, 24, 21), "Wvm", 2)
    s.solid(blob("28,15 28,15 24,19 18,21 18,33 28,38 38,33 38,21 32,19"), "ffk", edge="w")
    s.fill(line("20,17 24,14") | line("35,17 31,14"), "m")
    s.stamp(_AGGIE, 20, 22)
    s.solid(oval(31, 44, 8, 8) - oval(33, 46, 4, 4), "WWv")
    s.solid(oval(17, 42, 17, 13) | tube("19,51 14,50 13,45 10,44", 3) | box(24, 41, 3, 2), "WWv", 2)
    s.fill(line("20,45 30,45"), "B")
    s.stamp("RR.RR RRRRR .RRR. ..R..", 23, 48)
    s.stamp(".ff. fffk ffkk .kk.", 37, 47, "K")
    s.stamp("..WW .WW. .WW. ..WW ..WW .WW. WW..", 8, 33)


def dagger(s: Sheet) -> None:
    blade = s.solid(poly("29,22 35,28 19,44 9,48 13,38"), "WWW")
    s.fill({(x, y) for x, y in blade if x + y > 55}, "v")
    s.fill({(x, y) for x, y in blade if x + y > 58}, "m")
    s.swap(poly("8,38 14,37 16,42 21,42 22,48 8,50"), "Wvm", "RRr")
    grip = s.solid(poly("32,21 40,13 44,17 36,25"), "uow")
    s.fill({(x, y) for x, y in grip if (x - y) % 4 == 0}, "d")
    s.solid(tube("27,16 27,20 37,30 41,30", 3.2), "PGA")
    s.solid(oval(39, 10, 7, 7), "PGA")
    s.stamp("jR. RRr .r.", 41, 12)
    s.stamp(".R. RjR Rrr", 8, 51, "z")
    s.stamp(_SPARKLE.replace("P", "W"), 37, 43)


def ember(s: Sheet) -> None:
    outer = "28,6 28,6 28,15 36,22 36,28 41,21 41,21 45,36 40,48 26,50 12,48 8,36 14,24 14,24 17,31 19,16"
    s.solid(blob(outer), "RRr", 2, "z")
    s.fill(blob("26,16 26,16 28,23 34,35 39,30 39,30 40,44 26,50 13,44 14,33 14,33 19,38 21,24"), "A")
    s.fill(blob("26,26 26,26 31,38 35,36 35,36 35,47 18,48 18,39 18,39 22,40"), "G")
    s.fill(blob("26,35 26,35 32,44 27,50 21,45"), "P")
    s.fill(oval(24, 42, 5, 7), "W")
    log = tube("11,52 26,49 41,46", 5)
    s.solid(flipped(log, 52), "owd")
    s.solid(log, "uow")
    s.fill(line("19,50 27,49") | line("31,48 36,47"), "w")
    s.stamp(".aa. acua auua .aa.", 9, 50, "K")
    for x, y in ((38, 12), (17, 11), (8, 22), (43, 16)):
        s.stamp("G A", x, y)


def fool(s: Sheet) -> None:
    s.solid(oval(37, 7, 8, 8), "PGG", edge="A")
    s.fill(line("33,10 34,10") | line("40,17 40,18") | line("35,16 34,17") | line("35,5 34,4"), "A")
    s.solid(poly("16,58 32,46 37,50 43,43 52,52 52,58"), "vmm", edge="")
    s.solid(poly("0,47 28,47 25,52 21,54 20,60 0,60"), "uow", 2)
    s.solid(poly("0,46 29,46 28,49 0,49"), "LEe")
    s.solid(line("11,19 29,30"), "aaa")
    s.solid(oval(7, 22, 9, 9) | box(10, 20, 3, 2), "RRr")
    s.fill({(9, 25), (13, 24), (11, 28)}, "W")
    s.solid(tube("23,36 22,40 22,44", 3) | tube("27,36 33,37 36,41", 3), "Bbb")
    s.stamp("uo... uoooo", 20, 43, "K")
    s.stamp("...uo .uuo. uoo..", 35, 39, "K")
    s.solid(poly("22,25 29,25 31,37 28,35 25,37 22,35 19,37"), "LEe")
    s.fill(box(21, 32, 9, 1), "G")
    s.stamp("EE.... eEEEff .eeefk", 24, 27, "x")
    s.stamp("uufffff. uufffKf. ukfffKff ukjjfff. .kffwwf. ..kfff..", 22, 18, "K")
    s.stamp("WW........ .WW.RRR... ..WRRRRr.. ..RRRRRrr. .rrrrrrrrr", 20, 12, "K")


def joker(s: Sheet) -> None:
    s.solid(blob("8,60 10,45 26,40 42,45 44,60"), "RRr", 2)
    s.swap(box(26, 40, 20, 20), "Rr", "Uq")
    s.solid(poly("17,40 35,40 39,49 31,46 26,52 21,46 12,49"), "PGA")
    s.solid(tube("22,24 17,17 10,19 8,25", 8, 2), "pRr")
    s.solid(tube("31,24 35,15 42,15 44,21", 8, 2), "QUq")
    s.solid(tube("26,22 25,13 27,9 31,8", 9, 2), "PGA")
    for x, y in ((6, 26), (43, 22), (32, 7)):
        s.stamp("PGG GGA GAA", x, y, "K")
    s.solid(blob("16,22 36,22 37,36 26,46 15,36"), "WWv")
    s.solid(rounded(16, 22, 20, 3), "PGA")
    s.stamp(_JOKER, 18, 27)
    s.solid(oval(35, 44, 11, 11) | box(39, 42, 3, 2), "snN", 2)
    s.stamp(".v v.", 37, 46)
    s.fill(line("40,40 42,38"), "w")
    s.stamp("R.G.R .GWG. GWWWG .GWG. R.G.R", 41, 34)


def leech(s: Sheet) -> None:
    s.solid(oval(8, 49, 37, 6), "Rrr", edge="z")
    body = tube("33,15 22,13 16,23 34,32 40,44 27,50", 10, 11) | tube("30,48 19,50 12,47 9,42", 9, 2)
    s.solid(body, "LEe", 3)
    rings = ("25,10 26,19", "18,14 24,20", "17,25 24,22", "23,31 28,25", "29,35 35,30", "32,39 41,38")
    for path in (*rings, "31,43 37,48", "27,45 28,53", "21,46 20,53", "16,46 14,50"):
        s.swap(line(path), "LEe", "Eex")
    s.swap(tube("24,14 19,18 20,24 33,32 38,41", 2), "E", "L")
    s.solid(oval(29, 9, 14, 13), "LEe")
    s.stamp(_MAW, 31, 11, "x")
    s.stamp(_DROP, 8, 30, "z")
    s.stamp(".R. .R. RjR Rrr", 42, 26, "z")


def nudge(s: Sheet) -> None:
    s.solid(poly("20,7 35,12 29,30 14,25"), "WWv")
    s.stamp(".RR.RR. RpRRRRr RRRRRRr .RRRRr. ..RRr.. ...r...", 21, 16)
    s.solid(rounded(24, 31, 4, 15) | rounded(24, 41, 15, 11, 3) | tube("20,43 22,47 26,49", 4), "ffk", 2)
    s.fill(line("28,41 28,45") | line("32,41 32,45") | line("35,42 35,45") | line("24,43 25,47"), "u")
    s.stamp("WW jj", 25, 32)
    s.solid(box(24, 52, 15, 5), "WWv")
    s.stamp("...P... ..PGA.. .PGGGA. PGGGGAA ..PGA.. ..PGA.. ..PGA.. ..PGA.. ..GAA..", 38, 24, "K")
    s.fill(line("9,27 11,31 15,34") | line("8,33 10,36 12,37"), "h")


def peek(s: Sheet) -> None:
    plate = oval(14, 11, 26, 26) | poly("19,30 35,30 40,52 14,52") | oval(24, 7, 6, 7)
    s.solid(plate, "PGA", 2)
    s.solid(oval(18, 15, 18, 18) | poly("24,30 30,30 33,47 21,47"), "KKN", edge="o")
    s.fill(blob("18,24 18,24 23,19 31,19 36,24 36,24 31,29 23,29"), "W")
    s.fill(line("19,22 21,21 24,20 29,20 32,21 34,22"), "v")
    s.stamp("..eeee.. .eEEEEe. eWWKKEEe eWKKKKEe eEKKKKEe eELKKLEe .eLLLLe. ..eeee..", 23, 20)
    for x, y in ((17, 48), (35, 48), (26, 9)):
        s.stamp("Wo ow", x, y)
    s.stamp(_SPARKLE, 41, 9)
    s.stamp(_SPARKLE, 7, 39)


def plus_two(s: Sheet) -> None:
    s.solid(box(24, 19, 3, 32) | poly("21,49 30,49 35,54 16,54"), "PGA", edge="d")
    s.solid(line("12,20 39,26") | line("12,21 39,27"), "PGA", edge="d")
    s.solid(oval(23, 16, 5, 5), "PGA", edge="d")
    s.fill(line("12,23 7,33") | line("12,23 17,33") | line("39,29 33,44") | line("39,29 45,44"), "w")
    s.stamp("PPGGGGGGGGA .GGGGGGGAA. ...AAAAA...", 7, 34, "d")
    weight = "..mmt.. ..m.s.. .mttts. .mvtts. mttttss mttttss tssssss"
    s.stamp(weight, 36, 37, "K")
    s.stamp("PPGGGGGGGGGGA .GGGGGGGGGAA. ...AAAAAAA...", 33, 45, "d")
    s.stamp(weight, 36, 12, "K")
    s.fill(line("35,7 35,10") | line("39,5 39,8") | line("43,7 43,10"), "b")


def salve(s: Sheet) -> None:
    jar = s.solid(rounded(12, 31, 28, 21, 6), "SBb", 3)
    s.swap(jar & (oval(2, 28, 48, 21) - oval(2, 19, 48, 18)), "SBb", "Wca")
    s.stamp("..LEE.. ..EEE.. LEEEEEE EEEEEEe EEEEEee ..EEe.. ..Eee..", 22, 39)
    s.solid(oval(13, 26, 26, 8), "Wvm")
    s.solid(oval(16, 27, 20, 5) | blob("20,29 25,25 28,21 28,21 32,29"), "hLE", edge="e")
    s.fill(line("23,29 28,29 30,28"), "E")
    s.solid(oval(33, 7, 4, 4), "PGA")
    s.solid(oval(26, 11, 18, 12) & box(0, 0, 52, 16) | rounded(24, 16, 22, 3), "PGA")
    s.fill(box(27, 15, 16, 1), "A")
    s.solid(blob("35,53 35,53 38,47 46,46 46,46 43,53"), "LEe")
    s.fill(line("37,51 43,48"), "e")
    s.stamp(_SPARKLE, 7, 21)
    s.stamp(_SPARKLE, 16, 15)


def shield(s: Sheet) -> None:
    plate = paired(blob("27,12 27,12 20,17 11,17 11,17 11,36 17,47 27,53 27,53"), 54)
    s.solid(plate, "Wvm", 2)
    field = shrunk(shrunk(shrunk(plate)))
    s.fill(field, "B")
    s.fill(field & (box(27, 0, 27, 30) | box(0, 30, 27, 30)), "b")
    s.solid(field & (box(25, 0, 4, 60) | box(0, 28, 54, 4)), "PGA", edge="")
    s.fill(rim(field), "n")
    s.solid(oval(21, 24, 12, 12), "PGA")
    s.stamp("..K .KK KKK KKK ..K .KK", 24, 27, mirror=True)
    s.stamp(_SPARKLE.replace("P", "i"), 16, 21)


def stop(s: Sheet) -> None:
    s.solid(tube("20,38 14,34 11,28", 5), "Wvm")
    for x, top in ((18, 13), (23, 9), (28, 11), (33, 16)):
        s.solid(rounded(x, top, 4, 20), "Wvm")
        s.fill(box(x, top + 5, 4, 1) | box(x, top + 10, 4, 1), "t")
    s.solid(blob("18,27 18,27 37,27 37,27 37,38 33,45 22,45 17,38"), "Wvm", 3)
    s.fill(line("19,30 35,30"), "m")
    s.stamp("..R.. .RjR. RjRRr .RRr. ..r..", 25, 34, "z")
    cuff = s.solid(poly("21,44 34,44 38,54 17,54"), "Wvm", 3)
    s.swap(cuff - moved(cuff, 0, 2) & box(0, 44, 52, 2) | box(0, 52, 52, 2) & cuff, "Wvm", "PGA")
    s.fill({(23, 49), (27, 49), (31, 49)}, "t")


def trim(s: Sheet) -> None:
    s.solid(box(23, 6, 8, 11), "WWv")
    s.stamp("..RR.. .RpRR. RRRRRr .RRRr. ..Rr..", 24, 9)
    blade = blob("14,14 14,14 23,22 31,35 27,38 18,26")
    handle = (oval(29, 41, 12, 12) - oval(32, 44, 6, 6)) | tube("28,35 30,39 33,43", 3)
    for part, ramp in ((blade, "Wvm"), (handle, "PGA")):
        s.solid(part, ramp)
        s.solid(flipped(part, 54), ramp)
    s.stamp("PG GA", 26, 31, "K")
    s.stamp("WWv Wv.", 41, 26)
    s.stamp(".W Wv", 39, 32)
    s.stamp(_SPARKLE, 8, 30)
