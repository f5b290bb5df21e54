"""The gauge, and the two things that move in it."""

from random import Random

from tools.art.brawl.motifs import rivet
from tools.art.linework import fade
from tools.art.palette import BRASS, BRASS_LIGHT, INK, IVORY, NIGHT, WALNUT
from tools.art.town.pen import LINE, at, clip, contour, flat, form, inked, line, oval, slab

COLUMN = (16, 20, 44, 320)
GROOVE = (72, 20, 12, 320)


def _bezel(x: int, y: int, width: int, height: int, breadth: float) -> str:
    outer = slab(x - breadth, y - breadth, width + 2 * breadth, height + 2 * breadth, 4)
    return form(outer, BRASS, 1.2, ink=1) + flat(slab(x - 1, y - 1, width + 2, height + 2, 1), LINE)


def _water() -> str:
    rng, glass = Random(1), slab(*COLUMN, 0)
    art = flat("M24 20h10L16 190V110ZM44 20h7L26 220h-9Z", IVORY, 0.08)
    for _ in range(13):
        art += line(oval(rng.uniform(22, 54), rng.uniform(34, 310), rng.uniform(1, 2.4)), IVORY, 0.7, 0.35)
    for x, height in ((22, 44), (31, 26), (48, 34), (55, 56)):
        art += line(f"M{x} 342q-6 {-height / 4} 0 {-height / 2}t0 {-height / 2}", "#1f6266", 3.4)
    art += flat(oval(24, 341, 9, 5) + oval(39, 342, 8, 4) + oval(54, 341, 9, 6), "#16304c")
    art += line("M16 340V20H60", NIGHT, 5, 0.3)
    depth = fade("depth", (0, "#4fa3c4"), (0.5, "#2e6fa0"), (1, "#1e3f6e"))
    return depth + flat(glass, "url(#depth)") + clip(glass, art)


def gauge() -> str:
    rng, board = Random(2), slab(3, 3, 94, 354, 12)
    grain = "".join(
        f"M{rng.choice((7, 9, 66, 91, 93))} {y}q{rng.choice((-2, 2))} 14 0 {rng.randint(18, 34)}"
        for y in range(14, 330, 14)
    )
    art = form(board, "#94603a", 3, line(grain, WALNUT, 0.8, 0.55), 1.8)
    art += _bezel(*COLUMN, 4.5) + _bezel(*GROOVE, 3.5) + _water()
    art += flat(slab(*GROOVE, 0), "#2a1d24") + flat(slab(72, 20, 3, 320, 0), "#000000", 0.3)
    art += line("".join(f"M12 {y}h3M61 {y}h3" for y in range(52, 340, 32)), LINE, 0.9)
    for y in (9.5, 350.5):
        art += rivet(14, y, 2.8) + rivet(86, y, 2.8)
        art += line(f"M26 {y}" + "q4-3 8 0t8 0" * 3, BRASS_LIGHT, 1.3, 0.8)
    return contour(art)


def bar() -> str:
    glass = slab(1, 1, 42, 94, 7)
    return (
        fade("bar", (0, "#a5ea6c"), (0.5, "#6fd052"), (1, "#4cb548"))
        + inked(glass, "url(#bar)", 2, "#1d4a2c")
        + line(slab(3.4, 3.4, 37.2, 89.2, 5), "#e2ffb4", 1.4, 0.75)
        + line("M8.5 12V52M8.5 60v4", IVORY, 3, 0.55)
        + line("M16 9h12M16 87h12", "#2f8a3c", 1.8, 0.7)
    )


def marker() -> str:
    """Orange inside dark ink inside a pale rim, which parts it from blue and from green alike."""
    body = "M4 16Q9 7 18 8Q25 9 29 16Q25 24 17 24Q8 24 4 16Z"
    fins = "M26 16L35 8Q36 12 33.5 16Q36 20 35 24ZM14 9Q17 3 23 4.5L23 11ZM16 23Q19 28 23 27L22 21Z"
    return (
        line(body + fins, IVORY, 5)
        + inked(fins, "#e8552e", 1.8)
        + form(body, "#ffa033", 1.6, flat(oval(15, 25, 14, 6), "#ffe3a0"), 1.8)
        + line("M16 12q2.4 4 0 8", LINE, 1, 0.7)
        + at(10.6, 14.4, flat(oval(0, 0, 2.1), INK) + flat(oval(-0.6, -0.7, 0.7), IVORY))
    )
