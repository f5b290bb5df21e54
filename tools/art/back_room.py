"""The back room of the shop in the evening: the backdrop of the menus."""

import random

import numpy as np
from PIL import Image, ImageFilter

from tools.art import easel
from tools.art.palette import (
    BRASS,
    BRASS_LIGHT,
    INDIGO,
    IVORY,
    LACQUER,
    NIGHT,
    PARCHMENT,
    WALNUT,
    WALNUT_LIGHT,
)

WIDTH, HEIGHT, SCALE = 1680, 960, 1.25
FLOOR = 790
LINE = "#1c100c"
GLAZES = ("#3f7a66", "#3a4a7c", "#a4552f", "#c9b48a", "#8f322b", "#6d7f45", "#b98a3e")
# Centre, radius and paper.
LANTERNS = (
    (478, 196, 47, "#d9482f"),
    (580, 128, 33, "#eda648"),
    (1096, 136, 36, "#d9482f"),
    (1428, 170, 28, "#eda648"),
    (110, 128, 36, "#eda648"),
)


def paint() -> Image.Image:
    room = (
        _wall() + _floor() + _shelves() + _window_frame() + _sideboard() + _barrels() + _curtain() + _beam()
    )
    scene = _lit(easel.render(_inked(room), WIDTH, HEIGHT, SCALE))
    glowing = _night() + "".join(_lantern(*lantern) for lantern in LANTERNS)
    scene.alpha_composite(easel.render(glowing, WIDTH, HEIGHT, SCALE))
    return scene.filter(ImageFilter.GaussianBlur(2.0))


def _inked(body: str) -> str:
    return f'<g stroke="{LINE}" stroke-width="3" stroke-linejoin="round" stroke-linecap="round">{body}</g>'


def _box(x: float, y: float, width: float, height: float, fill: str, extra: str = "") -> str:
    return f'<rect x="{x}" y="{y}" width="{width}" height="{height}" fill="{fill}" {extra}/>'


def _shade(path: str, opacity: float, colour: str = "#0d0708") -> str:
    return f'<path d="{path}" fill="{colour}" opacity="{opacity}" stroke="none"/>'


def _line(path: str, colour: str, width: float, opacity: float = 1) -> str:
    return f'<path d="{path}" fill="none" stroke="{colour}" stroke-width="{width}" opacity="{opacity}"/>'


def _lit(scene: Image.Image) -> Image.Image:
    rows, columns = np.ogrid[: scene.height, : scene.width]
    x, y = columns / SCALE, rows / SCALE

    def pool(cx: float, cy: float, reach: float, colour: tuple[float, float, float]) -> np.ndarray:
        fall = 1 / (1 + ((x - cx) ** 2 + (y - cy) ** 2) / reach**2) ** 1.6
        return np.asarray(fall[..., None] * np.array(colour), dtype=np.float32)

    light = pool(840, 520, 900, (0.29, 0.28, 0.35)) + pool(1270, 400, 230, (0.08, 0.2, 0.4))
    light += pool(330, 560, 240, (0.36, 0.27, 0.16)) + pool(1330, 660, 250, (0.4, 0.27, 0.08))
    haze = np.zeros_like(light)
    for cx, cy, radius, _ in LANTERNS:
        light += pool(cx, cy, radius * 5, (0.5, 0.39, 0.22))
        haze += pool(cx, cy, radius * 1.7, (72, 40, 12))
    pixels = np.asarray(scene.convert("RGB"), dtype=np.float32) * light + haze + np.array((5, 4, 8))
    return Image.fromarray(np.clip(pixels, 0, 255).round().astype(np.uint8)).convert("RGBA")


