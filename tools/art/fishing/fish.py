"""The catch and the bait."""

from types import MappingProxyType

from tools.art.brawl.motifs import sparkle
from tools.art.fishing.plan import points
from tools.art.fishing.species import KOI, PIKE, Species
from tools.art.palette import INK, IVORY
from tools.art.town.pen import (
    LINE,
    at,
    contour,
    dark,
    flat,
    form,
    inked,
    light,
    line,
    oval,
    rod,
    smooth,
    stretch,
)

# The flank, the back, the belly, the marks and the fins.
COLOURS = MappingProxyType(
    {
        "minnow": ("#b9d3dc", "#6f9cb0", "#f4f3e6", "#4a6f96", "#e3c9a0"),
        "perch": ("#b4c25a", "#6d9144", "#f7e9b4", "#41603a", "#ea6a3a"),
        "pike": ("#5c9660", "#35674c", "#eeeab8", "#d9e394", "#c98447"),
        "koi": ("#fcc63e", "#f5a82c", "#fff0b8", "#ec7428", "#ffdd85"),
    }
)
WORM = "#f08f94"


def _fin(path: str, colour: str, ink: float) -> str:
    outline = points(path)
    (x, y), (u, v) = outline[0], outline[-1]
    tips = list(dict.fromkeys(outline))[1:-1]
    rays = "".join(f"M{(x + u) / 2 - 4} {(y + v) / 2 * 0.6 + 21}L{a} {b}" for a, b in tips)
    return form(smooth(outline), colour, 2, line(rays, dark(colour, 0.4), 1, 0.7) if ink < 2 else "", ink)


def _fish(species: Species, ink: float) -> str:
    """A thick `ink` is for icons, which leave out the scales."""
    flank, back, belly, marks, fins = COLOURS[species.name]
    skin = flat(smooth(points(species.belly)), belly) + flat(smooth(points(species.back)), back)
    skin += "".join(flat(smooth(points(mark)), marks) for mark in species.marks)
    gill = points(species.gill)
    if ink < 2:
        size = 9 if species is KOI else 6
        scales = "".join(
            f"M{gill[1][0] + 4 + column * size * 0.8} {y + column % 2 * size / 2}"
            f"q{size * 0.6} {size / 2} 0 {size}"
            for column in range(22)
            for y in range(18, 80, size)
        )
        skin += line(scales, dark(back, 0.4), 0.7, 0.4 if species is KOI else 0.22)
        skin += at(2, 6, line(smooth(points(species.body)), IVORY, 1.8, 0.4))
    skin += line("M{} {}C{} {} {} {} {} {}".format(*(n for point in gill for n in point)), LINE, ink * 0.8)
    skin += line("M{} {}Q{} {} {} {}".format(*(n for p in points(species.mouth) for n in p)), LINE, ink * 0.8)
    art = "".join(_fin(fin, fins, ink) for fin in (*species.fins, species.tail))
    art += form(smooth(points(species.body)), flank, 4, skin, ink * 1.15) + _fin(
        species.flipper, fins, ink * 0.8
    )
    eye = (
        inked(oval(0, 0, 5.4), light(belly), 1)
        + flat(oval(-0.4, 0, 3.5), INK)
        + flat(oval(-1.6, -1.4, 1.3), IVORY)
    )
    if species is PIKE:
        eye += line("M-7-2.6L6-6", LINE, 2.2)
        art += "".join(inked(f"M{x} 55.4l2 4l2-3.8Z", IVORY, 0.6) for x in (11, 17, 23))
    if species is KOI:
        art += rod("M20 59Q20 72 9 73", fins, 1.4, 0.8)
    return art + at(*species.eye, eye, 1 if ink < 2 else 1.6)


def portrait(species: Species) -> str:
    glints = sparkle(26, 18, 8) + sparkle(146, 14, 6) + sparkle(34, 88, 5) if species is KOI else ""
    return contour(_fish(species, 1.5)) + glints


def icon(species: Species) -> str:
    """On the slant and plumper, to fill a square."""
    return contour(at(0, 0, stretch(at(-100, -51, _fish(species, 4)), 0.17, 0.215), 1, 40))


def worm() -> str:
    curve = "M5 24Q9 29 13 24Q15 20 13 15Q12 7 19 7Q25 7 25 14"
    dashes = f'stroke="{dark(WORM, 0.3)}" stroke-width="5.4" stroke-dasharray=".7 3"'
    rings = f'<path d="{curve}" fill="none" {dashes}/>'
    return contour(
        rod(curve, WORM, 5.4, 0.7)
        + rings
        + at(-0.9, -0.9, line(curve, IVORY, 1.1, 0.5))
        + line("M24.6 11.6Q25 13 25 15", WORM, 5.4)
        + flat(oval(23.9, 13.4, 0.8, 1.1) + oval(26.3, 13.4, 0.8, 1.1), INK)
    )
