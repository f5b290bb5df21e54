"""The padlock and its pick, at two sizes."""

from .brawl_shapes import box, flipped, line, moved, oval, paired, poly, rim, rounded, shrunk
from .brawl_sheet import Sheet

_SCROLL = """
..oooo..
.o....o.
o..oo..o
o.o..o.o
o.o....o
o..oooo.
o.......
.o......
.o......
..o.....
...o....
....o...
.....o..
.....o..
....o...
"""
_PICK = """
...Wvvvvm...
..WvvKKvvm..
..WvvKKvvm..
..Wvvvvvmm..
..uuuuooow..
..wwwwwwdd..
..uuuuooow..
..uoooooow..
..wwwwwwdd..
..uuuuooow..
..uoooooow..
..wwwwwwdd..
...PPGGAA...
...GGGAAA...
.....Wv.....
.....Wv.....
.....Wv.....
.....Wv.....
.....Wv.....
.....Wv.....
.....Wv.....
.....WWv....
......WWv...
.......Wv...
......Wvm...
.....Wvm....
....Wvm.....
....Wv......
.....Wv.....
.....Wm.....
"""


def make() -> None:
    parts = (
        ("shackle", _shackle(75, 65, "WvWWvvvmmmtm")),
        ("shackle@small", _shackle(37, 32, "vWvmt")),
        ("lock_body", _body()),
        ("lock_body@small", _small_body()),
        (
            "pin",
            _stamped(
                9,
                23,
                ".WWvvm. "
                + "vWvvmmt " * 3
                + "tmttsss vWvvmmt " * 2
                + "vWvvmmt " * 10
                + "vvvvmmt .vvmmt. ..mtt..",
                1,
            ),
        ),
        ("pin@small", _small_pin()),
        ("pick", _stamped(12, 32, _PICK, 0)),
        (
            "pick@small",
            _stamped(6, 16, "Wvvm uuow wwdd uuow wwdd PGGA .Wv. .Wv. .Wv. .Wv. ..Wv .Wv. .Wv. .Wm.", 1),
        ),
    )
    for name, sheet in parts:
        sheet.save(f"minigames/lockpick/{name}")


def _stamped(width: int, height: int, art: str, left: int) -> Sheet:
    s = Sheet(width, height)
    s.stamp(art, left, 1, "K")
    return s


def _small_pin() -> Sheet:
    # Too narrow for an outline: the dark slot gives it one.
    s = Sheet(4, 11)
    s.stamp("WWvm Wvmt mtss Wvmt Wvmt Wvmt Wvmt Wvmt Wvmt vvmt .mt.", 0, 0)
    return s


def _shackle(width: int, height: int, section: str) -> Sheet:
    """`section` is the inks across the left leg. The right leg is lit from the same side."""
    s, span = Sheet(width, height), width - 2
    arches = [
        oval(1 + i, 1 + i, span - 2 * i, span - 2 * i) | box(1 + i, width // 2, span - 2 * i, height)
        for i in range(len(section) + 1)
    ]
    s.solid(arches[0] - arches[-1], "vvv")
    for i, ink in enumerate(section):
        for x, y in arches[i] - arches[i + 1]:
            # The legs' shading changes sides where it slopes along the light.
            turn = x + y - width + 1
            s.pixels[x, y] = ink if x < width / 2 or turn < 2 * i - len(section) else section[-1 - i]
    notch = box(width - 1 - len(section), height - height // 5, len(section) // 3, height // 16)
    s.fill(notch, "s")
    s.fill(box(0, height - 1, width, 1) & arches[0] - arches[-1], "K")
    return s


def _body() -> Sheet:
    s = Sheet(120, 85)
    plate = rounded(1, -20, 118, 98, 18) & box(0, 1, 120, 84) | poly("48,78 72,78 61,84 59,84")
    body = s.solid(plate - paired(oval(-8, -8, 17, 17), 120), "PGA", 3)
    inlay = shrunk(shrunk(shrunk(shrunk(body))))
    s.swap(moved(rim(inlay), 1, 1), "G", "P")
    s.fill(rim(inlay), "A")
    s.swap({(x, y) for x, y in shrunk(inlay) if x + y in (33, 34, 35, 36, 39, 40)}, "G", "P")
    s.solid(rounded(25, 11, 70, 57, 3), "wou", 2, "w")
    s.swap({(x, y) for x, y in box(27, 13, 66, 53) if (x + y) % 4 == 0}, "o", "u")
    for x in (31, 55, 79):
        s.solid(rounded(x - 2, 14, 13, 52), "AAG", edge="")
        s.solid(rounded(x - 1, 15, 11, 50), "KNs", edge="")
        s.fill(box(x, 16, 2, 47), "K")
    scroll = Sheet(120, 85)
    scroll.stamp(_SCROLL, 11, 23)
    curl = set(scroll.pixels)
    curl |= {(x, 79 - y) for x, y in curl}
    curl |= flipped(curl, 120)
    s.fill(moved(curl, 1, 1), "P")
    s.fill(curl, "u")
    for x, y in ((12, 11), (103, 11), (15, 62), (100, 62)):
        s.stamp(".WPP. WPGwA PGwGA PwGAA .AAA.", x, y, "o")
    s.fill(paired(line("30,71 50,71"), 120), "A")
    s.stamp(".KK KKK KKK .KK ..K .KK .KK KKK", 57, 71, "A", mirror=True)
    return s


def _small_body() -> Sheet:
    s = Sheet(60, 42)
    plate = rounded(1, -10, 58, 49, 9) & box(0, 1, 60, 42) | poly("25,39 35,39 32,41 28,41")
    s.solid(plate - paired(oval(-4, -4, 8, 8), 60), "PGA", 2)
    s.solid(rounded(12, 5, 36, 29), "wou", edge="")
    for x in (15, 27, 39):
        s.solid(box(x - 1, 7, 7, 26), "KNs", edge="")
    for x, y in ((5, 6), (52, 6), (7, 31), (50, 31)):
        s.stamp("WP. PAo .oo", x, y)
    s.fill(paired(line("7,16 8,15 7,14 5,14 4,16 7,20 4,24 5,26 7,26 8,25 7,24"), 60), "A")
    s.stamp("KKKK KKKK .KK. KKKK", 28, 35)
    return s
