"""The three young duellists, as busts about the origin."""

from tools.art.brawl.features import cheeks, ears, eye, grimace, grin, neck, shaded, shoulders, squeezed_eyes
from tools.art.brawl.motifs import rivet
from tools.art.linework import placed, rounded
from tools.art.palette import BRASS, BRASS_LIGHT, INDIGO, INK, IVORY, LACQUER, PARCHMENT, WALNUT_LIGHT
from tools.art.suits import RED, Suit, pip
from tools.art.town.folk import GINGER, HOOD, SKIN, TUNIC
from tools.art.town.pen import LINE, OAK, STRAW, dark, flat, form, inked, light, line, oval, paired, rod
from tools.art.woodcut import cut


def player(hurt: bool = False) -> str:
    def arrow(colour: str) -> str:
        vanes = form("M0-10L5-16V-3L0 4L-5-3V-16Z", colour, 1, ink=1.1)
        return rod("M0 40V0", OAK, 1.6) + vanes + line("M0 3V-10", LINE, 0.8)

    hood = "M-12-58C8-55 38-38 39-4C40 20 22 36 0 37C-22 36-40 20-39-4C-38-26-22-36-17-44Q-13-50-12-58Z"
    opening = "M0-33C18-29 31-16 31 2C31 21 16 32 0 33C-16 32-31 21-31 2C-31-16-18-29 0-33Z"
    fringe = "M0-32C17-28 30-16 29 6Q23 0 21-11Q15-11 9-19Q4-10-6-9Q-3-13-3-17Q-11-10-21-10Q-23 0-29 6"
    strap = rod("M34 36L-10 76", WALNUT_LIGHT, 6) + placed(
        line(rounded(-4, -5, 4, 5, 1), BRASS, 1.8), 15, 54, 48
    )
    head = (
        form(hood, HOOD, 4, cut("-9,-52 0,-43 1,-35", 1.4, dark(HOOD, 0.55)))
        + rod(opening, light(HOOD, 0.3), 4)
        + flat(opening, dark(HOOD, 0.7))
        + form("M-25-8C-25-32 25-32 25-8C28 16 13 29 0 29C-13 29-28 16-25-8Z", SKIN, 2, cheeks(16, 11))
        + (
            placed(squeezed_eyes(11, dark(GINGER, 0.5)), 0, 3)
            if hurt
            else placed(eye(-11, "#3c7a4e", SKIN, 0.8) + eye(11, "#3c7a4e", SKIN, 0.2), 0, 2)
        )
        + form(fringe + "C-30-16-17-28 0-32Z", GINGER, 1.8)
        + cut("-19,-16 -11,-23 -2,-27", 1.8, light(GINGER))
        + cut("12,-24 18,-19 23,-13", 1.2, dark(GINGER, 0.5))
        + ("" if hurt else paired(cut("5,-5.5 11,-7.8 18,-6.5", 2.2, dark(GINGER, 0.5), 0.3)))
        + line("M-2 11q2.5 2 5-.4", shaded(shaded(SKIN)), 1.3)
        + (grimace(19, 9) if hurt else cut("-8,17.5 1,20.8 10,16", 1.9, LINE))
        + line("M9 15l2 1.6M-2 24q3 .8 5-.2", shaded(SKIN), 1.1)
    )
    return (
        placed(arrow(IVORY), 44, -6, 14)
        + placed(arrow(LACQUER), 50, 8, 30)
        + line("M-42-29L-35 50", PARCHMENT, 0.9)
        + rod("M-44-34Q-40-30-45-22Q-62 8-46 50", OAK, 3.4)
        + rod("M-54 8V19", LACQUER, 4)
        + shoulders(46, TUNIC, strap)
        + paired(form("M0 30H20Q40 36 47 52Q20 60 0 42Z", HOOD, 2.5, line("M5 42Q22 54 44 49", TUNIC, 0.9)))
        + placed(head, 0, 0, -3)
        + rivet(0, 42, 4.4)
    )


