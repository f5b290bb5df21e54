"""The four suits: their shapes and their inks."""

from enum import StrEnum

from tools.art.palette import INK

RED = "#b92227"
BLUE = "#1a56b0"
GREEN = "#176e3c"


class Suit(StrEnum):
    HEARTS = "hearts"
    DIAMONDS = "diamonds"
    CLUBS = "clubs"
    SPADES = "spades"

    @property
    def ink(self) -> str:
        return RED if self in (Suit.HEARTS, Suit.DIAMONDS) else INK

    @property
    def outline(self) -> str:
        """Path data, 100 high and centred on the origin."""
        return {
            Suit.HEARTS: "M0 49C-9 29-47 6-47-22C-47-38-36-48-23-48C-12-48-3-41 0-28"
            "C3-41 12-48 23-48C36-48 47-38 47-22C47 6 9 29 0 49Z",
            Suit.DIAMONDS: "M0-53Q17-24 42 0Q17 24 0 53Q-17 24-42 0Q-17-24 0-53Z",
            Suit.CLUBS: "M-4 17A23.5 23.5 0 1 1-14-11A23 23 0 1 1 14-11A23.5 23.5 0 1 1 4 17"
            "Q5 39 18 50H-18Q-5 39-4 17Z",
            Suit.SPADES: "M0-52C11-31 46-14 46 11C46 25 36 33 25 33C15 33 8 28 4 21Q6 40 18 50H-18"
            "Q-6 40-4 21C-8 28-15 33-25 33C-36 33-46 25-46 11C-46-14-11-31 0-52Z",
        }[self]


def pip(suit: Suit, x: float, y: float, size: float, fill: str, turn: float = 0, edge: float = 0) -> str:
    """A suit mark `size` units high, turned by `turn` degrees, with an ink line `edge` units thick."""
    return (
        f'<path d="{suit.outline}" fill="{fill}" stroke="{INK}" stroke-width="{edge * 100 / size}" '
        f'stroke-linejoin="round" transform="translate({x} {y}) rotate({turn}) scale({size / 100})"/>'
    )
