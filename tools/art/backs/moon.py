"""A gilded moon asleep above the clouds."""

from random import Random

from tools.art.linework import beads, clipped, disc, fade, line, mirrored, mix, placed, shape, wash, wheeled
from tools.art.palette import BRASS, BRASS_LIGHT, IVORY, NIGHT
from tools.art.town.pen import crescent, halo, oval

VIOLET, ETCH = "#4b3585", "#7a4a1b"
FRAME = "M-36-65H36A8 8 0 0 0 44-57V57A8 8 0 0 0 36 65H-36A8 8 0 0 0-44 57V-57A8 8 0 0 0-36-65Z"
PROFILE = (
    "M10-26A28 28 0 1 0 23 16C14 22 3 20-2 14Q-1 11.5-3.5 10.5Q-1.5 8.5-4.5 7.5L-4.5 5.5"
    "Q2 5.5 0 2.5Q-5-2-5.5-7C-5-16 1-23 10-26Z"
)


def sparkle(size: float, fill: str = BRASS_LIGHT) -> str:
    return placed(wash("M0-1Q.14-.14 1 0Q.14 .14 0 1Q-.14 .14-1 0Q-.14-.14 0-1Z", fill), 0, 0, scale=size)


def moon() -> str:
    craters = "".join(
        disc(x, y, r, mix(BRASS, ETCH, 0.12), 0.35, mix(BRASS, ETCH, 0.5))
        for x, y, r in ((-21, 9, 1.9), (-14, 18, 2.4), (-6, 22.5, 1.2), (-15, -17, 1.6), (-23, -5, 1.1))
    )
    features = line("M-16-5Q-12.5-1.5-8.5-4.5M-9.5 8Q-7 10.5-3.5 10.3", ETCH, 0.85)
    features += line("M-16-9.5Q-12-12-8-9M-15-3.8l-1 1.6M-12.7-3v1.9M-10.3-3.3l.7 1.7", ETCH, 0.55)
    return (
        fade("gilt", (0, "#fdeeb4"), (0.55, "#f0c562"), (1, BRASS))
        + wash(PROFILE, "url(#gilt)")
        + crescent(PROFILE, 2.6, -1.6, "#b9741c", 0.55)
        + clipped(craters + wash(oval(-13.5, 3.5, 3.6, 2.8), "#e8794a", 0.5), PROFILE, "moon")
        + line(PROFILE, ETCH, 0.7)
        + features
    )


def cloud(fill: str) -> str:
    puffs = "M-24 6A6 6 0 0 1-17-2A8 8 0 0 1-4-7A8 8 0 0 1 10-3A6.5 6.5 0 0 1 19 2Q24 2 27 6V30H-24Z"
    curls = "M-17-2Q-12-3-11 1Q-11 4-14 3.5M-4-7Q0-3-2 1Q-5 3-6.5 0M10-3Q6-1 8 2.5Q10.5 4 12 2"
    return wash(puffs, fill) + line(puffs.partition("V")[0] + curls, BRASS_LIGHT, 0.55)


def phases() -> str:
    def waxing(bulge: float) -> str:
        lit = f"M0-3A3 3 0 0 1 0 3A{abs(bulge)} 3 0 0 {int(bulge > 0)} 0-3Z"
        return disc(0, 0, 3, VIOLET) + wash(lit, BRASS_LIGHT)

    row = placed(waxing(0.9), -12, -55.5) + placed(waxing(-1.2), -23, -53.5)
    return mirrored(row) + disc(0, -56, 3.9, BRASS_LIGHT)


def design() -> str:
    rng = Random(7)
    sky = fade("sky", (0, NIGHT), (0.5, "#232358"), (1, "#63409a")) + wash("M-50-70H50V70H-50Z", "url(#sky)")
    places = [
        (x + rng.uniform(-3, 3), y + rng.uniform(-3, 3)) for x in range(-36, 37, 9) for y in range(-46, 46, 9)
    ]
    dust = "".join(
        disc(x, y, rng.uniform(0.2, 0.55), IVORY) for x, y in places if abs(complex(x, y + 6)) > 39
    )
    rays = wheeled(wash("M-.8-33L0-40.5L.8-33Z", BRASS), 24)
    rays += placed(wheeled(wash("M-.5-33L0-37L.5-33Z", BRASS), 24), 0, 0, 7.5)
    nimbus = halo(oval(0, 0, 48), "#6d58b8", 0.6) + rays + disc(0, 0, 32, "#1c1c48", 0.7, BRASS)
    star = placed(sparkle(5, BRASS), 0, 0, 45) + sparkle(8.5) + disc(0, 0, 1, IVORY)
    stars = placed(star, 13, -4) + placed(sparkle(2.4, IVORY), 21, -14) + placed(sparkle(2, IVORY), 8, 9)
    scattered = "".join(
        placed(sparkle(size), x, y)
        for x, y, size in ((-33, -42, 4), (34, -40, 3.2), (-34, 29, 3), (33, 31, 4), (4, 42, 2.4))
    )
    clouds = "".join(
        placed(cloud(fill), x, y)
        for x, y, fill in (
            (-30, 46, "#7458ad"),
            (30, 48, "#7458ad"),
            (0, 55, VIOLET),
            (-36, 61, "#2e2565"),
            (34, 62, "#2e2565"),
        )
    )
    return (
        sky
        + dust
        + placed(nimbus + beads(oval(0, 0, 30.2), BRASS, 0.6, 2) + moon() + stars, 0, -6)
        + scattered
        + phases()
        + clouds
        + f'<path d="M-50-70H50V70H-50Z{FRAME}" fill="{NIGHT}" fill-rule="evenodd"/>'
        + shape(FRAME, "none", 1.1, BRASS)
        + wheeled(mirrored(placed(sparkle(3), 42.3, 63.3)), 2)
    )
