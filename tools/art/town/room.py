"""The room behind the shop: its walls and floor, its tables, and its map."""

import math
from random import Random

from tools.art.palette import BRASS, BRASS_LIGHT, FELT, INDIGO, INK, IVORY, JADE, LACQUER, PARCHMENT, WALNUT
from tools.art.town import furniture, wares
from tools.art.town.masonry import beams, door, lantern, stones
from tools.art.town.pen import (
    DUSK,
    GLOW,
    IRON,
    LINE,
    OAK,
    RED,
    STONE,
    at,
    blur,
    clip,
    contour,
    dark,
    flat,
    form,
    halo,
    inked,
    light,
    line,
    oval,
    paired,
    rod,
    slab,
    vary,
)  # fmt: skip
from tools.art.town.plan import Box, Lot

DARK = "#1a1216"
WALL_FOOT = 226
WALKABLE = (44, WALL_FOOT + 6, 1192, 418)
DOOR, BOARD, HEARTH = 150, 372, 930
# Whoever deals stands this far behind a table's ground line.
BEHIND = 62
TABLES = {
    "bram": Lot("wheel_table", 350, 420),
    "odo": Lot("stud_table", 450, 604),
    "vesper": Lot("blackjack_table", 830, 604),
    "marta": Lot("holdem_table", 940, 420),
    "rook": Lot("brawl_table", 640, 340),
}
SEATS = {"juno": (826, 392), "hilda": (1052, 392), "odile": (996, 364)}
SPARE = tuple(Lot("spare_table", x, y) for x, y in ((1110, 604), (170, 604), (1170, 440), (116, 440)))
CLUTTER = (Lot("casks", 1190, 262), Lot("candles", 520, 290), Lot("candles", 760, 290))
_HALF_WIDTHS = {"holdem_table": 96, "spare_table": 54, "casks": 44, "candles": 8}


def solids() -> list[Box]:
    """Each table with the place of its dealer, and the rest of the furniture."""
    boxes: list[Box] = [(x - 14, y - 10, 28, 14) for x, y in SEATS.values()]
    for lot in (*TABLES.values(), *SPARE, *CLUTTER):
        half = _HALF_WIDTHS.get(lot.name, 78)
        depth = 10 if lot.name == "candles" else 34 if lot in CLUTTER else BEHIND + 8
        boxes.append((lot.x - half, lot.y - depth, 2 * half, depth))
    return boxes


def _card(x: float, y: float, turn: float = 0, pip: str | None = None) -> str:
    mark = at(0, 0, flat(wares.SPADE, pip), 0.3) if pip else flat(slab(-3.5, -5, 7, 10), LACQUER)
    return at(x, y, inked(slab(-5, -6.5, 10, 13, 1.4), IVORY, 0.7) + mark, 1, turn)


def _chips(x: float, y: float, colour: str, count: int) -> str:
    chip = inked("M-5-2.4V0A5 2.4 0 0 0 5 0V-2.4Z", dark(colour), 0.6) + inked(
        oval(0, -2.4, 5, 2.4), colour, 0.6
    )
    return "".join(at(x, y - 2.4 * level, chip) for level in range(count))


def _candle(x: float, y: float) -> str:
    flame = inked("M0-22Q4-16 0-13Q-4-16 0-22Z", GLOW, 0.6, "#d9772b")
    return at(
        x, y, inked(oval(0, 0, 6, 2.4), BRASS, 0.8) + inked(slab(-2.2, -12, 4.4, 12), IVORY, 0.8) + flame
    )


def _mug(x: float, y: float) -> str:
    body = rod("M4-9q6 3 0 6", STONE, 1.4, 0.7) + form(slab(-4.5, -11, 9, 11), "#c98b3c", 1.5, ink=0.9)
    return at(x, y, body + inked(oval(0, -11, 5, 2.4), IVORY, 0.7))


