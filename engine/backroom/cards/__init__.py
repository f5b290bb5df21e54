"""Playing cards as plain values. Importing this loads neither pygame nor esper."""

from .card import DECK, Card, Rank, Suit, card_codes, card_picture, parse_cards
from .poker import PokerCategory, PokerHand, poker_hand
from .poker_words import POKER_TEXTS, describe_cards
from .room import CARD_BACK, table_sound
from .shoe import Shoe
from .totals import hand_total, is_soft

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
