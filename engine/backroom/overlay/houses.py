"""The houses that a host has played with, and their banks through a save."""

import logging
from collections.abc import Iterable, Mapping
from contextlib import nullcontext
from typing import Any

from ..documents import suggest
from ..economy.amounts import check_items
from ..economy.bank import AbsentWallet, Bank
from ..economy.ledger import Ledger
from ..economy.rounds import Tally
from ..economy.teller import Teller
from ..plugins.discovery import Catalog, Entry
from ..plugins.house import OCCASIONS, House

_log = logging.getLogger("backroom")


class Houses:
    """Each house, and its `Bank`, by name. One that is only in a snapshot has a stand-in until it is met."""

    def __init__(self) -> None:
        self._houses: dict[str, House] = {}
        self._banks: dict[str, Bank] = {}
        self._stand_ins: set[str] = set()

    def __getitem__(self, name: str) -> House:
        if name not in self._houses:
            self.meet(House(name))
            self._stand_ins.add(name)
        return self._houses[name]

    def meet(self, house: House) -> Bank:
        """Its bank. A house that has been made again, as it was before a save, takes up where that left."""
        name, funds = house.name, house.funds
        if name in self._stand_ins and (saved := self._houses[name]) is not house:
            self._stand_ins.remove(name)
            is_same = funds.is_untouched and funds.first == saved.funds.first
            if is_same and None not in (funds.last, saved.funds.last):
                funds.fill(saved.bank)
        self._houses[name] = house
        bank = self._banks.setdefault(name, Bank(name))
        bank.funds = funds
        return bank

    def withheld(self) -> int:
        """What the houses owe the player, and their wallets have refused so far."""
        return sum(max(0, -bank.balance) for bank in self._banks.values())

    def to_data(self) -> dict[str, Any]:
        data = {}
        for name, bank in self._banks.items():
            if (wallet := bank.funds.wallet) is not None or bank.balance:
                gold = 0 if wallet is None else max(0, Teller(nullcontext).read(wallet) or 0)
                is_number = bank.funds.last is not None
                data[name] = {
                    "gold": gold,
                    "is_number": is_number,
                    "first": bank.funds.first,
                    "balance": bank.balance,
                }
        return data

    def load(self, data: Mapping[str, Any], given: Iterable[House]) -> None:
        """Put each bank that is a number back as `to_data` found it, or else as its house was made."""
        known = [house for name, house in self._houses.items() if name not in self._stand_ins]
        self._houses, self._banks, self._stand_ins = {}, {}, set()
        for name, saved in data.items():
            self._banks[name] = Bank(name, balance=saved["balance"])
            self[name].bank = saved["gold"] if saved["is_number"] else AbsentWallet(saved["gold"])
            self[name].funds.first = saved["first"]
        for house in (*known, *given):
            self.meet(house)
            funds, saved = house.funds, data.get(house.name)
            if funds.last is not None and saved and saved["is_number"]:
                funds.fill(saved["gold"])
            elif funds.last is not None and house in known:
                # What the host has set since belongs to another playthrough.
                funds.fill(funds.last if funds.first is None else funds.first)


def warn_of_unknown_lines(house: House, entry: Entry, catalog: Catalog) -> None:
    """Log each key of `lines` that no minigame on offer has among its tags."""
    known = {*OCCASIONS, *entry.minigame.tags}
    if unknown := set(house.lines) - known:
        unknown -= {tag for each in catalog.entries() for tag in each.minigame.tags}
    for key in sorted(unknown):
        _log.warning(
            "%s has lines for %r, which is no tag that %s lists. %s",
            house.name,
            key,
            entry.name,
            suggest(key, known),
        )


def give_prize(house: House | None, tally: Tally, minigame: str, ledger: Ledger) -> None:
    """Add the house's prize to a round that has ended. A slip in the host's function costs only that."""
    if house is None or house.prize is None:
        return
    try:
        with ledger.in_host():
            item = house.prize(tally.as_round(minigame))
        if item is None or not check_items(item, 1):
            return
    except Exception:
        _log.exception("The prize of %s failed", house.name)
        return
    if ledger.takes_items:
        tally.items[str(item)] += 1
        ledger.give(item, 1)
    else:
        _log.warning("%s has the prize %r, but the wallet has no give_item to take it", house.name, item)
