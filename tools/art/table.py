"""The Blackjack table, its card tray and the room that it stands in."""

import random

import numpy as np
from PIL import Image, ImageFilter

from tools.art import back_room, easel, wind_god, winds
from tools.art.inks import save_paletted
from tools.art.palette import BRASS, BRASS_LIGHT, INK, WALNUT, WALNUT_LIGHT

LEFT, TOP, WIDTH, HEIGHT = 70, 58, 1140, 590
SCALE = 2.5
RAIL = 22
BRASS_DARK = "#8a5f22"


def make() -> None:
    calm = _table(wind_god.embroidery())
    save_paletted(calm, "minigames/blackjack/god_of_wind_background")
    for mood in wind_god.MOODS:
        face = _changed_face(calm, _table(wind_god.embroidery(mood)))
        # A palette would turn the clear pixels black, which would show as a seam once it is scaled.
        easel.save(face, f"minigames/blackjack/god_of_wind_{mood}.png")
    save_paletted(_table(""), "minigames/blackjack/table")
    save_paletted(easel.render(_tray(), 128, 170), "minigames/blackjack/tray")
    easel.save(back_room.paint(), "ui/backroom.jpg")


def _changed_face(calm: Image.Image, moved: Image.Image) -> Image.Image:
    """Cut out what a mood changes, with a soft edge, so that it can be drawn over the calm face."""
    x, y, width, height = wind_god.FACE_BOX
    left, top = SCALE * (x - LEFT), SCALE * (y - TOP)
    box = (left, top, left + SCALE * width, top + SCALE * height)
    face = moved.crop(box)
    changes = (np.asarray(face) != np.asarray(calm.crop(box))).any(axis=2)
    mask = (
        Image.fromarray(changes).convert("L").filter(ImageFilter.MaxFilter(9)).filter(ImageFilter.BoxBlur(1))
    )
    # The cloth is translucent, and would darken if it were drawn twice.
    face.putalpha(Image.fromarray(np.asarray(mask) * (np.asarray(face)[..., 3] == 255)))
    return face


def _edge(inset: float) -> str:
    """The table's outline in layout coordinates, `inset` units in from the outside of the rail."""
    left, top, right, bottom = 80 + inset, 65 + inset, 1200 - inset, 635 - inset
    near, far = 170 - inset, max(40 - inset, 10)
    return (
        f"M{left + far} {top}H{right - far}a{far} {far} 0 0 1 {far} {far}V{bottom - near}"
        f"a{near} {near} 0 0 1 {-near} {near}H{left + near}a{near} {near} 0 0 1 {-near} {-near}"
        f"V{top + far}a{far} {far} 0 0 1 {far} {-far}Z"
    )


def _band(inset: float, colour: str, width: float, opacity: float = 1, extra: str = "") -> str:
    return (
        f'<path d="{_edge(inset)}" fill="none" stroke="{colour}" stroke-width="{width}" '
        f'stroke-opacity="{opacity}" {extra}/>'
    )


def _layer(body: str) -> Image.Image:
    return easel.render(f'<g transform="translate({-LEFT} {-TOP})">{body}</g>', WIDTH, HEIGHT, SCALE)


def _table(figure: str) -> Image.Image:
    table = _cloth(figure)
    table.alpha_composite(_layer(_rail()))
    return table


def _cloth(figure: str) -> Image.Image:
    """Only the shade, the weave and the embroidery: each table's own colour is drawn under them."""
    clip = f'<clipPath id="felt"><path d="{_edge(RAIL - 4)}"/></clipPath><g clip-path="url(#felt)">'
    inside = np.asarray(_layer(f'{clip}<path d="{_edge(0)}"/></g>'))[..., 3] / 255
    rows, columns = np.ogrid[: inside.shape[0], : inside.shape[1]]
    x, y = columns / SCALE + LEFT, rows / SCALE + TOP
    pool = np.exp(-(((x - 620) / 500) ** 2) - ((y - 335) / 290) ** 2)
    twill = np.array([[3.5, 0.5, -3.5, -0.5], [2.5, 1.5, -2.5, -1.5]])[rows % 2, (rows + columns) % 4]
    shade = np.zeros((*inside.shape, 4), dtype=np.uint8)
    # Coarse levels compress well, and the twill dithers them, so that they do not show as bands.
    shade[..., 3] = np.round((255 * (0.44 - 0.395 * pool) + 1.6 * twill) / 8) * 8 * inside
    cloth = Image.fromarray(shade)
    cloth.alpha_composite(
        _layer(
            clip
            + _band(RAIL + 11, BRASS, 1, 0.4)
            + _band(RAIL + 15, BRASS, 0.9, 0.28, 'stroke-dasharray="4 3.5" stroke-linecap="round"')
            + f'<g opacity=".8">{winds.gusts()}</g>{figure}</g>'
        )
    )
    return cloth


