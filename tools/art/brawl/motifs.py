"""The materials and small ornaments that Brawl's pictures share."""

from tools.art.linework import placed, wheeled
from tools.art.palette import BRASS, BRASS_LIGHT, IVORY, LACQUER
from tools.art.town.pen import GLOW, LINE, flat, form, inked, line, oval, paired, rod, slab

STEEL = "#b9c4d2"
STEEL_LIGHT = "#eef3f6"
STEEL_DARK = "#7a869f"
OXBLOOD = "#7c2a30"
PLUM = "#6a3f8c"
FLAME = "#ee7a2a"

BLADE = "M0-58L4-48V22H-4V-48Z"
GUARD = "M-9 21.5H9Q13 19 13 23.5Q13 28 9 25.5H-9Q-13 28-13 23.5Q-13 19-9 21.5Z"
GRIP = slab(-2.8, 25, 5.6, 16)
POMMEL = oval(0, 44, 4.4)


def sword() -> str:
    """Point up, with the middle of its length near the origin."""
    return (
        flat(BLADE, STEEL_LIGHT)
        + flat("M0-58L4-48V22H0Z", STEEL_DARK)
        + line(BLADE)
        + form(GRIP, LACQUER, 1, line("M-3 31l6-2M-3 35l6-2M-3 39l6-2", LINE, 0.7), 1.1)
        + form(GUARD, BRASS, 1.2, ink=1.1)
        + form(POMMEL, BRASS, 1.2, ink=1.1)
    )


def crossed(body: str, turn: float = 40) -> str:
    return paired(placed(placed(body, 0, 5), 0, 0, turn))


def sparkle(x: float, y: float, size: float, colour: str = IVORY) -> str:
    return placed(flat("M0-1Q.14-.14 1 0Q.14 .14 0 1Q-.14 .14-1 0Q-.14-.14 0-1Z", colour), x, y, scale=size)


def rays(colour: str, opacity: float, count: int = 18) -> str:
    half = 160 / count
    return wheeled(flat(f"M0 0L{-half}-100H{half}Z", colour, opacity), count)


def rivet(x: float, y: float, radius: float, metal: str = BRASS, shine: str = BRASS_LIGHT) -> str:
    return inked(oval(x, y, radius), metal, radius * 0.4) + flat(
        oval(x - radius * 0.25, y - radius * 0.3, radius * 0.36), shine
    )


def brass_ring(radius: float, width: float) -> str:
    return rod(oval(0, 0, radius), BRASS, width, 1.3) + line(
        oval(-width * 0.1, -width * 0.16, radius), BRASS_LIGHT, width * 0.26
    )


def drop(x: float, y: float, size: float, colour: str = LACQUER) -> str:
    body = inked("M0-7C2-3 4.6-1 4.6 2A4.6 4.6 0 0 1-4.6 2C-4.6-1-2-3 0-7Z", colour, 1 / size)
    return placed(body + line("M-2.2 1q-.3 1.8 1 2.6", IVORY, 1, 0.8), x, y, scale=size)


def spark(x: float, y: float, size: float) -> str:
    star = wheeled(flat("M-2.6 0L0-10L2.6 0Z", FLAME), 7) + wheeled(flat("M-2 0L0 6.5L2 0Z", GLOW), 7)
    return placed(star + flat(oval(0, 0, 2.2), IVORY), x, y, scale=size)
