"""The cards still to be dealt."""

from collections import Counter
from collections.abc import Iterable, Mapping
from random import Random
from typing import Any

from ..arguments import require_flag
from .card import DECK, Card, card_codes, parse_cards


class Shoe:
    """`decks` decks to draw from. `stack` names cards that come first, across shuffles.

    A shoe that lasts one round picks each card at random as it is drawn, which is a shuffle that
    stops early. A `lasting` one is put in order at the shuffle, so that saving it fixes the cards to come.
    """

    def __init__(self, decks: int, random: Random, *, lasting: bool = False, stack: str = "") -> None:
        self.stack = parse_cards(stack)
        self._full = DECK * decks
        self._random = random
        self._lasting = require_flag(lasting, "lasting")
        self._cards: list[Card] = []
        self.shuffle()

    def __len__(self) -> int:
        return len(self._cards)

    @property
    def dealt(self) -> int:
        """How many cards have left since the shuffle."""
        return len(self._full) - len(self._cards)

    @property
    def remaining(self) -> tuple[Card, ...]:
        """The cards in the shoe, in an order that tells nothing."""
        return tuple(sorted(self._cards, key=lambda card: card.code))

    def shuffle(self, without: Iterable[Card] = ()) -> None:
        """Gather every card but those in `without`, which are still on the table."""
        self._cards = list((Counter(self._full) - Counter(without)).elements() if without else self._full)
        if self._lasting:
            self._random.shuffle(self._cards)

    def draw(self) -> Card:
        """Take the next card, or raise IndexError. A stacked card comes even if the shoe has no such card."""
        cards = self._cards
        if self.stack:
            card = self.stack.pop(0)
            if card in cards:
                cards.remove(card)
            return card
        return cards.pop() if self._lasting else cards.pop(int(self._random.random() * len(cards)))

    def to_data(self) -> dict[str, str]:
        """The shoe as JSON data."""
        return {"cards": card_codes(self._cards), "stack": card_codes(self.stack)}

    def load(self, data: Mapping[str, Any]) -> None:
        """Become the shoe that `to_data` described. Raises ValueError if these decks can't hold it."""
        cards, stack = parse_cards(data["cards"]), parse_cards(data.get("stack", ""))
        if extra := Counter(cards) - Counter(self._full):
            raise ValueError(f"the shoe holds too many of {card_codes(extra)}")
        self._cards, self.stack = cards, stack
