"""The deck: 52 faces, the four-colour diamonds and clubs, and the back."""

import math

from tools.art import easel
from tools.art.courts import court
from tools.art.inks import save_paletted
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
    size = 28 if count < 4 else 22.5 if count < 9 else 19.5
    return "".join(
        pip(suit, MID_X + 17 * column, MID_Y + 46 * row, size, ink, 180 if row > 0 else 0)
        for column, row in pip_places(count)
    )


def gust(reach: float, fill: str, weight: float = 0.15) -> str:
    """A curl of wind about the origin: a spiral stroke that swells, then trails off to the left."""
    outer: list[str] = []
    inner: list[str] = []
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
    rim = "M0-32C9-19 29-9 29 7.5C29 15 24 20 17.5 20C9 20 4 14 0 7"
    inlay = placed(gust(6.2, BRASS_LIGHT, 0.24), 16.5, 7.5, 42)
    ray = wash("M-.9-36L0-46L.9-36Z", BRASS)
    rays = "".join(placed(ray, 0, 0, turn, 1 if turn % 20 else 0.95) for turn in range(-150, 151, 10))
    flourish = placed(gust(4.6, BRASS, 0.26), 17, 52, 5)
    gem = wheeled(disc(0, -3, 1.5, BRASS), 8) + disc(0, 0, 2.4, INDIGO)
    return placed(
        placed(rays + line("M-17 29.4A34 34 0 1 1 17 29.4", BRASS, 0.8), 0, 0, scale=0.9)
        + wheeled(mirrored(flourish), 2)
        + placed(line(suit.outline, IVORY, 6), 0, -2, scale=0.72)
        + placed(
            pip(suit, 0, 0, 72, ink)
            + mirrored(line(rim, BRASS, 0.9) + inlay)
            + pip(suit, 0, -12, 13, BRASS_LIGHT),
            0,
            -2,
        )
        + wheeled(placed(gem, 0, 52), 2),
        MID_X,
        MID_Y,
    )


def back() -> str:
    field = rounded(-47, -68, 47, 68, 4.5)
    lacquer = mix(LACQUER, NIGHT, 0.14)
    scale = disc(0, 0, 6, lacquer, 0.5, mix(LACQUER, NIGHT, 0.4)) + disc(
        0, 0, 3.6, "none", 0.4, mix(LACQUER, NIGHT, 0.34)
    )
    waves = "".join(
        placed(scale, x + 6 * (row % 2), -72 + 4 * row) for row in range(20) for x in range(-48, 49, 12)
    )
    curls = ((9.5, 20, -45, -52), (4.4, 32, -27, -62), (3, 34, -7.5, -105), (3.2, 7.5, -54, -62))
    scrolls = "".join(
        placed(gust(reach, fill, 0.25), x, y + drop, turn)
        for fill, drop in ((mix(LACQUER, NIGHT, 0.7), 0.7), (BRASS_LIGHT, 0))
        for reach, x, y, turn in curls
    )
    corner = shape("M44-65V-52A13 13 0 0 1 31-65Z", INDIGO, 1, BRASS) + pip(
        Suit.DIAMONDS, 38.6, -59.6, 6, BRASS_LIGHT, 45
    )
    finial = shape(Suit.DIAMONDS.outline, INDIGO, 7, BRASS_LIGHT)
    whirl = wash("M0-3C6-11 17-7 19.5 3.5C15-4 8-6 2.6-1.5Z", IVORY) + placed(
        gust(2.7, BRASS_LIGHT, 0.3), 13, 3, 35
    )
    medallion = (
        wheeled(disc(0, -24, 3.4, BRASS, 0.6), 24)
        + disc(0, 0, 24.6, BRASS)
        + wheeled(disc(0, -24.6, 1, IVORY), 24)
        + disc(0, 0, 21.5, INDIGO, 0.8)
        + wheeled(whirl, 6)
        + disc(0, 0, 3.6, BRASS, 0.6)
    )
    return stock() + placed(
        clipped(wheeled(clipped(waves, "M-50-70H50V.2H-50Z", "half"), 2), field, "field")
        + line(field, INK, 0.7)
        + wheeled(mirrored(scrolls + corner) + placed(finial, 0, -38, scale=0.14), 2)
        + line(rounded(-44, -65, 44, 65, 1.5), BRASS, 1.3)
        + wheeled(mirrored(beads("M41 0V-50M0-62H29", BRASS_LIGHT, 1, 2.8)), 2)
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
        save_paletted(easel.render(drawing, WIDTH, HEIGHT), f"minigames/blackjack/{name}")
