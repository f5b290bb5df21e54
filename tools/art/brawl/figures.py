"""The people on the special cards, about the origin."""

from tools.art.brawl.features import cheeks, eye, grin, neck, shoulders, spectacle
from tools.art.brawl.motifs import PLUM, rivet, spark
from tools.art.linework import beads, placed, wheeled
from tools.art.palette import BRASS, INDIGO, IVORY, JADE, LACQUER, MOSS, WALNUT, WALNUT_LIGHT
from tools.art.suits import RED, Suit, pip
from tools.art.town.folk import GINGER, SKIN
from tools.art.town.pen import GLOW, LINE, OAK, dark, flat, form, inked, line, oval, paired, rod
from tools.art.woodcut import cut


def fool() -> str:
    sun = wheeled(flat("M-2-9L0-15L2-9Z", BRASS), 12) + inked(oval(0, 0, 8), GLOW, 0.9)
    rock = "#a98463"
    cliff = form(
        "M-50 27H8L3 34L5 39L-4 44L-6 56H-50Z",
        rock,
        3,
        line("M-30 36l9 3 8-3M-12 38l-3 8", dark(rock, 0.5), 0.9),
    )
    spots = flat(oval(-27, -16, 1.2) + oval(-21, -12, 1.2) + oval(-28, -9, 1.2), IVORY)
    walker = (
        rod("M6-5L-27-25", OAK, 1.8, 0.9)
        + form("M-24-22C-38-14-32-4-24-5C-15-5-13-14-24-22Z", LACQUER, 1.5, spots, 1.1)
        + rod("M-4 8L-5 17L-8 24", INDIGO, 4.4)
        + inked("M-12 22h7l5 3v3h-12Z", WALNUT_LIGHT)
        + rod("M3 7L13 11L19 18", INDIGO, 4.4)
        + inked("M16 18l5-4 3 2 5-2q1 4-9 9Z", WALNUT_LIGHT)
        + rod("M4-12L14-8L21-13", JADE, 4)
        + inked(oval(23, -15, 2.8), SKIN, 1)
        + form("M-6-17H6L10 9L5 7L2 12L-2 8L-7 12L-11 8Z", JADE, 2, rod("M-10 1H10", WALNUT, 2, 0.4), 1.1)
        + rod("M-4-12L-7-5L1-7", JADE, 3.6)
        + inked(oval(2, -7.5, 2.8), SKIN, 1)
        + inked(oval(-4, -25, 6.5, 7), GINGER, 1)
        + form("M-5-30Q0-37 8-31L12-28L9-25.5Q9-17 1-17Q-7-19-5-30Z", SKIN, 0.8, ink=1)
        + flat(oval(0.5, -23.5, 2.2, 1.6), "#f29a80")
        + line("M2-27.5q1.6-2 3.4-.6M3.5-22q2.5 1.3 4.3-1.3", LINE, 0.9)
        + inked("M-5-35Q-9-47-18-45Q-16-37-5-35Z", IVORY, 0.9)
        + form("M-12-26Q-10-38-2-41Q4-39 6-35L11-35Q0-31-12-26Z", LACQUER, 1, ink=1)
    )
    return (
        placed(sun, 27, -41)
        + flat("M-50 30L-30 12L-14 26L14 34L30 20L50 36V56H-50Z", "#86a7c0")
        + flat("M0 50L20 36L30 42L40 35L50 42V56H0Z", "#5f81a6")
        + cliff
        + inked("M-50 25Q-20 23 9 26L5 30L0 29L-5 32L-11 29L-20 32L-28 29L-50 32Z", MOSS, 1)
        + inked(oval(10, 37, 1.6) + oval(12, 43, 1.1), rock, 0.7)
        + placed(walker, 2, -2)
    )


