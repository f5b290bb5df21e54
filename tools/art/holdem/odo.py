"""The monk, who dozes until his trap is sprung."""

from tools.art.brawl.features import cheeks, ears, eye, grin, shaded, shoulders
from tools.art.brawl.motifs import drop
from tools.art.holdem.moods import Mood
from tools.art.linework import beads, placed
from tools.art.palette import BRASS, BRASS_LIGHT, INK, IVORY
from tools.art.town.pen import LINE, dark, flat, form, inked, light, line, oval, paired
from tools.art.woodcut import cut

SKIN, HAIR, HABIT, IRIS = "#cf9560", "#f1eee8", "#6d452c", "#5a3620"
CREASE = shaded(shaded(shaded(SKIN)))


def _brows(y: float, droop: float) -> str:
    tuft = form("M0 0Q2-6 11-5Q20-3 24 7Q19 3 16 4Q12 0 9 2Q5 0 0 0Z", HAIR, 1, ink=1)
    return paired(placed(tuft, 4, y, droop))


def _face(mood: Mood) -> str:
    bags = paired(line("M7 8q5 2.5 11-.5", CREASE, 1))
    match mood:
        case Mood.POKER:
            return (
                bags
                + cut("-19,0.5 -12,4 -5,1", 2.8, LINE)
                + eye(12, IRIS, SKIN, -1, 7.2, 0.2)
                + _brows(-7.5, 0)
                + cut("-7,22 0,23.5 8,21.5", 2.2, LINE)
                + line("M-3 27.5q3 1 6 0", CREASE, 1.1)
            )
        case Mood.GLAD:
            return (
                paired(cut("5,3 12,-1.5 19,3", 3, LINE))
                + _brows(-9, -8)
                + grin("M-15 17Q0 22 15 17Q11 30 0 30Q-11 30-15 17Z", "M-5 16H5V23.5H-5Z", oval(0, 31, 7, 4))
                + paired(line("M13 15q3 .5 4.5 3.5", CREASE, 1.1))
            )
        case Mood.SORE:
            stare = inked(oval(12, 0.5, 6.2, 6.8), IVORY, 1.3) + flat(oval(11.4, 1, 2.3), INK)
            return (
                paired(stare)
                + _brows(-14, 12)
                + inked("M-7 28Q-6 20 0 20Q6 20 7 28Q0 26-7 28Z", "#6d2229", 1.2)
                + drop(19, -25, 0.9, "#9fdcf5")
            )


def odo(mood: Mood) -> str:
    skull = "M0-41C20-41 28-26 28-6Q35 14 26 26Q16 37 0 37Q-16 37-26 26Q-35 14-28-6C-28-26-20-41 0-41Z"
    pate = cut("-18,-26 -13,-33 -4,-36", 3.6, light(SKIN, 0.8)) + line(
        "M-10-24q10-3 20 0M-7-19.5q7-2 14 0", shaded(SKIN), 1.1
    )
    fringe = form("M24-22Q33-25 34-17Q42-14 37-7Q40 0 32 1Q27 0 27-6Q22-12 24-22Z", HAIR, 1.4, ink=1.1)
    head = (
        placed(ears(31, SKIN, 1.3), 0, 3)
        + form(skull, SKIN, 2.8, pate + cheeks(19, 14, 0.55) + line("M-10 32q10 4 20 0", CREASE, 1))
        + paired(fringe)
        + _face(mood)
        + flat(oval(0, 11, 6, 5), "#d9845c")
        + line("M-3 3Q-3 7-6 10Q-7 15-2 15.5Q0 17 2 15.5Q7 15 6 10Q3 7 3 3", LINE, 1.1)
    )
    folds = paired(cut("42,26 32,42 10,50", 1.8, dark(HABIT, 0.6)))
    cowl = form("M-30 8Q-52 14-50 32Q-40 54 0 59Q40 54 50 32Q52 14 30 8Z", light(HABIT, 0.1), 3.5, folds)
    string = "M-30 28Q-24 52 0 53Q24 52 30 28"
    halo = line(oval(0, -52, 20, 4.6), LINE, 5) + line(oval(0, -52, 20, 4.6), BRASS_LIGHT, 2.8)
    tilt, y = {Mood.POKER: (8, -1), Mood.GLAD: (-3, 2), Mood.SORE: (0, -3)}[mood]
    return (
        placed(shoulders(58, HABIT), 0, 4)
        + cowl
        + inked(oval(0, 26, 35, 19), dark(HABIT, 0.7))
        + beads(string, LINE, 7, 6.4)
        + beads(string, BRASS, 5, 6.4)
        + placed(head, 0, y, tilt, 1.14)
        + (halo if mood is Mood.GLAD else "")
    )
