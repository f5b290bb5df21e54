"""The rogue, who bluffs."""

from tools.art.brawl.features import eye, grin, shaded, shoulders
from tools.art.brawl.motifs import STEEL, STEEL_LIGHT, rivet, sparkle
from tools.art.holdem.moods import Mood
from tools.art.linework import placed, rounded
from tools.art.palette import INK, IVORY
from tools.art.suits import Suit, pip
from tools.art.town.pen import LINE, flat, form, inked, line, oval, paired
from tools.art.woodcut import cut

SKIN, CLOAK, MASK, HAIR, LIPS = "#f1dedc", "#2e2b47", "#c42f45", "#aeb4d6", "#7a2a52"
IRIS, SHEEN = "#e0a020", "#625e8c"


def _face(mood: Mood) -> str:
    match mood:
        case Mood.POKER:
            return (
                eye(-11.5, IRIS, MASK, 2.2, 2.8, 1.4)
                + eye(11.5, IRIS, MASK, 2.2, 2.2, -1.4)
                + inked("M-5 22Q3 23 9 19.5Q4 28-5 22Z", LIPS, 0.5, LIPS)
                + cut("-9,21 3,22 13,16", 2.4, LINE)
                + line("M11.5 14.5l3 2.5", LINE, 1.1)
            )
        case Mood.GLAD:
            return (
                eye(-11.5, IRIS, MASK, 0.6, 1, 1)
                + cut("4.5,2.5 11.5,-2 19,1.5", 3.4, INK)
                + grin("M-12 17Q2 20 14 15Q10 28 0 27.5Q-8 27-12 17Z", "M-14 10H16V19Q2 27-14 21Z")
            )
        case Mood.SORE:
            snarl = "M-10 25Q-8 18 2 19Q10 17 11 24Q1 22.5-10 25Z"
            return (
                paired(eye(11.5, IRIS, MASK, -0.8, 3, -3))
                + grin(snarl, "M-14 10H14V30H-14Z")
                + line("M-4 20v3M1 19.5v3M6 19v4", LINE, 0.7)
                + line("M-3 28q3-1.4 7-.4", LIPS, 1.5)
            )


def _card(mood: Mood) -> str:
    """The hand is hidden until it has won."""
    outline = rounded(-9, -26, 9, 0, 2)
    if mood is Mood.GLAD:
        face = inked(outline, IVORY) + pip(Suit.SPADES, 0, -15, 12, INK)
    else:
        back = flat(rounded(-6.6, -23.6, 6.6, -2, 1), MASK) + pip(Suit.DIAMONDS, 0, -14, 9, IVORY)
        face = inked(outline, IVORY) + back
    return face + form(oval(0, 1, 8, 7), SHEEN, 1.2, line("M-7-1h7M-7 3h7", LINE, 0.8))


def vesper(mood: Mood) -> str:
    hood = "M0-46Q20-48 29-30Q36-10 47 16Q36 34 0 44Q-36 34-47 16Q-36-10-29-30Q-20-48 0-46Z"
    opening = "M0-17Q10-29 22-25Q30-6 35 15Q22 32 0 39Q-22 32-35 15Q-30-6-22-25Q-10-29 0-17Z"
    brim = "M-35 15Q-30-6-22-25Q-10-29 0-17Q10-29 22-25Q30-6 35 15"
    mask = "M0-5Q10-12 21-9L31-14Q31 0 23 7Q13 13 5 7Q0 3-5 7Q-13 13-23 7Q-31 0-31-14L-21-9Q-10-12 0-5Z"
    head = (
        form(
            hood,
            CLOAK,
            3,
            cut("0,-44 0,-32 0,-21", 1.6, SHEEN) + paired(cut("31,-16 37,2 42,15", 1.4, SHEEN)),
        )
        + flat(opening, "#14101f")
        + form("M-22-26H22Q27 4 20 17Q10 30 0 34Q-10 30-20 17Q-27 4-22-26Z", SKIN, 2.2)
        + flat("M-23-26H23V-16Q10-22 0-10Q-10-22-23-16Z", shaded(SKIN), 0.7)
        + paired(
            form("M-13-26Q-17-12-22-6Q-22 14-16 29Q-24 26-26 18L-28 23Q-33 6-27-10L-22-26Z", HAIR, 1.4, ink=1)
        )
        + flat("M-22-25Q-10-29 0-17Q10-29 22-25L20-34H-20Z", CLOAK)
        + line(brim, LINE, 4.4)
        + line(brim, SHEEN, 2.4)
        + form(mask, MASK, 1.6)
        + _face(mood)
        + line("M2 9l1.6 4l-3.6 1.4", shaded(shaded(SKIN)), 1.2)
    )
    tilt = {Mood.POKER: -5, Mood.GLAD: 4, Mood.SORE: 0}[mood]
    return (
        placed(shoulders(54, CLOAK, paired(cut("8,50 20,58 26,70", 1.6, SHEEN))), 0, 4)
        + placed(head, 0, -3, tilt, 1.15)
        + rivet(0, 50, 5, STEEL, STEEL_LIGHT)
        + ("" if mood is Mood.SORE else placed(_card(mood), 35, 47, 14))
        + (sparkle(47, -22, 8) if mood is Mood.GLAD else "")
    )
