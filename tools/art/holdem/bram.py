"""The miller, who calls every bet."""

from tools.art.brawl.features import cheeks, ears, eye, grin, shoulders
from tools.art.brawl.motifs import drop
from tools.art.holdem.moods import Mood
from tools.art.linework import placed
from tools.art.palette import IVORY, PARCHMENT, WALNUT_LIGHT
from tools.art.town.pen import LINE, STRAW, dark, flat, form, inked, light, line, oval, paired, rod
from tools.art.woodcut import cut

SKIN, BEARD, IRIS = "#f8b898", "#cf5422", "#3f78b5"
BROW = dark(BEARD, 0.25)


def _eyes(mood: Mood) -> str:
    match mood:
        case Mood.POKER:
            return paired(eye(12, IRIS, SKIN, -0.4) + cut("4,-9 12,-12.5 21,-8", 4.6, BROW))
        case Mood.GLAD:
            return paired(cut("5,1.5 12,-4 19,1.5", 3.2, LINE) + cut("4,-11 12,-14 21,-9", 4.6, BROW))
        case Mood.SORE:
            brows = paired(cut("3,-14 10,-9.5 22,-6", 4.6, BROW))
            return paired(eye(12, IRIS, SKIN, -0.6, 1.4, 2)) + brows + drop(19, 9, 0.85, "#9fdcf5")


def _mouth(mood: Mood) -> str:
    match mood:
        case Mood.POKER:
            mouth, tip = grin("M-12 17H12Q10 29 0 29Q-10 29-12 17Z", "M-14 14H14V22Q0 25-14 22Z"), 0
        case Mood.GLAD:
            laugh = "M-16 15H16Q15 38 0 38Q-15 38-16 15Z"
            mouth, tip = grin(laugh, "M-17 12H17V21Q0 25-17 21Z", oval(0, 37, 10, 7)), -10
        case Mood.SORE:
            pout = inked("M-10 30Q0 17 10 30Q0 33-10 30Z", "#e8776c")
            mouth, tip = pout + inked("M-10 30Q0 13 10 30Q0 23-10 30Z", "#6d2229"), 24
    whisker = form("M0-3Q9-6 15-1Q20 2 25-2Q23 8 12 7Q4 7 0 3Z", light(BEARD, 0.2), 1.2)
    return mouth + paired(placed(whisker, 0, 13, tip))


def bram(mood: Mood) -> str:
    beard = (
        "M-29-10Q-39-2-36 8Q-44 17-37 26Q-39 38-27 40Q-24 51-12 48Q0 57 12 48Q24 51 27 40Q39 38 37 26"
        "Q44 17 36 8Q39-2 29-10Q29 12 18 14H-18Q-29 12-29-10Z"
    )
    curls = paired(
        cut("32,12 34,20 30,27", 1.8, dark(BEARD, 0.4))
        + cut("24,27 24,34 19,40", 1.8, light(BEARD))
        + cut("12,37 10,43 6,47", 1.8, dark(BEARD, 0.4))
    )
    grains = "".join(
        paired(placed(inked("M0 0Q-4-4 0-9Q4-4 0 0Z", STRAW, 0.8), 0, y, 32)) for y in (-16, -11, -6)
    )
    wheat = rod("M0 6V-18", STRAW, 1.2, 0.8) + inked("M0-18Q-4-22 0-27Q4-22 0-18Z", STRAW, 0.8) + grains
    folds = cut("-14,-28 -17,-35 -14,-41", 1.3, "#b9a98c") + cut("12,-29 20,-34 29,-33", 1.3, "#b9a98c")
    head = (
        ears(31, SKIN)
        + form("M-28-24H28Q33 0 30 24H-30Q-33 0-28-24Z", SKIN, 2.4, cheeks(18, 7, 1))
        + paired(form("M25-22Q37-21 35-9L29-3Q25-11 25-22Z", BEARD, 1))
        + form(beard, BEARD, 3.5, curls)
        + form("M-29-22Q-41-34-24-43Q0-54 26-43Q46-33 42-18Q36-13 29-22Z", IVORY, 3.5, folds)
        + placed(wheat, -25, -22, -32, 0.9)
        + form("M-31-16L-30-25Q0-34 30-25L31-16Q0-25-31-16Z", PARCHMENT, 1.4)
        + _eyes(mood)
        + _mouth(mood)
        + form(oval(0, 7, 7, 5.8), "#f08c78", 1.4, flat(oval(-2, 5, 2, 1.3), IVORY, 0.8), 1.1)
    )
    braces = paired(rod("M38 36L34 76", WALNUT_LIGHT, 7)) + line("M0 50V80", LINE, 1)
    tilt = {Mood.POKER: 2, Mood.GLAD: -6, Mood.SORE: 5}[mood]
    return shoulders(62, PARCHMENT, braces) + placed(head, 0, -3, tilt, 1.1)