def rook(hurt: bool = False) -> str:
    skin, hair, hat = "#eeb784", "#35242b", "#35345e"
    plume = (
        "M12-32C12-54 30-64 52-52Q46-52 43-49Q52-48 56-39Q49-42 44-41Q50-37 49-29Q43-35 37-35Q26-38 20-28Z"
    )
    head = (
        paired(
            form(
                "M18-20Q35-16 33 6Q40 14 35 22Q38 31 27 32Q16 32 14 20Z",
                hair,
                2,
                cut("29,10 33,17 30,23 30,29", 1.4, "#75514a"),
            )
        )
        + ears(25, skin)
        + rod(oval(-27, 15, 4.2), BRASS, 1.6, 0.9)
        + form(
            "M-24-22H24Q27 8 20 19Q10 33 0 33Q-10 33-20 19Q-27 8-24-22Z",
            skin,
            2.4,
            cheeks(16, 9, 0.4) + flat("M-30-30H30V-14Q0-7-30-8Z", shaded(skin), 0.8),
        )
        + (
            squeezed_eyes(11, hair, 3.5)
            if hurt
            else eye(-11, "#7a4a2b", skin, -1, 3, 1.6)
            + eye(11, "#7a4a2b", skin, -1.4, 1.5, -0.6)
            + cut("-3,-4 -11,-7.5 -20,-8", 3.6, hair, 0.3)
            + cut("4,-7 12,-12 20,-8", 3.4, hair, 0.4)
        )
        + line("M2 1Q3 6 5 9Q2 12.5-3 10.5", LINE, 1.1)
        + (
            grimace(21, 11)
            if hurt
            else grin("M-10 18Q3 19 15 13Q12 25 1 24.5Q-6 24-10 18Z", "M-12 10H18V17Q4 25-12 21Z")
        )
        + inked("M6 17l3.4-1v4.5l-3.4 1.1Z", BRASS, 0.5)
        + cut("0,13.5 -8,15 -15,14 -19,9", 3.4, hair, 0.3)
        + cut("1,13.5 9,12.5 16,10.5 19,5", 3.4, hair, 0.3)
        + inked("M-4 27.5Q1 29 6 27Q5 36 0 41Q-4 35-4 27.5Z", hair, 1)
        + form("M-25-22L-22-43Q-2-55 20-45L26-24Z", hat, 3, inked("M-30-32Q0-28 30-36V-15H-30Z", LACQUER))
        + form(
            plume,
            IVORY,
            2.2,
            cut("16,-32 26,-47 44,-49", 1.3, "#b9a98c") + cut("24,-43 33,-43 43,-40", 1, "#b9a98c"),
        )
        + form("M-52-13Q-40-27-6-25Q28-25 46-36Q50-20 22-16Q-2-16-22-13Q-40-8-52-13Z", hat, 2)
        + line("M-48-13Q-38-10.5-22-15Q-2-18 22-18Q43-21 45-31", BRASS, 1.1)
        + rivet(16, -28, 3.8)
    )
    card = inked(rounded(-8, -24, 8, 0, 2), IVORY, 1)
    fingers = line("M-7-2h6M-7 2h6", LINE, 0.8)
    return (
        inked("M-26 8H26V40H-26Z", hair)
        + shoulders(50, "#c4372f", flat("M-17 28H17V80H-17Z", INDIGO))
        + neck(10, skin)
        + form(
            "M-9 39Q0 44 9 39Q13 49 6 51Q9 58 0 63Q-9 58-6 51Q-13 49-9 39Z",
            IVORY,
            1.5,
            line("M-7 50q3 3 5 0q2 3 4 0q3 3 5 0M-4 44l-1 4M4 44l1 4M0 54v5", LINE, 0.7),
        )
        + paired(
            form("M11 36L22 26L33 39L25 44L29 50L15 72Z", dark(LACQUER), 1)
            + line("M22 29L30 38.5L22 43L26 50L16 66", BRASS, 1.5)
        )
        + placed(head, -2, 1, -4)
        + placed(card + pip(Suit.HEARTS, -2, -16, 8, RED), 35, 47, -8)
        + placed(card + pip(Suit.SPADES, 0, -14, 10, INK), 39, 47, 18)
        + placed(form(oval(0, 0, 8, 7), skin, 1.2, fingers), 37, 48, 10)
    )


