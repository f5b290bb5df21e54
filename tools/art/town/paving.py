"""The roads and the cobbled square."""

import math
from random import Random

from tools.art.town import plan
from tools.art.town.pen import SUN, dark, flat, line, mix, oval, ring, smooth, vary
from tools.art.town.plan import Point

EARTH = "#d9b377"
COBBLE = "#d8c4a6"

# Half a road's width, then the four points of its cubic curve.
ROADS = (
    (44, (666, 560), (660, 680), (700, 760), (640, 900)),
    (24, (380, 410), (240, 350), (40, 330), (-280, 400)),
    (17, (160, 296), (160, 330), (170, 350), (220, 362)),
    (25, (940, 390), (1080, 370), (1240, 380), (1560, 400)),
    (18, (1130, 280), (1130, 330), (1110, 366), (1050, 380)),
    (30, (380, 282), (430, 280), (520, 280), (580, 282)),
    (28, (740, 272), (780, 266), (880, 266), (920, 274)),
)


def road_points() -> list[tuple[float, float, float]]:
    points = []
    for half, a, b, c, d in ROADS:
        steps = round(math.dist(a, d) / 9)
        for step in range(steps + 1):
            t = step / steps
            weights = ((1 - t) ** 3, 3 * t * (1 - t) ** 2, 3 * t * t * (1 - t), t**3)
            x, y = (sum(w * p[axis] for w, p in zip(weights, (a, b, c, d), strict=True)) for axis in (0, 1))
            points.append((x, y, float(half)))
    return points


def from_square(point: Point) -> float:
    """0 in the middle of the square and 1 on its edge."""
    x, y, rx, ry = plan.SQUARE
    return math.cbrt(abs((point[0] - x) / rx) ** 3 + abs((point[1] - y) / ry) ** 3)


def earth(rng: Random) -> str:
    x, y, rx, ry = plan.SQUARE
    points = road_points()
    patches = [smooth(ring(rng, u, v, half * 1.1, half, 8, 0.2)) for u, v, half in points]
    rim = [
        (x + (u - x) / from_square((u, v)) * scale, y + (v - y) / from_square((u, v)) * scale)
        for u, v in ring(rng, x, y, rx, ry, 90)
        for scale in (rng.uniform(1.02, 1.06),)
    ]
    patches.append(smooth(rim))
    whole = "".join(patches)
    art = line(whole, "#c2bb62", 16, 0.55) + line(whole, "#8d8f45", 2.6) + flat(whole, EARTH)
    for u, v, half in points:
        u, v = u + rng.uniform(-half, half) * 0.5, v + rng.uniform(-half, half) * 0.6
        art += flat(
            smooth(ring(rng, u, v, half * 0.5, half * 0.2, 7, 0.3)), rng.choice(("#eed29a", "#c39a60")), 0.35
        )
    for u, v, half in points:
        u, v, size = u + rng.uniform(-half, half), v + rng.uniform(-half, half) * 0.8, rng.uniform(1.2, 3.4)
        art += flat(oval(u + 1, v + 1, size, size * 0.65), "#a9834f", 0.7)
        art += flat(oval(u, v, size, size * 0.65), vary(rng, "#e2cfa9"))
    return art + flat(smooth([(x + (u - x) * 0.92, y + (v - y) * 0.92) for u, v in rim]), "#b89c78")


def cobbles(rng: Random) -> str:
    """Rings of setts round the fountain, thinning out into the earth."""
    x, y, art = plan.FOUNTAIN.x, plan.FOUNTAIN.y - 32, ""
    for course in range(25):
        inner = 62 + course * 17
        count = round(inner * math.tau / 23)
        start = rng.random()
        cuts = [(start + i + rng.uniform(-0.2, 0.2)) * math.tau / count for i in range(count)]
        for a, b in zip(cuts, [*cuts[1:], cuts[0] + math.tau], strict=True):
            gap = 0.7 / inner
            outline = (
                (a + gap, 1), (a * 0.5 + b * 0.5, 0.6), (b - gap, 1), (b - gap, 8),
                (b - gap, 16), (a * 0.5 + b * 0.5, 16.4), (a + gap, 16), (a + gap, 8),
            )  # fmt: skip
            corners = [
                (
                    x + math.cos(angle) * (inner + out) + rng.uniform(-0.6, 0.6),
                    y + math.sin(angle) * (inner + out) * 0.62 + rng.uniform(-0.5, 0.5),
                )
                for angle, out in outline
            ]
            reach = from_square(corners[3])
            if reach > rng.uniform(0.93, 1.02):
                continue
            colour = "#cf9877" if course in (2, 7) else rng.choice((COBBLE,) * 6 + ("#cbbba6", "#dbbd9a"))
            if reach > 0.8 and rng.random() < 0.14:
                colour = mix(colour, "#98a552", 0.4)
            colour = vary(rng, colour, 0.07)
            art += flat(smooth([(u + 0.5, v + 1) for u, v in corners]), dark(colour, 0.32))
            art += flat(smooth(corners), colour)
            if rng.random() < 0.4:
                u, v = (sum(corner[axis] for corner in corners) / 8 for axis in (0, 1))
                art += line(f"M{u - 4:.1f} {v - 1:.1f}q1-2 5-2", SUN, 1.1, 0.45)
    return art
