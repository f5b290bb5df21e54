"""The back room's people: their bodies, and the faces of those who have none at Hold'em."""

from collections.abc import Callable

from tools.art.brawl import elders, heroes
from tools.art.holdem.moods import Mood
from tools.art.holdem.portraits import framed
from tools.art.palette import BRASS, BRASS_LIGHT, INDIGO, INK, IVORY, JADE, PARCHMENT, WALNUT, WALNUT_LIGHT
from tools.art.town.folk import SKIN, Pose, arms, challenger, cheek, eye, legs, standing
from tools.art.town.pen import LINE, RED, STRAW, at, flat, form, inked, line, oval, paired, rod, slab
from tools.art.town.shopkeeper import bust

SLIM = "M-8-31H8L11-10Q0-7-11-10Z"
STOUT = "M-10-33H10Q18-24 15-14Q13-7 0-7Q-13-7-15-14Q-18-24-10-33Z"
GOWN = "M-8-31H8L14-3Q0 1-14-3Z"
SMILE = line("M-2.4-35.5q2.4 2 4.8 0", LINE, 0.9)
SILVER = "#b9b4cc"


def _figure(pose: Pose, cut: str, cloth: str, trim: str, skin: str, behind: str, over: str) -> str:
    """`trim` is painted on the clothes. `behind` and `over` are drawn before and after the face."""
    sleeves = arms(pose, 13.5 if cut == STOUT else 9, cloth).replace(SKIN, skin)
    eyes = paired(line("M2.8-40.5h3.6", INK, 1.2)) if pose.bob else eye(-4.6, -41) + eye(4.6, -41)
    head = form(oval(0, -42, 11.5, 11), skin, 1.3, paired(cheek(7.5, -37.5))) + eyes
    body = sleeves + form(cut, cloth, 2.5, trim) + behind + head + over
    return standing(legs(pose, False, WALNUT, 5) + at(0, pose.bob, body), 20)


def bram(pose: Pose) -> str:
    ginger = "#cf5422"
    beard = form(
        "M-12-44Q-18-34-11-28Q-7-21 0-22Q7-21 11-28Q18-34 12-44Q10-36 0-38Q-10-36-12-44Z", ginger, 1.5
    )
    hat = form("M-12-49Q-18-56-9-60Q2-64 13-59Q20-53 12-49Z", IVORY, 2) + inked(
        slab(-12, -52, 24, 4.5), PARCHMENT
    )
    mouth = inked("M-4-34H4Q0-28-4-34Z", IVORY, 0.7) + inked(oval(0, -38, 2.4, 2), "#f08c78", 0.7)
    braces = paired(line("M8-33V-14", WALNUT_LIGHT, 3)) + flat(slab(-20, -15, 40, 10), WALNUT_LIGHT)
    return _figure(pose, STOUT, PARCHMENT, braces, "#f8b898", "", beard + mouth + hat)


def odo(pose: Pose) -> str:
    beads = "".join(inked(oval(x, -22 - x * x / 9, 1.4), BRASS, 0.5) for x in range(-8, 9, 2))
    tufts = paired(
        inked("M9-50Q15-51 14.5-46Q16-42 11.5-41Z", IVORY, 0.8) + rod("M3-45.5l4.5-.4", IVORY, 1.4, 0.5)
    )
    cowl = form(oval(0, -32, 14, 5), "#5d3f30", 1)
    return _figure(
        pose, STOUT, "#76523a", line("M-16-14H16", STRAW, 2) + beads, "#c98d54", cowl, tufts + SMILE
    )


def vesper(pose: Pose) -> str:
    cloak = "#35305a"
    hood = form("M0-60Q15-57 16-40Q16-29 0-28Q-16-29-16-40Q-15-57 0-60Z", cloak, 2)
    mask = inked("M0-43Q6-47 13-46Q12-36 4-37.5L0-39.5L-4-37.5Q-12-36-13-46Q-6-47 0-43Z", "#c9283e", 0.8)
    mask += paired(
        flat(oval(5, -41.3, 2.4, 0.5 if pose.bob else 1.8), BRASS_LIGHT) + flat(oval(5, -41.3, 0.9), INK)
    )
    brim = inked("M-13-44Q-11-57 0-57Q11-57 13-44Q7-51 0-50Q-7-51-13-44Z", cloak, 0.9)
    trim = flat("M0-28L5 0H-5Z", "#7a45ad") + inked(oval(0, -26, 1.8), SILVER, 0.6)
    return _figure(pose, GOWN, cloak, trim, "#efd9dc", hood, mask + brim + SMILE)


def marta(pose: Pose) -> str:
    bun = form(oval(0, -57, 6, 5), SILVER, 1) + inked("M4-57Q11-64 17-60Q11-55 4-57Z", IVORY, 0.7)
    hair = inked("M-12-41Q-14-55 0-54.5Q14-55 12-41Q9-48 0-50Q-9-48-12-41Z", SILVER, 0.9)
    glasses = paired(line(oval(4.8, -41, 3.7), BRASS, 1)) + line("M-2-35h4", "#96293f", 1.1)
    collar = paired(inked("M0-29L6-24L8-31H0Z", IVORY, 0.7)) + inked(oval(0, -27, 1.6), BRASS, 0.6)
    return _figure(pose, GOWN, "#1f5a5c", collar, "#f3d3b8", bun, hair + glasses)


