"""What the houses are built from: stone, tiles, beams, doors and windows."""

from random import Random

from tools.art.palette import BRASS, IVORY, WALNUT_LIGHT
from tools.art.town.pen import (
    DUSK,
    GLOW,
    IRON,
    LEAF,
    LINE,
    OAK,
    PLASTER,
    STONE,
    SUN,
    arch,
    at,
    clip,
    dark,
    flat,
    form,
    halo,
    inked,
    light,
    line,
    oval,
    ring,
    rod,
    scallop,
    slab,
    vary,
)  # fmt: skip
from tools.art.town.plan import Box


def stones(rng: Random, area: Box, colour: str = STONE, course: float = 10) -> str:
    left, y, width, height = area
    art, bottom = flat(slab(*area), dark(colour, 0.4)), y + height
    while y < bottom:
        x = left - rng.uniform(0, course)
        while x < left + width:
            w = rng.uniform(1.3, 2.3) * course
            art += flat(slab(x + 0.5, y + 0.5, w - 1, course - 1, 3), vary(rng, colour))
            art += line(f"M{x + 3} {y + 1.8}h{w - 8}", SUN, 1, 0.4)
            x += w
        y += course
    return art


def tiles(rng: Random, area: Box, colour: str, belly: float = 7) -> str:
    left, top, width, height = area
    art = ""
    for row, y in enumerate(range(round(top + height), round(top) - 12, -11)):
        tint = light(colour, 0.2 * row * 11 / height)
        for x in range(round(left) - row % 2 * 8, round(left + width), 16):
            foot = 14 - belly + rng.uniform(-0.9, 0.9)
            d = f"M{x} {y - 6}v{foot + 6:.1f}c0 {belly} 16 {belly} 16 0V{y - 6}Z"
            art += at(0.8, 2, flat(d, DUSK, 0.2))
            art += inked(d, vary(rng, tint, 0.11), 0.9, dark(colour, 0.55))
            art += line(f"M{x + 2.6} {y + 4}v{foot - 4:.1f}", SUN, 1.2, 0.3)
    return art


def wall(rng: Random, area: Box, colour: str = PLASTER) -> str:
    """Plaster that has flaked here and there, under the shadow of the eaves."""
    x, y, w, h = area
    marks = ""
    for _ in range(round(w * h / 1300)):
        u, v = x + rng.uniform(0, w), y + rng.uniform(0, h)
        marks += flat(slab(u, v, 9, 4) + slab(u + 5, v + 5, 9, 4), OAK, 0.2)
    return form(slab(*area), colour, 7, marks + flat(slab(x, y, w, 17), DUSK, 0.26))


def beams(d: str, width: float = 5) -> str:
    grain = at(-width / 4, -width / 4, line(d, OAK, 1.1))
    return at(2, 2, line(d, DUSK, width + 1, 0.18)) + rod(d, WALNUT_LIGHT, width) + grain


def chimney(rng: Random, x: float, top: float, height: float) -> str:
    shadow = flat(f"M12 {height}l14-4v{38 - height}l-14-2Z", DUSK, 0.22)
    stack = form(slab(-12, 8, 24, height - 8), STONE, 5, stones(rng, (-12, 8, 24, height), "#c98f6e", 7))
    cap = form(slab(-15, 0, 30, 13, 3), STONE, 3) + flat(slab(-9, 2.5, 18, 4.5, 2), LINE)
    return at(x, top, shadow + stack + cap)


def glazing(d: str, x: float, y: float, reach: float) -> str:
    bars = line(f"M{x} {y - 40}v80M{x - 40} {y}h80", WALNUT_LIGHT, 2)
    lit = halo(oval(x, y + 3, reach), "#fff6cf", 1) + flat(slab(x - 40, y - 40, 80, 40 - reach / 2), OAK, 0.3)
    return flat(d, "#ffbb4d") + clip(d, lit + bars) + rod(d, OAK, 2.2)


def flower_box(rng: Random, x: float, y: float, width: float) -> str:
    art = form(scallop(ring(rng, 0, -2, width / 2, 5, 12)), LEAF, 2, ink=1)
    for i in range(6):
        u, v = (i - 2.5) * width / 6.4, rng.uniform(-7, -2)
        art += flat(oval(u, v, 2.6), ("#f0766b", IVORY, "#f6a5b4")[i % 3]) + flat(oval(u, v, 0.9), BRASS)
    return at(x, y, art + form(slab(-width / 2, 1, width, 7), OAK, 2))


def window(rng: Random, x: float, y: float, shutters: str) -> str:
    art = ""
    for u in (-23, 13):
        slats = line("".join(f"M{u + 2.5} {v}h5" for v in range(-8, 12, 4)), dark(shutters, 0.5), 0.9)
        art += form(slab(u, -13, 10, 27), shutters, 1.5, slats)
    return at(x, y, art + glazing(slab(-11, -13, 22, 26, 2), 0, 0, 14) + flower_box(rng, 0, 15, 34))


def door(x: float, colour: str, width: float = 36, height: float = 62) -> str:
    joints = "".join(
        f"M0 {width / 2 - height}l{u} {v}" for u, v in ((-40, 0), (40, 0), (-35, -20), (35, -20))
    )
    joints += "".join(f"M0 {width / 2 - height}l{u} -36" for u in (-20, -6, 6, 20)) + "M-40-30h80M-40-16h80"
    planks = line("".join(f"M{u} 0v-80" for u in range(-21, 22, 7)), dark(colour, 0.45), 0.9)
    planks += line(f"M{-width / 2} -15h13M{-width / 2} -32h13", IRON, 2.6)
    planks += line(arch(2, 6, width, height + 4), DUSK, 5, 0.25)
    return at(
        x,
        0,
        form(arch(0, 0, width + 11, height + 6), "#d9c9ae", 2, line(joints, LINE, 0.8, 0.6))
        + form(arch(0, 0, width, height), colour, 1, planks)
        + glazing(oval(0, 17 - height, 6), 0, 17 - height, 9)
        + inked(oval(width / 2 - 6, -25, 2.2), BRASS, 0.9)
        + form(slab(-width / 2 - 8, -4, width + 16, 8, 3), STONE, 2),
    )


def lantern(x: float, y: float, scale: float = 1) -> str:
    glass = "M-7.5-7H7.5L5 8H-5Z"
    return at(
        x,
        y,
        inked(glass, GLOW)
        + flat(oval(0, 1.5, 3.6, 5), "#fffbe6")
        + line("M-3-7L-2.2 8M3-7L2.2 8", OAK, 0.7)
        + form("M-10-7Q-4-10-2-15H2Q4-10 10-7Z", IRON, 1)
        + inked(slab(-6, 8, 12, 3, 1) + oval(0, -16, 1.6), IRON),
        scale,
    )


def ivy(rng: Random, x: float, y: float, height: float) -> str:
    art = ""
    for i in range(round(height * 0.7)):
        rise = height - i / 0.7
        spread = 4 + 11 * (1 - rise / height)
        leaf = inked("M0 5Q-7-1-3-4Q0-5 0-3Q0-5 3-4Q7-1 0 5Z", vary(rng, LEAF, 0.25), 0.8, "#2f4a2c")
        art += at(x + rng.uniform(-spread, spread), y - rise, leaf, 1, rng.uniform(-50, 50))
    return art
