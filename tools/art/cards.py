"""The deck: 52 faces, the four-colour diamonds and clubs, and the back."""

import math

from tools.art import easel
from tools.art.courts import court
from tools.art.linework import (
    beads,
    clipped,
    disc,
    line,
    mirrored,
    mix,
    placed,
    rounded,
    shape,
    wash,
    wheeled,
)
from tools.art.palette import BRASS, BRASS_LIGHT, INDIGO, INK, IVORY, LACQUER, NIGHT
from tools.art.suits import BLUE, GREEN, Suit, pip

WIDTH, HEIGHT = 104, 146
MID_X, MID_Y = WIDTH / 2, HEIGHT / 2
RANKS = (
    "ace",
    "two",
    "three",
    "four",
    "five",
    "six",
    "seven",
    "eight",
    "nine",
    "ten",
    "jack",
    "queen",
    "king",
)
INDICES = ("A", "2", "3", "4", "5", "6", "7", "8", "9", "10", "J", "Q", "K")


def stock() -> str:
    return shape(rounded(0.5, 0.5, WIDTH - 0.5, HEIGHT - 0.5, 7.5), IVORY, 1, "#8b7c66")


def index(label: str, suit: Suit, ink: str) -> str:
    """Both corner indices. Wide ranks are condensed to fit the 22 units that an overlapped card shows."""
    squeeze = {"10": 0.72, "A": 0.92, "K": 0.88, "Q": 0.92}.get(label, 1)
    # The tails of J and Q would otherwise touch the suit below them.
    size, baseline = (24, 22) if label in "JQ" else (28, 25)
    spacing = -2.4 if label == "10" else 0
    rank = (
        f'<text transform="translate({12 if label == "10" else 12.6} {baseline}) scale({squeeze} 1)" '
        f'font-family="{easel.SERIF}" font-weight="700" font-size="{size}" letter-spacing="{spacing}" '
        f'text-anchor="middle" fill="{ink}" stroke="{ink}" stroke-width="0.3">{label}</text>'
    )
    return wheeled(rank + pip(suit, 12.6, 37, 15.5, ink), 2, MID_X, MID_Y)


def pip_places(count: int) -> list[tuple[float, float]]:
    """The traditional layout, as columns and rows that each run from -1 to 1."""
    side_rows = (
        () if count < 4 else (-1, 1) if count < 6 else (-1, 0, 1) if count < 9 else (-1, -1 / 3, 1 / 3, 1)
    )
    middle_rows: dict[int, tuple[float, ...]] = {
        2: (-1, 1), 3: (-1, 0, 1), 5: (0,), 7: (-0.5,), 8: (-0.5, 0.5), 9: (0,), 10: (-2 / 3, 2 / 3),
    }  # fmt: skip
    sides: list[tuple[float, float]] = [(column, row) for column in (-1, 1) for row in side_rows]
    return sides + [(0, row) for row in middle_rows.get(count, ())]


def pips(count: int, suit: Suit, ink: str) -> str:
    size = 28 if count < 4 else 23 if count < 9 else 21
    return "".join(
        pip(suit, MID_X + 17 * column, MID_Y + 46 * row, size, ink, 180 if row > 0 else 0)
        for column, row in pip_places(count)
    )


def gust(reach: float, fill: str, weight: float = 0.15) -> str:
    """A curl of wind about the origin: a spiral stroke that swells, then trails off to the left."""
    outer, inner = [], []
    for step in range(61):
        along = step / 60
        angle = math.radians(-90 + 560 * (1 - along))
        radius = reach * (0.14 + 0.86 * along**1.3)
        half = reach * weight * (0.4 + 0.6 * along) / 2
        for side, distance in ((outer, radius + half), (inner, radius - half)):
            side.append(f"{distance * math.cos(angle):.2f} {distance * math.sin(angle):.2f}")
    half = reach * weight / 2
    tail = (
        f"C{-reach} {-reach - half} {-1.5 * reach} {0.3 * reach} {-2.9 * reach} {-0.1 * reach}"
        f"C{-1.4 * reach} {0.5 * reach} {-0.9 * reach} {-reach + half} 0 {-reach + half}"
    )
    eye = disc(-0.1 * reach, 0.03 * reach, reach * weight * 0.8, fill)
    return wash(f"M{'L'.join(outer)}{tail}L{'L'.join(reversed(inner))}Z", fill) + eye


