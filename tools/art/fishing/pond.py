"""The pond at the golden hour."""

import math
from random import Random

from tools.art.brawl.motifs import rivet
from tools.art.fishing import plan
from tools.art.fishing.plan import HORIZON, points
from tools.art.linework import fade
from tools.art.palette import BRASS, IVORY, WALNUT, WALNUT_LIGHT
from tools.art.town import houses, meadow, trees
from tools.art.town.furniture import FOAM, PLANK
from tools.art.town.masonry import lantern
from tools.art.town.pen import (
    DUSK,
    GLOW,
    LINE,
    OAK,
    SUN,
    at,
    clip,
    contour,
    dark,
    flat,
    form,
    halo,
    inked,
    light,
    line,
    mix,
    oval,
    ring,
    rod,
    scallop,
    slab,
    smooth,
    stretch,
    vary,
)  # fmt: skip

DEEP = "#1f5468"


def _hazy(body: str, colour: str, share: float) -> str:
    name = f"haze{colour[1:]}"
    channels = "".join(
        f'<feFunc{channel} type="linear" slope="{1 - share}" intercept="{level / 255 * share:.3f}"/>'
        for channel, level in zip("RGB", bytes.fromhex(colour[1:]), strict=True)
    )
    return (
        f'<filter id="{name}" color-interpolation-filters="sRGB"><feComponentTransfer>{channels}'
        f'</feComponentTransfer></filter><g filter="url(#{name})">{body}</g>'
    )


def _sky() -> str:
    x, y = plan.SUN
    art = fade("sky", (0, "#d98f8c"), (0.4, "#f5b482"), (0.85, "#ffdf98")) + flat(
        slab(0, 0, 800, 150, 0), "url(#sky)"
    )
    art += "".join(flat(oval(x, y, r), "#fff0b8", 0.2) for r in (78, 54, 37)) + flat(
        oval(x, y, 25), "#fffadc"
    )
    cloud = "M-62 0Q-58-9-42-8Q-38-21-20-17Q-8-31 10-19Q26-23 32-10Q54-12 64 0Z"
    for u, v, across, down in (
        (226, 58, 1, 0.8),
        (500, 50, -1.2, 0.95),
        (430, 84, 0.6, 0.4),
        (690, 70, 1, 0.7),
    ):
        lit = clip(cloud, flat(oval(-6, 3, 70, 9), "#ffeebb"))
        art += at(u, v, stretch(flat(cloud, "#fbcfa8") + lit, across, down))
    birds = ((410, 44, 1), (428, 34, 0.8), (396, 30, 0.7))
    art += "".join(at(u, v, line("M-6-1q3-3 6 1q3-4 6-1", "#8a5566", 1.2), size) for u, v, size in birds)
    art += flat("M0 96Q110 70 230 104Q320 126 400 112Q520 78 620 96Q720 70 800 90V150H0Z", "#dba08c")
    return art + flat("M0 110Q150 104 290 132Q380 140 470 120Q570 100 800 120V150H0Z", "#b99a7c")


def _far_shore() -> str:
    rng = Random(3)
    mill = at(566, 120, houses.windmill() + at(0, -160, houses.sails(), 1, 20), 0.22)
    woods = ""
    for x in (*range(0, 290, 17), *range(440, 810, 17)):
        rise = min(abs(x - 365) / 13, 13) * (0.6 if 530 < x < 600 else 1)
        crown = scallop(ring(rng, x, HORIZON - rise, 15, rise + 5, 10))
        woods += flat(crown, rng.choice(("#8a9460", "#7f8c60", "#979a60")))
    stand = (
        (trees.pine, 168, 0.42), (trees.oak, 128, 0.4), (trees.poplar, 274, 0.3), (trees.bush, 298, 0.4),
        (trees.bush, 440, 0.4), (trees.poplar, 468, 0.3), (trees.maple, 502, 0.33), (trees.bush, 540, 0.5),
        (trees.pine, 650, 0.52), (trees.oak, 618, 0.38), (trees.maple, 706, 0.5), (trees.pine, 778, 0.6),
    )  # fmt: skip
    near = "".join(at(x, HORIZON, tree(), size) for tree, x, size in stand)
    shore = flat(f"M0 {HORIZON - 4}" + "q50-4 100 0" * 8 + "v7" + "q-50-2-100 0" * 8 + "Z", "#8f9a52")
    return _hazy(mill, "#d9a488", 0.45) + woods + shore + _hazy(near, "#d8a672", 0.32)


