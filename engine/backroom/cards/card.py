"""Suits, ranks and cards: their codes, their totals, and the names of their pictures and sounds."""

from collections.abc import Iterable
from dataclasses import dataclass, field
from enum import Enum
from typing import Protocol

# Hosts' minigames and art folders name these folders, so they stay where they were first released.
PICTURES = "images/minigames/blackjack"
SOUNDS = "sounds/minigames/blackjack"
CARD_BACK = f"{PICTURES}/card_back.png"
"""The picture of the back of our deck."""


def table_sound(name: str) -> str:
    """The file of one of the card room's sounds, for `stage.audio.play` or a minigame's `music`.

    They are "card-deal", "card-flip", "shuffle", "chips", "win", "lose", "push", "fanfare" and "music".
    """
    file = {"fanfare": "natural", "music": "blackjack-bgm"}.get(name, name)
    return f"{SOUNDS}/{file}.ogg"


class Suit(Enum):
    """The four suits. The value is the letter used in card codes."""

    HEARTS = "H"
    DIAMONDS = "D"
    CLUBS = "C"
    SPADES = "S"

    @property
    def symbol(self) -> str:
        """The suit's Unicode character."""
        return "♥♦♣♠"["HDCS".index(self.value)]


class Rank(Enum):
    """The thirteen ranks. The value is the character used in card codes."""

    TWO = "2"
    THREE = "3"
    FOUR = "4"
    FIVE = "5"
    SIX = "6"
    SEVEN = "7"
    EIGHT = "8"
    NINE = "9"
    TEN = "T"
    JACK = "J"
    QUEEN = "Q"
    KING = "K"
    ACE = "A"

    @property
    def points(self) -> int:
        """2 to 10, and 11 for the ace."""
        if self is Rank.ACE:
            return 11
        return int(self.value) if self.value.isdigit() else 10

    @property
    def order(self) -> int:
        """2 to 14, with the ace high."""
        return "23456789TJQKA".index(self.value) + 2

    @property
    def symbol(self) -> str:
        """What is printed in the card's corner."""
        return "10" if self is Rank.TEN else self.value


@dataclass(frozen=True, slots=True)
class Card:
    """One playing card. `str(card)` is "Ace of Spades"."""

    suit: Suit
    rank: Rank
    # Copied from the rank, since totals read it millions of times in a simulation.
    points: int = field(init=False, repr=False, compare=False)

    def __post_init__(self) -> None:
        object.__setattr__(self, "points", self.rank.points)

    def __str__(self) -> str:
        return f"{self.rank.name.title()} of {self.suit.name.title()}"

    @property
    def code(self) -> str:
        """Rank and suit in two characters, such as "AS" or "TD"."""
        return f"{self.rank.value}{self.suit.value}"


DECK = tuple(Card(suit, rank) for suit in Suit for rank in Rank)
"""All 52 cards, by suit and then by rank."""


def parse_cards(codes: str) -> list[Card]:
    """Read codes such as "AS KH 10d", in any case. Raises ValueError, naming the one that is no card."""
    if not isinstance(codes, str):
        raise ValueError(f'cards are written as text such as "AS KH", not {codes!r}')
    cards = []
    for code in codes.replace(",", " ").split():
        plain = code.upper().replace("10", "T")
        try:
            cards.append(Card(Suit(plain[1:]), Rank(plain[:1])))
        except ValueError:
            raise ValueError(
                f"{code!r} is not a card: write a rank (2-9, T, J, Q, K, A) and a suit (S, H, D, C), "
                "such as AS or TD"
            ) from None
    return cards


def card_picture(card: Card, folder: str = PICTURES, four_colour: bool = False) -> str:
    """The card's face in a folder of pictures named like "ace_spades.png"; by default, in ours.

    The four-colour deck's diamonds and clubs are in its subfolder "four_colour".
    """
    recoloured = "four_colour/" if four_colour and card.suit in (Suit.DIAMONDS, Suit.CLUBS) else ""
    # It is asked for each card in each frame, and `name` is several times slower than `_name_`.
    return f"{folder}/{recoloured}{card.rank._name_.lower()}_{card.suit._name_.lower()}.png"


def card_codes(cards: Iterable[Card]) -> str:
    """The text that `parse_cards` reads back as `cards`."""
    return " ".join(card.code for card in cards)


class Scoring(Protocol):
    """Anything with points. 11 marks an ace."""

    @property
    def points(self) -> int: ...


def hand_total(cards: Iterable[Scoring], limit: int = 21) -> int:
    """The best total: aces count 11 until that would pass `limit`."""
    total = aces = 0
    for card in cards:
        points = card.points
        total += points
        if points == 11:
            aces += 1
    while aces and total > limit:
        total -= 10
        aces -= 1
    return total


def is_soft(cards: Iterable[Scoring], limit: int = 21) -> bool:
    """Whether an ace counts 11 in the best total."""
    held = tuple(cards)
    return hand_total(held, limit) != hand_total(held, 0)
