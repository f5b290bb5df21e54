"""A stake that has left the wallet and has yet to be settled."""

from collections.abc import Callable
from functools import partial

from ..arguments import whole_amount


class InsufficientGold(Exception):
    """The wallet `held` less than a stake or a cost `needed`, or refused it. Nothing was taken.

    A minigame need not catch it: the engine tells the player, and goes on.
    """

    def __init__(self, needed: int, held: int) -> None:
        super().__init__(f"a stake of {needed} is not covered by the {held} in the wallet")
        self.needed = needed
        self.held = held


class InsufficientItems(InsufficientGold):
    """The wallet did not cover a cost in items; `can_pay` is off if it has no way to. Nothing was taken."""

    def __init__(self, item: str, needed: int, held: int, *, can_pay: bool = True) -> None:
        super().__init__(needed, held)
        self.args = (f"a cost of {needed} × {item} is not covered by the {held} in the wallet",)
        self.item = item
        self.can_pay = can_pay


class WalletFull(InsufficientGold):
    """The wallet has only `room` for a win, which is less than the bet. Nothing was taken."""

    def __init__(self, needed: int, held: int, room: int) -> None:
        super().__init__(needed, held)
        self.args = (f"a win of {needed} would not fit in the wallet, which has room for {room}",)
        self.room = room


class BankShort(InsufficientGold):
    """The house's `bank` is less than the bet. Nothing was taken."""

    def __init__(self, needed: int, held: int, bank: int) -> None:
        super().__init__(needed, held)
        self.args = (f"a bet of {needed} is more than the {bank} in the house's bank",)
        self.bank = bank


class Wager:
    """Gold at stake, from `Stage.stake`. Its `tag` is saved with it, so that a minigame can find it again."""

    def __init__(
        self,
        amount: int,
        pay: Callable[["Wager", int], None],
        *,
        tag: str = "",
        worth: int | None = None,
        take: Callable[[int], None] | None = None,
        on_gain: Callable[["Wager", int], int] = lambda wager, gain: gain,
        on_raise: Callable[[int, Callable[[], int]], None] = lambda amount, take_back: None,
    ) -> None:
        self.tag = tag
        self._amount, self._worth = amount, amount if worth is None else worth
        self._on_gain = on_gain
        self._pay: Callable[[Wager, int], None] | None = pay
        self._take = take
        self._on_raise = on_raise

    def __repr__(self) -> str:
        tag = f", tag={self.tag!r}" if self.tag else ""
        return f"Wager({self._amount}, {'open' if self.is_open else 'settled'}{tag})"

    @property
    def amount(self) -> int:
        """The stake."""
        return self._amount

    @property
    def worth(self) -> int:
        """What a fault, or a saved round that can't be resumed, returns. It starts as the stake.

        For a buy-in, assign the player's chips to it whenever they change. The bank bounds a rise.
        """
        return self._worth

    @worth.setter
    def worth(self, worth: int) -> None:
        if self.is_open and (gain := whole_amount(worth, "a wager's worth") - self._worth):
            self._worth += self._on_gain(self, gain)

    @property
    def is_open(self) -> bool:
        """Whether it has yet to be settled."""
        return self._pay is not None

    def add(self, amount: int) -> None:
        """Raise the stake and the worth by `amount`, which is taken as `Stage.stake` takes it."""
        if self._pay is None or self._take is None:
            raise RuntimeError(f"{self!r} can't be raised; make a new one with stage.stake")
        self._take(amount)
        self._amount += amount
        self._worth += amount
        self._on_raise(amount, partial(self._lower, amount))

    def settle(self, payout: int) -> bool:
        """Pay `payout`, which includes the stake: 0 is a loss, and `amount` a push.

        A win that is larger than the house's bank is paid all of it; `worth` is then what was paid. It pays
        once. A later call returns False, since raising would be a fault, and a fault refunds other wagers.
        """
        self.worth = whole_amount(payout, "a payout")
        pay, self._pay = self._pay, None
        if pay is not None:
            pay(self, self._worth)
        return pay is not None

    def _lower(self, amount: int) -> int:
        """Undo `add`, as far as the wager is still worth it. Returns the gold that this frees."""
        amount = min(amount, self._worth) if self.is_open else 0
        self._amount -= amount
        self._worth -= amount
        return amount