def _water(shore: str) -> str:
    rng, sheet = Random(4), slab(0, HORIZON, 800, 400 - HORIZON, 0)
    art = fade(
        "water", (0, "#fbd592"), (0.17, "#cfcb98"), (0.42, "#6db3a4"), (0.75, "#3d8c96"), (1, "#2b6c84")
    )
    art += flat(sheet, "url(#water)")
    strips, y = "", HORIZON + 2.0
    while y < HORIZON + 80:
        depth = y - HORIZON
        strips += slab(0, y, 800, max(5.5 - depth / 14, 1), 0)
        y += 5.5
    mirrored = at(0, HORIZON * 1.8, stretch(_hazy(shore, "#4f8076", 0.6), 1, -0.8))
    art += f'<g opacity=".6">{clip(strips, mirrored)}</g>'
    for _ in range(80):
        near = rng.random()
        x, y = rng.uniform(60, 800), HORIZON + 36 + near * 210
        swell = oval(x, y, rng.uniform(10, 24) * (1 + near), 0.7 + near)
        art += flat(swell, rng.choice((FOAM, SUN, DEEP)), 0.2)
    for step in range(30):
        y = HORIZON + 5 + step**1.4 * 1.15
        x = plan.SUN[0] + rng.uniform(-1, 1) * (5 + step * 1.3)
        art += flat(oval(x, y, rng.uniform(14, 32) * (1 - step / 44), 1.5), "#fff6cf", 1 - step / 48)
    return art


def _pads() -> str:
    rng, art = Random(5), ""
    pad = "M0 0L9-2A10 4.4 0 1 0 9.6 1.2Z"
    veins = line("M0 0L-7-2M0 0L-7 2M0 0L0 3.4M0 0L1-3.4", "#4f8040", 0.4)
    for x, y, size in plan.PADS:
        leaf = at(0.6, 1.2, flat(pad, DEEP, 0.45)) + inked(pad, vary(rng, "#7db34c"), 0.6, "#2f4a2c") + veins
        art += at(x, y, stretch(leaf, rng.choice((-1, 1))), size / 10)
    petal = "M0 0Q-7-9 0-18Q7-9 0 0Z"
    for x, y in plan.LILIES:
        for turns, colour in (((-76, 76, -22, 22), "#f09ab0"), ((-48, 48, 0), "#ffd9de")):
            art += "".join(at(x, y, inked(petal, colour, 1, "#7c2f45"), 1, turn) for turn in turns)
        art += inked(oval(x, y - 3, 3.6, 2.6), GLOW, 0.7, "#7c2f45")
    return art


def _bank() -> str:
    rng, d = Random(6), smooth(points(plan.BANK))
    turf = halo(oval(70, 310, 90, 80), SUN, 0.35) + flat(oval(56, 230, 60, 15), DUSK, 0.2)
    turf += flat("M0 262Q50 254 100 258V284Q50 284 0 300Z", "#d9ac6c")
    art = at(7, 13, flat(d, DEEP, 0.3) + line(d, FOAM, 1.4, 0.6)) + at(2, 8, inked(d, "#8a6640", 1.5))
    art += flat(d, "#86a647") + clip(d, turf) + line(d, "#4c5630", 1.5)
    for _ in range(46):
        x, y = rng.uniform(10, 98), rng.choice((rng.uniform(216, 252), rng.uniform(306, 392)))
        art += at(x, y, meadow.tuft(rng, 0, 0), 1.3)
    for x, y in ((28, 322), (44, 330), (34, 342), (72, 312), (84, 366), (98, 376), (86, 242), (72, 248)):
        art += at(x, y, meadow.flower(rng, 0, 0, rng.choice((IVORY, "#ffd95e", "#f59aa5"))), 1.3)
    art += meadow.rock(rng, 110, 338, 17) + meadow.rock(rng, 130, 350, 9)
    art += at(104, 222, meadow.reeds(rng, 0, 0), 1.5)
    return art + at(40, 230, contour(trees.oak()), 1.36) + at(22, 250, contour(trees.rose_bush()), 1.1)


