"""The pond's jetty, drawn east from the far corner of its landward end."""

from random import Random

from tools.art.palette import WALNUT, WALNUT_LIGHT
from tools.art.town.furniture import FOAM, PLANK
from tools.art.town.pen import LINE, OAK, RED, at, flat, form, inked, line, oval, rod, slab, vary


def _post(x: float, y: float, height: float) -> str:
    shaft = form(f"M-3.5 {-height}V0q3.5 3 7 0V{-height}Z", OAK, 2, ink=1)
    return at(x, y, shaft + inked(oval(0, -height, 3.5, 2), PLANK, 0.9))


def jetty() -> str:
    rng = Random(9)
    art = _post(52, 4, 11) + _post(94, 4, 11) + inked(slab(1, 20, 98, 9), WALNUT_LIGHT)
    for x in range(0, 100, 10):
        grain = line(f"M{x + rng.randint(3, 7)} {rng.randint(6, 10)}v7", WALNUT, 0.6, 0.45)
        nails = flat(oval(x + 5, 4, 0.7) + oval(x + 5, 21, 0.7), LINE)
        art += form(slab(x, rng.uniform(-1, 1), 10, 25, 1), vary(rng, PLANK), 1, grain + nails, 0.9)
    pail = form("M-5.5-9L-4.5 0Q0 3 4.5 0L5.5-9Z", "#9aa5b4", 2, ink=0.9)
    pail += inked(oval(0, -9, 5.5, 2.4), "#58aeb8")
    pole = rod("M82 14Q100-16 122-22", "#e2b573", 1.3, 0.5) + line("M122-22V2", FOAM, 0.5)
    bobber = inked(oval(122, 3, 2.2), RED, 0.6)
    return art + _post(52, 37, 18) + _post(94, 37, 18) + at(68, 14, pail) + pole + bobber
