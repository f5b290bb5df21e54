"""The five cards of a hand."""

from collections import Counter
from random import Random

from backroom.cards import Card, Shoe, card_codes, parse_cards

HOLE_CARDS = 2
HAND_CARDS = 5


def check_stack(stack: str) -> None:
    """Raise ValueError if `stack` is not cards, or if one of its hands, five cards each, has a card twice."""
    cards = parse_cards(stack)
    for start in range(0, len(cards), HAND_CARDS):
        hand = cards[start : start + HAND_CARDS]
        if twice := [card for card, count in Counter(hand).items() if count > 1]:
            raise ValueError(f"{twice[0].code} comes twice in the hand {card_codes(hand)}")


def deal(random: Random, stack: str) -> tuple[tuple[Card, ...], str]:
    """Five cards of a fresh deck, those of `stack` first; and what is left of `stack`."""
    check_stack(stack)
    shoe = Shoe(1, random, stack=stack)
    cards = tuple(shoe.draw() for _ in range(HAND_CARDS))
    return cards, card_codes(shoe.stack)
