"""Everything that grows or lies flat on the ground: grass, flowers, crops and the pond."""

import math
from random import Random

from tools.art.palette import BRASS, IVORY, WALNUT_LIGHT
from tools.art.town import paving, plan, wares
from tools.art.town.furniture import FOAM, PLANK
from tools.art.town.pen import (
    DUSK,
    LEAF,
    LINE,
    OAK,
    STONE,
    SUN,
    at,
    clip,
    flat,
    form,
    halo,
    inked,
    line,
    oval,
    ring,
    rod,
    scallop,
    slab,
    smooth,
    vary,
)  # fmt: skip
from tools.art.town.plan import Box, Point

GRASS = "#93ad4c"
FIELDS = ((1316, 440, 260, 190), (-280, 440, 230, 200))


def scatter(rng: Random, count: int) -> list[Point]:
    x, y, w, h = plan.LAND
    return [(round(rng.uniform(x, x + w), 1), round(rng.uniform(y, y + h), 1)) for _ in range(count)]


def grass(rng: Random) -> str:
    art = flat(slab(*plan.LAND, 0), GRASS)
    for x, y in scatter(rng, 90):
        size = rng.uniform(80, 190)
        art += halo(oval(x, y, size, size * 0.55), rng.choice(("#c2c45a", "#6b9a4a", "#7ba34a")), 0.55)
    for x, y in scatter(rng, 170):
        size = rng.uniform(18, 50)
        patch = smooth(ring(rng, x, y, size, size * 0.42, 14, 0.3))
        art += flat(patch, rng.choice(("#c9cc66", "#5d8f47")), 0.17)
    return art


def tuft(rng: Random, x: float, y: float) -> str:
    blades = "M-5 0Q-5-3-7-6Q-3-5-2-2Q-2-6 0-9Q2-6 2-2Q4-5 7-6Q5-3 5 0Z"
    return at(x, y, flat(blades, rng.choice(("#638e40", "#739b44", "#bfc962"))), rng.uniform(0.55, 1.05))


def flower(rng: Random, x: float, y: float, colour: str) -> str:
    petals = scallop(ring(rng, 0, -6, 2.4, 2.2, 5))
    stem = line("M0 0V-5M0 0l-3-2M0 0l3-2.5", "#4f8040", 1.1)
    bloom = line(petals, "#5a6a38", 1.1, 0.6) + flat(petals, colour) + flat(oval(0, -6, 1.1), "#e9a02f")
    return at(x, y, stem + bloom, rng.uniform(0.95, 1.4))


def rock(rng: Random, x: float, y: float, size: float) -> str:
    stone = form(smooth(ring(rng, 0, 0, size, size * 0.7, 7, 0.18)), vary(rng, STONE), size / 3, ink=1.1)
    return at(x, y, flat(oval(3, size * 0.35, size * 1.1, size * 0.5), DUSK, 0.22) + stone)


def wild_growth(rng: Random) -> str:
    roads = paving.road_points()

    def grassy(x: float, y: float) -> bool:
        clear = paving.from_square((x, y)) > 1.05
        return clear and all(math.hypot(x - u, y - v) > half + 2 for u, v, half in roads)

    art = "".join(tuft(rng, x, y) for x, y in scatter(rng, 2100) if grassy(x, y))
    for u, v, half in roads:
        angle = rng.uniform(0, math.tau)
        x, y = u + math.cos(angle) * (half + 5), v + math.sin(angle) * (half + 5)
        art += tuft(rng, x, y) if grassy(x, y) else ""
    for u, v in [*scatter(rng, 130), (300, 330), (450, 630), (790, 650), (90, 470), (1190, 450), (980, 670)]:
        colour = rng.choice((IVORY, IVORY, "#ffd95e", "#f59aa5", "#b9a3ea"))
        drift = [(u + rng.gauss(0, 17), v + rng.gauss(0, 9)) for _ in range(rng.randint(4, 10))]
        art += "".join(flower(rng, x, y, colour) for x, y in drift if grassy(x, y))
    return art + "".join(rock(rng, x, y, rng.uniform(4, 7)) for x, y in scatter(rng, 40) if grassy(x, y))


def duck(x: float, y: float, scale: float, colour: str) -> str:
    art = line(oval(0, 0, 14, 4), FOAM, 1, 0.7) + inked("M-9-12l-6 2l6 1.5Z", "#ee8a2f", 0.9)
    art += form("M-8-6Q-12-15-5-15Q1-15-2-7Q5-8 11-10Q11 2 0 2Q-10 2-8-6Z", colour, 1.5)
    return at(x, y, art + flat(oval(-6.5, -11.5, 0.9), LINE) + line("M-1-4q4 3 7-1", LINE, 0.8), scale)


def reeds(rng: Random, x: float, y: float) -> str:
    art = ""
    for i in range(-3, 4):
        height = rng.uniform(16, 30)
        blade = inked(f"M-1.5 0Q-2 {-height / 2} 1 {-height}Q2 {-height / 2} 1.5 0Z", LEAF, 0.7, "#2f4a2c")
        head = rod(f"M1 {-height}v6", WALNUT_LIGHT, 2.4, 0.7) if i % 2 else ""
        art += at(x + i * 2.6, y + rng.uniform(-2, 2), blade + head, 1, i * 7)
    return art


