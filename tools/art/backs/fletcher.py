"""The fletchers' badge: crossed arrows in a wreath, on forest green."""

from tools.art.linework import band, disc, flipped, line, mirrored, mix, placed, rounded, shape, wash, wheeled
from tools.art.palette import BRASS, BRASS_LIGHT, IVORY, LACQUER, NIGHT, PARCHMENT, WALNUT

FOREST = "#1f5130"
SHAFT = "#dba866"


def arrow() -> str:
    vane = "M1 26Q7 30 7.4 37V54L1 48Z"
    feather = (
        wash(vane, IVORY)
        + wash("M1 31L7.4 37.5V43L1 37ZM1 42.5L7.4 48.5V54L1 48Z", LACQUER)
        + line(vane, WALNUT, 0.7)
    )
    whipping = "".join(
        shape(rounded(-1.9, y, 1.9, y + 1.5, 0.6), LACQUER, 0.4) for y in (-40, -38.5, 22, 23.5)
    )
    head = "M0-60Q5-52 7.5-40L1.8-43V-40H-1.8V-43L-7.5-40Q-5-52 0-60Z"
    return (
        mirrored(feather)
        + band("M0-42V53", SHAFT, 2.3)
        + line("M.7-40V52", "#a9713f", 0.7)
        + whipping
        + wash(head, "#eef2f2")
        + wash("M0-60Q5-52 7.5-40L1.8-43V-40H0Z", "#93a4b4")
        + line(head, NIGHT, 0.7)
    )


def wreath() -> str:
    leaf = shape("M0 0Q-3.6-4.5 0-10Q3.6-4.5 0 0Z", BRASS, 0.45) + wash("M0-.6Q-3-4.5 0-9.3Z", BRASS_LIGHT)
    pair = placed(placed(leaf, 0, 0, -28) + placed(leaf, 0, 0, 42, 0.85), -30, 0)
    sprigs = "".join(placed(pair, 0, 0, turn) for turn in range(66, -80, -16))
    return mirrored(line("M0 30A30 30 0 0 1-12-27.5", BRASS, 0.9) + sprigs) + disc(0, 30, 2.2, LACQUER, 0.6)


def fir(fill: str) -> str:
    half = "M0-11L4-4.5H2L6 1H3.4L8 7H1.2V10H0Z"
    return flipped(wash(half, fill)) + wash(half, mix(fill, WALNUT, 0.25))


def design() -> str:
    zigzag = "l8 7l8-7" * 8
    twill = "".join(line(f"M-64 {y}{zigzag}", mix(FOREST, NIGHT, 0.25), 2.6) for y in range(-77, 72, 7))
    target = "".join(
        disc(0, 0, radius, fill, 0.6)
        for radius, fill in ((20.5, BRASS), (18.5, PARCHMENT), (13.5, LACQUER), (9, PARCHMENT))
    )
    grove = placed(fir(BRASS_LIGHT), 0, -49) + mirrored(placed(fir("#7fb35c"), 13, -52.5, scale=0.62))
    corner = shape("M44-65V-55L34-65Z", BRASS, 0.5)
    return (
        wash("M-50-70H50V70H-50Z", FOREST)
        + twill
        + line(rounded(-47, -68, 47, 68, 4.5), WALNUT, 6)
        + line("M-44-65H44V65H-44Z", BRASS, 1.1)
        + line("M-33-62.3H33L41.3-54V54L33 62.3H-33L-41.3 54V-54Z", "#7fb35c", 0.5)
        + wheeled(mirrored(corner), 2)
        + grove
        + placed(grove, 0, 98)
        + wreath()
        + target
        + mirrored(placed(arrow(), 0, 0, 33))
        + disc(0, 0, 4, BRASS, 0.6)
        + disc(-0.9, -0.9, 1.5, BRASS_LIGHT)
    )
