"""The champion's cup, and the light behind a winner."""

from PIL import Image

from tools.art import easel
from tools.art.brawl.motifs import OXBLOOD, crossed, rivet, sparkle, sword
from tools.art.linework import placed, wheeled
from tools.art.palette import BRASS, BRASS_LIGHT, IVORY, LACQUER, WALNUT_LIGHT
from tools.art.town.pen import GLOW, dark, flat, form, halo, inked, line, oval, paired, rod, slab

SIZE = 140
_LIGHT = 400


def cup() -> str:
    bowl = "M-35-52H35C36-14 22 4 7 9H-7C-22 4-36-14-35-52Z"
    shine = line("M-27-42Q-26-18-16-6", IVORY, 3.2, 0.75) + line("M-36-44H36", dark(BRASS), 1.2)
    handle = rod("M33-42C60-50 60-14 22-4", BRASS, 4.6, 1.3) + line("M38-44Q50-45 52-35", BRASS_LIGHT, 1.4)
    ribbon = form("M47-20L57 14L50 11L46 18L41-16Z", LACQUER, 1.4) + rivet(44, -17, 3.6, LACQUER, OXBLOOD)
    body = (
        paired(handle + ribbon)
        + form("M-5 8H5Q4 26 19 33H-19Q-4 26-5 8Z", BRASS, 2.5)
        + form(slab(-10, 8, 20, 7, 3), BRASS, 1.5)
        + form(bowl, BRASS, 7, shine)
        + form(slab(-39, -58, 78, 8, 3.5), BRASS, 1.5)
        + placed(crossed(sword()), 0, -22, scale=0.4)
        + form(slab(-29, 33, 58, 25, 2), WALNUT_LIGHT, 3)
        + form(slab(-35, 56, 70, 8, 2), dark(WALNUT_LIGHT), 1.5)
        + inked(slab(-18, 39, 36, 12), BRASS_LIGHT, 0.9)
        + line("M-12 43.5h24M-8 47h16", dark(BRASS, 0.5), 1)
        + sparkle(-34, -57, 9, "#ffffff")
        + sparkle(25, -34, 5, "#ffffff")
    )
    return placed(body, SIZE / 2, SIZE / 2 - 1)


def rays() -> Image.Image:
    """One colour at 32 opacities, which keeps the file small."""
    beams = wheeled(flat("M0 0L-22-220H22Z", "#fff"), 16)
    glow = halo(oval(0, 0, 200), GLOW, 0.2)
    body = f'<mask id="beams">{beams}</mask><g mask="url(#beams)">{halo(oval(0, 0, 200), GLOW, 0.5)}</g>'
    alpha = easel.render(placed(glow + body, 200, 200), _LIGHT, _LIGHT, scale=1).getchannel("A")
    picture = Image.frombytes("P", alpha.size, alpha.point(lambda value: value // 5).tobytes())
    picture.putpalette(b"".join(bytes.fromhex(GLOW[1:]) + bytes([5 * step]) for step in range(32)), "RGBA")
    return picture
