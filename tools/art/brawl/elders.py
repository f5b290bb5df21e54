"""The three champions of the suits, as busts about the origin."""

from tools.art.brawl.features import (
    cheeks,
    ears,
    eye,
    grimace,
    grin,
    neck,
    shaded,
    shoulders,
    spectacle,
    squeezed_eyes,
)
from tools.art.brawl.motifs import OXBLOOD, PLUM, STEEL, STEEL_DARK, rivet
from tools.art.linework import beads, placed, wheeled
from tools.art.palette import BRASS, BRASS_LIGHT, INK, IVORY, LACQUER, MOSS, PARCHMENT, WALNUT_LIGHT
from tools.art.suits import RED, Suit, pip
from tools.art.town.pen import (
    GLOW,
    LINE,
    OAK,
    dark,
    flat,
    form,
    halo,
    inked,
    light,
    line,
    oval,
    paired,
    rod,
    slab,
)
from tools.art.woodcut import cut


def marta(hurt: bool = False) -> str:
    skin, hair, scarf = "#c4855a", "#3a2526", "#2f7d55"
    plait = "".join(
        form(oval(28 + step * 0.8 + step % 2 * 2, 16 + step * 6.5, 5.6, 4.8), hair, 1) for step in range(5)
    )
    spots = "".join(
        pip(Suit.CLUBS, x, y, 6, PARCHMENT, x) for x, y in ((-21, -25), (-8, -31), (7, -31), (21, -25))
    )
    head = (
        form(oval(0, -22, 29, 24), hair, 3, cut("-18,-36 -8,-42 4,-43", 1.6, "#75514a"))
        + ears(28, skin)
        + form(
            "M-26-24H26Q30 0 28 13Q24 31 0 31Q-24 31-28 13Q-30 0-26-24Z",
            skin,
            2.6,
            cheeks(18, 10, 0.6),
        )
        + paired(inked("M0-24Q12-14 23-13L27 2Q32-14 26-26Z", hair))
        + form("M-30-13Q-32-24-26-31Q0-44 26-31Q32-24 30-13Q0-33-30-13Z", scarf, 1.6, spots)
        + inked("M24-32Q22-46 33-49Q37-38 24-32Q38-41 45-32Q36-25 24-32Z", scarf)
        + rivet(26, -32, 3.6, scarf, scarf)
        + (
            squeezed_eyes(12, hair, 3.8)
            if hurt
            else eye(-12, "#5a3620", skin, 0.4, 2, 0.8)
            + eye(12, "#5a3620", skin, -0.4, 2, -0.8)
            + paired(cut("4,-6 13,-9.5 22,-7", 3.8, hair, 0.3) + line("M18 0l3-2.5", LINE, 1.4))
        )
        + line("M15-12l-1.5 5", light(skin), 1.2)
        + line("M-4 6Q-8 10-3 11Q0 13 3 11Q8 10 4 6", LINE, 1.1)
        + (
            grimace(21, 12)
            if hurt
            else grin("M-12 16Q0 19 13 15Q10 25 0 25Q-8 25-12 16Z", "M-14 10H15V18.5Q0 24-14 19.5Z")
            + cut("-7,25 0,26.5 8,24.5", 2, "#9c4636")
            + line("M-14 17q0-2 2-3M15 16q0-2-2-3", LINE, 0.9)
        )
        + rod(oval(-30, 12, 2.8), BRASS, 1.2, 0.8)
    )
    apron = paired(rod("M20 50L24 30", WALNUT_LIGHT, 5)) + form("M-25 46H25L29 80H-29Z", WALNUT_LIGHT, 2.5)
    hammer = rod("M0 0V60", OAK, 4.5) + form(
        slab(-13, -9, 26, 17, 2.5), STEEL_DARK, 2.5, line("M-8-9v17M8-9v17", STEEL, 1)
    )
    return (
        shoulders(60, PARCHMENT)
        + neck(16, skin)
        + apron
        + paired(rivet(20, 50, 2))
        + pip(Suit.CLUBS, 0, 55, 12, BRASS_LIGHT)
        + plait
        + rod("M28 46h8", scarf, 2.4)
        + placed(head, 2, -1, 2)
        + placed(hammer, -46, 10, -17)
        + placed(
            form(slab(-8, -8, 17, 17, 5), skin, 1.5, line("M0-4h9M0 0h9M0 4h9", LINE, 0.8)), -37, 39, -17
        )
    )


