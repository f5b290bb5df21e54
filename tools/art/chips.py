"""The chips, face on and lying down, with the coin and the window icon."""

import math

from tools.art import easel
from tools.art.linework import clipped, disc, fade, line, mix, placed, rounded, shape, wash, wheeled
from tools.art.palette import (
    BRASS,
    BRASS_LIGHT,
    FELT,
    FELT_DARK,
    INDIGO,
    INK,
    IVORY,
    LACQUER,
    WALNUT,
    WALNUT_LIGHT,
)
from tools.art.suits import RED, Suit, pip

# Name, clay and edge spots.
CHIPS = (
    ("white", "#e6dcc6", "#3f5f9e"),
    ("red", LACQUER, IVORY),
    ("blue", "#2f5cab", IVORY),
    ("green", "#2b9160", IVORY),
    ("orange", "#dd7526", IVORY),
    ("black", "#302d3b", IVORY),
    ("purple", "#71409a", IVORY),
    ("gold", "#e2ae42", WALNUT),
)
RADIUS = 27.2
SPOTS = 6
SPOT_HALF_ANGLE = math.radians(11)


def chip_top(clay: str, spot: str) -> str:
    """The face of a chip about the origin, without its outline."""
    sine, cosine = math.sin(SPOT_HALF_ANGLE), math.cos(SPOT_HALF_ANGLE)
    insert = "".join(
        f"{move}{-r * sine} {r * cosine}A{r} {r} 0 0 {sweep} {r * sine} {r * cosine}"
        if sweep == 0
        else f"{move}{r * sine} {r * cosine}A{r} {r} 0 0 {sweep} {-r * sine} {r * cosine}"
        for move, r, sweep in (("M", RADIUS, 0), ("L", 21, 1))
    )
    return (
        disc(0, 0, RADIUS, clay)
        + wheeled(wash(insert + "Z", spot) + pip(Suit.DIAMONDS, 23.6, 0, 4, spot, 90), SPOTS)
        + disc(0, 0, 19, mix(clay, INK, 0.25))
        + disc(0, 0, 17.6, BRASS_LIGHT)
        + disc(0, 0, 16.6, IVORY, 0.5, mix(clay, INK, 0.5))
    )


def chip(clay: str, spot: str) -> str:
    bevel = (
        '<linearGradient id="bevel" x2="0.4" y2="1"><stop stop-color="#fff" stop-opacity="0.55"/>'
        '<stop offset="0.5" stop-color="#888" stop-opacity="0"/>'
        f'<stop offset="1" stop-color="{INK}" stop-opacity="0.5"/></linearGradient>'
    )
    edge = disc(0, 0, 25.9, "none", 1.6, "url(#bevel)") + disc(0, 0, RADIUS, "none", 1.2)
    return bevel + chip_top(clay, spot) + edge


def chip_side(clay: str, spot: str) -> str:
    depth = 15.4
    arc = f"A{RADIUS} {depth} 0 0"
    rim = f"M{-RADIUS} 0V6{arc} 0 {RADIUS} 6V0{arc} 0 {-RADIUS} 0Z"
    stripes = ""
    for degrees in (-60, 0, 60):
        left, right = (RADIUS * math.sin(math.radians(degrees) + side * SPOT_HALF_ANGLE) for side in (-1, 1))
        stripes += wash(f"M{left} 0H{right}V24H{left}Z", spot)
    stops = "".join(
        f'<stop offset="{offset}" stop-color="{INK}" stop-opacity="{opacity}"/>'
        for offset, opacity in ((0, 0.42), (0.3, 0.12), (0.65, 0.24), (1, 0.58))
    )
    front = f"M{-RADIUS} 0{arc} 0 {RADIUS} 0"
    return (
        f'<linearGradient id="round">{stops}</linearGradient>'
        + wash(rim, clay)
        + clipped(stripes, rim, "rim")
        + wash(rim, "url(#round)")
        + f'<g transform="scale(1 {depth / RADIUS})">{chip_top(clay, spot)}</g>'
        + f'<g opacity="0.4">{line(front, IVORY, 0.8)}</g>'
        + line(rim, INK, 1.1)
    )


def coin() -> str:
    star = "M0-7.2Q1.2-1.2 7.2 0Q1.2 1.2 0 7.2Q-1.2 1.2-7.2 0Q-1.2-1.2 0-7.2Z"
    return (
        fade("rim", (0, "#ffedb0"), (0.5, "#edbb4e"), (1, "#b87d28"))
        + fade("field", (0, "#cf9230"), (1, "#efc055"))
        + disc(0, 0, 13.2, "url(#rim)", 1.3, WALNUT)
        + disc(0, 0, 9.7, "url(#field)", 0.8, "#a06c25")
        + placed(shape(star, WALNUT_LIGHT, 1, WALNUT_LIGHT), 0.2, 0.7)
        + shape(star, "#fff0bb", 0.8, "#fff0bb")
        + line("M-10.5-4.5A11.4 11.4 0 0 1-3.5-10.9", IVORY, 1.1)
    )


def icon() -> str:
    card = shape(rounded(-14, -20, 14, 20, 3.5), IVORY, 1.5)
    return (
        fade("felt", (0, mix(FELT, IVORY, 0.06)), (1, FELT_DARK))
        + shape(rounded(1, 1, 63, 63, 13), "url(#felt)", 2, mix(INDIGO, INK, 0.8))
        + line(rounded(3, 3, 61, 61, 11), BRASS, 2.2)
        + placed(card + pip(Suit.HEARTS, -4.5, -7, 13, RED), 24, 31, -15)
        + placed(card + pip(Suit.SPADES, 0, 0, 23, INK), 39, 33, 12)
    )


def make() -> None:
    for name, clay, spot in CHIPS:
        easel.save(easel.render(placed(chip(clay, spot), 28, 28), 56, 56), f"ui/chip_{name}.png")
        easel.save(easel.render(placed(chip_side(clay, spot), 28, 16), 56, 38), f"ui/chip_{name}_side.png")
    easel.save(easel.render(placed(coin(), 14, 14), 28, 28), "ui/coin.png")
    easel.save(easel.render(icon(), 64, 64, scale=2), "ui/icon.png")