def juno(pose: Pose) -> str:
    curls = paired("".join(form(oval(x, y, 5), "#33212b", 1) for x, y in ((11, -45), (13, -39), (11, -33))))
    hat = form("M-19-52Q-11-53-8-59Q0-64 8-59Q11-53 19-52Q12-44 0-49Q-12-44-19-52Z", "#27458f", 1.5)
    hat += line("M-18-52Q-11-46 0-50Q11-46 18-52", BRASS, 1.2) + flat(oval(0, -56, 1.6), BRASS_LIGHT)
    grin = inked("M-3.5-36H3.5Q0-31-3.5-36Z", IVORY, 0.7) + paired(line(oval(12, -35, 2), BRASS, 1))
    trim = flat(slab(-3, -32, 6, 17), IVORY) + line("M-12-15H12", BRASS, 2.5)
    return _figure(pose, SLIM, "#c22f33", trim, "#9a5c38", curls, hat + grin)


def hilda(pose: Pose) -> str:
    braid = "".join(form(oval(12, y, 3.2), "#3a2420", 0.8) for y in (-37, -32, -27))
    hair = inked("M-12-43Q-13-56 0-55.5Q13-56 12-43Q0-52-12-43Z", "#3a2420", 0.9)
    band = rod("M-11.5-46Q0-53 11.5-46", JADE, 3, 0.7) + inked("M11-49l6-5l1 5l-3 3Z", JADE, 0.7)
    apron = inked("M-7-27H7L11-6H-11Z", WALNUT_LIGHT, 0.8) + flat(oval(0, -20, 2), BRASS)
    return _figure(pose, STOUT, PARCHMENT, apron, "#b9744a", "", braid + hair + band + SMILE)


def odile(pose: Pose) -> str:
    shawl = "#6f3a96"
    hood = form(oval(0, -43, 15.5, 15), shawl, 2)
    hair = inked("M-12-37Q-14-54 0-53.5Q14-54 12-37Q9-47 0-50Q-9-47-12-37Z", "#ddd9f0", 0.9)
    flower = inked(oval(-11, -50, 3), IVORY, 0.6) + flat(oval(-11, -50, 1.2), BRASS)
    trim = flat("M-14-32H14L0-15Z", shawl) + inked(oval(0, -25, 2), RED, 0.6)
    return _figure(pose, GOWN, "#4d7a3c", trim, "#f0c8a8", hood, hair + flower + SMILE)


def vane(pose: Pose) -> str:
    collar = paired(form("M4-29L18-44L15-28Z", "#a5232e", 1))
    hair = inked("M-12-42Q-14-57 0-56Q14-57 12-42Q10-50 5-50L0-46L-5-50Q-10-50-12-42Z", "#262236", 0.9)
    whiskers = paired(line("M0-36.5q3 1 5.5-.8", INK, 1)) + line(oval(4.8, -41, 3.6), BRASS, 1)
    shirt = flat("M-5-31H5L0-15Z", IVORY) + flat("M-1.5-30h3l.5 7l-2 3l-2-3Z", "#7a45ad")
    return _figure(pose, SLIM, INDIGO, shirt, "#e3dbe6", collar, hair + whiskers)


def pip(pose: Pose) -> str:
    hair = inked("M-13-42L-14-50H14L13-42L9-46L6-44L2-47L-3-44L-7-47Z", "#f0b93f", 0.8)
    cap = form("M-14-49Q-15-59 0-59Q15-59 14-49Q0-52-14-49Z", "#8a6a48", 1.5, flat(slab(5, -57, 5, 4), RED))
    trim = inked("M-6-22H6L11-8H-11Z", WALNUT_LIGHT, 0.8) + inked("M-7-31H7L0-23Z", RED, 0.7)
    return _figure(pose, SLIM, "#7fb0d4", trim, SKIN, "", hair + cap + SMILE + line("M-2-35l-10-2", STRAW, 1))


BODIES: dict[str, Callable[[Pose], str]] = {
    "rook": challenger,
    **{who.__name__: who for who in (bram, odo, vesper, marta, juno, hilda, odile, vane, pip)},
}
_DUELLISTS = (
    ("rook", heroes.rook, "#1f6b5e"),
    ("pip", heroes.stable_hand, "#4d7a3c"),
    ("hilda", elders.marta, "#a3401f"),
    ("odile", elders.odile, "#8c2c48"),
    ("vane", elders.vane, "#3d5878"),
)
_GLINT = flat("M0-9Q1-1 9 0Q1 1 0 9Q-1 1-9 0Q-1-1 0-9Z", IVORY)


def faces() -> dict[str, str]:
    """Each portrait by its file's name, on Hold'em's sheet."""
    drawn = {}
    for ending, mood in zip(("", "_pleased", "_sour"), Mood, strict=True):
        pleased, sour = mood is Mood.GLAD, mood is Mood.SORE
        drawn[f"tobin{ending}"] = framed(at(0, 132, bust(pleased, sour), 3.05), "#1f6b5e", mood)
        for name, draw, wall in _DUELLISTS:
            picture = framed(at(0, 2 * pleased, draw(sour), 1 + 0.06 * pleased, -7 * pleased), wall, mood)
            drawn[name + ending] = picture + (at(112, 46, _GLINT) + at(26, 62, _GLINT, 0.7)) * pleased
    return drawn
