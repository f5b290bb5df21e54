"""The town's hero with a rod, in each frame of the sheet."""

import math
from random import Random

from tools.art.brawl.motifs import sparkle
from tools.art.fishing import plan
from tools.art.fishing.fish import WORM
from tools.art.fishing.plan import Cast
from tools.art.palette import BRASS, INK, IVORY, WALNUT, WALNUT_LIGHT
from tools.art.town import folk
from tools.art.town.folk import HOOD, SKIN, TUNIC
from tools.art.town.furniture import FOAM
from tools.art.town.pen import (
    DUSK,
    GLOW,
    LINE,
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
from tools.art.town.plan import Point

SIZE = 2
CANE = "#e6bb72"
HOSE = "#5b4a5e"
SPRAY = "#a9e0e0"
BELT = line("M-12-16H12", WALNUT, 3) + line("M-11-11.5Q0-8.5 11-11.5", HOOD, 4)


def _shadow(x: float, y: float) -> str:
    return halo(oval(x + 4, y - 1, 34, 8), DUSK, 0.6)


def _torso(straining: bool) -> str:
    eye = line("M7.4-42.2l3.6 2l-3.6 1.6", INK, 1.2) + inked("M9.4-35.6h3.4l-1 1.8h-2.2Z", IVORY, 0.6)
    return (
        folk.quiver(-10, -23, -30)
        + form("M-6-30H6L9-11Q0-8-9-11Z", TUNIC, 2, BELT)
        + form("M-7-33H6L9-26Q0-22-10-25Z", HOOD, 1.5)
        + folk.head_in_profile()
        + (eye if straining else folk.eye(9.3, -40))
        + folk.cheek(5.6, -36.3)
    )


def _leaning(body: str, lean: float) -> str:
    return at(0, -12, at(0, 12, body), 1, lean)


def _arm(shoulder: Point, hand: Point, sleeve: str = HOOD) -> str:
    (x, y), (u, v) = shoulder, hand
    return rod(f"M{x} {y}Q{(x + u) / 2 - 1} {(y + v) / 2 + 3} {u} {v}", sleeve, 4.4) + inked(
        oval(u, v, 2.8), SKIN
    )


def _rod(hand: Point, bend: Point, tip: Point) -> str:
    def along(t: float) -> str:
        x, y = (
            (1 - t) ** 2 * a + 2 * t * (1 - t) * b + t * t * c
            for a, b, c in zip(hand, bend, tip, strict=True)
        )
        return f"{x:.1f} {y:.1f}"

    joints = [(f"M{along(i / 20)}L{along((i + 1) / 20)}", 4 - i * 0.13) for i in range(20)]
    art = "".join(line(d, LINE, width + 2.6) for d, width in joints)
    art += "".join(line(d, CANE, width) for d, width in joints)
    art += "".join(
        line(f"M{along(t)}L{along(t + 0.012)}", RED, 4 - t * 2.6) for t in (0.25, 0.48, 0.72, 0.98)
    )
    turn = math.degrees(math.atan2(bend[1] - hand[1], bend[0] - hand[0]))
    reel = form(oval(13, 7, 6), BRASS, 1.5, ink=1.5) + inked(oval(13, 7, 1.6), WALNUT)
    return art + at(*hand, reel + rod("M-16 0H12", WALNUT_LIGHT, 5, 1.5), 1, turn)


def _holding(cast: Cast, bob: float = 0) -> str:
    x, y = plan.FEET
    hand = ((cast.hand[0] - x) / SIZE, (cast.hand[1] - y) / SIZE)
    legs = folk.legs(folk.Pose("", 1 if cast.lean else 0, 0, 0), True, HOSE)
    body = at(0, 2 if cast.lean else 0, legs) + at(0, bob, _leaning(_torso(cast.lean != 0), cast.lean))
    body += _arm((4, -25), (hand[0] - 1, hand[1] - 1), dark(HOOD))
    return (
        _shadow(x, y)
        + at(x, y, contour(body), SIZE)
        + _rod(cast.hand, cast.bend, cast.tip)
        + at(x, y, _arm((cast.lean / 5, -24 + bob), hand), SIZE)
    )


def _thread(d: str) -> str:
    return line(d, DUSK, 2.2, 0.3) + line(d, IVORY, 1.1)


def _float(afloat: bool) -> str:
    ball = "M-7 0A7 7.5 0 1 1 7 0Q0 4-7 0Z" if afloat else oval(0, -2, 7, 7.5)
    cap = flat("M-9-12H9V-4Q0 0-9-4Z", RED)
    return rod("M0-8V-16", GLOW, 1.8, 1) + form(ball, IVORY, 1.6, cap, 1.5)


def _rings(*radii: float) -> str:
    return "".join(line(oval(0, 0, r, r * 0.28), FOAM, 2 - r / 45, 1 - r / 70) for r in radii)


def _resting() -> str:
    (x, y), (u, v) = plan.RESTING.tip, plan.RESTING.end
    hook = rod(f"M{u} {v + 20}v7a3.5 3.5 0 0 1-7 0v-2", "#d6dde4", 1, 0.7)
    return _thread(f"M{x} {y}V{v + 20}") + hook + at(u, v, _float(False)) + _holding(plan.RESTING)


def _waiting(beat: int) -> str:
    cast = plan.WAITING[beat]
    (x, y), (u, v) = cast.tip, cast.end
    water = halo(oval(1, 4, 12, 5), DUSK, 0.4) + _rings(*((13, 29), (19, 39))[beat])
    bobber = at(0, beat * 2, stretch(_float(True), 1, 1 - beat * 0.15), 1, beat * 12 - 5)
    slack = _thread(f"M{x} {y}Q{x + 8} {v - 44} {u} {v - 14 + beat * 4}")
    return slack + at(u, v, water + bobber) + _holding(cast, beat * 0.6)


def _splash(beat: int) -> str:
    rng = Random(beat)
    crown = (
        "M-22 0Q-24-12-34-19Q-20-19-14-9Q-14-22-18-31Q-7-25-4-11Q0-24 7-35Q10-22 9-10Q16-21 29-22Q21-12 22 0"
        "Q0 9-22 0Z"
    )
    tail = form("M-5 0Q-5-12-1-19L-11-33Q-2-33 3-27Q10-32 18-28L6-17Q6-8 8 0Z", "#5f8f96", 2.5, ink=1.5)
    froth = "M-25 1q-2-9 7-7q3-7 10-2q7-7 13 0q8-5 11 2q10-1 8 7Q0 10-25 1Z"
    art = halo(oval(4, 6, 40, 12), DUSK, 0.4) + _rings(*((32, 48), (38, 56))[beat])
    art += stretch(inked(crown, SPRAY, 1.4, FOAM), (1, -1.15)[beat], (1.1, 0.8)[beat])
    art += at(4, 0, tail, 1.1, 16) if beat else ""
    for i in range(9):
        angle, reach = math.radians(200 + i * 17.5), rng.uniform(38, 54)
        drop = flat("M0 5Q-4-3 0-3Q4-3 0 5Z", FOAM)
        art += at(
            math.cos(angle) * reach, math.sin(angle) * reach - 4, drop, rng.uniform(0.7, 1.3), i * 17.5 - 70
        )
    return art + inked(froth, FOAM, 1, SPRAY)


def _reeling(beat: int) -> str:
    cast = plan.REELING[beat]
    (x, y), (u, v) = cast.tip, cast.end
    sweat = at(196 - beat * 10, 150 - beat * 2, inked("M0 6Q-6-4 0-4Q6-4 0 6Z", SPRAY, 1), 1, -40)
    return _thread(f"M{x} {y}L{u} {v}") + at(u, v, _splash(beat)) + _holding(cast) + sweat


def _rod_laid_down() -> str:
    return _rod(*plan.LAID_DOWN)


def _digging(beat: int) -> str:
    hand, turn = ((15, -23), 36) if beat == 0 else ((16, -23), -14)
    blade = form(
        "M5-3H10Q15-2 17 0Q15 2 10 3H5Z" if beat else "M5-3H10L12-1V2L10 3H5Z", "#c5cfd9", 1, ink=0.9
    )
    trowel = rod("M-3 0H5", RED, 2, 0.8) + blade
    if beat:
        trowel += inked("M6-2.5Q10-5.5 15-1.5Z", "#6b452f", 0.7) + rod("M11-4q-3-4 0-6t1-4", WORM, 1.7, 0.6)
    body = folk.legs(folk.POSES[0], True, HOSE) + _leaning(_torso(False), 14 - beat * 14)
    body += at(*hand, trowel, 1, turn) + _arm((3 - beat * 3, -24), hand)
    clods = ((126, 222, 3), (138, 212, 2), (118, 236, 2)) if beat else ((136, 234, 2), (128, 228, 2.4))
    x, y = plan.BY_TUB
    return (
        _rod_laid_down()
        + _shadow(x, y)
        + at(x, y, stretch(contour(body), -1), SIZE)
        + "".join(inked(oval(*clod), "#6b452f", 0.8) for clod in clods)
    )


def _cheering() -> str:
    trim = BELT + line("M8-29L-8-16", WALNUT_LIGHT, 2.6) + inked(slab(-2, -18, 4, 4, 0.6), BRASS, 0.6)
    body = (
        folk.legs(folk.Pose("", 0, 1, 0), False, HOSE, 5.5)
        + paired(_arm((8, -27), (21, -40)))
        + form("M-8-30H8L11-11Q0-8-11-11Z", TUNIC, 2.5, trim)
        + form("M-9-33H9L13-26Q6-22 0-25Q-6-22-13-26Z", HOOD, 1.5)
        + folk.head_from_front()
        + paired(line("M2.6-39.6q2-3 4 0", INK, 1.2))
        + inked("M-3-37H3Q3-32.8 0-32.8Q-3-32.8-3-37Z", "#b8403c", 0.8)
        + inked(oval(0, -27, 1.8), BRASS, 0.7)
    )
    x, y = plan.FEET
    stars = ((-58, -112, 9), (56, -122, 11), (72, -84, 6), (-68, -74, 6), (-30, -140, 6))
    return (
        _rod_laid_down()
        + _shadow(x, y)
        + at(x, y - 2, contour(body), SIZE)
        + contour("".join(sparkle(x + u, y + v, size, GLOW) for u, v, size in stars))
    )


def frames() -> list[str]:
    pairs = [pose(beat) for pose in (_waiting, _reeling, _digging) for beat in (0, 1)]
    return [_resting(), *pairs, _cheering()]
