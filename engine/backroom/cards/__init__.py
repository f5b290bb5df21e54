"""Playing cards as plain values. Importing this loads neither pygame nor esper."""

from .card import (
    CARD_BACK,
    DECK,
    Card,
    Rank,
    Suit,
    card_codes,
    card_picture,
    hand_total,
    is_soft,
    parse_cards,
    table_sound,
)
from .poker import POKER_TEXTS, PokerCategory, PokerHand, describe_cards, poker_hand
from .shoe import Shoe

__all__ = [
    "CARD_BACK",
    "DECK",
    "POKER_TEXTS",
    "Card",
    "PokerCategory",
    "PokerHand",
    "Rank",
    "Shoe",
    "Suit",
    "card_codes",
    "card_picture",
    "describe_cards",
    "hand_total",
    "is_soft",
    "parse_cards",
    "poker_hand",
    "table_sound",
]
