"""The sea captain, who raises with anything."""

from tools.art.brawl.features import cheeks, ears, eye, grin, neck, shoulders
from tools.art.brawl.motifs import sparkle
from tools.art.holdem.moods import Mood
from tools.art.linework import placed
from tools.art.palette import BRASS, BRASS_LIGHT, INK, IVORY, LACQUER
from tools.art.town.pen import LINE, form, inked, light, line, oval, paired, rod
from tools.art.woodcut import cut

SKIN, HAIR, NAVY, IRIS, LIPS = "#a2643e", "#2c1c24", "#27407c", "#3a8f86", "#7c2a30"


def _face(mood: Mood) -> str:
    lashes = paired(line("M18 -1l3.4-2.4", INK, 1.6))
    match mood:
        case Mood.POKER:
            return (
                paired(eye(11.5, IRIS, SKIN, -0.4, 0.8, -1.2))
                + lashes
                + cut("-3,-6 -11,-9 -20,-10", 3.4, HAIR, 0.3)
                + cut("3,-7 12,-12 20,-10.5", 3.4, HAIR, 0.3)
                + cut("-6,23 2,25 9,21.5", 3.4, LIPS)
                + grin("M-9 18.5Q3 19.5 13 15Q10 23.5 1 23.5Q-5 23-9 18.5Z", "M-14 10H16V30H-14Z")
            )
        case Mood.GLAD:
            laugh = "M-13 14.5Q0 17 13 14.5Q12 29 0 29Q-12 29-13 14.5Z"
            return paired(
                cut("5,2 11.5,-3 19,1.5", 3.4, INK) + cut("4,-9 12,-12 20,-9", 3.2, HAIR, 0.3)
            ) + grin(laugh, "M-14 10H15V19Q0 22-14 19Z", oval(0, 29, 7, 4.6))
        case Mood.SORE:
            shout = "M-12 26Q-11 16 0 16Q11 16 12 26Q0 24-12 26Z"
            return (
                paired(eye(11.5, IRIS, SKIN, -1, 2, -2.8) + cut("2,-3.5 11,-8 20,-13", 4, HAIR, 0.3))
                + grin(shout, "M-14 10H14V30H-14Z")
                + line("M-10.5 22Q0 19.5 10.5 22", LINE, 0.9)
                + cut("-7,28 0,27 7,28", 2.6, LIPS)
            )


def _tricorn() -> str:
    edge = "M-51-19Q-44-38-28-37Q-12-36 0-24Q12-36 28-37Q44-38 51-19"
    anchor = "M0-5V5M-3-2.5H3M-5 2Q0 9 5 2"
    return (
        form("M-25-30Q-22-50 0-50Q22-50 25-30L0-18Z", NAVY, 3)
        + placed(line(anchor, BRASS_LIGHT, 1.6), 0, -40)
        + form(edge + "Q34-14 24-18Q10-21 0-13Q-10-21-24-18Q-34-14-51-19Z", NAVY, 2.5)
        + rod(edge, BRASS, 2.8)
        + line("M0-22V-14", LINE, 1.1)
    )


def juno(mood: Mood) -> str:
    curls = "M20-20Q40-20 38-6Q47 0 41 10Q47 21 37 26Q35 37 24 33Q16 36 10 28Z"
    coils = "".join(line(f"M{x} {y}q5 2 2 7", "#6b4650", 1.4) for x, y in ((32, -8), (36, 7), (31, 22)))
    head = (
        paired(form(curls, HAIR, 2, coils))
        + ears(25, SKIN, 0.9)
        + paired(rod(oval(27, 15, 5), BRASS, 2, 0.9))
        + form("M-24-24H24Q28 6 22 18Q12 33 0 33Q-12 33-22 18Q-28 6-24-24Z", SKIN, 2.2, cheeks(16, 10, 0.4))
        + inked("M-26-26H26V-10Q0-21-26-10Z", LACQUER)
        + _face(mood)
        + line("M-4 9.5Q0 13 4 9.5", LINE, 1.2)
        + line("M-.6 3v4", light(SKIN), 1.6)
        + line("M-19 7l4 4", light(SKIN, 0.55), 1.2)
        + placed(_tricorn(), 0, -2, 5 if mood is Mood.SORE else 0)
    )
    fringe = line("M32 46v7M37 47v8M42 49v7", LINE, 0.8)
    epaulette = form("M26 38Q42 37 49 48L47 58L28 52Z", BRASS, 1.5, fringe + line("M27 44Q40 44 48 51"))
    lapel = form("M10 36L20 30L28 44L14 70Z", LACQUER, 1.2)
    tilt = {Mood.POKER: -6, Mood.GLAD: -10, Mood.SORE: 2}[mood]
    coat = shoulders(50, NAVY) + neck(9, SKIN) + form("M-11 39L0 47L11 39L15 72H-15Z", IVORY, 1.5)
    return (
        placed(coat + paired(epaulette + lapel), 0, 5)
        + placed(head, 0, 3, tilt, 1.1)
        + (sparkle(-53, 10, 7) + sparkle(53, 2, 7) if mood is Mood.GLAD else "")
    )