def _rail() -> str:
    chance = random.Random(21)
    grain = "".join(
        _band(
            chance.uniform(2, RAIL - 3),
            chance.choice(("#2c170e", "#2c170e", "#a26a3c")),
            chance.uniform(0.4, 1),
            chance.uniform(0.2, 0.42),
            f'stroke-dasharray="{" ".join(str(chance.randint(30, 260)) for _ in range(6))}"',
        )
        for _ in range(26)
    )
    return (
        '<linearGradient id="sheen"><stop stop-color="#ffd9a0" stop-opacity=".12"/>'
        '<stop offset=".48" stop-color="#ffd9a0" stop-opacity=".6"/>'
        '<stop offset="1" stop-color="#ffd9a0" stop-opacity=".1"/></linearGradient>'
        '<g transform="translate(0 2.2)">'
        + "".join(_band(6, "#05070a", 12 + 2 * spread, 0.04) for spread in np.arange(0.6, 10.1, 0.4) * 0.91)
        + "".join(_band(RAIL - 4, "#050508", 8 + spread, 0.07) for spread in range(1, 16, 2))
        + "</g>"
        + _band(RAIL / 2, INK, RAIL + 2)
        + _band(RAIL / 2, WALNUT, RAIL - 1)
        + "".join(_band(9.5, WALNUT_LIGHT, width, 0.3) for width in (16, 13, 10, 7))
        + grain
        + _band(4.2, "url(#sheen)", 1.3)
        + _band(5, "url(#sheen)", 4.4, 0.3)
        + _band(RAIL - 2.6, "#24130b", 4.4)
        + _band(RAIL - 2.2, BRASS_DARK, 2.8)
        + _band(RAIL - 2.5, BRASS, 1.8)
        + _band(RAIL - 2.8, "url(#sheen)", 0.9)
        + "".join(_stud(x, y, 3.3) for x, y in _stud_places())
    )


def _stud_places() -> list[tuple[float, float]]:
    half = [(250 + 78.0 * step, y) for step in range(6) for y in (75.0, 625.0)]
    half += [(172, 75), (98.8, 83.8)] + [(90, 465 - 76.0 * step) for step in range(5)]
    half += [(250 - 160 * np.cos(turn), 465 + 160 * np.sin(turn)) for turn in (np.pi / 6, np.pi / 3)]
    return half + [(1280 - x, y) for x, y in half if x != 640]


def _stud(x: float, y: float, radius: float) -> str:
    return (
        f'<g transform="translate({x} {y}) scale({radius})">'
        '<circle cy=".3" r="1.3" fill="#1c0e08" opacity=".55"/>'
        f'<circle r="1" fill="{BRASS_DARK}" stroke="#24130b" stroke-width=".2"/>'
        f'<circle cx="-.1" cy="-.14" r=".72" fill="{BRASS}"/>'
        f'<circle cx="-.26" cy="-.34" r=".3" fill="{BRASS_LIGHT}"/></g>'
    )


def _tray() -> str:
    def frame(inset: float, radius: float, paint: str) -> str:
        return (
            f'<rect x="{inset}" y="{inset}" width="{128 - 2 * inset}" height="{170 - 2 * inset}" '
            f'rx="{radius}" {paint}/>'
        )

    chance = random.Random(8)
    grain = "".join(
        frame(
            chance.uniform(3.5, 8.5),
            10,
            f'fill="none" stroke="#2c170e" stroke-width=".45" opacity=".4" '
            f'stroke-dasharray="{chance.randint(20, 70)} {chance.randint(15, 60)}"',
        )
        for _ in range(9)
    )
    corner = (
        '<path d="M2.4 26V14.5A12.1 12.1 0 0 1 14.5 2.4H26L23 6 26 9.6H17A7.4 7.4 0 0 0 9.6 17V26L6 23Z" '
        f'fill="url(#brass)" stroke="#24130b" stroke-width=".7" stroke-linejoin="round"/>'
        f'<path d="M3.6 22V14.5A10.9 10.9 0 0 1 14.5 3.6H22" fill="none" stroke="{BRASS_LIGHT}" '
        'stroke-width=".6"/>' + _stud(18.5, 6.2, 1.3) + _stud(6.2, 18.5, 1.3)
    )
    flips = ("", "matrix(-1 0 0 1 128 0)", "matrix(1 0 0 -1 0 170)", "rotate(180 64 85)")
    return (
        f'<linearGradient id="wood" x2=".4" y2="1"><stop stop-color="#8a5631"/>'
        f'<stop offset="1" stop-color="{WALNUT}"/></linearGradient>'
        f'<linearGradient id="brass" x2="1" y2="1"><stop stop-color="#e9bd62"/>'
        f'<stop offset="1" stop-color="#a4722a"/></linearGradient>'
        '<filter id="soft"><feGaussianBlur stdDeviation=".6"/></filter>'
        '<filter id="deep"><feGaussianBlur stdDeviation="2.4"/></filter>'
        f'<clipPath id="recess">{frame(10.5, 8, "")}</clipPath>'
        + frame(
            1.6,
            13,
            'fill="none" stroke="#000" stroke-width="2" opacity=".6" filter="url(#soft)"',
        )
        + frame(6.2, 9.5, 'fill="none" stroke="url(#wood)" stroke-width="8.4"')
        + frame(2.2, 12.5, f'fill="none" stroke="{INK}" stroke-width="1.1"')
        + grain
        + frame(3.8, 11, 'fill="none" stroke="#ffd9a0" stroke-width=".7" opacity=".3"')
        + frame(10.5, 8, 'fill="#000" opacity=".3"')
        + frame(20, 4, f'fill="none" stroke="{BRASS}" stroke-width=".7" opacity=".35"')
        + f'<g transform="translate(64 85)" opacity=".38">{winds.crest()}</g>'
        + '<g clip-path="url(#recess)">'
        + frame(9, 8, 'fill="none" stroke="#050508" stroke-width="8" filter="url(#deep)"')
        + "</g>"
        + frame(10.2, 8.2, 'fill="none" stroke="#24130b" stroke-width="2.2"')
        + frame(10.2, 8.2, f'fill="none" stroke="{BRASS}" stroke-width="1"')
        + "".join(f'<g transform="{flip or "scale(1)"}">{corner}</g>' for flip in flips)
    )
