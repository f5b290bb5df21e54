"""The things on the special cards that are drawn from the deck, about the origin."""

import numpy as np

from tools.art.brawl.motifs import FLAME, OXBLOOD, STEEL, STEEL_DARK, STEEL_LIGHT, drop, rivet, sparkle
from tools.art.linework import placed, wheeled
from tools.art.palette import BRASS, BRASS_LIGHT, INDIGO, INK, IVORY, LACQUER, WALNUT
from tools.art.suits import Suit, pip
from tools.art.town.pen import GLOW, IRON, LINE, OAK, flat, form, halo, inked, line, oval, paired, rod, slab
from tools.art.woodcut import beside, cut, ribbon, spine, trace


def gauntlet() -> str:
    def finger(length: float) -> str:
        joints = "".join(f"M-5 {-length * share}q5-3 10 0" for share in (0.3, 0.6))
        return form(slab(-4.4, -length, 8.8, length + 6, 4.4), STEEL, 1.8, line(joints, LINE, 0.9))

    fingers = ((-12, -10, -9, 27), (-3, -12, -2, 32), (6, -12, 4, 29), (14, -8, 13, 22), (-14, 10, -44, 24))
    plates = line("M-20-3Q0-10 20-2M-20 15Q0 9 20 15", LINE, 0.9)
    return placed(
        "".join(placed(finger(length), x, y, turn) for x, y, turn, length in fingers)
        + form("M-17-10Q0-17 19-8Q20 10 13 22H-12Q-19 10-17-10Z", STEEL, 3, plates)
        + "".join(rivet(x, y, 1.7) for x, y in ((-12, -8), (-3, -10), (6, -9.5), (14, -6.5)))
        + pip(Suit.DIAMONDS, 0.5, 3, 13, LACQUER, edge=0.8)
        + form(
            "M-13 22H14Q15 32 22 41Q0 49-21 41Q-14 32-13 22Z",
            STEEL,
            3.5,
            rod("M-22 39Q0 47 23 39", BRASS, 3) + line("M.5 24v17", STEEL_DARK),
        )
        + form(slab(-15, 19, 31, 6, 2.5), BRASS, 1.2),
        3,
        -3,
    )


def weights() -> str:
    weight = rod(oval(0, -11, 3), IRON, 1.6, 0.9) + form(
        "M-5-8H5L8 7H-8Z", "#5d5872", 2, line("M-8 3H8", BRASS, 1.6), 1.1
    )

    def pan(depth: float) -> str:
        chains = line(f"M-15 {depth}L0 0L15 {depth}", LINE, 0.9)
        return chains + form(
            f"M-16 {depth}H16Q13 {depth + 8} 0 {depth + 8}Q-13 {depth + 8}-16 {depth}Z", BRASS, 2
        )

    return (
        form("M-20 44Q-18 37-9 36V33H3V36Q12 37 14 44Z", OAK, 2)
        + rod("M-3 33V-28", BRASS, 3.4)
        + placed(pan(25), -27, -24, scale=0.82)
        + placed(pan(36), 23, -10)
        + rod("M-27-24Q-14-25-3-19Q10-17 23-10", BRASS, 3)
        + rivet(-3, -19, 4.2)
        + inked("M-3-39L1-32L-3-26L-7-32Z", BRASS)
        + placed(weight, 23, 17.5, scale=1.15)
        + placed(weight, 25, -28, 12, 1.15)
        + line("M19-46l1-6M27-48l1-6M35-42l1-6", LINE, 1.1)
    )


def dagger() -> str:
    blade = "M-8-10Q-10 20 0 52Q10 20 8-10Z"
    guard = "M0-17Q12-13 18-20Q25-19 21-12Q14-6 0-8Q-14-6-21-12Q-25-19-18-20Q-12-13 0-17Z"
    wrap = line("".join(f"M-5 {y}l10-3" for y in range(-33, -14, 4)), BRASS, 1)
    knife = (
        flat(blade, STEEL_LIGHT)
        + flat("M0-10V52Q10 20 8-10Z", STEEL_DARK)
        + flat("M-5 33Q-2 29 0 33Q3 28 6 30L0 52Z", LACQUER)
        + line(blade, LINE, 1.3)
        + form("M-3.5-38H3.5Q6-26 4-15H-4Q-6-26-3.5-38Z", OXBLOOD, 1.5, wrap)
        + form(guard, BRASS, 1.8)
        + form(oval(0, -42, 6), BRASS, 1.5)
        + rivet(0, -42, 2.8, LACQUER, IVORY)
        + pip(Suit.DIAMONDS, 0, -12, 11, LACQUER, edge=0.9)
    )
    return (
        placed(knife, 2, -7, 30)
        + drop(-32, 38, 0.8)
        + sparkle(-13, 2, 8, "#ffffff")
        + sparkle(22, 18, 5, "#ffffff")
    )


