"""Frames the special cards, leaving the corner and the ribbon bare for the game to write on."""

from tools.art.brawl import arms, figures, tricks
from tools.art.brawl.motifs import OXBLOOD, PLUM, brass_ring, crossed, rays, rivet, sword
from tools.art.cards import MID_X, MID_Y, stock
from tools.art.linework import beads, clipped, line, mirrored, mix, placed, rounded, shape, wash, wheeled
from tools.art.palette import BRASS, BRASS_LIGHT, FELT, INDIGO, INK, IVORY, LACQUER, NIGHT, PARCHMENT, SKY
from tools.art.suits import Suit, pip
from tools.art.table import BRASS_DARK
from tools.art.town.pen import halo, oval


def _panel(inset: float, bottom: float) -> str:
    """A rounded panel that steps round the points in the top-left corner."""
    left, top, right, notch_x, notch_y = 3.5 + inset, 3.5 + inset, 100.5 - inset, 24 + inset, 28 + inset
    bend, sweep = 5 - inset * 0.6, 4 + inset
    arc = f"a{bend} {bend} 0 0 1"
    return (
        f"M{notch_x + bend} {top}H{right - bend}{arc} {bend} {bend}V{bottom - bend}{arc} {-bend} {bend}"
        f"H{left + bend}{arc} {-bend} {-bend}V{notch_y + bend}{arc} {bend} {-bend}H{notch_x - sweep}"
        f"a{sweep} {sweep} 0 0 0 {sweep} {-sweep}V{top + bend}{arc} {bend} {-bend}Z"
    )


def _card(emblem: str, frame: str, backdrop: str, trimming: str) -> str:
    window = _panel(5, 120)
    tail = shape("M9 111H2.2L4.6 122L2.2 133H9Z", mix(PARCHMENT, BRASS_DARK, 0.3), 0.7)
    return (
        stock()
        + shape(_panel(0, 142.8), frame)
        + trimming
        + clipped(placed(backdrop + emblem, MID_X, 67), window, "window")
        + line(window, INK, 0.8)
        + mirrored(tail, MID_X)
        + shape(rounded(6.8, 114.8, 97.2, 139.2, 1.5), mix(IVORY, PARCHMENT, 0.45), 0.8)
    )


def _drawn(emblem: str, frame: str, tint: str) -> str:
    backdrop = wash(oval(0, 0, 90), mix(PARCHMENT, tint, 0.45)) + rays(IVORY, 0.35)
    return _card(emblem, frame, backdrop, line(_panel(2.5, 132), BRASS_LIGHT, 0.7))


def _held(emblem: str, wall: str) -> str:
    backdrop = wash(oval(0, 0, 90), wall) + halo(oval(0, -4, 56, 64), BRASS_LIGHT, 0.35) + rays(IVORY, 0.05)
    trimming = line(_panel(1.1, 132), BRASS_LIGHT, 1) + beads(_panel(2.7, 132), BRASS_DARK, 1.9, 3.4)
    jewels = "".join(rivet(x, y, 3.2, LACQUER, IVORY) for x, y in ((96.5, 7.5), (6, 72), (98, 72)))
    return _card(emblem, BRASS, backdrop, trimming) + jewels


def _back() -> str:
    field = rounded(-47, -68, 47, 68, 4.5)
    lattice = mirrored(
        line("".join(f"M{x}-70l100 140" for x in range(-150, 51, 10)), mix(INDIGO, SKY, 0.2), 0.6)
    )
    suits = pip(Suit.SPADES, 0, -50, 13, BRASS_LIGHT) + mirrored(pip(Suit.DIAMONDS, 36, -56, 8, BRASS))
    return stock() + placed(
        shape(field, INDIGO, 0.7)
        + clipped(lattice, field, "field")
        + line(rounded(-44, -65, 44, 65, 2), BRASS, 1.3)
        + beads(rounded(-41, -62, 41, 62, 1), BRASS_LIGHT, 1, 2.8)
        + wheeled(suits, 2)
        + wash(oval(0, 0, 35), NIGHT)
        + clipped(rays(SKY, 0.18), oval(0, 0, 35), "boss")
        + brass_ring(35, 2)
        + placed(crossed(sword(), 34), 0, 0, scale=0.88),
        MID_X,
        MID_Y,
    )


def drawings() -> dict[str, str]:
    return {
        "card_stop": _drawn(arms.gauntlet(), LACQUER, "#e8776c"),
        "card_plus_two": _drawn(arms.weights(), "#23706f", "#7cc4b4"),
        "card_fool": _drawn(figures.fool(), "#3c7fae", "#7cc0ea"),
        "card_aggie": _drawn(figures.aggie(), "#a8486c", "#8fc0a8"),
        "card_joker": _drawn(figures.joker(), PLUM, "#b792d6"),
        "card_dagger": _drawn(arms.dagger(), "#3c3a50", "#c98f86"),
        "card_shield": _drawn(arms.shield(), "#2f4f96", "#dcb25e"),
        "card_leech": _drawn(arms.leech(), "#42662f", "#a9c47e"),
        "card_ember": _drawn(arms.ember(), "#bd4f1c", "#ee9a4a"),
        "card_nudge": _held(tricks.nudge(), FELT),
        "card_trim": _held(tricks.trim(), INDIGO),
        "card_salve": _held(tricks.salve(), mix(OXBLOOD, NIGHT, 0.2)),
        "card_peek": _held(tricks.peek(), mix(PLUM, NIGHT, 0.5)),
        "card_back": _back(),
    }