def aggie() -> str:
    hair, shawl, china = "#e9e6ea", "#c9637a", "#5c86b8"
    head = (
        form(oval(0, -39, 14, 11), hair, 2, line("M-8-42q8-7 16 0M-5-37q5-4 10 0", "#9c97ad", 1), 1.6)
        + rod("M-20-46L-11-41M12-41L21-46", BRASS, 1.6)
        + form(oval(0, -8, 32, 27), hair, 3, ink=1.6)
        + form(
            "M-25-6Q-10-10 0-23Q10-10 25-6C31 18 16 29 0 29C-16 29-31 18-25-6Z",
            SKIN,
            2,
            cheeks(17, 13, 1),
            1.6,
        )
        + paired(line("M5-27Q14-17 27-14M13-29Q20-23 27-21", "#9c97ad", 1.1))
        + placed(paired(cut("6,2 11,-2 16,2", 2.6, LINE) + spectacle(11, 8.6, BRASS)), 0, 2)
        + inked(oval(0, 10, 4, 3.4), "#f4a482", 1.1)
        + grin("M-8 17Q0 19.5 8 17Q6 24.5 0 24.5Q-6 24.5-8 17Z", "M-9 14H9V19Q0 22-9 19Z")
    )
    lace = paired(beads("M14 33Q8 44 0 47", LINE, 8.4, 6) + beads("M14 33Q8 44 0 47", IVORY, 6.4, 6))
    pot = (
        rod("M11-5C25-10 24 8 11 7", IVORY, 2.4)
        + form("M-11 7Q-20 6-21-3Q-22-7-26-8L-21-10Q-16-8-16-3Q-14 0-11-3Z", IVORY, 1, ink=1.1)
        + rivet(0, -14.5, 2.3)
        + inked("M-8-9Q0-17 8-9Z", china)
        + form(
            "M-8-9H8C19-2 16 10 8 13H-8C-16 10-19-2-8-9Z", IVORY, 2, line("M-15 9H15M-15-6H15", china, 2), 1.1
        )
        + pip(Suit.HEARTS, 0, 1.5, 8, RED)
    )
    return (
        placed(shoulders(46, shawl) + neck(9, SKIN) + lace + head, 4, -14, scale=0.78)
        + cut("-30,18 -34,10 -29,2 -33,-8", 3.2, "#ffffff")
        + cut("-36,16 -39,11 -37,4", 2, "#ffffff")
        + placed(pot, -3, 31, -4)
        + rod("M33 48L24 35", shawl, 8)
        + rod("M21 38L27 32", IVORY, 2.4)
        + form(oval(20, 31, 4.6, 5.4), SKIN, 1, line("M15 29.5h5M15 32.5h5", LINE, 0.7), 1.1)
    )


def joker() -> str:
    skin = "#fbe6cf"
    ruff = "".join(
        placed(inked("M-9 20L0 47L9 20Z", colour, 1.4) + rivet(0, 47, 3), 0, 4, turn)
        for turn, colour in ((-50, BRASS), (50, BRASS), (-25, LACQUER), (25, LACQUER), (0, BRASS))
    )
    paint = paired(flat("M11-12L14 0L11 13L8 0Z", PLUM, 0.8))
    head = (
        form("M-12-22Q-14-52 14-58Q6-44 14-22Z", BRASS, 2.5, ink=1.6)
        + form("M-25-6Q-30-24-44-12Q-42-44-14-36Q0-30 0-14Z", LACQUER, 2.5, ink=1.6)
        + form("M25-6Q30-24 44-12Q42-44 14-36Q0-30 0-14Z", PLUM, 2.5, ink=1.6)
        + paired(rivet(44, -9, 4.2))
        + rivet(16, -57, 4.2)
        + form("M-24-14H24Q29 14 12 27Q0 37-12 27Q-29 14-24-14Z", skin, 2, cheeks(18, 9, 1) + paint, 1.6)
        + rod("M-25-12Q-12-21 0-14Q12-21 25-12", BRASS, 4)
        + eye(-11, JADE, skin, 2, 1.6, 1.6)
        + eye(11, JADE, skin, 2)
        + grin("M-17 11Q0 19 17 11Q12 27 0 27Q-12 27-17 11Z", "M-18 8H18V14Q0 25-18 14Z", oval(0, 28, 7, 4))
        + form(oval(0, 8, 4.4, 4), RED, 1, ink=1.1)
    )
    bomb = (
        rod("M5-14Q8-22 14-19", "#d8bd8a", 1.3, 0.8)
        + placed(inked("M-3.5-16h7v6h-7Z", BRASS), 0, 0, 20)
        + form(oval(0, 0, 12.5), "#34314a", 2.5, line("M-8-2Q-7-7-2-8", IVORY, 1.8))
        + spark(15, -21, 0.85)
        + form(
            "M-12 7Q-14 1-9 3L-4 8H8Q12 9 9 13Q6 16 3 16V22H-8V15Z",
            IVORY,
            1,
            line("M0 8v4M4.5 8v4", LINE, 0.7),
            1.1,
        )
    )
    body = shoulders(42, PLUM, flat("M0 20H60V90H0Z", LACQUER))
    return placed(body + ruff + placed(head, 0, 0, -5), -2, -6, scale=0.76) + placed(bomb, 20, 29)
