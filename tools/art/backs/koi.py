"""Two koi that circle each other among lily pads."""

import numpy as np

from tools.art.linework import clipped, disc, line, mirrored, mix, placed, rounded, shape, wash, wheeled
from tools.art.palette import BRASS_LIGHT, INK, IVORY
from tools.art.town.pen import halo, oval, scallop
from tools.art.woodcut import beside, cut, ribbon, spine, swell

WATER, DEEP, FOAM = "#1c8296", "#0f4a63", "#a9e3dc"
SCARLET, AMBER = "#dd4226", "#f6a02d"


def fin(fill: str, ray: str) -> str:
    rays = line("M1 1Q8 2 12 7M1 2Q6 4 8.5 9M1 3Q4 5 5 9.5", ray, 0.4)
    return shape("M0-1C7-2 13 2 14 7Q12 10 9 10Q6 12 3.5 10Q0 7 0-1Z", fill, 0.6) + rays


def koi(name: str, skin: str, patch: str) -> str:
    back = spine("5,-37 -11,-33 -24,-20 -28,-2 -25,15")
    along = np.linspace(0, 1, len(back))
    girth = np.interp(along, (0, 0.25, 0.45, 0.7, 1), (14.5, 18, 17, 11.5, 3.6))
    girth *= np.sqrt(1 - (1 - np.minimum(along / 0.17, 1)) ** 2)
    body, veil, rib = ribbon(back, girth), mix(skin, IVORY, 0.55), mix(patch, AMBER, 0.4)

    def on(step: int, drawing: str, scale: float = 1) -> str:
        """Draws with the fish's head upward."""
        heading = float(np.degrees(np.angle(back[step + 1] - back[step]))) - 90
        return placed(drawing, back[step].real, back[step].imag, heading, scale)

    tail = shape(
        "M-2-2C-4 5-13 9-12 21Q-6 19-3 15Q0 13 1 12Q3 17 8 19Q13 21 16 20C13 11 5 6 2-2Z", veil, 0.6
    ) + line("M-1 2Q-7 10-9.5 17M0 3Q-3 9-4.5 14M1 3Q3 10 6 15.5M1.5 2Q6 11 12 17", rib, 0.45)
    fins = on(28, mirrored(placed(fin(veil, rib), 7, 0)), 0.92)
    fins += on(68, mirrored(placed(fin(veil, rib), 9, 0, 20)), 0.52) + on(107, tail, 0.88)
    blot = scallop([(-6, -4), (0, -7), (6, -5), (8, 2), (3, 7), (-2, 5), (-7, 4)])
    marks = "".join(
        on(step, placed(wash(blot, patch), side, 0, step * 9, scale))
        for step, side, scale in ((13, 0, 0.5), (41, -2.5, 1), (66, 3, 0.85), (91, -1, 0.55))
    )
    scales = "".join(
        on(step, line(f"M{x - 1.7} 0q1.7 2.6 3.4 0", mix(patch, AMBER, 0.55), 0.3))
        for row, step in enumerate(range(30, 100, 4))
        for x in np.arange(-6.8 + 1.7 * (row % 2), 8, 3.4)
    )
    shade = wash(ribbon(back, girth, -1, -0.6), DEEP, 0.2)
    ridge = back[40:84]
    dorsal = shape(ribbon(beside(ridge, 0.6), swell(ridge, 2.6, 0.3)), veil, 0.45)
    face = on(11, mirrored(disc(5.3, 0, 1.45, IVORY, 0.4) + disc(5.5, -0.1, 0.9, INK)))
    face += on(22, mirrored(line("M8-1.5Q7 1.5 4 2", INK, 0.45)))
    whiskers = on(2, mirrored(line("M2.5 0Q6-3 8 0", IVORY, 0.55)))
    return (
        placed(wash(body, DEEP, 0.55), 1.5, 3)
        + fins
        + whiskers
        + wash(body, skin)
        + clipped(marks + scales + shade, body, name)
        + line(body, INK, 0.75)
        + dorsal
        + face
    )


def pad() -> str:
    leaf = "M0 0L10.5-3A11 11 0 1 0 10.5 3Z"
    veins = "".join(placed(line("M2 0H9", "#3c7d45", 0.45), 0, 0, turn) for turn in range(45, 330, 45))
    return disc(0, 0, 13.4, "none", 0.4, FOAM) + shape(leaf, "#6fb257", 0.7) + veins


def lotus() -> str:
    petal = "M0 0Q-4.5-4.5 0-9Q4.5-4.5 0 0Z"
    inner = placed(wheeled(shape(petal, "#fde3e4", 0.6), 8), 0, 0, 22.5, 0.68)
    return wheeled(shape(petal, "#f094a8", 0.5), 8) + inner + disc(0, 0, 2, AMBER, 0.5)


def design() -> str:
    water = wash("M-50-70H50V70H-50Z", DEEP) + halo(oval(0, 0, 82, 104), WATER, 1)
    water += "".join(disc(0, 0, r, "none", 0.55, mix(WATER, FOAM, 0.2 - r / 420)) for r in range(12, 84, 5))
    eddy = "".join(
        cut(0.92 * radius * np.exp(1j * np.linspace(start, start + sweep, 50)), width, FOAM)
        for radius, start, sweep, width in ((5, 0, 2.6, 1), (10, 1.2, 2.2, 1.1), (15, 2.6, 1.5, 0.8))
    )
    wake = cut("-39,-14 -30,-36 -10,-49 14,-50", 1.3, FOAM) + cut("-15,-53 0,-56 16,-55", 0.8, FOAM)
    bubbles = "".join(
        disc(x, y, r, "none", 0.5, FOAM) for x, y, r in ((19, -41, 1.7), (23, -45, 1), (18, -46, 0.6))
    )
    pads = placed(placed(pad(), 0, 0, 50) + placed(lotus(), -1, 0), -29.5, -50.5, scale=0.85)
    pads += placed(pad(), 31, -52, 140, 0.7)
    border = line(rounded(-44, -65, 44, 65, 2), BRASS_LIGHT, 0.9)
    return (
        water
        + border
        + line(rounded(-42, -63, 42, 63, 0.1), FOAM, 0.3)
        + wheeled(eddy + wake + bubbles + pads, 2)
        + koi("white", IVORY, SCARLET)
        + placed(koi("amber", AMBER, SCARLET), 0, 0, 180)
    )
