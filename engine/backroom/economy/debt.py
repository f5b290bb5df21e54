"""Winnings that have yet to reach the wallet."""

from collections import Counter
from dataclasses import dataclass, field


@dataclass
class Debt:
    """Gold is kept as the `payouts` that make it up, oldest first: one that does not fit blocks no other.

    `stakes` is the part of it that was the player's own, which comes back whatever the wallet's cap.
    """

    payouts: list[int] = field(default_factory=list)
    items: Counter[str] = field(default_factory=Counter)
    stakes: int = 0

    def __bool__(self) -> bool:
        return bool(self.payouts or self.items)

    @property
    def gold(self) -> int:
        return sum(self.payouts)

    def add_gold(self, amount: int, stake: int) -> None:
        if amount > 0:
            self.payouts.append(amount)
            self.stakes += min(amount, stake)

    def copy(self) -> "Debt":
        return Debt(list(self.payouts), self.items.copy(), self.stakes)

    def take_over(self, older: "Debt") -> None:
        """Move all of `older` into this."""
        self.payouts[:0] = older.payouts
        self.items += older.items
        self.stakes += older.stakes
        older.payouts, older.items, older.stakes = [], Counter(), 0
