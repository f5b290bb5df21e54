"""The town's drawing hand: inked shapes lit by a low sun on the left, as SVG fragments."""

import math
from collections.abc import Sequence
from hashlib import sha1
from random import Random

from tools.art.easel import SERIF
from tools.art.town.plan import Point

LINE = "#3b2320"
SUN = "#ffe9a8"
DUSK = "#3d2a52"
OAK = "#a9713f"
STONE = "#bfae98"
PLASTER = "#f6e0b2"
IRON = "#463f52"
GLOW = "#ffd166"
STRAW = "#e2b35a"
RED = "#cf4636"
LEAF = "#5f9443"


def mix(a: str, b: str, share: float) -> str:
    pairs = zip(bytes.fromhex(a[1:]), bytes.fromhex(b[1:]), strict=True)
    return "#" + bytes(round(p + (q - p) * share) for p, q in pairs).hex()


def dark(colour: str, share: float = 0.26) -> str:
    return mix(colour, DUSK, share)


def light(colour: str, share: float = 0.4) -> str:
    return mix(colour, SUN, share)


def vary(rng: Random, colour: str, spread: float = 0.14) -> str:
    """One of five tints, so that paletted pictures keep them exactly."""
    step = rng.choice((-1, -0.5, 0, 0.5, 1)) * spread
    return dark(colour, -step) if step < 0 else light(colour, step * 1.3)


def oval(x: float, y: float, rx: float, ry: float | None = None) -> str:
    arc = f"a{rx:.2f} {ry or rx:.2f} 0 1 0"
    return f"M{x - rx:.2f} {y:.2f}{arc} {2 * rx:.2f} 0{arc} {-2 * rx:.2f} 0Z"


def slab(x: float, y: float, w: float, h: float, r: float = 1.5) -> str:
    across, down = w - 2 * r, h - 2 * r
    return (
        f"M{x + r} {y}h{across}q{r} 0 {r} {r}v{down}q0 {r} {-r} {r}"
        f"h{-across}q{-r} 0 {-r} {-r}v{-down}q0 {-r} {r} {-r}Z"
    )


def arch(x: float, foot: float, w: float, h: float) -> str:
    return f"M{x - w / 2} {foot}v{w / 2 - h}a{w / 2} {w / 2} 0 0 1 {w} 0V{foot}Z"


def ring(
    rng: Random, x: float, y: float, rx: float, ry: float, count: int, rough: float = 0.1
) -> list[Point]:
    points = []
    for i in range(count):
        angle = (i + rng.uniform(-0.22, 0.22)) * math.tau / count
        reach = 1 + rng.uniform(-rough, rough)
        points.append((x + math.cos(angle) * rx * reach, y + math.sin(angle) * ry * reach))
    return points


def smooth(points: Sequence[Point]) -> str:
    d = f"M{(points[-1][0] + points[0][0]) / 2:.1f} {(points[-1][1] + points[0][1]) / 2:.1f}"
    for (x, y), (u, v) in zip(points, [*points[1:], points[0]], strict=True):
        d += f"Q{x:.1f} {y:.1f} {(x + u) / 2:.1f} {(y + v) / 2:.1f}"
    return d + "Z"


def scallop(points: Sequence[Point]) -> str:
    """A cloud-edged outline through clockwise points."""
    d = f"M{points[-1][0]:.1f} {points[-1][1]:.1f}"
    for before, point in zip([points[-1], *points], points, strict=False):
        radius = math.dist(before, point) * 0.6
        d += f"A{radius:.1f} {radius:.1f} 0 0 1 {point[0]:.1f} {point[1]:.1f}"
    return d + "Z"


def flat(d: str, fill: str, opacity: float = 1) -> str:
    return f'<path d="{d}" fill="{fill}" fill-opacity="{opacity}"/>'


def line(d: str, colour: str = LINE, width: float = 1.2, opacity: float = 1) -> str:
    return (
        f'<path d="{d}" fill="none" stroke="{colour}" stroke-width="{width}" stroke-opacity="{opacity}" '
        'stroke-linecap="round" stroke-linejoin="round"/>'
    )