def pond(rng: Random) -> str:
    x, y, rx, ry = plan.POND
    # The north bank bends in, or the pond would read as a built basin.
    shore = [(u, v + 20 * (index == 10)) for index, (u, v) in enumerate(ring(rng, 0, 0, rx, ry, 14, 0.1))]
    d = smooth(shore)
    depths = halo(oval(10, 6, rx * 0.9, ry * 0.8), "#2f7f9c", 0.8) + halo(oval(-55, -8, 80, 34), SUN, 0.5)
    depths += at(0, 9, line(d, "#2f6f80", 12, 0.35) + line(d, FOAM, 1.2, 0.5)) + at(
        0, 1, line(d, "#8a6640", 9)
    )
    for _ in range(26):
        ripple = f"M{rng.uniform(-rx, rx):.0f} {rng.uniform(-ry * 0.6, ry):.0f}h{rng.uniform(4, 18):.0f}"
        depths += line(ripple, rng.choice((FOAM, SUN)), 1.3, 0.55)
    art = (
        line(d, "#6b9045", 24, 0.5)
        + line(d, "#7fa047", 11)
        + flat(d, "#62b3ad")
        + clip(d, depths)
        + line(d, "#4c5630", 1.4)
    )
    for before, after in zip(shore, [*shore[1:], shore[0]], strict=True):
        art += tuft(rng, (before[0] + after[0]) / 2, (before[1] + after[1]) / 2 + 3)
    for u, v in ((62, 22), (84, 6), (44, 38), (-72, 26), (70, -24)):
        pad = "M0 0L9-2.5A10 5.5 0 1 0 9 2.5Z"
        art += at(u, v, at(1, 2, flat(pad, DUSK, 0.2)) + inked(pad, vary(rng, "#7db34c"), 0.9, "#2f4a2c"))
    lily = inked("M0 0Q-7 0-7-5L-3-4Q-3-8 0-9Q3-8 3-4L7-5Q7 0 0 0Z", "#f9b8c4", 0.8, "#7c2f45")
    art += at(60, 23, lily) + at(-74, 27, lily, 0.8)
    for x_bank, y_bank in (shore[index] for index in (1, 5, 7, 9, 13)):
        art += rock(rng, x_bank, y_bank, rng.uniform(9, 14))
        art += rock(rng, x_bank + 12, y_bank + 6, rng.uniform(4, 7))
    art += reeds(rng, -100, -30) + reeds(rng, 48, -54) + reeds(rng, 78, 50) + reeds(rng, -112, 26)
    art += duck(-22, 6, 1.1, IVORY) + duck(4, 12, 0.6, "#ffd95e") + duck(22, 8, 0.6, "#ffd95e")
    return at(x, y, art)


def garden(rng: Random) -> str:
    x, y, w, h = plan.GARDEN
    art = inked(slab(0, 0, w, h + 4, 6), "#8d613f", 1.4, "#5c4a2c")
    for row in range(4):
        v = 18 + row * 19
        art += line(f"M10 {v + 4}H{w - 10}", "#6b452f", 6) + line(f"M10 {v - 2}H{w - 10}", "#a5784c", 7)
        for u in range(18, w - 10, 26):
            if row == 1:
                art += line(f"M{u} {v}q10 6 14-2t10 0", LEAF, 1.5) + wares.pumpkin(u, v + 4)
            elif row == 2:
                carrot = inked(oval(0, 0, 3.5, 2.5), "#ee8a2f", 0.8)
                carrot += rod("M0-1l-4-7M0-1v-9M0-1l4-7", "#7db34c", 1.5, 0.6)
                art += at(u - 4, v + 1, carrot) + at(u + 8, v + 2, carrot)
            else:
                leaves = form(scallop(ring(rng, 0, 0, 8, 6, 7)), LEAF, 2, ink=1)
                art += at(u, v - 3, leaves + inked(oval(0, -1.5, 4.5, 4), "#b9d77c", 0.8, "#3f6a38"))
    for u in (0, w):
        art += rod(f"M{u}-24V{h - 6}", OAK, 3.2)
        art += "".join(at(u, v, form(slab(-3.5, -22, 7, 24, 2), PLANK, 2)) for v in (34, 68))
    return at(x, y, art)


def wheat(rng: Random, field: Box) -> str:
    x, y, w, h = field
    art = flat(slab(x - 4, y - 4, w + 8, h + 10, 12), "#6f7a3a", 0.7)
    for v in range(round(y) + 12, round(y + h) + 4, 22):
        art += line(f"M{x + 6} {v - 5}h{w - 12}", "#8a5f33", 16)
        for u in range(round(x) + 2, round(x + w), 6):
            grain = inked(oval(0, -17, 2.4, 6), vary(rng, "#f0c662", 0.2), 0.7, "#8a5f33")
            lean = 8 + 9 * math.sin(u / 30 + v)
            art += at(u, v + rng.uniform(-3, 3), line("M0 0V-12", BRASS, 1.3) + grain, 1, lean)
    return art
