"""The shopkeeper, as he walks about and as he looks in the shop dialog."""

from tools.art.palette import BRASS, INK, IVORY, LACQUER, WALNUT
from tools.art.town.folk import SKIN, TUNIC, Pose, arm, arms, cheek, eye, legs, standing
from tools.art.town.pen import (
    OAK,
    at,
    dark,
    flat,
    form,
    inked,
    line,
    oval,
    paired,
    rod,
    slab,
)
from tools.art.town.wares import SPADE

SHIRT = "#5c86b8"
WHISKERS = "#6b4029"


def shopkeeper_face(ink: float = 1.1, pleased: bool = False, sour: bool = False) -> str:
    eyes = paired(line("M3-43.6q2-3 4 0", INK, 1)) if pleased else eye(-5, -44.3) + eye(5, -44.3)
    brow = "M2.5-49.5q2.5 2 5.5 2" if sour else "M3-48.5q2.5-1.8 5 .3"
    smile = (
        inked(f"M-4.5-36.5C-4 {-30.3 + 2 * pleased} 4 {-30.3 + 2 * pleased} 4.5-36.5Z", "#7c2a30", ink * 0.7)
        + flat(oval(0, -32.9 + 1.4 * pleased, 2, 0.8), "#e8776c")
        + flat(slab(-2.6, -37, 5.2, 2.4, 0.8), IVORY)
    )
    tash = "M0-39Q5-42 8-38.5Q11-37 12.5-40Q13-33.5 6.5-34Q2-34 0-37Z"
    return (
        paired(form(oval(13, -42, 2.8, 3.2), SKIN, 0.6, ink=ink))
        + form("M-12.5-46Q-12-56 0-56Q12-56 12.5-46Q17-29 0-29Q-17-29-12.5-46Z", SKIN, 1.6, ink=ink)
        + paired(
            inked("M10-53Q16-53 15.5-49Q17.5-46.5 14.5-45Q13-45.5 12-43Q12-48 10-53Z", WHISKERS, ink * 0.8)
        )
        + paired(cheek(8.5, -41) + line(brow, WHISKERS, 1.5))
        + eyes
        + (line("M-3-31.8q3-3 6 0", "#7c2a30", 1) if sour else smile)
        + paired(inked(tash, WHISKERS, ink * 0.8) + line("M3-38.3q2.5-.8 5 1.7", OAK, 0.5))
        + form(oval(0, -40.3, 3, 2.5), "#f4a482", 0.6, ink=ink * 0.7)
        + cap(ink)
    )


def cap(ink: float = 1.1) -> str:
    beret = "M-12-52Q-19-55-13-59.5Q-3-65 10-61.5Q21-57 16-52.5Q14-51 11-52Z"
    folds = line("M7-55q4-.5 6-2.5M-9-55.5q-2-.5-3-2", dark(LACQUER, 0.5), ink * 0.7)
    return (
        rod("M0-62l.8-2", LACQUER, 1.2, ink * 0.8)
        + form(beret, "#c4423a", 1.8, folds, ink)
        + inked("M-12.5-50.5V-53Q0-57 12.5-53V-50.5Q0-54-12.5-50.5Z", dark(LACQUER), ink * 0.8)
    )


def apron(ink: float = 1.1) -> str:
    return (
        paired(rod("M7-25L8.5-32", IVORY, 1.6, ink * 0.7))
        + form("M-8-26H8Q9-20 13-18Q14-11 11-7Q0-4-11-7Q-14-11-13-18Q-9-20-8-26Z", IVORY, 2, ink=ink)
        + inked("M-5-16H5V-12Q0-7-5-12Z", TUNIC, ink * 0.7)
        + paired(inked(oval(6, -24, 1), BRASS, ink * 0.5))
    )


def shopkeeper(way: str, pose: Pose) -> str:
    belly = "M-10-33H10Q19-24 16-14Q13-7 0-7Q-13-7-16-14Q-19-24-10-33Z"
    if way == "down":
        body = arms(pose, 14.5, SHIRT) + form(belly, SHIRT, 3) + apron() + shopkeeper_face()
    elif way == "up":
        ties = flat(slab(-20, -15, 40, 10), WALNUT) + rod("M-18-17H18M-8-33L5-17M8-33L-5-17", IVORY, 1.8, 0.7)
        hair = inked("M-16-58H16V-41Q10-35 6-37Q3-34 0-36Q-3-34-6-37Q-10-35-16-41Z", WHISKERS, 0.9)
        body = (
            arms(pose, 14.5, SHIRT)
            + form(belly, SHIRT, 3, ties)
            + paired(
                inked("M0-17q8-6 7 1q-2 3-7-1l4 8l-3 0Z", IVORY, 0.8) + inked(oval(13, -42, 2.8, 3.2), SKIN)
            )
            + form(oval(0, -43, 13.5, 13), SKIN, 2, hair)
            + cap()
        )
    else:
        front = inked("M4-34Q6-22 1-17L2-4H24V-34Z", IVORY, 0.9) + rod("M-16-17H2", IVORY, 1.8, 0.7)
        hair = inked("M-16-54H-1Q1-46-2-42Q-6-34-16-37Z", WHISKERS, 0.9)
        body = (
            inked("M-12-17q-8-6-7 1q2 2 6 0l-4 7h3Z", IVORY, 0.8)
            + form("M-8-33H7Q19-25 17-15Q14-7 0-7Q-12-7-13-15Q-14-26-8-33Z", SHIRT, 2.5, front)
            + arm(-2, -26, pose.stride * 36, SHIRT)
            + form(oval(1, -43, 13, 13), SKIN, 1.5, hair + cheek(5, -40.5))
            + inked(oval(-2.5, -42, 2.5, 3), SKIN, 0.9)
            + eye(8.3, -44.3)
            + line("M6-48.5q2.5-1.5 5 0", WHISKERS, 1.5)
            + inked("M15-39Q10-41 7-38Q4-36.5 2.5-39.5Q2-33 9-33.5Q16-33 15-39Z", WHISKERS, 0.9)
            + inked(oval(14, -41, 3, 2.6), "#f4a482", 0.9)
            + cap()
        )
    return standing(legs(pose, way == "right", WALNUT, 6) + at(0, pose.bob, body), 22)


def bust(pleased: bool, sour: bool) -> str:
    """His head and shoulders, for a portrait."""
    folds = paired(line("M14-25q-1 5 0 12", dark(SHIRT, 0.5), 0.5))
    art = form("M-9-34H9Q22-30 23-8H-23Q-22-30-9-34Z", SHIRT, 2.5, folds, 0.6) + apron(0.6)
    art += paired(inked("M0-28.5L5-26L5-31Z", LACQUER, 0.5)) + at(0, -21.5, flat(SPADE, INK), 0.24)
    return art + shopkeeper_face(0.6, pleased, sour)