def inked(d: str, fill: str, ink: float = 1.1, colour: str = LINE) -> str:
    return flat(d, fill) + line(d, colour, ink)


def rod(d: str, colour: str, width: float, ink: float = 1.1) -> str:
    return line(d, LINE, width + 2 * ink) + line(d, colour, width)


def at(x: float, y: float, body: str, scale: float = 1, turn: float = 0) -> str:
    return f'<g transform="translate({x:.2f} {y:.2f}) rotate({turn:.1f}) scale({scale})">{body}</g>'


def stretch(body: str, across: float, down: float = 1) -> str:
    return f'<g transform="scale({across} {down})">{body}</g>'


def paired(body: str) -> str:
    return body + stretch(body, -1)


def clip(d: str, body: str) -> str:
    name = "c" + sha1(d.encode()).hexdigest()[:10]
    return f'<clipPath id="{name}"><path d="{d}"/></clipPath><g clip-path="url(#{name})">{body}</g>'


def crescent(d: str, x: float, y: float, colour: str, opacity: float) -> str:
    """The sliver of a shape that a copy of it, moved by (x, y), leaves uncovered."""
    name = "m" + sha1(f"{d} {x} {y}".encode()).hexdigest()[:10]
    cover = line(d, "#fff", 1) + flat(d, "#fff") + at(x, y, flat(d, "#000"))
    return f'<mask id="{name}">{cover}</mask><g mask="url(#{name})">{flat(d, colour, opacity)}</g>'


def form(d: str, fill: str, shade: float = 2.5, inside: str = "", ink: float = 1.3) -> str:
    """A solid: a sunlit rim on the left, `shade` units of shadow on the right, `inside` painted on it."""
    edge = min(0.7 + shade * 0.35, 3.2)
    lighting = crescent(d, -shade, -shade * 0.55, DUSK, 0.25) + crescent(d, edge, edge * 0.8, SUN, 0.45)
    return flat(d, fill) + (clip(d, inside) if inside else "") + lighting + line(d, LINE, ink)


def blur(body: str, radius: float) -> str:
    return (
        f'<filter id="b{radius}" x="-60%" y="-60%" width="220%" height="220%" '
        f'color-interpolation-filters="sRGB"><feGaussianBlur stdDeviation="{radius}"/></filter>'
        f'<g filter="url(#b{radius})">{body}</g>'
    )


def halo(d: str, colour: str, opacity: float) -> str:
    """An oval's worth of colour that fades to nothing at its edge."""
    name = f"h{colour[1:]}"
    stops = "".join(
        f'<stop offset="{offset}" stop-color="{colour}" stop-opacity="{alpha}"/>'
        for offset, alpha in ((0, 1), (0.45, 0.7), (0.8, 0.18), (1, 0))
    )
    return f'<radialGradient id="{name}">{stops}</radialGradient>' + flat(d, f"url(#{name})", opacity)


def contour(body: str) -> str:
    """Thicken the outer line only, which lifts a figure off the ground's thinner strokes."""
    return (
        '<filter id="contour" x="-15%" y="-15%" width="130%" height="130%">'
        '<feGaussianBlur in="SourceAlpha" stdDeviation=".7"/><feComponentTransfer result="wide">'
        '<feFuncA type="linear" slope="5" intercept="-.5"/></feComponentTransfer>'
        f'<feFlood flood-color="{LINE}"/><feComposite in2="wide" operator="in"/>'
        '<feMerge><feMergeNode/><feMergeNode in="SourceGraphic"/></feMerge></filter>'
        f'<g filter="url(#contour)">{body}</g>'
    )


def lettering(x: float, y: float, words: str, size: float, colour: str) -> str:
    return (
        f'<text x="{x}" y="{y}" font-family="{SERIF}" font-weight="700" font-size="{size}" '
        f'letter-spacing=".7" text-anchor="middle" fill="{colour}">{words}</text>'
    )