def shield() -> str:
    outline = "M0-40Q14-30 31-32C35 4 24 28 0 42C-24 28-35 4-31-32Q-14-30 0-40Z"
    field = flat("M0-44H40V-2H0ZM0-2H-40V44H0Z", "#3f68b0") + rod("M0-44V44M-40-2H40", BRASS, 4.5, 0.9)
    studs = paired("".join(rivet(x, y, 1.4) for x, y in ((27.5, -28), (28, -2), (18, 23)))) + rivet(
        0, -35, 1.4
    )
    return placed(
        form(outline, STEEL, 2.5)
        + placed(form(outline, INDIGO, 4, field, 1.3), 0, 0, scale=0.8)
        + studs
        + form(oval(0, -2, 10), BRASS, 2)
        + pip(Suit.SPADES, 0, -2.3, 11, INK)
        + sparkle(-15, -16, 6, "#ffffff"),
        1,
        2,
        scale=0.94,
    )


def leech() -> str:
    hide = "#4e6438"
    back = spine("-32,33 -14,34 10,33 24,20 17,4 -4,-2 -12,-16 -2,-29 12,-28")
    along = np.linspace(0, 1, len(back))
    widths = 3 + 17 * (along * (1.22 - along) / 0.372) ** 0.8
    rings = "".join(
        f"M{a.real:.1f} {a.imag:.1f}Q{c.real:.1f} {c.imag:.1f} {b.real:.1f} {b.imag:.1f}"
        for a, b, c in zip(
            beside(back, widths / 2)[6:-4:5], beside(back, -widths / 2)[6:-4:5], back[8::5], strict=False
        )
    )
    skin = flat(ribbon(back, widths, 0.4, 1), "#c5a04c") + line(rings, LINE, 0.7, 0.7)
    skin += line(trace(beside(back, -widths * 0.22)[20:-10]), "#a9c47e", 1.5, 0.7)
    teeth = wheeled(flat("M-2-7.5L0-2.6L2-7.5Z", IVORY), 8)
    return (
        inked("M-36 39Q-26 34 0 36Q34 34 36 40Q20 46-6 44Q-34 45-36 39Z", LACQUER, 1)
        + form(ribbon(back, widths), hide, 2, skin)
        + placed(
            form(oval(0, 0, 11), hide, 1.5)
            + inked(oval(0, 0, 7.8), "#6d1820", 1)
            + teeth
            + line(oval(0, 0, 7.8), "#e8776c", 1.4),
            15,
            -27,
        )
        + rivet(5, -38, 3.2, GLOW, GLOW)
        + rivet(14, -40.5, 3.2, GLOW, GLOW)
        + flat(oval(5.6, -37.6, 1, 1.7) + oval(14.4, -40, 1, 1.7), INK)
        + drop(24, -10, 0.75)
        + drop(-27, 10, 1.1)
    )


def ember() -> str:
    tongue = (
        "M0 34C-22 34-32 18-26 0Q-24-8-26-15Q-17-11-15-2C-18-22 2-28 0-50C16-40 19-26 15-13"
        "Q22-16 23-26C36-8 36 34 0 34Z"
    )
    log = form(slab(-30, -4.5, 60, 9, 4), WALNUT, 2, line("M-22 0h12M2-1h16", FLAME, 1))
    return (
        halo(oval(0, 4, 46, 52), GLOW, 0.9)
        + placed(log, 0, 35, 11)
        + form(tongue, "#d6422b", 2.5)
        + placed(flat(tongue, FLAME), 0, 8, scale=0.74)
        + placed(flat(tongue, GLOW), 0, 16, scale=0.5)
        + flat("M0 32C-10 31-7 20 0 12C7 20 10 31 0 32Z", IVORY)
        + placed(log + inked(oval(-27, 0, 3.4, 4.4), BRASS_LIGHT, 1), 0, 36, -10)
        + cut("-14,-22 -15,-29 -10,-37", 3.4, FLAME)
        + cut("26,-33 28,-39 25,-46", 3, FLAME)
        + sparkle(-33, -18, 3, LACQUER)
    )
