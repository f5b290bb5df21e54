"""The bookkeeper, who plays few hands."""

from tools.art.brawl.features import cheeks, ears, eye, neck, shaded, shoulders
from tools.art.brawl.motifs import rivet, sparkle
from tools.art.holdem.moods import Mood
from tools.art.linework import beads, placed
from tools.art.palette import BRASS, BRASS_LIGHT, IVORY, LACQUER
from tools.art.town.pen import LINE, dark, flat, form, inked, line, oval, paired, rod
from tools.art.woodcut import cut

SKIN, HAIR, BROW, DRESS, LIPS = "#ecc99c", "#8b8798", "#3f3a4c", "#2b4d55", "#a5424a"
IRIS = "#3f5f7e"


def _face(mood: Mood) -> str:
    crease = shaded(shaded(SKIN))
    match mood:
        case Mood.POKER:
            return (
                paired(eye(11.5, IRIS, SKIN, -0.3, 3.4, -1))
                + cut("-3,-9 -12,-11.5 -21,-12.5", 3, BROW, 0.3)
                + cut("3,-10 13,-16 21,-13.5", 3, BROW, 0.4)
                + inked("M-6.5 23Q-2 19.5 0 21Q2 19.5 6.5 23Q0 26.5-6.5 23Z", LIPS, 0.4, LIPS)
                + line("M-8 23.6Q0 21.6 8 23.6", LINE, 1.5)
                + paired(line("M7 15q3 2 4.5 6", crease, 1))
            )
        case Mood.GLAD:
            return (
                cheeks(15, 14, 0.8)
                + paired(cut("5.5,2.5 11.5,-2 17.5,2.5", 2.8, LINE) + cut("4,-13 12,-16 20,-12", 2.8, BROW))
                + inked("M-9 20.5Q0 23 9 20.5Q0 31-9 20.5Z", LIPS, 0.4, LIPS)
                + line("M-11 19Q0 27.5 11 19", LINE, 1.6)
                + paired(line("M9.5 17q2.5 .5 3.5 3", crease, 1.1))
            )
        case Mood.SORE:
            return (
                cheeks(15, 13, 0.5)
                + paired(eye(11.5, IRIS, SKIN, -1, 2.4, -2.8) + cut("2,-7 11,-12 21,-17", 3.8, BROW, 0.3))
                + paired(line("M1.6-11l.6-5", crease, 1.1) + line("M8 15q4 3 5 8", crease, 1))
                + inked("M-9 26Q0 15 9 26Q0 23.5-9 26Z", LIPS, 0.4, LIPS)
                + line("M-10 26.5Q0 17.5 10 26.5", LINE, 1.8)
            )


def marta(mood: Mood) -> str:
    barbs = line("M0 0V-31M0-12l5-5M0-19l5-5M0-15l-4-4", "#b9a98c", 0.9)
    quill = rod("M0 30V0", IVORY, 1.4) + form("M0 0Q-10-16 1-37Q12-16 0 0Z", IVORY, 1.5, barbs)
    strands = paired(cut("4,-32 16,-27 24,-15", 1.6, "#d5d3de") + cut("3,-27 13,-21 21,-16", 1, dark(HAIR)))
    coils = cut("-10,-43 -4,-49 6,-49", 1.6, "#d5d3de") + cut("-3,-41 4,-44 11,-42", 1.2, dark(HAIR))
    lenses = paired(rod(oval(11.5, 0, 9.4, 8.6) + "M21-1L25-3", BRASS, 1.1, 0.7))
    head = (
        placed(quill, 15, -39, 76)
        + form(oval(0, -42, 14, 10.5), HAIR, 2.5, coils)
        + rod("M-9-36Q0-39 9-36", LACQUER, 3)
        + ears(24, SKIN, 0.9)
        + form("M-23-24H23Q26 6 20 18Q10 35 0 35Q-10 35-20 18Q-26 6-23-24Z", SKIN, 2.4)
        + form(
            "M0-24Q10-15 22-14L25-1C33-20 22-36 0-36C-22-36-33-20-25-1L-22-14Q-10-15 0-24Z", HAIR, 2, strands
        )
        + line("M0-24V-35", LINE, 1)
        + paired(flat(oval(11.5, 0.5, 9.4, 8.6), "#e8f6fa", 0.45))
        + _face(mood)
        + line("M2 3L4.5 13L0 16L-3 14", LINE, 1.2)
        + placed(lenses + rod("M-2.5-1Q0-3.5 2.5-1", BRASS, 1.2, 0.7), 0, 0.5)
        + paired(beads("M23 4Q31 26 18 40", BRASS_LIGHT, 1.8, 2.8))
    )
    collar = form("M-12 31H12L14 46Q0 52-14 46Z", DRESS, 2) + paired(
        form("M0 42L14 35L23 47L11 55Z", IVORY, 1.2)
    )
    tilt = {Mood.POKER: 0, Mood.GLAD: -5, Mood.SORE: 2}[mood]
    return (
        placed(shoulders(43, DRESS) + neck(8, SKIN) + collar + rivet(0, 46, 4.6), 0, 7)
        + placed(head, 0, 1, tilt, 1.13)
        + (sparkle(-44, -18, 9) + sparkle(46, 14, 6) if mood is Mood.GLAD else "")
    )