def _wall() -> str:
    chance = random.Random(3)
    parts = []
    for x in range(0, WIDTH, 70):
        parts.append(
            _box(x, 0, 70, 620, chance.choice(("#6b4328", "#664026", "#70472a")), 'stroke-opacity=".4"')
        )
        for _ in range(4):
            grain = f"M{x + chance.uniform(8, 62)} {chance.uniform(0, 480)}q{chance.uniform(-7, 7)} 80 0 170"
            parts.append(_line(grain, WALNUT, 2, 0.4))
    parts.append(_box(0, 600, WIDTH, FLOOR - 600, "#573420"))
    for x in range(14, WIDTH, 168):
        parts.append(_box(x, 636, 140, 108, WALNUT, 'rx="4" stroke-opacity=".6"'))
        parts.append(_box(x + 14, 650, 112, 80, "#5f3a23", 'rx="3" stroke-opacity=".3"'))
    parts += [_box(0, 596, WIDTH, 18, WALNUT_LIGHT), _shade(f"M0 614H{WIDTH}v10H0Z", 0.3)]
    return "".join(parts) + _box(0, FLOOR - 24, WIDTH, 24, WALNUT)


def _floor() -> str:
    boards = "".join(f"M{840 + step * 80} {FLOOR}L{840 + step * 125} {HEIGHT}" for step in range(-11, 12))
    return (
        _box(0, FLOOR, WIDTH, HEIGHT - FLOOR, "#6e4629")
        + _line(boards, LINE, 2.5, 0.6)
        + '<ellipse cx="840" cy="915" rx="430" ry="104" fill="#8a2f2a"/>'
        + f'<g fill="none" stroke="{BRASS}"><ellipse cx="840" cy="915" rx="402" ry="92"/>'
        + '<ellipse cx="840" cy="915" rx="372" ry="80" stroke-width="7" stroke-dasharray="8 22"/></g>'
        + f'<ellipse cx="840" cy="915" rx="340" ry="67" fill="{INDIGO}" stroke="{BRASS}"/>'
        + _shade(f"M0 {FLOOR}H{WIDTH}v12H0Z", 0.3)
    )


def _jar(x: float, y: float, kind: int, glaze: str, size: float = 1) -> str:
    body, lid, label = (
        ("M-16 0C-36-22-34-50-13-58H13C34-50 36-22 16 0Z", "M-15-58v-7Q0-76 15-65v7Z", -30),
        ("M-15 0V-46Q-15-56-5-63V-84H5V-63Q15-56 15-46V0Z", "M-5-84v-9H5v9Z", -26),
        ("M-22 0V-50Q-22-57-16-58H16Q22-57 22-50V0Z", "M-22-52l4-15H18l4 15-11-3L0-51-11-55Z", -26),
        (
            "M-11 0C-32-8-28-36-9-42-20-54-13-66-5-69V-76H5V-69C13-66 20-54 9-42 28-36 32-8 11 0Z",
            "M-10-45H10v6H-10Z",
            -20,
        ),
    )[kind]
    return (
        f'<g transform="translate({x} {y}) scale({size})" stroke-width="2.4">'
        f'<g transform="translate(-8 0)">{_shade(body, 0.35)}</g><path d="{body}" fill="{glaze}"/>'
        f'<path d="{lid}" fill="{LACQUER if kind > 1 else "#b98f58"}"/>'
        + _box(-9, label - 10, 15, 20, PARCHMENT, 'rx="2" stroke="none" opacity=".75"')
        + _line(f"M-5 {label - 4}h7m-7 7h5", WALNUT, 2)
        + _line(f"M{(20, 10, 16, 16)[kind]} {label - 10}q2 7 0 16", IVORY, 3, 0.5)
        + "</g>"
    )


def _shelves() -> str:
    chance = random.Random(12)
    parts = []
    for row, (y, end) in enumerate(((290, 410), (425, 470), (560, 440))):
        parts.append(_shade(f"M0 {y}H{end}l-22 44H0Z", 0.35))
        for place, x in enumerate(range(end - 42, 0, -62)):
            glaze = GLAZES[(place * 2 + row * 3) % len(GLAZES)]
            parts.append(
                _jar(x + chance.uniform(-4, 4), y, (place * 3 + row) % 4, glaze, chance.uniform(0.88, 1.14))
            )
        for x in (end - 50, end - 300):
            parts.append(f'<path d="M{x} {y}h14v40q-14 0-14-14Z" fill="{WALNUT}"/>')
        parts.append(_box(-5, y, end + 5, 15, "#96613a", 'rx="3"'))
    return "".join(parts)