def ace(suit: Suit, ink: str) -> str:
    if suit is not Suit.SPADES:
        ring = disc(0, 0, 34, "none", 0.7, BRASS) + wheeled(disc(0, -37, 0.7, BRASS), 48)
        points = wheeled(wash("M0-48L3-38L0-32L-3-38Z", BRASS), 2)
        return placed(ring + points + pip(suit, 0, 2 if suit is Suit.HEARTS else -1, 46, ink), MID_X, MID_Y)
    inlay = placed(gust(7, BRASS_LIGHT, 0.2), 15, 7, 75) + placed(gust(3.4, BRASS, 0.24), 6, -11, 235)
    rim = "M0-32C9-19 29-9 29 7.5C29 15 24 20 17.5 20C9 20 4 14 0 7"
    flourish = placed(gust(5.5, BRASS, 0.22), 21, -33, 215) + placed(gust(5.5, BRASS, 0.22), 20, 43, -10)
    return placed(
        mirrored(flourish)
        + pip(suit, 0, 0, 72, ink)
        + mirrored(line(rim, BRASS, 0.8) + inlay)
        + shape("M0-6L3.4 0L0 6L-3.4 0Z", LACQUER, 0.7, BRASS_LIGHT)
        + shape("M0 41L3 46L0 52L-3 46Z", LACQUER, 0.7, BRASS)
        + shape("M0-53L3-47L0-42L-3-47Z", LACQUER, 0.7, BRASS),
        MID_X,
        MID_Y,
    )


def back() -> str:
    field = rounded(-47, -68, 47, 68, 4.5)
    deep = mix(LACQUER, NIGHT, 0.3)
    lattice = "".join(line(f"M{x} -70l140 140", deep, 0.6) for x in range(-189, 50, 7))
    quarter = (
        placed(gust(10, BRASS, 0.2), 24, -44, -48)
        + placed(gust(5, BRASS_LIGHT, 0.22), 33, -22, 100)
        + disc(35.5, -57, 1.5, BRASS_LIGHT)
    )
    half = mirrored(quarter) + shape("M0-59Q7-49 0-39Q-7-49 0-59Z", IVORY, 0.8, BRASS)
    medallion = (
        wheeled(shape("M-3.5-24L0-31L3.5-24Z", BRASS, 0.5), 16)
        + disc(0, 0, 25, BRASS, 0.7)
        + wheeled(disc(0, -23.3, 0.7, IVORY), 40)
        + disc(0, 0, 21.5, INDIGO, 0.7)
        + wheeled(placed(gust(6.2, IVORY, 0.24), 9, -9, 5), 4)
    )
    return stock() + placed(
        wash(field, mix(LACQUER, NIGHT, 0.12))
        + clipped(mirrored(lattice), field, "field")
        + line(field, INK, 0.7)
        + line(rounded(-44, -65, 44, 65, 2.5), BRASS, 1.1)
        + beads(rounded(-41, -62, 41, 62, 1), BRASS_LIGHT, 1, 2.92)
        + wheeled(half, 2)
        + medallion,
        MID_X,
        MID_Y,
    )


def face(rank: str, suit: Suit, ink: str) -> str:
    count = RANKS.index(rank) + 1
    middle = (
        ace(suit, ink) if count == 1 else pips(count, suit, ink) if count <= 10 else court(rank, suit, ink)
    )
    return stock() + middle + index(INDICES[count - 1], suit, ink)


def make() -> None:
    printings = [("", suit, suit.ink) for suit in Suit]
    printings += [("four_colour/", Suit.DIAMONDS, BLUE), ("four_colour/", Suit.CLUBS, GREEN)]
    drawings = {
        f"{folder}{rank}_{suit}": face(rank, suit, ink) for folder, suit, ink in printings for rank in RANKS
    }
    for name, drawing in (drawings | {"card_back": back()}).items():
        easel.save(easel.render(drawing, WIDTH, HEIGHT), f"minigames/blackjack/{name}.png", colours=256)
