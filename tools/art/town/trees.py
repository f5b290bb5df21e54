"""Trees and bushes, drawn up from the foot of the trunk."""

from collections.abc import Sequence
from random import Random

from tools.art.palette import IVORY, WALNUT
from tools.art.town import wares
from tools.art.town.pen import (
    LEAF,
    LINE,
    at,
    clip,
    flat,
    form,
    light,
    line,
    mix,
    oval,
    ring,
    scallop,
)  # fmt: skip
from tools.art.town.plan import Box

SHADE = "#1f4148"


def crown(rng: Random, clumps: Sequence[Box], colour: str, shade: str = SHADE) -> str:
    """Leafy clumps, back to front, inside one shared outline."""
    outline, art = "", ""
    top, bottom = min(c[1] for c in clumps), max(c[1] for c in clumps)
    for x, y, rx, ry in clumps:
        count = round((rx + ry) / 5) + 4
        d = scallop(ring(rng, x, y, rx, ry, count, 0.08))
        tint = mix(colour, shade, 0.2 * (y - top) / (bottom - top + 1) + (0.1 if x > 8 else 0))
        body = flat(scallop(ring(rng, x - rx * 0.16, y - ry * 0.24, rx * 0.9, ry * 0.8, count)), tint)
        cap = scallop(ring(rng, x - rx * 0.34, y - ry * 0.52, rx * 0.62, ry * 0.46, count - 2, 0.16))
        body += flat(cap, mix(tint, "#f2e06e", 0.38))
        for _ in range(round(rx * ry / 60)):
            u, v = rng.uniform(-0.85, 0.85), rng.uniform(-0.8, 0.8)
            fleck = light(tint, 0.5) if u + v < -0.1 else mix(tint, shade, 0.2 if v > 0.4 else 0.35)
            leaf = flat("M-3 0Q0-3 3 0Q0 3-3 0Z", fleck)
            body += at(x + u * rx, y + v * ry, leaf, 1, rng.uniform(-70, -10))
        outline += line(d, LINE, 2.4)
        art += flat(d, mix(tint, shade, 0.36)) + clip(d, body) + line(d, mix(tint, shade, 0.7), 0.9, 0.7)
    return outline + art


def trunk(girth: float) -> str:
    d = "M-17 0Q-9-5-9-20Q-9-38-18-56H18Q9-38 9-20Q9-5 18 0Q10 3 5 0Q0 5-5 0Q-10 3-17 0Z"
    bark = line("M-3-5Q-5-16-2-26M4-12Q3-22 5-34", WALNUT, 1, 0.7) + flat(oval(0, -50, 24, 17), SHADE, 0.4)
    return at(0, 0, form(d, "#94603a", 5, bark), girth)


def broadleaf(seed: int, colour: str, shade: str = SHADE) -> str:
    clumps = (
        (0, -80, 50, 34), (2, -122, 33, 24), (34, -100, 27, 23), (-32, -102, 29, 24),
        (42, -68, 25, 20), (-42, -70, 26, 21), (-2, -88, 30, 23), (4, -60, 28, 16),
    )  # fmt: skip
    return trunk(1) + crown(Random(seed), clumps, colour, shade)


def oak() -> str:
    return broadleaf(1, "#6fa243")


def maple() -> str:
    return at(0, 0, broadleaf(2, "#ec9438", "#8c2f36"), 0.88)


def apple_tree() -> str:
    fruit = ((-44, -72), (-26, -104), (8, -122), (36, -96), (-8, -82), (44, -64), (14, -60), (-22, -60))
    return at(0, 0, broadleaf(3, "#86b04a") + "".join(at(x, y, wares.apple(), 0.5) for x, y in fruit), 0.8)


def poplar() -> str:
    clumps = ((0, -128, 13, 22), (4, -102, 20, 24), (-6, -84, 20, 24), (9, -58, 19, 24), (-6, -46, 21, 21))
    return trunk(0.65) + crown(Random(4), clumps, "#b3b543")


def pine() -> str:
    rng, art = Random(5), trunk(0.75)
    for tier in range(5):
        half, y = 47 - tier * 8, -26 - tier * 23
        colour = mix("#2f6e54", "#5c9a58", tier / 4)
        hem = ""
        for i in range(1, 7):
            x = half - i * half / 3
            sag = 8 * (1 - (x / half) ** 2) + rng.uniform(-1, 1)
            hem += f"Q{x + half / 6} {y + sag - 8} {x} {y + sag}"
        waist, tip = half * 0.3, y - 46 + tier * 2
        d = f"M{-half} {y}Q{-waist} {y - 18} 0 {tip}Q{waist} {y - 18} {half} {y}{hem}Z"
        needles = flat(oval(2, y - 25, half * 0.8, 14), SHADE, 0.35) if tier < 4 else ""
        for i in range(-3, 3):
            needles += line(
                f"M{i * half / 4.6} {y - 8 + rng.uniform(-2, 2)}l{i * 1.3} 6", light(colour), 1.2, 0.7
            )
        art += form(d, colour, 7, needles)
    return art


def bush() -> str:
    return crown(Random(6), ((0, -25, 17, 13), (14, -13, 14, 11), (-12, -13, 16, 12)), "#73a648")


def rose_bush() -> str:
    rng = Random(7)
    art = crown(rng, ((2, -23, 16, 12), (12, -12, 13, 11), (-11, -13, 15, 12)), LEAF)
    for x, y in ((-18, -14), (-7, -26), (8, -29), (-4, -11), (9, -17), (19, -10)):
        petals = scallop(ring(rng, x, y, 3, 3, 5))
        art += line(petals, "#7c2f45", 1.4) + flat(petals, "#f58f9c") + flat(oval(x, y, 1.2), IVORY)
    return art
