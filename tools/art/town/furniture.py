"""The fountain and the smaller things that stand about the square."""

from random import Random

from tools.art.palette import BRASS, IVORY, JADE, PARCHMENT, WALNUT, WALNUT_LIGHT
from tools.art.town import wares
from tools.art.town.houses import awning
from tools.art.town.masonry import beams, lantern
from tools.art.town.pen import (
    DUSK,
    IRON,
    LINE,
    OAK,
    RED,
    STRAW,
    at,
    clip,
    flat,
    form,
    inked,
    lettering,
    line,
    oval,
    paired,
    ring,
    rod,
    scallop,
    slab,
)  # fmt: skip
from tools.art.town.trees import rose_bush

WATER = "#58aeb8"
FOAM = "#e6f7ee"
MARBLE = "#e3d5ba"
PLANK = "#cf9a5b"


def fountain() -> str:
    pool = oval(0, -48, 58, 24)
    basin = "M-70-47V-31A70 31 0 0 0 70-31V-47Z"
    blocks = "".join(f"M{x}-50V2" for x in (-62, -44, -16, 16, 44, 62))
    joints = "".join(f"M0-47l{x} {y}" for x, y in ((-70, 9), (-50, 36), (0, 40), (50, 36), (70, 9)))
    joints += "".join(f"M0-47l{x} {y}" for x, y in ((-70, -18), (-30, -36), (30, -36), (70, -18)))
    water = line(oval(0, -44, 61, 26), "#2f7590", 9, 0.6) + flat(oval(18, -42, 26, 8), "#2f7590", 0.4)
    water += paired(
        line(oval(33, -43, 9, 3.5), FOAM, 1.1) + line("M46-47q8 6-4 12M14-32q-7 2-14 1", FOAM, 1, 0.7)
    )
    water += flat(oval(-18, -30, 2.4, 1.3) + oval(24, -32, 2.4, 1.3), wares.GOLD)
    jets = "M22-85Q33-82 33-44M0-116Q13-132 16-88"
    return (
        form(
            basin, "#c4b298", 9, line(blocks, LINE, 1, 0.6) + line("M-70-36A70 31 0 0 0 70-36", DUSK, 1, 0.3)
        )
        + form(oval(0, -47, 72, 32), MARBLE, 3, line(joints, LINE, 0.9, 0.5))
        + flat(pool, WATER)
        + clip(pool, water)
        + line(pool)
        + line(oval(0, -45, 17, 6), FOAM, 1.3)
        + form("M-12-46Q-4-54-6-76H6Q4-54 12-46Q0-39-12-46Z", MARBLE, 4)
        + form("M-27-86Q-22-68 0-68Q22-68 27-86Z", "#c4b298", 5)
        + form(oval(0, -86, 28, 10), MARBLE, 1.5)
        + inked(oval(0, -86.5, 22, 6.5), WATER, 0.9)
        + form("M-5-86Q-2-94-3-103H3Q2-94 5-86Q0-83-5-86Z", MARBLE, 2)
        + paired(line(jets, "#8fd6dc", 3.4) + line(jets, FOAM, 1.3))
        + paired(flat(oval(29, -47, 1.5) + oval(38, -48, 1.2) + oval(33, -44, 4, 2), FOAM))
        + form(oval(0, -108, 6.5), BRASS, 2)
    )


def stall() -> str:
    cloth = "M-54-30H54V-14" + "q-9 8-18 0" * 6 + "Z"
    return (
        beams("M-50-2V-84M50-2V-84", 4)
        + form(slab(-51, -24, 102, 22), OAK, 3, line("M-51-9h102", WALNUT, 0.9))
        + form(cloth, PARCHMENT, 2)
        + form(slab(-55, -40, 110, 13, 2), PLANK, 2)
        + wares.produce(-34, -30, "#f2c14a")
        + wares.produce(-1, -30, "#9a5bb0")
        + wares.pumpkin(38, -34)
        + wares.pumpkin(27, -28)
        + wares.pumpkin(-34, 3)
        + at(0, -104, awning(124, 30, 7, "#4f86b5"))
    )


def lamp() -> str:
    return (
        form("M-2.5-68H2.5V-22L5-18V-7L8-3V0Q0 3-8 0V-3L-5-7V-18L-2.5-22Z", IRON, 1.5)
        + paired(line("M2-58q9-1 7-8q-2-3-4 0", LINE, 1.4))
        + inked(slab(-4.5, -24, 9, 3) + slab(-4, -58, 8, 3), BRASS, 0.9)
        + lantern(0, -79, 1.15)
    )


def fence() -> str:
    art = rod("M-48-20Q0-17 48-20M-48-8Q0-6 48-8", "#e2b573", 3, 0.6)
    for x, height in ((-48, 30), (-16, 28), (16, 31), (48, 30)):
        art += form(f"M{x - 3.5} 0v{4 - height}l3.5-4l3.5 4V0q-3.5 2-7 0Z", PLANK, 2)
        art += flat(oval(x, -20, 0.8) + oval(x, -9, 0.8), LINE)
    return art