def odile(hurt: bool = False) -> str:
    skin, hair = "#efc7a4", "#dcd9e2"
    crease = shaded(shaded(skin))
    leaf = inked("M0 0Q-5-6 0-13Q5-6 0 0Z", MOSS, 0.8)
    sprig = rod("M0 12V-22", MOSS, 0.9, 0.7) + "".join(
        paired(placed(leaf, 0, y, 52, 0.85)) for y in (0, -8, -16)
    )
    daisy = wheeled(inked(oval(0, -4, 2, 3), IVORY, 0.6), 7) + inked(oval(0, 0, 2.3), GLOW, 0.7)
    hem = beads("M-36 14C-42-30-14-43 0-43C14-43 42-30 36 14", BRASS_LIGHT, 1.6, 4.5)
    head = (
        form("M0-50C26-50 44-28 42 4Q40 28 14 40H-14Q-40 28-42 4C-44-28-26-50 0-50Z", PLUM, 4, hem)
        + inked(oval(0, -2, 32, 36), dark(PLUM, 0.8))
        + paired(form("M22-8Q33-4 30 8Q34 16 29 22Q28 29 21 28Q25 22 18 14Z", hair, 1.2, ink=1.1))
        + form(
            "M-24-14C-24-38 24-38 24-14Q29 10 16 21Q10 34 1 34Q-9 34-15 21Q-29 10-24-14Z",
            skin,
            2.2,
            cheeks(16, 9),
        )
        + paired(
            form(
                "M0-36Q28-35 30-2Q14-12 0-27Z",
                hair,
                1.4,
                line("M4-31Q18-24 26-10M11-33Q23-26 27-16", "#9c97ad", 0.8),
                1.1,
            )
        )
        + (
            placed(squeezed_eyes(11, "#847e96"), 0, -2)
            if hurt
            else placed(
                eye(-11, "#6f9a4b", skin, 2.4, 4, 0.8) + eye(11, "#6f9a4b", skin, 2.4, 2.8, -0.8), 0, -2
            )
            + cut("-4,-7 -11,-9.5 -19,-8", 2.4, "#847e96")
            + cut("4,-10 10,-14 17,-10", 2.4, "#847e96")
        )
        + paired(line("M19-1l3.5-1M18.5 1.5l3.5 1.5M7 5q4 2 9-.3M9 10q5 3 6 8", crease, 0.8))
        + line("M-7-17q6-2 12-.5M-4-20.5q4-1 7 0M-3 29q4 1.5 8-.5", crease, 0.8)
        + (
            grimace(22, 8)
            if hurt
            else inked("M3 21.4l.4 3.2 3-.4 0-3.7Z", IVORY, 0.7) + cut("-10,19.5 1,21.8 14,16", 2, LINE)
        )
        + flat("M-2-2Q-10 10-4 13Q-1 19 3 14Q7 12 4 7Z", "#eeb08e")
        + line("M-2-2Q-3 3-6 8Q-7 13-2 16Q1 16 3 13Q7 12 4.5 8", LINE, 1.1)
        + flat(oval(-9, 24, 1.1), crease)
        + placed(sprig, -31, -26, -28)
        + placed(daisy, -29, -23)
        + placed(daisy, -35, -13, 20, 0.7)
    )
    flask = "M-3-16H3V-8C14-4 12 11 0 11C-12 11-14-4-3-8Z"
    potion = (
        halo(oval(0, 0, 22), "#ff9db0", 0.7)
        + inked(slab(-2.5, -21, 5, 6, 1), OAK)
        + form(
            flask,
            "#d9ecec",
            1,
            flat("M-12-2q6-3 12 0t12 0V12H-12Z", "#e2506e") + pip(Suit.HEARTS, 0, 4, 7, IVORY),
        )
    )
    return (
        shoulders(47, "#4f7046")
        + paired(
            form("M0 42L20 28Q42 36 48 54L22 60Z", PLUM, 2, beads("M6 44L23 56L44 51", BRASS_LIGHT, 1.6, 4.5))
        )
        + placed(head, -2, 0, -5)
        + rivet(0, 46, 7)
        + pip(Suit.HEARTS, 0, 46.5, 8.5, RED, edge=0.5)
        + form("M31 39L47 42L46 70H24Z", "#4f7046", 2)
        + placed(potion + form(slab(-7, 8, 16, 12, 4), skin, 1, line("M-2 8v5M3 8v5", LINE, 0.8)), 39, 27, 10)
    )


