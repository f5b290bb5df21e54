"""Where things stand at the pond, in its units. Both looks are drawn from this."""

from typing import NamedTuple

from tools.art.town.plan import Point

POND = (800, 400)
FRAME = (40, 60, 480, 300)
HORIZON = 148
SUN = (352, 92)
DECK = (84, 256, 208, 28)
POSTS = (148, 212, 276)
TUB = (148, 272)
FEET = (236, 272)
BY_TUB = (200, 272)
LAID_DOWN = ((192, 262), (244, 260), (308, 260))
FLOAT = (452, 292)
BANK = "-20,190 -20,190 50,196 112,214 128,240 104,268 116,304 96,336 150,366 176,420 176,420 -20,420 -20,420"
PADS = (
    (566, 330, 24), (610, 346, 19), (528, 356, 17), (622, 312, 14), (262, 362, 21), (306, 376, 16),
    (612, 262, 12), (638, 254, 10), (656, 268, 13),
)  # fmt: skip
LILIES = ((566, 330), (262, 362))


class Cast(NamedTuple):
    """A pose with the rod, whose curve starts in the hand and is pulled towards `bend`."""

    lean: int
    hand: Point
    bend: Point
    tip: Point
    end: Point


RESTING = Cast(0, (264, 232), (286, 130), (316, 76), (316, 140))
WAITING = (
    Cast(0, (264, 232), (330, 156), (396, 140), FLOAT),
    Cast(0, (264, 232), (330, 156), (396, 144), FLOAT),
)
REELING = (
    Cast(-10, (260, 224), (316, 84), (392, 160), (448, 292)),
    Cast(-16, (256, 220), (300, 64), (376, 156), (432, 296)),
)


def points(path: str) -> list[Point]:
    return [(float(x), float(y)) for x, y in (point.split(",") for point in path.split())]
