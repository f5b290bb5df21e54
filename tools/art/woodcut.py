"""The marks of a woodblock print: tapered cuts, curls and locks. A point is a complex number, x + yj."""

from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from tools.art.palette import INK

Spine = NDArray[np.complex128]
Widths = NDArray[np.float64]
STEPS = 110


class Dye(NamedTuple):
    light: str
    shade: str
    strand: str
    outline: str = INK


def spine(through: str, curl: float = 0, turns: float = 1.1) -> Spine:
    """A smooth line through "x,y x,y ...", ending in a spiral of radius `curl` (clockwise if positive)."""
    knots = np.array([complex(*map(float, pair.split(","))) for pair in through.split()])
    line = _spline(knots)
    if curl:
        heading = np.angle(line[-1] - line[-2])
        turn = np.linspace(0, turns * 2 * np.pi, 200)
        radius = abs(curl) * 1.35 * np.exp(-1.55 * turn / turn[-1])
        coil = np.cumsum(radius * np.exp(1j * (heading + np.sign(curl) * turn)) * turn[1])
        line = np.concatenate([line, line[-1] + coil])
    travelled = np.concatenate([[0], np.cumsum(abs(np.diff(line)))])
    steps = max(STEPS, int(travelled[-1] / 2))
    return np.asarray(np.interp(np.linspace(0, travelled[-1], steps), travelled, line), dtype=np.complex128)


def _spline(knots: Spine) -> Spine:
    gaps = abs(np.diff(knots))
    system = np.eye(len(knots), dtype=np.complex128)
    bends = np.zeros_like(knots)
    slopes = np.diff(knots) / gaps
    for i in range(1, len(knots) - 1):
        system[i, i - 1 : i + 2] = gaps[i - 1], 2 * (gaps[i - 1] + gaps[i]), gaps[i]
        bends[i] = 6 * (slopes[i] - slopes[i - 1])
    bends = np.asarray(np.linalg.solve(system, bends), dtype=np.complex128)
    t = np.linspace(0, 1, 60, endpoint=False)
    pieces = [
        knots[i] * (1 - t)
        + knots[i + 1] * t
        + gap**2 / 6 * (((1 - t) ** 3 - (1 - t)) * bends[i] + (t**3 - t) * bends[i + 1])
        for i, gap in enumerate(gaps)
    ]
    return np.concatenate([*pieces, knots[-1:]])


def swell(line: Spine, width: float, belly: float = 0.5, point: float = 1) -> Widths:
    """Widths that rise from nothing to `width` at `belly` of the way along; more `point` is sharper."""
    t = np.linspace(0, 1, len(line))
    rise = np.sin(np.clip(t / belly, 0, 1) * np.pi / 2) ** 0.7
    fall = abs(np.cos(np.clip((t - belly) / (1 - belly), 0, 1) * np.pi / 2)) ** point
    return np.asarray(width * rise * fall, dtype=np.float64)


def beside(line: Spine, offset: Widths | float) -> Spine:
    heading = np.gradient(line)
    return np.asarray(line + 1j * heading / abs(heading) * offset, dtype=np.complex128)


def trace(line: Spine) -> str:
    return "M" + " ".join(f"{point.real:.2f},{point.imag:.2f}" for point in line)


def ribbon(line: Spine, widths: Widths, start: float = -1, end: float = 1) -> str:
    """The path of a band along `line`; `start` and `end` pick a stripe of it, from edge -1 to edge 1."""
    return (
        trace(np.concatenate([beside(line, widths * start / 2), beside(line, widths * end / 2)[::-1]])) + "Z"
    )


def block(path: str, fill: str, outline: float = 0, opacity: float = 1, ink: str = INK) -> str:
    return (
        f'<path d="{path}" fill="{fill}" stroke="{ink}" stroke-width="{outline}" opacity="{opacity}" '
        'stroke-linejoin="round" stroke-linecap="round"/>'
    )


def cut(line: Spine | str, width: float, colour: str = INK, belly: float = 0.5, opacity: float = 1) -> str:
    """One stroke of the knife, pointed at both ends."""
    along = spine(line) if isinstance(line, str) else line
    return block(ribbon(along, swell(along, width, belly)), colour, opacity=opacity)


def lock(line: Spine, width: float, dye: Dye, belly: float = 0.28, point: float = 1.5) -> str:
    """A lock of hair, shaded down one side. Its root has no outline, so that locks grow out of each other."""
    widths = swell(line, width, belly, point)
    count = len(line)
    parts = [block(ribbon(line, widths), dye.light), block(ribbon(line, widths, 0.35, 1), dye.shade)]
    for side, start, end in ((-0.5, 0.14, 0.6), (-0.08, 0.06, 0.78), (0.36, 0.16, 0.7))[width < 24 :]:
        strand = beside(line, widths * side / 2)[int(count * start) : int(count * end)]
        parts.append(cut(strand, 1.7, dye.strand))
    weight = np.interp(np.linspace(0, 1, count), (0, 0.06, 0.3, 1), (0, 0.2, 1, 0.6))
    for side, heft in ((-1, 2.6), (1, 3.6)):
        parts.append(block(ribbon(beside(line, widths * side / 2), weight * heft), dye.outline))
    return "".join(parts)
