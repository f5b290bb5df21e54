"""The deck in three sizes: 52 faces, the four-colour diamonds and clubs, and the back."""

import numpy as np

from tools.art.pixel import courts
from tools.art.pixel.card_back import back
from tools.art.pixel.card_grid import (
    Grid,
    centre,
    dyed,
    edge,
    offsets,
    rounded,
    save,
    sheet,
    shrunk,
    sprite,
    stamp,
    stock,
    turned,
)
from tools.art.pixel.card_marks import (
    FOUR_COLOUR,
    LARGE_RANKS,
    MEDIUM_RANKS,
    SMALL_RANKS,
    SUITS,
    Suit,
    flat_pip,
    pip,
)

RANKS = (
    *("ace", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten"),
    *("jack", "queen", "king"),
)
JACK = RANKS.index("jack")
LARGE, MEDIUM, SMALL = (52, 73), (36, 51), (23, 32)
LARGE_FLOURISH = """
..........a..........
.........aya.........
........aygga........
..aaa....aga....aaa..
.a...a....a....a...a.
.a.a..a...a...a..a.a.
..aa...aa.a.aa...aa..
.........aaa.........
"""
MEDIUM_FLOURISH = """
......a......
.....aya.....
.aa...a...aa.
a..a..a..a..a
.a..aaaaa..a.
"""


def places(count: int, side: int, end: int, third: int, between: int) -> list[tuple[int, int]]:
    """Where the pips lie, from the middle of the card."""
    if count < 4:
        rows, middles = [], [-end, end, 0][:count]
    elif count < 6:
        rows, middles = [-end, end], [0][: count - 4]
    elif count < 9:
        rows, middles = [-end, 0, end], [-(end // 2), end // 2][: count - 6]
    else:
        rows, middles = [-end, -third, third, end], [0] if count == 9 else [-between, between]
    return [(x, y) for x in (-side, side) for y in rows] + [(0, y) for y in middles]


def indexed(card: Grid, glyph: Grid, suit: Suit, left: int, pip_width: int, gap: int) -> Grid:
    glyph = dyed(glyph, {"#": suit.inks[1]})
    # The card's last column but one is its shaded edge, so the face turns about what is left.
    face = card[:, :-1]
    for corner in (face, turned(face)):
        stamp(corner, glyph, left - (glyph.shape[1] > 7), 3)
        stamp(corner, flat_pip(suit, pip_width), left, 3 + len(glyph) + gap)
    return card


def scatter(card: Grid, suit: Suit, width: int, spots: list[tuple[int, int]]) -> None:
    mid_x, mid_y = card.shape[1] // 2 - 1, card.shape[0] // 2
    for x, y in spots:
        mark = pip(suit, width, y > 0)
        stamp(card, mark, mid_x + x - width // 2, mid_y + y - (len(mark) - (y > 0)) // 2)


def ace(card: Grid, suit: Suit, width: int, radius: int, flourish: Grid) -> None:
    mid_x, mid_y = card.shape[1] // 2 - 1, card.shape[0] // 2
    reach = np.hypot(*offsets(card, mid_x, mid_y))
    disc = reach <= radius + 0.4
    card[disc] = "c"
    card[edge(disc)] = "a"
    card[reach <= radius - 2.6] = "w"
    for face in (card, card[::-1]):
        stamp(face, flourish, mid_x - flourish.shape[1] // 2, mid_y - radius - len(flourish))
    centre(card, pip(suit, width), mid_x, mid_y)


def large(rank: int, suit: Suit) -> Grid:
    card = stock(*LARGE)
    count = rank + 1
    if rank >= JACK:
        panel = rounded(card, (12, 3, 38, 69), 2)
        card[panel] = "c"
        card[edge(panel)] = "t"
        centre(card, courts.large(rank - JACK, suit), 25, 36)
    elif count == 1:
        ace(card, suit, 21, 16, sprite(LARGE_FLOURISH))
    else:
        width = 15 if count < 4 else 11 if count < 7 else 9
        end = 21 if count < 7 else 23 if count < 9 else 26
        scatter(card, suit, width, places(count, 8 if count < 9 else 9, end, 9, 17))
    return indexed(card, sheet(LARGE_RANKS)[rank], suit, 3, 7, 2)


def medium(rank: int, suit: Suit) -> Grid:
    card = stock(*MEDIUM)
    count = rank + 1
    if rank >= JACK:
        card[rounded(card, (10, 2, 24, 48), 2)] = "c"
        centre(card, courts.medium(rank - JACK, suit), 17, 25)
    elif count == 1:
        ace(card, suit, 11, 10, sprite(MEDIUM_FLOURISH))
    else:
        width = 9 if count < 4 else 7 if count < 9 else 5
        scatter(card, suit, width, places(count, 5, 14 if count < 7 else 18, 6, 12))
    return indexed(card, sheet(MEDIUM_RANKS)[rank], suit, 2, 5, 2)


def small(rank: int, suit: Suit) -> Grid:
    card = stock(*SMALL)
    if rank >= JACK:
        paper = shrunk(card != ".")
        stamp(card, courts.small(rank - JACK, suit), 7, 12)
        card[~paper] = stock(*SMALL)[~paper]
    else:
        centre(card, pip(suit, 11), 14, 22)
    stamp(card, dyed(sheet(SMALL_RANKS)[rank], {"#": suit.inks[1]}), 2, 2)
    stamp(card, flat_pip(suit, 5), 2, 10)
    return card


def make() -> None:
    sizes = (("", LARGE, large), ("@medium", MEDIUM, medium), ("@small", SMALL, small))
    for size, (suffix, shape, face) in enumerate(sizes):
        save(back(*shape, size), f"card_back{suffix}")
        for folder, suits in (("", SUITS), ("four_colour/", FOUR_COLOUR)):
            for suit in suits:
                for rank, name in enumerate(RANKS):
                    save(face(rank, suit), f"{folder}{name}_{suit.name}{suffix}")