def _table(half: float, cloth: str | None, things: str) -> str:
    """An oval table on turned legs. `things` lie about the middle of its top."""
    top = oval(0, -48, half, 28)
    leg = form("M-5-34H5L4-20Q7-16 3.5-12L3-3Q6 0 0 1Q-6 0-3-3L-3.5-12Q-7-16-4-20Z", OAK, 2)
    apron = form(f"M{-half}-48v9A{half} 28 0 0 0 {half}-39v-9Z", "#6b4026", 4)
    art = paired(at(half * 0.62, 0, leg)) + apron
    if cloth is None:
        planks = line("".join(f"M{-half} {y}H{half}" for y in range(-66, -22, 12)), WALNUT, 0.9, 0.6)
        return art + form(top, furniture.PLANK, 2, planks) + at(0, -48, things)
    felt = oval(0, -48, half - 8, 21.5)
    studs = "".join(
        flat(
            oval((half - 4) * math.cos(i * math.tau / 22), 24.8 * math.sin(i * math.tau / 22) - 48, 1),
            BRASS_LIGHT,
        )
        for i in range(22)
    )
    sheen = clip(felt, halo(oval(-6, -50, half, 26), light(cloth, 0.5), 0.5))
    ruled = line(oval(0, -48, half - 16, 15.5), BRASS_LIGHT, 0.7, 0.5)
    return art + form(top, "#8a5230", 2) + studs + inked(felt, cloth) + sheen + ruled + at(0, -48, things)


def wheel_table() -> str:
    colours = (BRASS, INDIGO, JADE, INDIGO, RED, INDIGO, "#8a45a8", INDIGO, JADE, INDIGO, RED, INDIGO)
    face = "".join(
        at(0, 0, inked("M0 0L-8.8-32.8A34 34 0 0 1 8.8-32.8Z", colour, 0.6, BRASS_LIGHT), 1, 30 * i)
        + at(0, 0, flat(oval(0, -37, 1.5), IVORY), 1, 30 * i + 15)
        for i, colour in enumerate(colours)
    )
    wheel = (
        form(oval(0, 0, 40), BRASS, 2) + face + form(oval(0, 0, 6), BRASS, 1) + inked("M-5-46H5L0-34Z", RED)
    )
    stand = rod("M-66 2L-56-46L-46 2", OAK, 4) + at(-56, -52, wheel, 0.92)
    return _table(
        78, "#27458f", stand + _chips(18, 8, RED, 3) + _chips(32, 4, IVORY, 5) + _chips(46, 6, JADE, 2)
    )


def stud_table() -> str:
    cards = "".join(_card(x, -5) for x in (-14, 0, 14)) + _card(-5, 12, -8, INK) + _card(5, 12, 8, RED)
    return _table(78, "#5c7a2e", cards + _chips(-42, 6, RED, 4) + _candle(48, 2))


def blackjack_table() -> str:
    shoe = form(slab(34, -14, 20, 14, 2), WALNUT, 1) + _card(38, -6, 70)
    cards = _card(-6, -7) + _card(5, -7, 0, INK) + _card(-4, 11, -10, RED) + _card(5, 11, 10, INK)
    return _table(78, "#5b3488", shoe + cards + _chips(-46, 3, INK, 5) + _chips(-33, 9, JADE, 3))


def holdem_table() -> str:
    board = "".join(_card(13 * i - 26, 0, 0, (RED, INK)[i % 2] if i < 4 else None) for i in range(5))
    stacks = (
        _chips(-66, 4, RED, 5) + _chips(-54, 10, IVORY, 3) + _chips(56, 9, JADE, 4) + _chips(4, 18, RED, 2)
    )
    return _table(96, FELT, board + stacks + _mug(72, 0))


def brawl_table() -> str:
    dagger = inked("M-2.5-14H2.5L0 4Z", "#dfe3ea", 0.8) + rod("M-6-14H6M0-15v-8", BRASS, 2, 0.8)
    gold = "".join(_chips(x, y, wares.GOLD, n) for x, y, n in ((40, 0, 7), (52, 4, 5), (42, 9, 3)))
    cards = "".join(_card(9 * i - 9, 6 + abs(i - 1), 14 * i - 14, (INK, RED)[i % 2]) for i in range(3))
    return _table(78, "#8c1f2c", cards + at(-44, 2, dagger, 1, -10) + gold)


def spare_table() -> str:
    return _table(54, None, _candle(2, -2) + _mug(-24, 8) + _mug(26, 10))


def guest_table() -> str:
    """Stands in place of a spare table, for a minigame that is not ours."""
    die = inked(slab(-5, -5, 10, 10, 2), IVORY, 0.8) + flat(
        oval(-2, -2, 1) + oval(2, 2, 1) + oval(0, 0, 1), INK
    )
    return _table(54, "#1f6f8c", at(-20, 4, die, 1, 20) + _card(2, 4, -8, INK) + _chips(24, 6, RED, 4))


def casks() -> str:
    return at(-20, -6, furniture.barrel(), 1.5) + at(22, 0, furniture.barrel(), 1.5) + _candle(22, -48)


