"""The people and the hens, drawn up from between their feet. Side views face right."""

from typing import NamedTuple

from tools.art.palette import BRASS, BRASS_LIGHT, INDIGO, INK, IVORY, WALNUT, WALNUT_LIGHT
from tools.art.town.pen import (
    DUSK,
    LINE,
    OAK,
    RED,
    at,
    contour,
    dark,
    flat,
    form,
    halo,
    inked,
    line,
    oval,
    paired,
    rod,
    slab,
    stretch,
)  # fmt: skip
from tools.art.town.wares import SPADE

SKIN = "#f9cda0"
BLUSH = "#ee7f6c"
HOOD = "#2f9a63"
TUNIC = "#e9cf94"
GINGER = "#b85a2b"
COWL = "M-15-41Q-16-54-3-58Q3-60 8-63Q8-58 11-54Q16-49 15-41Q14-30 0-30Q-14-30-15-41Z"


class Pose(NamedTuple):
    name: str
    stride: int
    lifted: int
    bob: float


POSES = (
    Pose("idle0", 0, 0, 0), Pose("idle1", 0, 0, 0.9),
    Pose("walk0", 1, 0, 0.8), Pose("walk1", 0, -1, -1.2),
    Pose("walk2", -1, 0, 0.8), Pose("walk3", 0, 1, -1.2),
)  # fmt: skip


def standing(figure: str, reach: float = 18) -> str:
    return halo(oval(1, -0.5, reach, reach * 0.3), DUSK, 0.6) + contour(figure)


def legs(pose: Pose, side_on: bool, colour: str, stance: float = 4.5) -> str:
    art = ""
    for side in (-1, 1):
        lift = 2.5 if pose.lifted == side else 0
        if side_on:
            boot = form("M-3-6H3V-4Q7-3.5 6.5 0H-3Z", WALNUT_LIGHT, 1, ink=1.1)
            leg = rod("M0 0V9", colour if side > 0 else dark(colour), 4.4) + at(0, 14, boot)
            art += at(
                side * (1.5 * pose.stride or -1.5), -14 - lift, leg, 1, -pose.stride * side * 30 + lift * 5
            )
        else:
            foot = pose.stride * side * 2.2 - abs(pose.stride) - lift * 0.6
            art += rod(f"M{side * stance}-14V{foot - 5}", colour, 4.4)
            art += at(side * stance, foot, form("M-3-6H3L4-1Q0 2-4-1Z", WALNUT_LIGHT, 1, ink=1.1))
    return art


def arm(x: float, y: float, turn: float, sleeve: str, length: float = 9) -> str:
    hand = inked(oval(0, length + 1.5, 2.8), SKIN)
    return at(x, y, rod(f"M0 0V{length - 2}", sleeve, 4.6) + hand, 1, turn)


def arms(pose: Pose, reach: float, sleeve: str) -> str:
    return "".join(
        arm(side * reach, -26, -side * 20, sleeve, 9 - pose.stride * side * 2.2) for side in (-1, 1)
    )


def eye(x: float, y: float) -> str:
    return flat(oval(x, y, 1.7, 2.4), INK) + flat(oval(x - 0.5, y - 0.9, 0.7), IVORY)


def cheek(x: float, y: float) -> str:
    return flat(oval(x, y, 2.6, 1.7), BLUSH, 0.6)


def quiver(x: float, y: float, turn: float) -> str:
    arrows = "".join(
        at(0, 0, line("M0 0V-14") + inked("M0-12l-2-3v-5l2 2l2-2v5Z", colour, 0.8), 1, lean)
        for lean, colour in ((-11, IVORY), (11, RED))
    )
    return at(
        x, y, arrows + form(slab(-4, -9, 8, 20, 3), OAK, 2, line("M-4-6h8M-4 6h8", BRASS_LIGHT, 1.6)), 1, turn
    )


def head_from_front() -> str:
    """The hero's head, without eyes or mouth."""
    fringe = inked("M-13-40V-53H13V-40Q8-43 6-47Q3-43-2-44L-1-47Q-6-42-13-40Z", GINGER, 0.9)
    return form(COWL, HOOD, 3) + form(oval(0, -41, 11, 9.5), SKIN, 1, fringe + paired(cheek(7.5, -36.5)), 1.1)


def head_in_profile() -> str:
    """The hero's head, without eye or cheek."""
    hood = "M14-44Q13-57-1-57Q-10-58-20-55Q-15-51-15-43Q-14-30 0-30Q12-30 14-44Z"
    fringe = inked("M-3-37V-53H17V-44Q12-44 10-47Q7-43 3-44Q2-39-3-37Z", GINGER, 0.9)
    face = "M0-42Q1-51 13-49L14-41L15.5-39L14-37.5Q12-31 6-32Q0-33 0-42Z"
    return form(hood, HOOD, 2.5) + form(face, SKIN, 0.8, fringe, 1.1)