def stable_hand(hurt: bool = False) -> str:
    hair, cap, shirt = "#e0a23c", "#8a6a48", "#7fa9c4"
    freckles = "".join(
        flat(oval(x, y, 0.8), "#b5622f")
        for x, y in ((11, 9), (15, 11.5), (19, 8.5), (21, 12), (15, 7.5), (7, 7.5))
    )
    tweed = line("".join(f"M{x}-56l-12 44M{x - 18}-56l22 44" for x in range(-30, 52, 9)), dark(cap), 0.6)
    head = (
        ears(29, SKIN, 1.35)
        + paired(inked("M20-24L37-20L31-16L38-10L30-9L32-3L22-4Z", hair, 1.2))
        + form(
            "M-26-20H26C32 10 20 29 0 29C-20 29-32 10-26-20Z", SKIN, 2.2, cheeks(18, 11) + paired(freckles)
        )
        + (
            squeezed_eyes(11.5, "#a5652a")
            if hurt
            else eye(-11.5, "#3f78b5", SKIN, 1.2)
            + cut("5,2 11,-1.5 19,1.5", 2.6, LINE)
            + line("M18 1l3-2", LINE, 1)
            + cut("-5,-9 -12,-12 -19,-8.5", 2.4, "#a5652a")
            + cut("5,-5.5 12,-7.5 19,-5.5", 2.4, "#a5652a")
        )
        + inked("M-27-22H27L26-10L20-16L15-11L10-17L2-10L0-16L-7-14L-11-18L-20-13L-22-17L-27-8Z", hair, 1.1)
        + inked(oval(0, 7.5, 3.8, 3), "#f4a482", 0.9)
        + (
            grimace(19, 12)
            if hurt
            else grin(
                "M-13 14Q0 17 14 12.5Q11 26 0 25.5Q-9 25-13 14Z",
                "M-14 10H-1V19.5Q-8 19-14 17ZM2 10H15V16Q8 19 2 19.5Z",
                oval(1, 26, 7, 3.8),
            )
        )
        + rod("M-11 17Q-24 17-37 25", STRAW, 1.1, 0.7)
        + "".join(
            placed(inked("M0 0Q-3-4-8-3Q-5 1 0 0Q-2 5-7 5.5Q-5 1 0 0Z", STRAW, 0.7), x, y, -20)
            for x, y in ((-41, 28), (-37, 25), (-33, 22.5))
        )
        + rivet(2, -48, 2.8, cap, light(cap))
        + form(
            "M-29-20Q-42-28-29-40Q-8-53 20-45Q42-37 35-24Q32-20 27-19Z",
            cap,
            3,
            tweed
            + placed(
                inked(rounded(-6, -5, 6, 5, 1), LACQUER, 0.8)
                + line("M-8-2h4M-8 2h4M4-2h4M4 2h4", PARCHMENT, 0.8),
                19,
                -35,
                16,
            ),
        )
        + form("M-33-19Q-8-38 28-21Q14-19-2-21Q-22-21-33-19Z", dark(cap), 1)
    )
    braces = paired(rod("M25 34L21 76", WALNUT_LIGHT, 6) + rivet(23, 54, 2.2))
    return (
        rod("M44 60L48 0", OAK, 3.2)
        + placed(rod("M0 0V-24M-7-23V-8Q0 2 7-8V-23", "#aab4c4", 1.8), 48, 3, 4)
        + shoulders(41, shirt, braces)
        + neck(9, SKIN)
        + form("M-16 31Q0 41 16 31L18 37Q0 50-18 37Z", LACQUER, 1.4)
        + inked("M2 44Q-9 48-8 58Q1 55 2 44Q4 55 14 54Q12 45 2 44Z", LACQUER)
        + rivet(2, 43, 3.2, LACQUER, LACQUER)
        + flat(oval(-10, 39, 1) + oval(11, 38, 1) + oval(-4, 53, 1) + oval(9, 50, 1), BRASS_LIGHT)
        + placed(head, -1, 1, 7)
    )
