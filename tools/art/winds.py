"""The clouds that carry the god of wind, and the gusts that he blows over the felt."""

import numpy as np

from tools.art.palette import BRASS
from tools.art.woodcut import Dye, beside, block, cut, ribbon, spine, swell

PIPS = (
    "M0-10C4-4 10-2 10 3A4.6 4.6 0 0 1 1.2 5L3.5 10H-3.500L-1.2 5A4.6 4.6 0 0 1-10 3C-10-2-4-4 0-10Z",
    "M0 10C-4 4-10 1-10-4A5.1 5.1 0 0 1 0-5 5.1 5.1 0 0 1 10-4C10 1 4 4 0 10Z",
    "M-3.5 10-1 3.500A4.8 4.8 0 1 1-3.6-2.400A4.8 4.8 0 1 1 3.6-2.400A4.8 4.8 0 1 1 1 3.500L3.5 10Z",
    "M0-11Q3-5 8 0Q3 5 0 11Q-3 5-8 0Q-3-5 0-11Z",
)
MIST = "#7fc4a6"
# Line, radius of the curl and width, in layout units.
GUSTS = (
    ("330,264 430,242 540,178 680,130 800,160 880,208 930,212", -42, 26),
    ("330,266 450,266 600,246 760,268 880,318 950,326", -36, 19),
    ("330,270 420,310 510,388 650,424 790,398 880,392", 52, 28),
    ("350,258 410,238 452,208 470,180", -30, 14),
    ("380,586 480,584 600,556 700,570 770,586", -26, 15),
    ("800,586 900,570 990,510 1060,476 1095,476", 34, 20),
    ("378,312 412,368 446,400 466,424", 24, 12),
)


def crest() -> str:
    """Three gusts chasing each other in a ring of radius 30 round the origin."""
    gust = cut(spine("-24,8 -21,-12 -5,-23 6,-21", 9.5, 1.2), 4.6, BRASS, 0.4)
    turns = "".join(f'<g transform="rotate({turn})">{gust}</g>' for turn in (0, 120, 240))
    return f'<circle r="30" fill="none" stroke="{BRASS}" stroke-width="1.2"/>{turns}'


def gusts() -> str:
    """Everything that blows across the felt, faint enough to print text on, in layout coordinates."""
    parts = []
    for through, curl, width in GUSTS:
        line = spine(through, curl, 1.45)
        widths = swell(line, width, 0.5, 1.2)
        parts.append(block(ribbon(line, widths), MIST, opacity=0.065))
        outer = 1 if curl < 0 else -1
        count = len(line)
        for side, start, end in ((0.5, 0, 1), (0.08, 0.12, 0.86), (-0.5, 0.05, 0.95), (1, 0.36, 0.7)):
            thread = beside(line, widths * side * outer)[int(count * start) : int(count * end)]
            parts.append(
                cut(thread, 1.6, BRASS if side == 0.5 else MIST, opacity=0.16 if side == 0.5 else 0.09)
            )
    pips = (
        (512, 134, -20),
        (998, 232, 18),
        (990, 438, 24),
        (500, 540, -16),
        (822, 222, 30),
        (1144, 462, -12),
    )
    for index, (x, y, turn) in enumerate(pips):
        pip = block(PIPS[index % 4], BRASS, opacity=0.2)
        parts.append(f'<g transform="translate({x} {y}) rotate({turn}) scale(.85)">{pip}</g>')
    for x, y, turn in ((384, 134, -30), (800, 486, 20), (1000, 140, 50), (1000, 566, -24), (976, 368, -10)):
        parts.append(f'<g opacity=".17">{leaf(x, y, turn, 0.8, MIST)}</g>')
    return "".join(parts)


def leaf(x: float, y: float, turn: float, size: float, colour: str) -> str:
    blade = block("M-13 1C-7-10 6-9 17-3 8 0 3 12-13 1Z", colour)
    return (
        f'<g transform="translate({x} {y}) rotate({turn}) scale({size})">{blade}'
        f"{cut('-20,4 -13,1 -8,0', 1.8, colour)}{cut('-13,1 -2,-1 11,-3', 1.3, '#0b3833')}</g>"
    )


def breath() -> str:
    """The bright start of the gusts at the god's lips, in layout coordinates. It has faded by x = 390."""
    lines = (
        (spine("309,263 334,260 356,250 368,238", -10, 1.25), 3.6),
        (spine("309,264 345,262 395,252 430,240"), 3),
        (spine("316,265 350,267 420,268"), 3.6),
        (spine("309,266 345,273 385,290 420,310"), 3),
        (spine("309,267 334,273 356,283 370,295", 8, 1.25), 3.6),
    )
    return (
        '<linearGradient id="breath" gradientUnits="userSpaceOnUse" x1="335" x2="389">'
        f'<stop stop-color="#dcebd2"/><stop offset=".5" stop-color="{MIST}" stop-opacity=".85"/>'
        f'<stop offset="1" stop-color="{MIST}" stop-opacity="0"/></linearGradient>'
        + block("M305 264Q350 262 395 236V306Q350 272 305 266Z", "url(#breath)", opacity=0.36)
        + "".join(cut(line, width, "url(#breath)", 0.42) for line, width in lines)
    )


def cloud(x: float, y: float, size: float, dye: Dye, facing: int = 1) -> str:
    """A scrolled cloud about 200 wide with a tail on the side that it is `facing`."""
    tail = spine("20,22 80,30 125,12 175,14")
    widths = swell(tail, 36, 0.2, 1.3)
    parts = [
        block(ribbon(tail, widths), dye.light, 3, ink=dye.outline),
        cut(beside(tail, widths * 0.15)[:-14], 7, dye.shade),
    ]
    lobes = ((-38, -22, 30, 1), (44, -16, 29, -1), (4, -34, 35, 1), (-72, 10, 27, 1), (62, 14, 24, -1))
    parts += [_scroll(*lobe, dye) for lobe in (*lobes, (22, 16, 31, -1), (-28, 14, 34, 1))]
    return f'<g transform="translate({x} {y}) scale({size * facing} {size})">{"".join(parts)}</g>'


def _scroll(x: float, y: float, radius: float, hand: int, dye: Dye) -> str:
    t = np.linspace(0, 1, 120)
    coil = (radius * (1 - 0.9 * t**1.5) * np.exp(1j * (2.2 + t * 3.5 * np.pi))).astype(np.complex128)
    return (
        f'<g transform="translate({x} {y}) scale({1.1 * hand} .94)">'
        f'<circle r="{radius}" fill="{dye.shade}" stroke="{dye.outline}" stroke-width="2.6"/>'
        f'<circle cx="-.5" cy="{-radius * 0.11}" r="{radius * 0.83}" fill="{dye.light}"/>'
        + cut(coil[24:] * 0.8, radius * 0.15, dye.strand)
        + cut(coil, 4, dye.outline, 0.55)
        + "</g>"
    )