def candles() -> str:
    stem = rod("M0-2V-62M-13-62q0 12 13 12t13-12", BRASS, 2.4, 0.9) + form(
        "M-10 0Q0-12 10 0Q0 4-10 0Z", BRASS, 1
    )
    return stem + _candle(-13, -62) + _candle(13, -62) + _candle(0, -68)


FURNITURE = (
    wheel_table, stud_table, blackjack_table, holdem_table, brawl_table,
    spare_table, guest_table, casks, candles,
)  # fmt: skip


def _floor(rng: Random) -> str:
    art = ""
    for y in range(WALL_FOOT, 680, 24):
        x = -rng.randrange(160)
        while x < 1280:
            length = rng.randrange(150, 290)
            art += inked(slab(x, y, length, 24, 1), vary(rng, "#8f5c37", 0.1), 1, "#55321f")
            art += line(
                f"M{x + rng.randrange(20, 70)} {y + rng.randrange(6, 19)}q30-2 66 0", WALNUT, 0.7, 0.3
            )
            art += flat(oval(x + 6, y + 7, 1) + oval(x + 6, y + 17, 1), WALNUT, 0.7)
            x += length
    return art


def _rug(x: float, y: float, w: float, h: float, colour: str) -> str:
    left, top = x - w / 2, y - h / 2
    fringe = "".join(f"M{left - 5} {top + down}h{w + 10}" for down in range(4, int(h), 5))
    lozenges = "".join(
        flat(f"M{left + along} {edge - 4}l5 4l-5 4l-5-4Z", BRASS, 0.8)
        for along in range(20, int(w) - 12, 20)
        for edge in (top + 12, top + h - 12)
    )
    border = line(slab(left + 5, top + 5, w - 10, h - 10), BRASS, 1.2, 0.8)
    middle = inked(slab(left + 18, top + 20, w - 36, h - 40), dark(colour, 0.2), 1, BRASS)
    return (
        line(fringe, PARCHMENT, 1.4, 0.7) + inked(slab(left, top, w, h), colour) + border + lozenges + middle
    )


def _hearth(rng: Random) -> str:
    mouth = "M-44 0V-44Q0-78 44-44V0Z"
    flames = "".join(
        at(x, -8, flat("M0 0Q-17-8-8-24Q-6-16-2-20Q-4-32 4-42Q4-28 12-20Q18-6 0 0Z", colour), size)
        for x, size, colour in (
            (-16, 0.8, "#e2572b"),
            (16, 0.9, "#e2572b"),
            (0, 1.1, "#f59a33"),
            (0, 0.6, GLOW),
        )
    )
    fire = halo(oval(0, -14, 60, 50), "#f59a33", 0.8) + flames + rod("M-26-5L22-10M-20-11L27-4", WALNUT, 6)
    return (
        form(slab(-56, -190, 112, 110), STONE, 6, stones(rng, (-56, -190, 112, 110), course=14))
        + form(slab(-72, -88, 144, 90), STONE, 6, stones(rng, (-72, -88, 144, 90), course=15))
        + inked(mouth, "#24161a")
        + clip(mouth, fire)
        + form(slab(-80, -96, 160, 12, 3), OAK, 3)
        + _candle(-60, -97)
        + _mug(58, -96)
        + at(
            0,
            -128,
            form(oval(0, 0, 22), BRASS, 2) + inked(oval(0, 0, 17), IVORY) + line("M0-12V0L8 5", LINE, 1.8),
        )
    )


def _curtains() -> str:
    folds = "".join(
        line(f"M{x}-190Q{x + 4}-90 {70 + x * 0.36}-56V0", dark(LACQUER, 0.5), 1.6) for x in (34, 58, 82)
    )
    drape = form("M8-190H112V2H80Q88-30 84-56Q24-96 8-190Z", LACQUER, 4, folds) + rod("M82-56l30-4", BRASS, 4)
    crest = form("M-26-26H26V6Q26 24 0 36Q-26 24-26 6Z", BRASS, 3) + at(0, 0, flat(wares.SPADE, INK), 1.8)
    valance = form("M-118-196H118V-170" + "q-19.67 22-39.33 0" * 6 + "Z", dark(LACQUER, 0.15), 2)
    return inked(slab(-108, -190, 216, 190), "#2b1c30") + paired(drape) + valance + at(0, -126, crest, 0.8)


def _board() -> str:
    rows = "".join(
        line(slab(-38, y - 3, 6, 6, 0.5) + f"M-24 {y}q6-3 12 0t12 0t12 0t{reach} 0", IVORY, 1.2, 0.85)
        for y, reach in zip(range(-24, 30, 12), (20, 8, 16, 4, 22), strict=True)
    )
    return form(slab(-54, -42, 108, 84, 3), OAK, 3) + inked(slab(-47, -35, 94, 70), "#26352f") + rows


