"""A wallet over money that a game already keeps."""

import inspect
import math
from collections.abc import Hashable, Iterator, Mapping, MutableMapping
from contextlib import contextmanager
from decimal import Decimal
from numbers import Integral, Real
from typing import Any

from ..arguments import whole_amount
from ..documents import suggest
from .amounts import headroom


class Purse:
    """A `Wallet` over the attribute `name` of `owner`, or over that key of a dict. It holds no items.

    It is read at each use, so the game goes on changing its money as before. A float keeps its fraction.
    No bet is taken whose even-money win would pass `cap`, or the most that the number's type can hold.
    """

    def __init__(self, owner: object, name: Hashable, *, cap: float | None = None) -> None:
        self._owner: Any = owner
        self._name: Any = name
        self._is_key = isinstance(owner, Mapping) and (name in owner or not hasattr(owner, str(name)))
        self.cap = cap
        self._check()

    def __repr__(self) -> str:
        return f"Purse({type(self._owner).__name__}, {self._name!r})"

    @property
    def gold(self) -> int:
        """The money held now, without its fraction."""
        return int(self._read())

    @property
    def room(self) -> int | None:
        """How much more would fit; None if there is no end."""
        money = self._read()
        room = headroom(money)
        if self.cap is not None and self.cap != math.inf:
            fraction = Decimal(str(float(money - int(money))))
            room = min(room, math.floor(Decimal(str(self.cap)) - fraction) - int(money))
        return None if room == math.inf else max(0, int(room))

    def take(self, amount: int) -> bool:
        """Remove `amount` if it is all there, and the number is small enough to show it."""
        if whole_amount(amount, "the gold to take") > self.gold or headroom(self._read()) < 0:
            return False
        self._add(-amount)
        return True

    def give(self, amount: int) -> None:
        """Add `amount`, as far as the cap."""
        room = self.room
        self._add(min(whole_amount(amount, "the gold to give"), amount if room is None else room))

    def give_item(self, item: str, count: int) -> int:
        """Returns 0, since a purse holds no items. Override it in a subclass, and minigames offer items."""
        return 0

    def _read(self) -> Any:
        return self._owner[self._name] if self._is_key else getattr(self._owner, self._name)

    def _add(self, amount: int) -> None:
        money = self._read()
        if isinstance(money, Integral):
            # In Python's int, since numpy's would wrap round.
            money = type(money)(int(money) + amount)  # type: ignore[call-arg]
        elif isinstance(money, float):
            # In decimals, so that 10.1 less 10 is 0.1.
            money = type(money)(Decimal(str(money)) + amount)
        else:
            money = money + amount
        if self._is_key:
            self._owner[self._name] = money
        else:
            setattr(self._owner, self._name, money)

    def _check(self) -> None:
        owner, name, kind = self._owner, self._name, type(self._owner).__name__
        if not self._is_key and not isinstance(name, str):
            raise TypeError(
                f'a Purse takes the name of the money, as in Purse(player, "money"), not {name!r}'
            )
        if not (name in owner if self._is_key else hasattr(owner, name)):
            known = map(str, owner) if self._is_key else (each for each in dir(owner) if each[0] != "_")
            what = "key" if self._is_key else "attribute"
            raise ValueError(f"this {kind} has no {what} {name!r} for a Purse. {suggest(name, known)}")
        if not _is_number(money := self._read()) or money in (math.inf, -math.inf):
            raise TypeError(f"a Purse needs a number, and {name!r} of this {kind} is {repr(money)[:60]}")
        if self.cap is not None and (not _is_number(self.cap) or self.cap < 0):
            raise ValueError(f"a Purse's cap is a number of at least 0, not {self.cap!r}")
        if self._is_read_only():
            raise TypeError(f"a Purse changes the money, and {name!r} of this {kind} is read-only")

    def _is_read_only(self) -> bool:
        # Not tried by writing, since a setter may play a sound or save the game.
        owner = self._owner
        if self._is_key:
            return not isinstance(owner, MutableMapping)
        member = inspect.getattr_static(owner, self._name, None)
        if isinstance(member, property) and not isinstance(owner, type):
            return member.fset is None
        options = getattr(type(owner), "__dataclass_params__", None)
        return isinstance(owner, tuple) or bool(options and options.frozen)


def _is_number(value: object) -> bool:
    return isinstance(value, Real | Decimal) and not isinstance(value, bool) and value == value


@contextmanager
def without_cap(wallet: object) -> Iterator[None]:
    """A `with` block in which a `Purse` has no cap, for a stake that is coming back."""
    if not isinstance(wallet, Purse):
        yield
        return
    cap, wallet.cap = wallet.cap, None
    try:
        yield
    finally:
        wallet.cap = cap


def holds_items(wallet: object) -> bool:
    """Whether a wallet has a `give_item` that can take any."""
    give_item = getattr(wallet, "give_item", None)
    return give_item is not None and getattr(give_item, "__func__", None) is not Purse.give_item


def spends_items(wallet: object) -> bool:
    """Whether items can be counted in a wallet, and taken from it."""
    return all(callable(getattr(wallet, member, None)) for member in ("count", "take_item"))
