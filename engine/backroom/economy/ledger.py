"""The account of one opening of a minigame: every coin between the wallet and the table."""

import math
from collections import Counter
from collections.abc import Callable, Iterator
from contextlib import AbstractContextManager, contextmanager, nullcontext
from dataclasses import dataclass, field
from functools import partial
from typing import Any

from ..arguments import require_type, whole_amount
from .amounts import check_items
from .bank import Bank
from .purse import holds_items, spends_items, without_cap
from .rounds import RoundKeeper, Tally
from .teller import Teller, Transfer
from .wager import BankShort, InsufficientGold, InsufficientItems, Wager, WalletFull
from .wallet import GoldWallet


@dataclass
class Debt:
    """Winnings that have yet to reach the wallet.

    Gold is kept as separate `payouts`, oldest first, so that one which does not fit blocks no other.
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


@dataclass
class Receipt:
    """What deliveries came to, and the items `spent`. The wallet accepted `dropped` gold, and lacks it."""

    dropped: int = 0
    delivered: Counter[str] = field(default_factory=Counter)
    undelivered: Counter[str] = field(default_factory=Counter)
    spent: Counter[str] = field(default_factory=Counter)


class Ledger:
    """Takes stakes from a wallet and pays into it. What it can't pay stays in `owed`.

    `successor()` is the player's wallet now, which is offered whatever the first one leaves owed.
    """

    def __init__(
        self,
        wallet: GoldWallet | None,
        host: Callable[[], AbstractContextManager[object]] = nullcontext,
        successor: Callable[[], GoldWallet | None] = lambda: None,
    ) -> None:
        self.wallet = wallet
        self.bank = Bank()
        # What all the houses owe and have not handed over. So much of `owed` can't be paid yet.
        self.withheld: Callable[[], int] = lambda: 0
        # Set when a win was larger than the bank, until the player has been told.
        self.was_capped = False
        self.wagers: list[Wager] = []
        # What was spent on a round that has yet to be decided. A refund returns it.
        self.costs: Counter[str] = Counter()
        self.owed = Debt()
        self.net = 0
        self.total = Receipt()
        self.rounds = RoundKeeper(lambda: bool(self.wagers))
        # Settling one of these ends no round: the fees, and the stakes that are only being returned.
        self._undecisive: set[Wager] = set()
        self.on_change: Callable[[], None] = lambda: None
        self.on_gain: Callable[[int], None] = lambda gain: None
        self.on_owed: Callable[[], object] = self.deliver
        # The wallet's gold and room, and the bank, while they are `remembered`.
        self._reading: tuple[int, int | None, int | None] | None = None
        # How to undo each thing that has been taken in the running `transact`.
        self._undo: list[Callable[[], object]] = []
        self._successor = successor
        self.in_host = host
        self._teller = Teller(host)
        self._taking: Transfer | None = None
        self._giving: Transfer | None = None
        self._spending: tuple[str, Transfer] | None = None

    @property
    def gold(self) -> int:
        """The wallet's gold; 0 if there is no wallet, or it can't say."""
        if self._reading is not None:
            return self._reading[0]
        return 0 if self.wallet is None else self._teller.read(self.wallet) or 0

    @property
    def room(self) -> int | None:
        """How much more would fit in the wallet, once what is owed is in it; None if there is no end."""
        if self._reading is not None:
            return self._reading[1]
        room = None if self.wallet is None else self._teller.room(self.wallet)
        return None if room is None else max(0, room - self.owed.gold)

    @property
    def most_won(self) -> int | None:
        """What the bank holds; None if there is no end."""
        return self.bank.available(self._teller) if self._reading is None else self._reading[2]

    @property
    def takes_items(self) -> bool:
        """False if the wallet holds only gold."""
        return self.wallet is None or holds_items(self.wallet)

    @property
    def error(self) -> str | None:
        """The wallet's last failure."""
        return self._teller.error

    @contextmanager
    def remembered(self) -> Iterator[None]:
        """A `with` block in which the wallet is read once. The widgets ask many times in drawing a frame."""
        with self.in_host():
            self._reading = (self.gold, self.room, self.most_won)
        try:
            yield
        finally:
            self._reading = None

    def transact(self, work: Callable[..., object], *arguments: object) -> None:
        """Call `work`, and give back all that it has taken if it ends because the player is short."""
        outer, self._undo = self._undo, []
        try:
            work(*arguments)
        except InsufficientGold:
            while self._undo:
                self._undo.pop()()
            raise
        finally:
            self._undo = outer

    def commit(self) -> None:
        """What the running `transact` has taken so far stays taken."""
        self._undo.clear()

    def replace_wallet(self, wallet: GoldWallet) -> None:
        self.wallet, self._reading = wallet, None

    def account(self) -> tuple[int, Debt]:
        """`net` and `owed`, correct even for a wallet that asks in the middle of being charged or paid.

        A stake that has no wager yet counts as owed, and so does an item that is just being taken.
        """
        owed, transfer = self.owed.copy(), self._taking or self._giving
        if self._spending:
            item, spending = self._spending
            owed.items += Counter({item: (spending.before or 0) - self.count(item)})
        if transfer is None:
            return self.net, owed
        now = self._teller.read(transfer.wallet)
        moved = 0 if now is None or transfer.before is None else now - transfer.before
        if self._taking:
            owed.add_gold(-moved, stake=-moved)
        elif not moved:
            owed.add_gold(transfer.amount, stake=0)
        return self.net + moved, owed

    def stake(self, amount: int, tag: str = "", *, can_win: bool = True) -> Wager:
        """Take `amount`, all or nothing. The wallet and the bank must allow a first bet's even-money win."""
        require_type(tag, str, "a wager's tag is a string", ValueError)
        whole_amount(amount, "a stake", least=1)
        room = self.room if can_win and not self.wagers else None
        if room is not None and room < amount <= self.gold:
            raise WalletFull(amount, self.gold, room)
        bank = self.most_won if can_win and not self.wagers else None
        if bank is not None and bank < amount <= self.gold:
            raise BankShort(amount, self.gold, bank)
        self._take(amount)
        self.rounds.begin()
        self.rounds.open.staked += amount
        wager = self._open(amount, tag)
        if not can_win:
            self._undecisive.add(wager)
        self.on_change()
        self._undo.append(partial(self._cancel, wager, self.rounds.open))
        return wager

    def hold(self, amount: int, tag: str = "", worth: int | None = None) -> Wager:
        """Open a wager whose stake has already left the wallet, and been counted in its round."""
        wager = self._open(amount, tag, worth)
        self.on_change()
        return wager

    def grant(self, item: str, count: int) -> None:
        """Owe the player `count` of `item`."""
        if check_items(item, count) and self.takes_items:
            self.costs.clear()
            self.rounds.note_items(str(item), count)
            self.give(item, count)

    def give(self, item: str, count: int) -> None:
        """Owe the player a gift of the host's, which decides nothing."""
        self.owed.items[str(item)] += count
        self._pay_soon()

    def square(self) -> None:
        """Have the house's wallet take what it has won, and hand over what it has lost."""
        if self.bank.square(self._teller):
            self.on_change()

    def count(self, item: str) -> int:
        """How many of `item` the wallet holds; 0 if it can't say."""
        return max(0, self._teller.count(self.wallet, item) or 0)

    def spend(self, item: str, count: int) -> None:
        """Take `count` of `item`, all or nothing."""
        if not check_items(item, count):
            return
        item, held = str(item), self.count(item)
        if self.wallet is None or not spends_items(self.wallet):
            raise InsufficientItems(item, count, 0, can_pay=False)
        if count > held:
            raise InsufficientItems(item, count, held)
        transfer = Transfer(self.wallet, count)
        self._spending = (item, transfer)
        try:
            self._teller.take_item(transfer, item)
        finally:
            self._spending, gone = None, Counter({item: -transfer.moved})
            self.total.spent += gone
            if transfer.accepted:
                self.costs += gone
                self.rounds.begin()
                self._undo.append(partial(self._return_costs, gone))
            else:
                self._owe_back(gone)
            if not transfer.is_void:
                self.on_change()
        if not transfer.accepted:
            if transfer.moved < 0:
                self.on_owed()
            raise InsufficientItems(item, count, held)

    def refund(self) -> None:
        """Return every open wager's worth, and the costs of a round that was not decided."""
        self._owe_back(self.costs)
        self.costs = Counter()
        self._undecisive.update(self.wagers)
        for wager in list(self.wagers):
            wager.settle(wager.worth)

    def deliver(self) -> Receipt:
        """Hand over what is owed, as far as it will go."""
        receipt = Receipt()
        self.square()
        if self.owed:
            self.on_change()
            if self.wallet is not None:
                self._offer(self.wallet, receipt)
            if self.owed and (successor := self._successor()) is not None and successor is not self.wallet:
                self._offer(successor, receipt)
            self.on_change()
        return receipt

    def close(self) -> None:
        """Drop the wallet, so that nothing can move gold any more."""
        self.wallet, self._successor, self.bank = None, lambda: None, Bank()

    def _take(self, amount: int) -> None:
        whole_amount(amount, "a stake", least=1)
        self._reading = None
        held = self.gold
        if self.wallet is None or amount > held:
            raise InsufficientGold(amount, held)
        transfer = self._taking = Transfer(self.wallet, amount)
        try:
            self._teller.take(transfer)
        finally:
            self._taking = None
            self.net += transfer.moved
            if not transfer.accepted:
                self.owed.add_gold(-transfer.moved, stake=-transfer.moved)
            if not transfer.is_void:
                self.on_change()
        if not transfer.accepted:
            if transfer.moved < 0:
                with without_cap(self.wallet):
                    self._give(self.wallet, len(self.owed.payouts) - 1, Receipt())
            raise InsufficientGold(amount, held)

    def _open(self, amount: int, tag: str, worth: int | None = None) -> Wager:
        hooks: dict[str, Any] = {"take": self._take, "on_gain": self._gained, "on_raise": self._note_raise}
        self.wagers.append(wager := Wager(amount, self._settled, tag=tag, worth=worth, **hooks))
        return wager

    def _cancel(self, wager: Wager, tally: Tally) -> None:
        costs = self.costs.copy()
        if wager.is_open:
            tally.staked -= wager.amount
            self._undecisive.add(wager)
        wager.settle(wager.worth)
        self.costs = costs

    def _note_raise(self, amount: int, take_back: Callable[[], int]) -> None:
        def undo() -> None:
            self.owed.add_gold(freed := take_back(), stake=freed)
            tally.staked -= freed
            self._pay_soon()

        tally = self.rounds.open
        tally.staked += amount
        self._undo.append(undo)

    def _return_costs(self, items: Counter[str]) -> None:
        self._owe_back(items := items & self.costs)
        self.costs -= items
        self._pay_soon()

    def _pay_soon(self) -> None:
        self.on_change()
        self.on_owed()

    def _gained(self, wager: Wager, gain: int) -> int:
        covered, self._reading = self.bank.cover(gain, self._teller), None
        self.was_capped |= covered < gain
        self.rounds.note_gain(wager.tag, covered)
        self.on_gain(covered)
        self.on_change()
        return covered

    def _owe_back(self, items: Counter[str]) -> None:
        # They are neither spent nor won, so their delivery must not count as a prize.
        self.owed.items += items
        self.total.spent -= items
        self.total.delivered.subtract(+items)

    def _settled(self, wager: Wager, payout: int) -> None:
        self.costs.clear()
        self.wagers.remove(wager)
        if wager not in self._undecisive:
            self.rounds.note_settled(wager.tag)
        self._undecisive.discard(wager)
        self.owed.add_gold(payout, stake=wager.amount)
        self._pay_soon()

    def _offer(self, wallet: GoldWallet, receipt: Receipt) -> None:
        # The newest first, so that an old debt never takes the room of the hand that was just won.
        refused: float = math.inf
        for place in reversed(range(len(self.owed.payouts))):
            amount, room = self.owed.payouts[place], self._teller.room(wallet)
            with without_cap(wallet):
                if room is not None and room < amount:
                    most = self._teller.room(wallet)
                    room = max(room, self.owed.stakes if most is None else min(most, self.owed.stakes))
                if (free := max(0, self.owed.gold - self.withheld())) < amount:
                    room = free if room is None else min(room, free)
                if room is not None and room < amount:
                    if room:
                        self.owed.payouts[place : place + 1] = [amount - room, room]
                        self._give(wallet, place + 1, receipt)
                elif amount < refused and not self._give(wallet, place, receipt):
                    refused = amount
        for item in list(self.owed.items) if holds_items(wallet) else ():
            self._give_item(wallet, item, receipt)

    def _give(self, wallet: GoldWallet, place: int, receipt: Receipt) -> bool:
        self._reading = None
        transfer = self._giving = Transfer(wallet, self.owed.payouts.pop(place))
        try:
            self._teller.give(transfer)
        finally:
            self._giving = None
            self.net += transfer.moved
            if transfer.is_void:
                self.owed.payouts.insert(place, transfer.amount)
            else:
                self.owed.stakes = max(0, self.owed.stakes - transfer.amount)
                for each in (receipt, self.total):
                    each.dropped += max(0, transfer.amount - max(0, transfer.moved))
        return not transfer.is_void

    def _give_item(self, wallet: GoldWallet, item: str, receipt: Receipt) -> None:
        transfer = Transfer(wallet, self.owed.items.pop(item))
        try:
            self._teller.give_item(transfer, item)
        finally:
            if transfer.is_void:
                self.owed.items[item] += transfer.amount
            else:
                for each in (receipt, self.total):
                    each.delivered[item] += transfer.moved
                    each.undelivered[item] += transfer.amount - transfer.moved
