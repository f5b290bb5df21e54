"""Things to buy, find and pick up, each drawn about its own middle unless it stands on the ground."""

import math
from random import Random

from tools.art.palette import BRASS, BRASS_LIGHT, IVORY
from tools.art.town.pen import (
    DUSK,
    LEAF,
    LINE,
    OAK,
    RED,
    at,
    blur,
    clip,
    contour,
    flat,
    form,
    halo,
    inked,
    line,
    oval,
    paired,
    ring,
    rod,
    scallop,
    slab,
    stretch,
)  # fmt: skip

SPADE = "M0-10C3-5 9-2.5 9 2.5C9 7 3.5 8 1.2 4.5Q1.5 8.5 4 10H-4Q-1.5 8.5-1.2 4.5" + (
    "C-3.5 8-9 7-9 2.5C-9-2.5-3-5 0-10Z"
)
GOLD = "#f7c440"


def apple(colour: str = RED) -> str:
    return (
        form("M0-6C7-11 13-5 11 3C9 11 4 13 0 11C-4 13-9 11-11 3C-13-5-7-11 0-6Z", colour, 3)
        + rod("M0-5Q0-9-2-12", OAK, 1, 0.8)
        + inked("M0-9Q3-15 9-12Q6-7 0-9Z", "#7db34c")
        + line("M-7 0Q-7-3-4.5-4", IVORY, 1.8, 0.85)
    )


def potion(colour: str = "#e0457b") -> str:
    flask = "M-3.5-9V-5A9.5 9.5 0 1 0 3.5-5V-9Z"
    brew = flat("M-12 0Q-6-3 0 0T12 0V15H-12Z", colour) + flat(oval(2, 5, 1.5) + oval(4, 2, 0.9), IVORY, 0.7)
    return (
        form(slab(-3, -14, 6, 6), OAK, 1)
        + form(flask, "#d5edf0", 2.5, brew)
        + inked(slab(-5, -10, 10, 3, 1.4), "#d5edf0")
        + line("M-6 5Q-7 1-4-1.5", IVORY, 1.6, 0.9)
    )


def arrow() -> str:
    return (
        paired(inked("M0 6L4.5 10V17L0 13.5Z", RED, 1) + line("M1 10l3 2.6", IVORY, 1))
        + rod("M0-9V15", "#d9a566", 1.8, 0.9)
        + form("M0-18L5-7L0-9L-5-7Z", "#d6dde4", 2, ink=1.1)
    )


def coin(frame: int) -> str:
    width = abs(math.cos(frame * math.pi / 6))
    face = form(oval(0, 0, 9.5), GOLD, 1.5, ink=0) + line(oval(0, 0, 7), "#c98a22", 1)
    face += at(0, -0.2, flat(SPADE, "#b9741c"), 0.46) + line("M-7-3.5Q-5.5-7-2-7.6", IVORY, 1.3)
    rx, half = 9.5 * width + 0.01, 1.8 * math.sin(frame * math.pi / 6)
    edge = f"M{-half}-9.5H{half}a{rx} 9.5 0 0 1 0 19H{-half}a{rx} 9.5 0 0 1 0-19Z"
    front = at(half if frame > 3 else -half, 0, stretch(face, width + 0.001))
    return contour(flat(edge, "#d9982a") + front + line(edge, LINE, 0.8))


def chest(opened: bool) -> str:
    def straps(top: float, height: float) -> str:
        strap = inked(slab(10, top, 5, height, 0), BRASS, 0.9)
        return paired(strap + flat(oval(12.5, top + 6, 0.8) + oval(12.5, top + 13, 0.8), LINE))

    wood = "#9a5630"
    art = form(
        slab(-20, -18, 40, 18, 2), wood, 3, line("M-20-12h40M-20-6h40", LINE, 0.8, 0.5) + straps(-18, 18)
    )
    if opened:
        art += form("M-18-29L-20-38Q-20-42-15-42H15Q20-42 20-38L18-29Z", wood, 2, straps(-45, 22))
        art += inked("M-15-30L-16.5-38.5H16.5L15-30Z", "#6b3a26") + line("M-15.5-34.3h31", LINE, 0.7, 0.5)
        # The mouth is deep enough to show bare boards, which is what says that nothing is left.
        art += inked("M-21-17L-18.5-30H18.5L21-17Z", "#b3693a")
        art += inked("M-17.5-17L-16-28H16L17.5-17Z", "#2e1a1c", 0.8)
        art += flat("M-15.5-17L-12.5-23H12.5L15.5-17Z", "#6b3f2a")
        art += line("M-16-28l3.5 5h25l3.5-5M-7-23l-1.5 6M0-23v6M7-23l1.5 6", "#1f1215", 0.7)
        web = "M-16-38.5l9 1.2M-16-38.5l7 5M-16-38.5l2.5 7.5M-8.5-37.5q-2.5 1-1.8 3q-2.7 0-3.6 2.2"
        art += line(web + "M-12-38q-1.2.7-.8 1.8q-1.4 0-1.9 1.4", IVORY, 0.5, 0.8)
        art += inked(slab(-21, -18, 42, 3.5), BRASS)
        art += form(slab(-4.5, -16, 9, 8, 2.5), BRASS_LIGHT, 1.2) + line("M0-13.2v2.4", LINE, 1.8)
    else:
        boards = line("M-21-28h42M-21-23h42", LINE, 0.8, 0.5) + straps(-35, 20)
        art += form("M-21-16V-24Q-21-34-13-34H13Q21-34 21-24V-16Z", "#b3693a", 3, boards)
        art += inked(slab(-21.5, -18, 43, 3.5), BRASS)
        art += form(slab(-4.5, -19, 9, 11, 3), BRASS_LIGHT, 1.2) + line("M0-15v3.5", LINE, 1.8)
    return halo(oval(1, -1, 25, 5), DUSK, 0.6) + contour(art)


def smoke() -> str:
    puff = scallop(ring(Random(3), 0, 0, 9.5, 9, 7))
    return blur(flat(puff, "#ded0cf") + clip(puff, flat(oval(-3, -3, 10), IVORY)), 1.1)


def produce(x: float, y: float, colour: str) -> str:
    """A shallow box heaped with fruit, standing on (x, y)."""
    heap = "".join(
        at(u, v, apple(colour), 0.42) for u, v in ((-5, -16), (4, -16), (-9, -10), (0, -10), (9, -10))
    )
    return at(x, y, heap + form(slab(-15, -8, 30, 8), "#d09c5c", 1.5, line("M-15-4h30", OAK, 0.8)))


def pumpkin(x: float, y: float) -> str:
    ribs = line(oval(0, -6, 4, 7), "#a8501f", 0.9)
    return at(x, y, form(oval(0, -6, 9.5, 7), "#ee8a2f", 2.5, ribs) + rod("M0-12l1.5-3", LEAF, 1.6, 0.8))