def vane(hurt: bool = False) -> str:
    skin, hair, coat = "#ecd9c8", "#262335", "#2c2a42"
    hollows = paired(flat("M24 4Q14 10 13 24L26 20Z", "#8f7f9c", 0.35))
    head = (
        paired(inked("M21-2L29-9Q31 6 21 11Z", skin, 1.2))
        + form("M-22-30H22Q25 0 20 13Q12 31 4 35H-4Q-12 31-20 13Q-25 0-22-30Z", skin, 2.4, hollows)
        + form(
            "M0-19Q7-30 17-27Q20-16 20-8L23 3Q30-16 27-31Q22-50 0-50"
            "Q-22-50-27-31Q-30-16-23 3L-20-8Q-20-16-17-27Q-7-30 0-19Z",
            hair,
            1.5,
            paired(cut("22,-6 24,-20 21,-36", 4, "#c9c8d6") + cut("2,-26 6,-37 13,-45", 1.3, "#5f5c80")),
        )
        + (
            squeezed_eyes(10.5, hair)
            if hurt
            else eye(-10.5, "#7fb2cc", skin, 0, 4.2, 1)
            + eye(10.5, "#7fb2cc", skin, 0, 2.4, -0.5)
            + cut("-3,-4.5 -13,-9 -20,-7", 2.8, hair, 0.35)
            + cut("3,-10 12,-16 19,-11", 2.8, hair, 0.45)
        )
        + line("M-15 6.5q4 1.5 8-.5M-2 29.5h5", shaded(skin), 0.9)
        + line("M-2-2L-4 12L0 15.5L4 12.5", LINE, 1.1)
        + paired(cut("0.5,17.5 7,18.5 14,19 18,14.5", 2.4, hair, 0.25))
        + (grimace(25, 7.5) if hurt else cut("-7,24.5 0,23.2 8,23", 1.7, OXBLOOD))
        + beads("M19 4Q30 26 22 50", BRASS, 1.5, 2)
        + spectacle(10.5, 8.8, BRASS_LIGHT)
    )
    ace = inked(slab(-9, -26, 18, 26, 2), IVORY, 1) + pip(Suit.SPADES, 0, -15, 12, INK)
    glove = form(
        "M-8 14Q-11 2-6-2L-2-7Q1-8 1-5L0 0Q9-3 9 4L7 14Z", "#d8d6e2", 1.2, line("M2 4h7M1 8h7", LINE, 0.7)
    )
    return (
        paired(
            form(
                "M8 44L44-14Q40 8 46 20Q36 32 34 48Z",
                coat,
                1,
                inked("M8 44L40-4Q37 10 41 20Q31 30 29 48Z", LACQUER, 0.6),
            )
        )
        + shoulders(48, coat, inked("M-17 30H17L0 80Z", IVORY))
        + neck(8, skin)
        + paired(inked("M0 40L11 30L14 41L6 45Z", IVORY, 1))
        + form("M-5 41H5L4 46Q10 54 0 68Q-10 54-4 46Z", PLUM, 1.2)
        + pip(Suit.SPADES, 0, 53, 8, STEEL, edge=0.5)
        + paired(line("M18 40L27 47L21 51L23 55L12 68", STEEL_DARK, 0.9))
        + placed(head, 0, -3)
        + placed(ace + glove, -34, 42, -14)
    )
