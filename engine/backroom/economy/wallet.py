"""The player's purse, as the engine sees it."""

import inspect
from dataclasses import dataclass, field
from enum import StrEnum
from typing import Protocol, runtime_checkable

from ..arguments import whole_amount


class ItemType(StrEnum):
    """The items that the built-in minigames grant. Any other string is an item too."""

    STANDARD_ARROW = "standard_arrow"


class GoldWallet(Protocol):
    """All that a host's own wallet needs. Without `give_item`, no item is offered or mentioned."""

    @property
    def gold(self) -> int:
        """The gold held now."""

    def take(self, amount: int, /) -> bool:
        """Remove all of `amount` and return True, or remove nothing and return False."""

    def give(self, amount: int, /) -> object:
        """Add `amount`. To have it offered again later, add nothing, and return False or raise."""


@runtime_checkable
class Wallet(GoldWallet, Protocol):
    """A host's own inventory. It needs only `gold`, `take` and `give`; `give_item` is for items.

    Items can be spent from one that also has `count(item) -> int` and `take_item(item, n) -> bool`.
    """

    def give_item(self, item: str, count: int, /) -> int:
        """Add up to `count` of `item`, and return how many fitted."""


def lacking_members(candidate: object) -> list[str]:
    """What it lacks to be a `GoldWallet`."""
    # Looked up statically first, so that a `gold` property that raises is not run here.
    return [
        member
        for member in ("gold", "take", "give")
        if inspect.getattr_static(candidate, member, None) is None and not hasattr(candidate, member)
    ]


@dataclass
class InventoryComponent:
    """A ready-made `Wallet`. `stack_limit` is the most that it holds of any one item."""

    gold: int = 0
    items: dict[str, int] = field(default_factory=dict)
    stack_limit: int | None = None

    def __post_init__(self) -> None:
        whole_amount(self.gold, "gold")
        if self.stack_limit is not None:
            whole_amount(self.stack_limit, "stack_limit")

    def take(self, amount: int) -> bool:
        """Remove `amount` gold if it is all there."""
        if whole_amount(amount, "the gold to take") > self.gold:
            return False
        self.gold -= amount
        return True

    def give(self, amount: int) -> None:
        """Add `amount` gold."""
        self.gold += whole_amount(amount, "the gold to give")

    def give_item(self, item: str, count: int = 1) -> int:
        """Add up to `count` of `item`, and return how many fitted."""
        fitted = whole_amount(count, "the number of items")
        if self.stack_limit is not None:
            fitted = max(0, min(count, self.stack_limit - self.count(item)))
        if fitted:
            self.items[str(item)] = self.count(item) + fitted
        return fitted

    def take_item(self, item: str, count: int = 1) -> bool:
        """Remove `count` of `item` if they are all there."""
        left = self.count(item) - whole_amount(count, "the number of items")
        if left > 0:
            self.items[str(item)] = left
        elif left == 0:
            self.items.pop(item, None)
        return left >= 0

    def count(self, item: str) -> int:
        """How many of `item` it holds."""
        return self.items.get(item, 0)