def _barrel(x: float, y: float, size: float) -> str:
    staves = "".join(f"M{step * 20} -160q{step * 9} 82 0 164" for step in range(-2, 3))
    hoops = "M-66-132Q0-116 66-132M-66-30Q0-12 66-30"
    return (
        f'<g transform="translate({x} {y}) scale({size})">'
        '<ellipse rx="86" ry="17" fill="#0d0708" opacity=".5" stroke="none"/>'
        '<path d="M-58-160Q-86-80-58-2Q0 16 58-2Q86-80 58-160Z" fill="#946036"/>'
        + _shade("M-58-160Q-86-80-58-2L-28 5Q-48-80-28-160Z", 0.3)
        + _line(staves, LINE, 2, 0.6)
        + _line(hoops, LINE, 15)
        + _line(hoops, "#9a8358", 10)
        + '<ellipse cy="-160" rx="58" ry="12" fill="#b07a48"/>'
        + '<ellipse cy="-159" rx="48" ry="7" fill="#7a4a2b" stroke-width="1.5"/></g>'
    )


def _barrels() -> str:
    return (
        _barrel(130, 836, 1.2)
        + _barrel(410, 812, 0.8)
        + _barrel(290, 840, 1.1)
        + _jar(412, 686, 3, GLAZES[6], 0.9)
    )


def _sideboard() -> str:
    drawers = "".join(
        _box(x, y, 86, 44, "#8a5631", 'rx="3"')
        + f'<circle cx="{x + 43}" cy="{y + 22}" r="6" fill="{BRASS}"/>'
        for x in (1184, 1280, 1376)
        for y in (684, 738)
    )
    leaves = "".join(
        f'<path transform="translate(1400 606) rotate({turn}) scale({size})" fill="#5d8a4c" stroke-width="2" '
        'd="M0 0C-16-30-10-60 6-84 16-56 14-28 0 0Z"/>'
        for turn, size in ((-66, 0.7), (58, 0.7), (-36, 0.9), (28, 0.9), (-6, 1))
    )
    return (
        _shade("M1150 822l20-22h310l30 22Z", 0.5)
        + _box(1182, 790, 20, 26, WALNUT)
        + _box(1444, 790, 20, 26, WALNUT)
        + _box(1172, 670, 302, 124, "#633c23")
        + drawers
        + _box(1160, 656, 326, 16, "#a06a3e", 'rx="4"')
        + leaves
        + '<path d="M1380 656q-18-28-8-52h56q10 24-8 52Z" fill="#4a5c96"/>'
        + _line("M1262 618c26-12 26 26 0 26M1224 608c0-26 34-26 34 0", BRASS, 4)
        + '<path d="M1218 640q-14-4-20-28 14 2 24 14Z" fill="#4f9a80"/>'
        + '<path d="M1224 656c-22-18-8-48 17-48s39 30 17 48Z" fill="#4f9a80"/>'
        + f'<path d="M1292 638h26q0 18-13 18t-13-18ZM1326 638h26q0 18-13 18t-13-18Z" fill="{PARCHMENT}"/>'
    )


def _window_frame() -> str:
    return (
        '<circle cx="1280" cy="346" r="150" fill="#0d0708" opacity=".35" stroke="none"/>'
        '<circle cx="1280" cy="336" r="146" fill="#96613a"/>'
        f'<circle cx="1280" cy="336" r="131" fill="{WALNUT}" stroke="{BRASS}"/>'
    )


