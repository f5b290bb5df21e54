"""A bet on the first three cards that show, and its exact odds."""

import math
from collections import Counter
from collections.abc import Callable
from dataclasses import dataclass
from fractions import Fraction
from itertools import product
from numbers import Real

from backroom import whole_amount
from backroom.cards import DECK, Card


@dataclass(frozen=True)
class SideBet:
    """A button called `name` puts `amount` on each round, until it is pressed again.

    `pays(cards, up_card)` gets the player's first two cards, and returns the odds to 1, or None for a loss.
    `help` tells the player what wins, and `key` presses the button.
    """

    name: str
    pays: Callable[[tuple[Card, Card], Card], float | Fraction | None]
    amount: int = 5
    help: str = ""
    key: str | None = None

    def __post_init__(self) -> None:
        if not (isinstance(self.name, str) and self.name.strip() and callable(self.pays)):
            raise TypeError('a SideBet takes a name and a function, as in SideBet("Pair", pair)')
        whole_amount(self.amount, "a side bet's amount", least=1)

    @property
    def tag(self) -> str:
        """Its wager's tag; and the round's, if it wins."""
        return "_".join(self.name.lower().split())

    def payout(self, cards: tuple[Card, Card], up_card: Card) -> int:
        """What comes back, the stake included. Fractions round down."""
        odds = self.pays(cards, up_card)
        if odds is None:
            return 0
        if isinstance(odds, bool) or not isinstance(odds, Real) or not 0 <= odds < math.inf:
            raise ValueError(
                f"the side bet {self.name!r} must return odds, such as 11, or None, not {odds!r}"
            )
        return self.amount + math.floor(self.amount * Fraction(str(odds)))

    def odds(self, decks: int) -> tuple[Fraction, Fraction]:
        """The house's edge and the chance of a win, from a full shoe, by going through every deal."""
        ways: Counter[int] = Counter()
        for first, second, up in product(DECK, repeat=3):
            if count := decks * (decks - (second == first)) * (decks - (up == first) - (up == second)):
                ways[self.payout((first, second), up)] += count
        paid, wins = sum(k * n for k, n in ways.items()), sum(n for k, n in ways.items() if k > self.amount)
        return 1 - Fraction(paid, ways.total() * self.amount), Fraction(wins, ways.total())
