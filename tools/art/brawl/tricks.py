"""The things on the special cards that are held in the hand, about the origin."""

from tools.art.brawl.features import eye
from tools.art.brawl.motifs import STEEL, STEEL_LIGHT, rivet, sparkle
from tools.art.linework import placed
from tools.art.palette import BRASS, BRASS_LIGHT, INK, IVORY, LACQUER, MOSS, PARCHMENT
from tools.art.suits import RED, Suit, pip
from tools.art.town.folk import SKIN
from tools.art.town.pen import LINE, OAK, clip, dark, flat, form, inked, line, oval, paired, rod, slab
from tools.art.woodcut import cut


def nudge() -> str:
    card = form(slab(-16, -22, 32, 44, 3), IVORY, 1) + line(slab(-13, -19, 26, 38, 2), BRASS, 0.7)
    hand = (
        form(
            "M-9 26Q-15 18-16 10L-12 4V-17Q-8-24-4-17V-2Q0-6 3-1Q8-4 10 1Q16-1 16 6Q17 18 11 26Z",
            SKIN,
            2,
            line("M-4-2v8M3-1v7M10 1v6M-10-9h3", LINE, 0.9)
            + inked(slab(-10.3, -19, 4.6, 6, 2), "#fde6d2", 0.5),
        )
        + form("M-15 18Q-21 8-15 4Q-8 4-1 9Q1 14-4 14L-9 13", SKIN, 1, ink=1.1)
        + form(slab(-13, 28, 28, 22), LACQUER, 2)
        + form(slab(-14, 24, 30, 6), IVORY, 1)
    )
    return (
        placed(card + pip(Suit.HEARTS, 0, 0, 18, RED), -1, -22, 24, 0.95)
        + placed(hand, 11, 22, -6, 0.95)
        + inked("M32-24L40-13H35V2H29V-13H24Z", BRASS_LIGHT)
        + cut("-29,-8 -24,2 -14,7", 1.8, BRASS_LIGHT)
        + cut("-31,3 -26,10 -18,13", 1.4, BRASS_LIGHT)
    )


def trim() -> str:
    half = (
        rod("M0 0Q2 10 0 17", BRASS, 4)
        + rod(oval(-2, 27, 7.5, 10), BRASS, 3.4)
        + line("M-9 26Q-9 19-3 17", BRASS_LIGHT, 1.1)
        + form("M-3 6Q-12-20-1-50L4-6Q5 4-3 6Z", STEEL, 1, flat("M-1-50L4-6H0Z", STEEL_LIGHT))
    )
    scrap = inked("M-9-8Q-9-10-7-10H7Q9-10 9-8V6L-9 10Z", IVORY, 1) + pip(Suit.DIAMONDS, 0, -1, 10, RED)
    offcut = inked("M-4 0L5-2V2Q5 4 3 4H-4Z", IVORY, 0.8)
    return (
        placed(scrap, 2, -39, 8)
        + placed(offcut, 30, -16, 40)
        + placed(offcut, 34, -4, -20, 0.7)
        + placed(paired(placed(half, 0, 0, -27)) + rivet(0, 0, 3), 2, 5)
        + sparkle(-29, -8, 5, BRASS_LIGHT)
    )


def salve() -> str:
    clay = "#6fa8c7"
    leaf = form("M0 0Q-9-10 0-24Q9-10 0 0Z", MOSS, 1.5, line("M0 0V-18", dark(MOSS, 0.6), 0.8), 1)
    cross = inked("M-3-8H3V-3H8V3H3V8H-3V3H-8V-3H-3Z", "#3da35f", 0.9)
    label = inked("M-34 5Q0 15 34 5V25Q0 35-34 25Z", PARCHMENT, 1) + placed(cross, 0, 20)
    balm = inked(oval(0, -8, 21, 5.6), "#bfe59a", 1) + line("M-12-8Q-4-13 7-10Q11-6-2-6.5", MOSS, 1)
    lid = rivet(0, -10, 3.6) + form(
        "M-22 0Q0-15 22 0V4Q0 10-22 4Z", BRASS, 2, line("M-22 0Q0 6 22 0", LINE, 0.8)
    )
    return (
        form("M-24-5H24Q32 0 31 14Q31 32 22 36Q0 41-22 36Q-31 32-31 14Q-32 0-24-5Z", clay, 4.5, label)
        + form("M-26-8V-3C-22 7 22 7 26-3V-8Z", clay, 1.6)
        + inked(oval(0, -8, 26, 8.4), "#a9d0e2", 1.3)
        + balm
        + inked("M-17-5Q-10-5-5-3Q-5 2-8 2Q-8 10-11 9Q-14 9-13 1Q-17 0-17-5Z", "#bfe59a", 0.9)
        + placed(lid, 11, -32, 20)
        + placed(leaf, 20, 40, 35, 0.9)
        + placed(leaf, 20, 40, 80, 0.8)
        + sparkle(-28, -20, 6, BRASS_LIGHT)
        + sparkle(-15, -28, 4, BRASS_LIGHT)
        + sparkle(34, -10, 4, BRASS_LIGHT)
    )


def peek() -> str:
    plate = (
        "M0-50Q6-41 16-41Q32-36 30-16Q29-4 23 4Q30 20 26 34Q10 34 0 45"
        "Q-10 34-26 34Q-30 20-23 4Q-29-4-30-16Q-32-36-16-41Q-6-41 0-50Z"
    )
    hole = "M-8 3A20 20 0 1 1 8 3L14 28H-14Z"
    watcher = (
        flat(hole, SKIN)
        + placed(eye(0, "#2f8f6f", SKIN, 0.8), 0, -12, scale=2.3)
        + cut("-17,-25 -2,-31 16,-28", 4, "#6b4029")
        + flat("M-20 2Q0 8 20 2V30H-20Z", INK, 0.85)
        + line(hole, INK, 5, 0.3)
    )
    return placed(
        form(plate, BRASS, 2.6)
        + line(hole, BRASS_LIGHT, 4.6)
        + clip(hole, watcher)
        + line(hole, LINE, 1.5)
        + rivet(0, -41.5, 2)
        + rivet(0, 35.5, 2)
        + paired(line("M20 28q3-8-2-14q-4-3-3 2", OAK, 1)),
        3,
        -2,
    )
