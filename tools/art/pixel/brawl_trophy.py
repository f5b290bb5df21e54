"""The champion's cup, and the light behind a winner."""

from collections.abc import Iterator

from .brawl_shapes import blob, box, disc, line, paired, poly, rays, tube
from .brawl_sheet import Sheet

_LIGHT = 260


def trophies() -> Iterator[tuple[str, Sheet]]:
    yield "trophy", _cup()
    yield "trophy@small", _small_cup()
    yield "rays", _rays()


def _cup() -> Sheet:
    s = Sheet(66, 66)
    s.solid(paired(tube("17,13 7,10 6,22 14,28 22,30", 3), 66), "PGA")
    s.solid(paired(poly("10,25 14,27 11,41 9,38 6,39"), 66), "pRr")
    s.solid(paired(poly("33,36 31,36 30,44 24,48 33,48"), 66), "PGA", 2)
    s.solid(paired(blob("34,8 34,8 16,8 16,8 16,24 24,35 34,37 34,37"), 66), "PGA", 4)
    s.solid(box(28, 37, 10, 2), "PGA")
    s.solid(box(14, 5, 38, 4), "PGA")
    s.fill(line("20,13 20,21 24,29") | line("21,13 21,19"), "W")
    s.fill(box(17, 10, 32, 1), "A")
    s.solid(paired(line("27,14 38,26"), 66), "WWW", edge="w")
    s.fill(paired(line("35,27 39,23"), 66), "w")
    s.fill(paired(box(38, 26, 2, 2), 66), "r")
    s.solid(box(19, 48, 28, 12), "uow", 2)
    s.solid(box(16, 60, 34, 3), "owd")
    s.solid(box(25, 51, 16, 6), "PPG", edge="w")
    s.fill(box(28, 53, 10, 1) | box(30, 55, 6, 1), "A")
    s.stamp("..W.. ..W.. WWWWW ..W.. ..W..", 13, 2)
    return s


def _small_cup() -> Sheet:
    s = Sheet(33, 33)
    s.solid(paired(line("8,6 4,6 3,7 3,10 6,13 10,14"), 33), "GGG")
    s.solid(paired(poly("17,17 15,17 15,21 12,24 17,24"), 33), "PGA")
    s.solid(paired(blob("17,4 17,4 8,4 8,4 8,12 12,18 17,19 17,19"), 33), "PGA", 2)
    s.solid(box(7, 2, 19, 2), "PPG")
    s.fill(line("10,7 10,10 12,13"), "W")
    s.solid(box(9, 24, 15, 7), "uow")
    s.fill(box(13, 26, 7, 3), "P")
    return s


def _rays() -> Sheet:
    """Dithered, thinner with the distance, since the palette has no translucent ink."""
    s, middle = Sheet(_LIGHT, _LIGHT), _LIGHT / 2
    for inset, step in ((2, 4), (18, 2)):
        beams = rays(disc(_LIGHT, inset), middle, middle, 16)
        s.fill({(x, y) for x, y in beams if x % step == y % step == 0}, "A")
    s.fill({(x, y) for x, y in rays(disc(_LIGHT, 42), middle, middle, 16) if (x + y) % 2 == 0}, "G")
    return s
