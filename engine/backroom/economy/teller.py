"""Calls a host's wallet, and finds out what each call really did."""

import logging
import math
import traceback
from collections.abc import Callable, Iterator
from contextlib import AbstractContextManager, contextmanager
from dataclasses import dataclass
from typing import Any, cast

from .amounts import headroom
from .purse import Purse
from .wallet import GoldWallet, Wallet

_log = logging.getLogger("backroom")


@dataclass
class Transfer:
    """One call that takes or gives. `moved` is the change in what the wallet holds."""

    wallet: GoldWallet
    amount: int
    before: int | None = None
    accepted: bool = False
    moved: int = 0

    @property
    def is_void(self) -> bool:
        """Whether it surely did nothing. Only then may it be tried again: a wallet may tax or pass on."""
        return not self.accepted and not self.moved


class Teller:
    """Each method fills in its `Transfer`, even if Ctrl-C passes through it.

    A wallet that raises is noted in `error`. It is never the minigame's fault, since a fault would refund
    a losing hand. `host()` is a `with` block in the host's esper context.
    """

    def __init__(self, host: Callable[[], AbstractContextManager[object]]) -> None:
        self.error: str | None = None
        self._host = host

    def read(self, wallet: GoldWallet) -> int | None:
        """The wallet's gold; None if it can't say."""
        try:
            with self._host():
                return int(wallet.gold)
        except Exception:
            self._note_failure("gold")
            return None

    def room(self, wallet: GoldWallet) -> int | None:
        """How much more would fit, by a `Purse`'s cap and the type of the number; None for no end."""
        try:
            with self._host():
                if isinstance(wallet, Purse):
                    return wallet.room
                room = headroom(wallet.gold)
                return None if room == math.inf else max(0, int(room))
        except Exception:
            self._note_failure("gold")
            return None

    def take(self, transfer: Transfer) -> None:
        with self._measuring(transfer, "take", lambda: self.read(transfer.wallet), -transfer.amount):
            # A float that is too large would lose nothing by it.
            answer = headroom(transfer.wallet.gold) >= 0 and transfer.wallet.take(transfer.amount)
            if answer is None:
                raise TypeError("take must return True or False, and returned None")
            transfer.accepted = bool(answer)

    def give(self, transfer: Transfer) -> None:
        with self._measuring(transfer, "give", lambda: self.read(transfer.wallet), transfer.amount):
            transfer.accepted = transfer.wallet.give(transfer.amount) is not False

    def give_item(self, transfer: Transfer, item: str) -> None:
        """Give items. The wallet returns how many fitted; if it fails to, its `count` tells."""
        fitted = None
        with self._measuring(transfer, "give_item", lambda: self.count(transfer.wallet, item), 0):
            answer = cast(Wallet, transfer.wallet).give_item(item, transfer.amount)
            transfer.accepted = True
            if answer is None:
                raise TypeError("give_item must return how many fitted, and returned None")
            fitted = int(answer)
        transfer.moved = max(0, min(transfer.amount, transfer.moved if fitted is None else fitted))

    def take_item(self, transfer: Transfer, item: str) -> None:
        wallet: Any = transfer.wallet
        with self._measuring(transfer, "take_item", lambda: self.count(wallet, item), -transfer.amount):
            answer = wallet.take_item(item, transfer.amount)
            if answer is None:
                raise TypeError("take_item must return True or False, and returned None")
            transfer.accepted = bool(answer)

    def count(self, wallet: Any, item: str) -> int | None:
        """How many of `item` the wallet holds; None if it can't say."""
        try:
            with self._host():
                return int(wallet.count(item))
        except Exception:
            return None

    @contextmanager
    def _measuring(
        self, transfer: Transfer, member: str, read: Callable[[], int | None], expected: int
    ) -> Iterator[None]:
        transfer.before = read()
        try:
            with self._host():
                yield
        except Exception:
            self._note_failure(member)
        finally:
            after = read()
            if transfer.before is not None and after is not None:
                transfer.moved = after - transfer.before
            elif transfer.accepted:
                transfer.moved = expected

    def _note_failure(self, member: str) -> None:
        error = f"The wallet's {member} failed:\n{traceback.format_exc()}"
        # `gold` is read every frame, so the same failure is logged once.
        if error != self.error:
            _log.error("%s", error)
        self.error = error
