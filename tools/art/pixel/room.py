"""The dim back room that lies behind a table."""

import math
from random import Random

from PIL import Image

from .brawl_shapes import blob, box, line, moved, oval, poly, rim, rounded, tube
from .brawl_sheet import IMAGES, PALETTE, Sheet

_WIDTH, _HEIGHT = 840, 480
_BEAM, _DADO, _FLOOR = 66, 300, 372
# None hangs in the top of the middle 640 × 360, where titles are written.
_LANTERNS = ((118, 96), (262, 112), (578, 112), (722, 100), (30, 100))
# How much of its own colour a pixel keeps at each step of light, and the colour of the rest.
_LIGHTS = (
    (0.26, (20, 16, 30)),
    (0.35, (22, 17, 30)),
    (0.45, (28, 19, 30)),
    (0.55, (42, 24, 28)),
    (0.66, (72, 38, 26)),
)


def make() -> None:
    room, glow, chance = Sheet(_WIDTH, _HEIGHT), Sheet(_WIDTH, _HEIGHT), Random(7)
    _wall(room, chance)
    _floor(room, chance)
    for y in (160, 212, 264):
        _shelf(room, chance, y)
    for x, y in ((20, 326), (134, 322), (78, 338)):
        _barrel(room, x, y)
    _window(room, glow)
    _curtain(room)
    _dresser(room)
    for x, y in _LANTERNS:
        _lantern(room, glow, x, y)
    target = IMAGES / "ui" / "backroom.png"
    target.parent.mkdir(parents=True, exist_ok=True)
    _lit(room, glow).save(target, optimize=True)


def _lit(room: Sheet, glow: Sheet) -> Image.Image:
    tones = [
        {
            ink: bytes(round(c * k + a * (1 - k)) for c, a in zip(rgba[:3], air, strict=True))
            for ink, rgba in PALETTE.items()
        }
        for k, air in _LIGHTS
    ]
    data = bytearray()
    for y in range(_HEIGHT):
        for x in range(_WIDTH):
            if (x, y) in glow.pixels:
                data += PALETTE[glow.pixels[x, y]][:3]
                continue
            reach = min(math.hypot(x - a, (y - b) * (0.8 if y > b else 1.2)) for a, b in _LANTERNS)
            reach *= 1.02 if (x + y) % 2 else 0.98
            data += tones[sum(reach < ring for ring in (330, 110, 58, 28))][room.pixels[x, y]]
    return Image.frombytes("RGB", (_WIDTH, _HEIGHT), bytes(data))


def _wall(s: Sheet, chance: Random) -> None:
    for x in range(0, _WIDTH, 24):
        s.solid(box(x, 0, 23, _DADO), "owd", edge="D")
        for _ in range(9):
            s.fill(
                box(x + chance.randint(3, 19), chance.randrange(_DADO), 1, chance.randint(6, 26)),
                chance.choice("odo"),
            )
        if chance.random() < 0.4:
            s.stamp(".dd. d..d d.od d.od d..d .dd.", x + chance.randint(4, 14), chance.randint(90, 280))
        for y in (_BEAM + 8, _DADO - 8):
            s.fill({(x + 5, y), (x + 17, y)}, "D")
    s.fill(box(0, 0, _WIDTH, _BEAM + 3), "d")
    for y in range(0, _BEAM - 16, 10):
        s.fill(box(0, y, _WIDTH, 1), "K")
    s.solid(box(-2, _BEAM - 16, _WIDTH + 4, 16), "owd", 3)
    for x in range(36, _WIDTH, 94):
        s.solid(box(x, -2, 16, _BEAM - 8), "owd", 3)
    s.fill(box(0, _DADO, _WIDTH, _FLOOR - _DADO), "w")
    for x in range(6, _WIDTH, 60):
        s.solid(box(x, _DADO + 14, 48, 42), "Ddo", edge="")
        s.solid(box(x + 5, _DADO + 19, 38, 32), "owD", edge="")
    for y in (_DADO, _FLOOR - 7):
        s.solid(box(-2, y, _WIDTH + 4, 6), "uod", 2)


def _floor(s: Sheet, chance: Random) -> None:
    y = _FLOOR
    for depth in range(8, 19):
        x = -chance.randrange(90)
        while x < _WIDTH:
            length = chance.randint(80, 150)
            s.solid(box(x, y, length - 1, depth - 1), "oww", edge="K")
            s.fill(box(x + chance.randint(8, 50), y + chance.randint(2, depth - 3), 22, 1), "d")
            x += length
        y += depth
    s.solid(oval(220, 392, 400, 110), "rrz")
    s.fill(rim(oval(228, 396, 384, 102)), "A")
    s.solid(oval(254, 410, 332, 74), "nnn", edge="A")
    for i in range(48):
        angle = i * math.tau / 48
        s.stamp("..A.. AAGAA ..A..", round(418 + 179 * math.cos(angle)), round(445 + 44 * math.sin(angle)))


