"""The account of one opening of a minigame: every coin between the wallet and the table."""

import logging
import traceback
from collections import Counter
from collections.abc import Callable, Iterator
from contextlib import AbstractContextManager, contextmanager, nullcontext
from dataclasses import dataclass, field

from .amounts import whole_amount
from .wager import InsufficientGold, Wager
from .wallet import Wallet

_log = logging.getLogger("backroom")


@dataclass
class Debt:
    """What the player has won and the wallet has not yet received."""

    gold: int = 0
    items: Counter[str] = field(default_factory=Counter)

    def __bool__(self) -> bool:
        return bool(self.gold or self.items)

    def add(self, other: "Debt") -> None:
        self.gold += other.gold
        self.items += other.items


class Ledger:
    """Takes stakes from a wallet and pays into it.

    A wallet that raises is never the minigame's fault, since a fault would refund a losing hand. What
    it failed to move is worked out from its `gold`, and stays in `owed` until it can be paid.
    """

    def __init__(
        self, wallet: Wallet | None, host: Callable[[], AbstractContextManager[object]] = nullcontext
    ) -> None:
        self.wallet = wallet
        self.wagers: list[Wager] = []
        self.owed = Debt()
        self.net = 0
        self.delivered: Counter[str] = Counter()
        self.undelivered: Counter[str] = Counter()
        self.error: str | None = None
        self.on_change: Callable[[], None] = lambda: None
        self.on_owed: Callable[[], object] = self.deliver
        self._host = host
        # While the wallet's `take` or `give` runs: its gold before the call, and what it is due in all.
        self._in_flight: tuple[int, int] | None = None

    @property
    def gold(self) -> int:
        """The wallet's gold; 0 if there is no wallet, or it can't say."""
        return self._read() or 0

    def account(self) -> tuple[int, Debt]:
        """`net` and `owed`, correct even for a wallet that asks in the middle of being charged or paid.

        A stake that has no wager yet counts as owed.
        """
        if self._in_flight is None:
            return self.net, Debt(self.owed.gold, self.owed.items.copy())
        (before, due), now = self._in_flight, self.gold
        return self.net + now - before, Debt(self.owed.gold + max(0, due - now), self.owed.items.copy())

    def stake(self, amount: int) -> Wager:
        """Take `amount`, all or nothing."""
        whole_amount(amount, "a stake", least=1)
        before = self.gold
        if self.wallet is None or amount > before:
            raise InsufficientGold(amount, before)
        try:
            with self._moving(before, before):
                taken = self.wallet.take(amount)
            if taken is None:
                raise TypeError("take must return True or False, and returned None")
        except Exception:
            self._note_failure("take")
            taken = False
        if not taken:
            after = self._read()
            if after is not None and after < before:
                self._give_back(min(amount, before - after))
            raise InsufficientGold(amount, before)
        self.net -= amount
        return self.hold(amount)

    def hold(self, amount: int) -> Wager:
        """Open a wager whose stake has already left the wallet."""
        wager = Wager(amount, self._settled)
        self.wagers.append(wager)
        self.on_change()
        return wager

    def grant(self, item: str, count: int) -> None:
        """Owe the player `count` of `item`."""
        if not isinstance(item, str) or not item:
            raise ValueError(f"an item is named by a string, not {item!r}")
        if whole_amount(count, "the number of items"):
            self.owed.items[str(item)] += count
            self.on_change()
            self.on_owed()

    def refund(self) -> None:
        """Return every open stake."""
        for wager in list(self.wagers):
            wager.settle(wager.amount)

    def deliver(self) -> list[tuple[str, int, int]]:
        """Hand over what is owed. Returns each item with how many were due and how many fitted."""
        if self.wallet is None or not self.owed:
            return []
        if gold := self.owed.gold:
            self.owed.gold = 0
            unpaid = gold - self._give(self.wallet, gold)
            self.owed.gold += unpaid
        receipts = []
        for item in list(self.owed.items):
            count = self.owed.items.pop(item)
            receipts.append((item, count, self._give_item(self.wallet, item, count)))
        self.on_change()
        return receipts

    @contextmanager
    def _moving(self, before: int, due: int) -> Iterator[None]:
        self._in_flight = (before, due)
        try:
            with self._host():
                yield
        finally:
            self._in_flight = None

    def _settled(self, wager: Wager, payout: int) -> None:
        self.wagers.remove(wager)
        self.owed.gold += payout
        self.on_change()
        self.on_owed()

    def _give_back(self, amount: int) -> None:
        assert self.wallet is not None
        self.net -= amount
        self.owed.gold += amount - self._give(self.wallet, amount)
        self.on_change()

    def _read(self) -> int | None:
        if self.wallet is None:
            return None
        try:
            with self._host():
                return int(self.wallet.gold)
        except Exception:
            self._note_failure("gold")
            return None

    def _give(self, wallet: Wallet, amount: int) -> int:
        before, given = self._read(), amount
        try:
            with self._moving(before or 0, (before or 0) + amount):
                wallet.give(amount)
        except Exception:
            self._note_failure("give")
            after = self._read()
            given = 0 if before is None or after is None else max(0, min(amount, after - before))
        self.net += given
        return given

    def _give_item(self, wallet: Wallet, item: str, count: int) -> int:
        try:
            with self._host():
                answer = wallet.give_item(item, count)
            if answer is None:
                raise TypeError("give_item must return how many fitted, and returned None")
            fitted = max(0, min(count, int(answer)))
        except Exception:
            self._note_failure("give_item")
            fitted = 0
        self.delivered += Counter({item: fitted})
        self.undelivered += Counter({item: count - fitted})
        return fitted

    def _note_failure(self, member: str) -> None:
        error = f"The wallet's {member} failed:\n{traceback.format_exc()}"
        # `gold` is read every frame, so the same failure is logged once.
        if error != self.error:
            _log.error("%s", error)
        self.error = error
