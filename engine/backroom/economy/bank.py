"""The other side of the ledger: the house's money."""

from dataclasses import dataclass

from .teller import Teller, Transfer
from .wallet import GoldWallet, InventoryComponent


@dataclass(eq=False)
class Funds:
    """A house's `wallet`, or None for no end. A number has the `first` and the `last` that it was given."""

    wallet: GoldWallet | None = None
    first: int | None = None
    last: int | None = None
    is_untouched: bool = True

    def fill(self, amount: int) -> None:
        self.wallet = InventoryComponent(amount)


@dataclass(frozen=True)
class AbsentWallet:
    """Stands in for a house's wallet that `restore` was not given. All that it gains or owes waits."""

    gold: int

    def take(self, amount: int) -> bool:
        return False

    def give(self, amount: int) -> bool:
        return False


class Bank:
    """Wins and losses change `balance` at once, and `square` then moves that to or from the house's wallet.

    So `balance` is gold that the table holds for the house; or, below zero, that the house owes the table.
    """

    def __init__(self, name: str = "", funds: Funds | None = None, balance: int = 0) -> None:
        self.name = name
        self.funds = funds or Funds()
        self._balance = balance
        self._moving: tuple[Teller, Transfer] | None = None

    @property
    def balance(self) -> int:
        """Correct even for a wallet that saves the game in the middle of a transfer."""
        if self._moving is None:
            return self._balance
        teller, transfer = self._moving
        now = teller.read(transfer.wallet)
        return self._balance - (0 if now is None or transfer.before is None else now - transfer.before)

    def available(self, teller: Teller) -> int | None:
        """The most that can still be won from it; None if there is no end."""
        wallet = self.funds.wallet
        return None if wallet is None else max(0, (teller.read(wallet) or 0) + self.balance)

    def cover(self, gain: int, teller: Teller) -> int:
        """Book the player's `gain`, or loss, as far as the bank goes. Returns how much that is."""
        if (available := self.available(teller)) is None:
            return gain
        gain = min(gain, available)
        self._balance -= gain
        self.funds.is_untouched = False
        return gain

    def square(self, teller: Teller) -> bool:
        """Move as much of the balance as the wallet will take or give. Returns whether any moved."""
        wallet, balance = self.funds.wallet, self._balance
        if not balance or self._moving:
            return False
        if wallet is None:
            self._balance = 0
            return True
        most = teller.room(wallet) if balance > 0 else teller.read(wallet) or 0
        transfer = Transfer(wallet, abs(balance) if most is None else min(abs(balance), most))
        if transfer.amount <= 0:
            return False
        self._moving = (teller, transfer)
        try:
            teller.give(transfer) if balance > 0 else teller.take(transfer)
        finally:
            self._moving = None
            # As with the player's, a wallet that has accepted is not asked again: it may have taxed the sum.
            whole = transfer.amount if balance > 0 else -transfer.amount
            self._balance -= whole if transfer.accepted else transfer.moved
        return not transfer.is_void