def _shelf(s: Sheet, chance: Random, y: int) -> None:
    x = 4
    while x < 200:
        ramp, kind = chance.choice(("LEe", "SBb", "pRr", "GAo", "cau", "QUq")), chance.randrange(3)
        width, height = ((10, 20), (18, 18), (14, 14))[kind]
        neck, middle = (9, 3, 5)[kind], x + width // 2
        bore = 4 if kind == 1 else 2
        s.solid(box(middle - bore, y - height - neck - 3, 2 * bore, 3), "auo")
        body = rounded(x, y - height, width, height - 1, (3, 6, 6)[kind])
        s.solid(body | box(middle - bore, y - height - neck, 2 * bore, neck + 1), ramp, 2)
        if kind < 2:
            s.stamp("cccccc cwwwwa ccccca cwwcca aaaaaa", middle - 3, y - 11)
        s.fill(box(x + 2, y - height + 4, 1, 3), "W")
        x += width + chance.randint(4, 8)
    s.swap(box(0, y, 228, 11), "ow", "dd")
    for left in (24, 112, 200):
        s.solid(
            poly(f"{left},{y} {left + 6},{y} {left + 6},{y + 10} {left + 3},{y + 16} {left},{y + 16}"), "owd"
        )
    s.solid(box(-2, y, 228, 5), "auo")


def _barrel(s: Sheet, x: int, y: int) -> None:
    s.swap(oval(x - 2, y + 56, 66, 16), "ow", "dd")
    barrel = Sheet(54, 68)
    body = barrel.solid(blob("5,4 5,4 49,4 49,4 56,34 49,66 27,68 5,66 -2,34"), "uow", 7)
    for top, belly in ((12, 9), (22, 21), (32, 33), (42, 45)):
        barrel.fill(line(f"{top},6 {belly},22 {belly},48 {top},66") & body, "d")
    for row in (10, 44):
        barrel.solid((oval(-6, row, 66, 14) - oval(-6, row - 4, 66, 14)) & body, "mts", edge="")
    barrel.solid(oval(5, 0, 44, 10), "auo")
    barrel.solid(oval(9, 2, 36, 6), "dwo", edge="")
    s.pixels.update({(x + i, y + j): ink for (i, j), ink in barrel.pixels.items()})


def _window(s: Sheet, glow: Sheet) -> None:
    s.solid(oval(630, 134, 92, 92), "auo", 3)
    pane = s.solid(oval(637, 141, 78, 78), "nnn")
    glow.fill(pane, "n")
    glow.fill(oval(676, 151, 28, 28) & pane, "s")
    glow.solid(oval(681, 156, 18, 18), "mmt", 2, "")
    glow.stamp("tt..... tt..... .....t. ....... ..tt...", 685, 161)
    glow.fill({(650, 168), (668, 150), (657, 157), (707, 184), (671, 180), (645, 184)}, "m")
    roofs = "636,202 648,192 662,206 668,206 668,198 680,188 692,198 692,204 704,196 716,220 636,220"
    glow.fill(poly(roofs) & pane, "K")
    for x, y in ((651, 202), (674, 201), (683, 201), (696, 205)):
        glow.fill(box(x, y, 2, 3), "A")
    bars = (box(662, 0, 2, 300) | box(688, 0, 2, 300) | box(630, 166, 99, 2) | box(630, 192, 99, 2)) & pane
    s.fill(bars, "w")
    glow.keep(pane - bars)


def _curtain(s: Sheet) -> None:
    for fold in range(9):
        top, waist, hem = 728 + 14 * fold, 782 + 8 * fold, 762 + 11 * fold
        path = f"{top},67 {top},67 {top + 2},190 {waist},286 {waist},286 {hem},330 {hem},384 {hem},384"
        drape = s.solid(blob(f"{path} {hem + 12},388 860,384 860,384 860,67 860,67"), "rrr", edge="Z")
        s.fill(drape & moved(drape, 7, 0), "z")
    s.solid(tube("781,284 808,292 842,288", 4), "GAo")
    s.solid(box(720, _BEAM, 122, 3), "GAo")


def _dresser(s: Sheet) -> None:
    s.swap(oval(644, 372, 124, 16), "ow", "dd")
    s.solid(box(652, 322, 100, 52) | box(654, 374, 6, 8) | box(744, 374, 6, 8), "uow", 3)
    s.solid(box(648, 317, 108, 5), "auo")
    for x in (657, 688, 719):
        for y in (328, 350):
            s.solid(box(x, y, 28, 18), "uow", edge="d")
            s.stamp("PG GA", x + 13, y + 8, "d")
    s.solid(oval(674, 301, 10, 11) - oval(676, 303, 6, 7), "LEe")
    s.solid(oval(660, 301, 18, 15) | tube("662,311 657,309 655,303", 3) | box(667, 299, 4, 2), "LEe", 2)
    for x in (690, 701):
        s.stamp("Wcccca Wcccca .ccca. ..aa..", x, 312, "K")
    for tip in ("714,282", "748,282", "722,272", "741,273", "731,268"):
        s.solid(tube(f"731,302 {(731 + int(tip[:3])) // 2},286 {tip}", 5, 1.5), "LEe")
    s.solid(poly("721,299 741,299 738,316 724,316"), "SBb", 3)


def _lantern(s: Sheet, glow: Sheet, x: int, y: int) -> None:
    s.fill(box(x, _BEAM, 1, y - _BEAM), "K")
    paper = glow.solid(oval(x - 10, y - 8, 21, 18), "rrr", edge="z")
    glow.fill(oval(x - 8, y - 7, 17, 16), "u")
    glow.fill(oval(x - 6, y - 6, 13, 14), "A")
    glow.fill(oval(x - 3, y - 3, 7, 8), "G")
    glow.swap({(i, j) for i, j in paper if (j - y) % 4 == 2}, "ruAG", "zruA")
    for row in (y - 10, y + 10):
        glow.stamp("ooowwww wwwwddd", x - 3, row, "K")
    glow.stamp(".o. .o. .A. rrz rrz rrz r.z", x - 1, y + 13)
