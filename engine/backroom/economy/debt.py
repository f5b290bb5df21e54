"""Winnings that have yet to reach the wallet."""

from collections import Counter
from dataclasses import dataclass, field


@dataclass
class Debt:
    """Gold is kept as the `payouts` that make it up, oldest first: one that does not fit blocks no other."""

    payouts: list[int] = field(default_factory=list)
    items: Counter[str] = field(default_factory=Counter)

    def __bool__(self) -> bool:
        return bool(self.payouts or self.items)

    @property
    def gold(self) -> int:
        return sum(self.payouts)

    def add_gold(self, amount: int) -> None:
        if amount > 0:
            self.payouts.append(amount)

    def copy(self) -> "Debt":
        return Debt(list(self.payouts), self.items.copy())

    def take_over(self, older: "Debt") -> None:
        """Move all of `older` into this."""
        self.payouts[:0] = older.payouts
        self.items += older.items
        older.payouts, older.items = [], Counter()