def _night() -> str:
    chance = random.Random(5)
    stars = "".join(
        f'<circle cx="{chance.uniform(-120, 120)}" cy="{chance.uniform(-120, 30)}" r="1.5" fill="#cfd8ee"/>'
        for _ in range(22)
    )
    return (
        '<g transform="translate(1280 336)"><clipPath id="pane"><circle r="124"/></clipPath>'
        '<radialGradient id="sky" cx=".5" cy=".33" r=".65"><stop stop-color="#56709f"/>'
        f'<stop offset=".5" stop-color="{INDIGO}"/><stop offset="1" stop-color="#1b2342"/></radialGradient>'
        f'<g clip-path="url(#pane)"><circle r="124" fill="url(#sky)"/>{stars}'
        '<circle cx="4" cy="-36" r="36" fill="#e9e2c6"/>'
        + _shade("M-14-54a8 8 0 1 0 1 0ZM18-40a6 6 0 1 0 1 0ZM2-24a5 5 0 1 0 1 0Z", 0.18, INDIGO)
        + _shade(
            "M-8-4q8-12 24-8 12-14 30-4 20-2 30 12ZM-110-30q12-12 26-8 16-10 28 2l16 6Z", 0.85, "#66789f"
        )
        + _shade(
            "M-130 62q30-4 44-28h44q12 22 34 26l-12 6v16h22q22-6 32-32h14V34h12v16h26q14 26 44 30v50H-130Z",
            1,
            NIGHT,
        )
        + _shade("M-74 70h11v14h-11ZM-40 92h10v12h-10ZM22 90h11v14H22Z", 1, "#e0a04a")
        + _line("M-58-124V124M62-124V124M-124 22H124M-124-92H124", "#24150f", 6)
        + f'</g><circle r="124" fill="none" stroke="{LINE}" stroke-width="5"/></g>'
    )


def _curtain() -> str:
    folds = "".join(
        f'<path d="M{1400 + step * 40} 60C{1404 + step * 40} 300 '
        f"{1470 + step * 28} 470 {1540 + step * 20} 570"
        f'Q{1500 + step * 26} 700 {1500 + step * 26} 836q20 14 40 0H1700V60Z" '
        f'fill="{("#9c2f2a", "#7c2324")[step % 2]}" stroke-opacity=".55"/>'
        for step in range(8)
    )
    hem = "M1408 60C1412 300 1476 470 1545 570Q1507 700 1507 836"
    tie = "M1538 566q70 22 150-24"
    return folds + _line(hem, BRASS, 4) + _line(tie, LINE, 15) + _line(tie, BRASS, 10)


def _beam() -> str:
    return (
        _shade(f"M0 80H{WIDTH}v22H0Z", 0.35)
        + _box(-5, -5, WIDTH + 10, 40, "#2c1a12")
        + _box(-5, 35, WIDTH + 10, 46, WALNUT)
    )


def _lantern(x: float, y: float, radius: float, paper: str) -> str:
    ribs = "".join(f'<ellipse rx="{across}" ry="44"/>' for across in (13, 30, 43))
    return (
        _line(f"M{x} 70V{y}", LINE, 2.5) + f'<radialGradient id="paper{x}"><stop stop-color="#ffe9b0"/>'
        '<stop offset=".4" stop-color="#fbb85e"/>'
        f'<stop offset="1" stop-color="{paper}"/></radialGradient>'
        f'<g transform="translate({x} {y}) scale({radius / 50})" stroke="#4a1a12" stroke-width="2.5">'
        f'<ellipse rx="50" ry="44" fill="url(#paper{x})"/><g fill="none" opacity=".3">{ribs}</g>'
        + _box(-19, -50, 38, 10, WALNUT, 'rx="3"')
        + _box(-17, 40, 34, 9, WALNUT, 'rx="3"')
        + _line("M0 49v14", BRASS_LIGHT, 2)
        + f'<path d="M-3 62h6l5 34H-8Z" fill="{LACQUER}" stroke-width="1.5"/></g>'
    )