def barrel() -> str:
    staves = line("M-6-32Q-9-16-6 2M5-32Q8-16 5 2", WALNUT, 0.9, 0.7)
    hoops = rod("M-16-25Q0-17 16-25M-16-11Q0-3 16-11", "#7d7784", 2.2, 0.7)
    return (
        form("M-12-32Q-18-17-12-3Q0 4 12-3Q18-17 12-32Z", OAK, 4, staves + hoops)
        + inked(oval(0, -32, 12, 5.5), PLANK)
        + line(oval(0, -32, 9, 3.4) + "M-3-35v6M3-35v6", WALNUT_LIGHT, 0.8)
    )


def crate() -> str:
    boards = line("M-16-18h32M-16-12h32M-16-6h32", WALNUT, 0.8, 0.6)
    frame = rod("M-13-3L13-22", PLANK, 3, 0.8) + rod(slab(-14, -23, 28, 21, 0), PLANK, 3, 0.8)
    return form(slab(-16, -37, 32, 13), "#e2b573", 1, line("M-16-33h32M-16-29h32", OAK, 0.9)) + form(
        slab(-16, -25, 32, 25), OAK, 3, boards + frame
    )


def sacks() -> str:
    ear = line("M0-5V-17M0-8l-3-3M0-8l3-3M0-12l-3-3M0-12l3-3", OAK, 1.1)
    sack = form("M-4-24L-8-31Q0-28 7-32L4-24Q15-14 12-2Q0 3-12-2Q-15-14-4-24Z", "#eddab2", 3.5, ear)
    sack += rod("M-4-24h8", RED, 1.4, 0.7)
    return at(9, -4, sack, 1, 8) + at(-9, 0, sack, 0.95, -5)


def bench() -> str:
    return (
        paired(rod("M29-36V0", IRON, 3))
        + "".join(form(slab(-35, y, 70, 7, 2), PLANK, 1.5) for y in (-38, -29))
        + form("M-34-19H34L37-9V-6H-37V-9Z", "#e2b573", 2, line("M-36-14h72M-37-9h74", WALNUT_LIGHT, 0.9))
        + paired(rod("M33-25q5 1 4 13", IRON, 1.6, 0.8))
    )


def scarecrow() -> str:
    patch = inked(slab(1, -28, 6, 6, 0.5), BRASS, 0.7) + line("M0-42v22", LINE, 0.8)
    return (
        rod("M0 0V-40", OAK, 3)
        + paired(inked("M20-42l9-3l-4 5l5 2l-6 1l3 4l-8-2Z", STRAW, 0.8))
        + form("M-21-43H21V-34L10-33L12-17L6-20L1-16L-5-20L-12-17L-10-33L-21-34Z", JADE, 2.5, patch)
        + form(oval(0, -50, 9), "#eddab2", 2)
        + flat(oval(-3.5, -50, 1.2) + oval(3.5, -50, 1.2), LINE)
        + line("M-4-46q4 3 8 0", LINE, 0.9)
        + form("M-16-54L-8-58Q-5-70 2-68Q7-66 8-58L16-56Q0-51-16-54Z", STRAW, 2, line("M-8-58h16", RED, 2.5))
    )


def bunting() -> str:
    """Pennants strung between the two lamps of the south road."""
    art = line("M-74-62Q0-38 74-62", LINE, 0.5)
    for i in range(1, 11):
        along = i / 11
        pennant = inked("M-5 0H5L0 12Z", (RED, IVORY, JADE, BRASS)[i % 4], 0.4)
        art += at(along * 148 - 74, 48 * along * (1 - along) - 62, pennant, 1, 18 - 36 * along)
    return art


def planter() -> str:
    staves = line("M-6-16V2M5-16V2", WALNUT, 0.9, 0.7) + rod("M-16-8Q0-1 16-8", "#7d7784", 2, 0.7)
    tub = form("M-15-17L-12-2Q0 4 12-2L15-17Z", OAK, 3.5, staves)
    return tub + at(0, -11, rose_bush(), 0.66)


def hay_cart() -> str:
    rng = Random(2)
    straws = "".join(
        line(
            f"M{rng.uniform(-34, 34):.1f} {rng.uniform(-64, -38):.1f}l{rng.uniform(-4, 4):.1f} 6",
            OAK,
            0.8,
            0.7,
        )
        for _ in range(34)
    )
    spokes = "".join(at(0, 0, rod("M-12 0H12", PLANK, 1.6, 0.7), 1, turn) for turn in range(10, 180, 45))
    wheel = spokes + rod(oval(0, 0, 13), WALNUT_LIGHT, 3.2) + inked(oval(0, 0, 3), IRON)
    boards = line("M-40-29h80M-40-22h80", WALNUT, 0.9, 0.7) + rod("M-27-38v26M27-38v26", OAK, 3, 0.8)
    return (
        rod("M30-19L58-13M32-16V-1", OAK, 3)
        + form(scallop(ring(rng, 0, -43, 34, 19, 15, 0.08)), "#f0c662", 5, straws)
        + form("M-38-36H38L35-15H-35Z", PLANK, 3, boards)
        + at(-8, -14, wheel)
    )


def signpost() -> str:
    return (
        form(slab(-3, -56, 6, 56, 2), OAK, 2)
        + at(0, -45, form("M-18-6H17L24 0L17 6H-18Z", PLANK, 1.5) + lettering(1, 3, "MILL", 9, LINE), 1, -4)
        + at(0, -30, form("M19-6H-18L-25 0L-18 6H19Z", PLANK, 1.5) + lettering(-1, 3, "FARM", 9, LINE), 1, 3)
    )