def _shelves() -> str:
    colours = ("#e0457b", "#6fa8c7", "#7db34c", BRASS, "#9a6bc9")
    bottles = "".join(at(i * 21 - 42, -13, wares.potion(colour), 0.85) for i, colour in enumerate(colours))
    mugs = "".join(at(x, 42, _mug(0, 0), 1.4) for x in (-38, -12, 14, 40))
    return bottles + mugs + rod("M-58 1H58M-58 44H58", OAK, 5)


def _wall(rng: Random) -> str:
    paper = "".join(
        at(x + y % 56 / 2 * 1.4, y, flat(wares.SPADE, BRASS, 0.16), 0.6)
        for x in range(0, 1280, 40)
        for y in range(28, 170, 28)
    )
    panels = "".join(inked(slab(x + 6, 172, 40, 40, 2), "#5d3822", 1, "#8a5a36") for x in range(16, 1260, 52))
    return (
        flat(slab(0, 0, 1280, 170), "#24504a")
        + paper
        + inked(slab(0, 162, 1280, WALL_FOOT - 162), "#6b4026")
        + panels
        + rod(f"M0 162H1280M0 {WALL_FOOT - 3}H1280", OAK, 5)
        + beams("".join(f"M{x} 20V{WALL_FOOT - 4}" for x in (262, 484, 796, 1064)), 13)
        + at(DOOR, WALL_FOOT, door(0, JADE), 1.75)
        + at(BOARD, 132, contour(_board()))
        + at(640, WALL_FOOT, contour(_curtains()))
        + at(HEARTH, WALL_FOOT + 4, contour(_hearth(rng)))
        + at(1160, 98, _shelves())
        + beams("M0 24H1280", 18)
        + "".join(halo(oval(x, 104, 84), GLOW, 0.32) + lantern(x, 104, 1.25) for x in (262, 484, 796, 1064))
    )


def backdrop() -> str:
    """All that nobody can walk behind, with the lamplight and the furniture's shadows."""
    rng = Random(7)
    rugs = _rug(640, 440, 120, 420, "#8c2430") + _rug(640, 304, 280, 132, "#8c2430")
    rugs += "".join(
        _rug(TABLES[who].x, TABLES[who].y - 24, width, 116, colour)
        for who, width, colour in (
            ("bram", 220, "#2f6a63"), ("odo", 200, "#6a3f55"),
            ("vesper", 200, "#2f5573"), ("marta", 300, "#384070"),
        )
    )  # fmt: skip
    lots = (*TABLES.values(), *SPARE)
    pools = "".join(halo(oval(lot.x, lot.y - 26, 190, 110), GLOW, 0.2) for lot in lots)
    pools += halo(oval(HEARTH, WALL_FOOT + 20, 150, 56), "#f59a33", 0.45)
    shadows = "".join(
        flat(
            oval(lot.x + 3, lot.y - 10, _HALF_WIDTHS.get(lot.name, 78) + 2, 22 if lot in lots else 9),
            INK,
            0.45,
        )
        for lot in (*lots, *CLUTTER)
    )
    frame = "M-60-60H1340V780H-60ZM30 16V660H1250V16Z"
    return (
        _floor(rng)
        + rugs
        + inked(slab(DOOR - 40, WALL_FOOT + 8, 80, 30, 4), "#c9a562")
        + pools
        + blur(shadows + flat(slab(0, WALL_FOOT - 10, 1280, 22), INK, 0.5), 5)
        + _wall(rng)
        + blur(line(slab(20, 0, 1240, 670), DUSK, 70, 0.5), 30)
        + flat(frame, DARK)
        + rod(slab(26, 12, 1228, 652, 4), "#55321f", 10)
    )


def key() -> str:
    return at(0, 0, rod(oval(0, -8, 5) + "M0-3V13h5M0 8h4", BRASS, 2.6, 1), 1, 40)


def padlock() -> str:
    body = form(slab(-9, -3, 18, 15, 3), BRASS, 2) + flat(oval(0, 3, 2) + slab(-1, 3, 2, 5, 0.4), IRON)
    return rod("M-5.5-2v-4a5.5 5.5 0 0 1 11 0v4", STONE, 2.4) + body


def pointer() -> str:
    return form("M-6-13H6V-2H12L0 13L-12-2H-6Z", GLOW, 2)