def _post(x: float, top: float, foot: float) -> str:
    shaft = form(f"M{x - 6} {top}V{foot}q6 5 12 0V{top}Z", OAK, 4, ink=1.6)
    return shaft + inked(oval(x, top, 6, 3), light(PLANK), 1.4)


def _jetty() -> str:
    rng, (left, top, width, depth) = Random(7), plan.DECK
    front = top + depth
    art = flat(f"M112 {front}H{left + width + 6}l8 34H114Z", DEEP, 0.35)
    for x in plan.POSTS:
        art += "".join(
            flat(oval(x + math.sin(i * 2) * 2, 320 + i * 5, 7 - i, 1.8), DEEP, 0.55) for i in range(5)
        )
        art += line(oval(x, 315, 14, 4), FOAM, 1.3, 0.7) + _post(x, front, 314)
    art += _post(left + width - 12, top - 18, top + 2)
    art += (
        rod(f"M108 {top}V178h22", OAK, 5, 1.5)
        + rod("M108 194l14-16", OAK, 2.5)
        + line("M128 180v8", LINE, 1.6)
    )
    art += halo(oval(128, 204, 30), GLOW, 0.55) + lantern(128, 203, 1.1)
    art += form(slab(left + 2, front - 2, width, 11), WALNUT_LIGHT, 2, ink=1.6)
    for x in range(left, left + width, 16):
        y, colour = front + rng.uniform(-1, 1.5), vary(rng, PLANK)
        grain = line(f"M{x + rng.uniform(2, 7)} {top + rng.uniform(5, 10)}l2 11", WALNUT, 0.8, 0.4)
        art += inked(slab(x + 3, y - 1, 16, 5, 1), dark(colour, 0.3), 1.2)
        art += form(f"M{x - 3} {top}h16L{x + 19} {y}h-16Z", colour, 1, grain, 1.2)
        art += flat(oval(x + 10, y - 4, 0.9) + oval(x + 6, top + 3, 0.8), LINE)
    return art


def _tub() -> str:
    staves = line("M-11-26L-10 4M0-26V4M11-26L10 4", WALNUT, 1, 0.7)
    hoop = rod("M-22-12Q0-2 22-12", "#8d8896", 2.6, 0.8)
    art = halo(oval(5, 0, 30, 8), DUSK, 0.6) + form(
        "M-21-26L-18-2Q0 7 18-2L21-26Z", OAK, 5, staves + hoop, 1.7
    )
    art += inked(oval(0, -26, 21, 7), PLANK, 1.6) + inked(
        "M-17-25Q-14-33-5-32Q2-37 9-31Q16-31 17-25Q0-18-17-25Z", "#5c3b2b"
    )
    crumbs = flat(oval(-8, -28, 2, 1.2) + oval(2, -31, 1.6, 1) + oval(8, -26, 2, 1.2), mix(OAK, WALNUT, 0.3))
    return at(*plan.TUB, art + crumbs)


def _foreground() -> str:
    rng = Random(8)
    clumps = ((166, 402, 2.3), (20, 408, 2.2), (660, 404, 2.8), (790, 400, 3), (618, 412, 1.8))
    art = "".join(at(x, y, meadow.reeds(rng, 0, 0), size) for x, y, size in clumps)
    return art + meadow.duck(540, 250, 1, IVORY) + meadow.duck(564, 254, 0.55, "#ffd95e")


def _frame() -> str:
    edge = slab(4, 4, 792, 392, 9)
    art = rod(edge, WALNUT_LIGHT, 5.6, 1.2) + line(slab(6.6, 6.6, 786.8, 386.8, 7), BRASS, 1.5)
    return art + "".join(rivet(x, y, 3.6) for x in (7, 793) for y in (7, 393))


def scene() -> str:
    shore = _far_shore()
    view = _sky() + _water(shore) + shore + _pads() + _bank() + _jetty() + _tub() + _foreground()
    return clip(slab(4, 4, 792, 392, 9), view) + _frame()