def player(way: str, pose: Pose) -> str:
    belt = line("M-12-16H12", WALNUT, 3)
    tunic = "M-8-30H8L11-11Q0-8-11-11Z"
    hem = line("M-11-11.5Q0-8.5 11-11.5", HOOD, 4)
    if way == "down":
        trim = (
            hem + line("M8-29L-8-16", WALNUT_LIGHT, 2.6) + belt + inked(slab(-2, -18, 4, 4, 0.6), BRASS, 0.6)
        )
        body = (
            quiver(11, -28, 32)
            + arms(pose, 9, HOOD)
            + form(tunic, TUNIC, 2.5, trim)
            + form("M-9-33H9L13-26Q6-22 0-25Q-6-22-13-26Z", HOOD, 1.5)
            + head_from_front()
            + eye(-4.6, -40)
            + eye(4.6, -40)
            + line("M-1.8-35.5q1.8 1.6 3.6 0", LINE, 0.9)
            + inked(oval(0, -27, 1.8), BRASS, 0.7)
        )
    elif way == "up":
        body = (
            arms(pose, 9, HOOD)
            + form(tunic, TUNIC, 2.5, hem + belt)
            + form("M-9-33H9L13-26Q7-20 0-19Q-7-20-13-26Z", HOOD, 2)
            + stretch(form(COWL, HOOD, 0.1, flat("M-20-65H-7Q-16-40 6-30H-20Z", DUSK, 0.22)), -1)
            + line("M-6-58Q2-48 0-35", dark(HOOD, 0.5), 1)
            + quiver(-4, -22, -48)
        )
    else:
        body = (
            quiver(-10, -23, -30)
            + form("M-6-30H6L9-11Q0-8-9-11Z", TUNIC, 2, hem + belt)
            + arm(0, -25, pose.stride * 40, HOOD)
            + form("M-7-33H6L9-26Q0-22-10-25Z", HOOD, 1.5)
            + head_in_profile()
            + eye(9.3, -40)
            + cheek(6, -36.3)
        )
    return standing(legs(pose, way == "right", "#5b4a5e") + at(0, pose.bob, body))


def challenger(pose: Pose) -> str:
    coat = "#c9342f"
    cards = "".join(
        at(
            0,
            0,
            inked(slab(-3.2, -12, 6.4, 10, 1), IVORY, 0.7) + at(0, -7.5, flat(SPADE, pip), 0.22),
            1,
            turn,
        )
        for turn, pip in ((-26 - pose.bob * 8, INK), (0, RED), (26 + pose.bob * 8, INK))
    )
    front = inked("M-4-32H4L4.5-15L8-4H-8L-4.5-15Z", INDIGO, 0.8) + paired(
        line("M5-30V-15L8.5-6", BRASS, 1.4)
    )
    front += line("M-4-15h8", BRASS, 2)
    plume = form("M5-54Q7-67 22-64Q18-62 20-60Q15-59 16-56Q10-57 5-54Z", IVORY, 1, ink=0.9)
    hat = (
        at(0, pose.bob * 0.7, plume)
        + form("M-10-51Q-10-62 0-61Q10-62 10-51Z", "#3b3150", 2, line("M-10-54h20", coat, 3))
        + form("M-20-54Q0-50 20-55Q15-46 0-47Q-15-46-20-54Z", "#3b3150", 1)
    )
    body = (
        rod("M-9-28L-17-21L-10-17", coat, 4.4)
        + form("M-9-31H9L10-18L15-6Q10-4 7-6L0-12L-7-6Q-10-4-15-6L-10-18Z", coat, 2.5, front)
        + inked(oval(-9.5, -17, 2.6), SKIN)
        + rod("M9-28L15-20L18-25", coat, 4.4)
        + inked("M-3-31H3L3.5-26L0-22L-3.5-26Z", IVORY, 0.8)
        + form(oval(0, -41, 13, 10), "#2c2233", 1)
        + form(oval(0, -41, 10.8, 10.8), "#e8b083", 1.3)
        + eye(-4.4, -40.5)
        + (line("M2.5-40q2-1.8 4 0", INK, 1.3) if pose.bob else eye(4.4, -40.5))
        + line("M-7-44.5l4.5 1.2M2.5-44.2l4.5-1.3", INK, 1.2)
        + inked("M-3-36Q1-35 5-37.3Q3-32-3-36Z", IVORY, 0.8)
        + inked("M-2-32H2L0-28Z", "#2c2233", 0.6)
        + line(oval(-11.5, -36, 1.6), BRASS, 1)
        + at(0, -0.5, hat, 1, -4)
        + at(16, -22, cards)
        + inked(oval(16.5, -23, 2.6), SKIN)
    )
    return standing(legs(pose, False, INDIGO, 5) + at(0, pose.bob, body), 20)


def hen(pecking: bool) -> str:
    head = (
        inked("M-3-3q-2-5 1.5-4q1.5-3 3 0q3.5-1 1.5 4Z", RED, 0.8)
        + inked(oval(3, 3.6, 1.4, 2), RED, 0.7)
        + inked("M3-1.5L7.5.5L3 2Z", BRASS, 0.8)
        + flat(oval(0, 0, 4.2), IVORY)
        + line("M-4.2 0A4.2 4.2 0 1 1 2.5 3.4", LINE, 1)
        + flat(oval(1.3, -0.6, 1), INK)
    )
    body = form("M-12-19Q-8-20-6-14Q-2-13 1-18L8-16Q11-4-1-4Q-11-4-11-13Q-14-15-12-19Z", IVORY, 1.8, ink=1)
    body += inked("M-6-11Q-4-5 3-8Q4-11 1-12", "#f0dab4", 0.8)
    feet = line("M-2-5V-.5h2.5M2-5V-.5h2.5", "#e08a2a", 1.2)
    figure = at(-2, 0, body, 1, 22) + at(8.5, -8, head, 1, 48) if pecking else body + at(5, -18, head)
    return standing(feet + figure, 10)
