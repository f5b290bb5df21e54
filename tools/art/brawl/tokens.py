"""The power chips, the suit medallions and the hit mark."""

from tools.art.brawl.motifs import FLAME, PLUM, brass_ring, drop, rays, sparkle
from tools.art.chips import chip
from tools.art.linework import placed, wheeled
from tools.art.palette import BRASS_LIGHT, INK, IVORY, LACQUER, PARCHMENT
from tools.art.suits import Suit, pip
from tools.art.table import BRASS_DARK
from tools.art.town.pen import GLOW, LINE, blur, clip, flat, form, halo, inked, line, oval, paired, rod
from tools.art.woodcut import cut

SIZE = 72


def _anvil() -> str:
    outline = "M-18-7H-7V-9H16V-3Q7-2 7 3Q7 7 12 9V13H4Q1 10-2 13H-10V9Q-4 7-4 3Q-4 0-8 0Q-15-1-18-7Z"
    return form(outline, "#5d6078", 1.8, line("M-6-7H15", "#c3cbd8", 1.4), 1.1) + sparkle(3, -14, 4, FLAME)


def _fang() -> str:
    tooth = form("M5-8H14Q14 4 9 13Q5 4 5-8Z", IVORY, 1.4, ink=0.9) + inked(
        "M0-8H5V-2Q2.5 0 0-2Z", IVORY, 0.9
    )
    gum = form("M-17-6Q-12-16-4-14L0-12.5L4-14Q12-16 17-6Q9-9 0-6.5Q-9-9-17-6Z", "#e2453c", 1.2, ink=0.9)
    return inked(oval(0, 0, 20.6), "#3a2550", 0.6) + paired(tooth) + gum + drop(0, 12, 0.62, "#e2453c")


def _clover() -> str:
    leaf = pip(Suit.HEARTS, 0, -8, 15.5, "#3da35f", edge=1) + line("M0-2V-9", "#b6e2a0", 0.9)
    return rod("M0 0Q0 11 4 17", "#3da35f", 1.4, 0.9) + placed(wheeled(leaf, 4), 0, -1, 45)


def _heart() -> str:
    shine = line("M-36-20Q-35-36-21-37", IVORY, 6)
    return placed(form(Suit.HEARTS.outline, "#d3343a", 9, shine, 4), 0, 2, scale=0.3)


def _medallion(suit: Suit) -> str:
    field = oval(0, 0, 26)
    return (
        flat(oval(0, 0, 32), BRASS_DARK)
        + wheeled(flat(oval(0, -28.4, 1.1), BRASS_LIGHT), 32)
        + brass_ring(32.4, 3.2)
        + flat(field, PARCHMENT)
        + clip(field, rays(IVORY, 0.9) + line(oval(0.6, 1, 26.5), INK, 4, 0.15))
        + line(field, LINE, 1.1)
        + pip(suit, 0, 1.5 if suit is Suit.HEARTS else -0.5, 34, suit.ink)
    )


def slash() -> str:
    strokes = (("146,12 88,72 14,146", 17), ("108,20 68,54 26,104", 7), ("140,54 104,96 58,136", 7))
    edge, body, core = (
        "".join(cut(path, width * share, colour) for path, width in strokes)
        for share, colour in ((1.3, FLAME), (0.95, GLOW), (0.55, "#ffffff"))
    )
    sparks = "".join(
        sparkle(x, y, size, GLOW) for x, y, size in ((40, 42, 9), (122, 118, 10), (102, 136, 5), (24, 66, 4))
    )
    return (
        halo(oval(80, 80, 52), FLAME, 0.45)
        + blur(edge, 3)
        + edge
        + body
        + core
        + sparkle(82, 78, 34, "#ffffff")
        + sparks
    )


def drawings() -> dict[str, str]:
    powers = (
        ("iron", "#4b5068", _anvil()),
        ("fang", PLUM, _fang()),
        ("clover", "#2b9160", _clover()),
        ("vigour", LACQUER, _heart()),
    )
    tokens = {
        f"chip_{name}": placed(chip(clay, IVORY), 0, 0, scale=1.27) + emblem for name, clay, emblem in powers
    }
    tokens |= {f"suit_{suit}": _medallion(suit) for suit in Suit}
    return {name: placed(token, SIZE / 2, SIZE / 2) for name, token in tokens.items()}
