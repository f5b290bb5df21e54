"""The snapshot, to and from JSON data. Its format is described in `snapshot_format`."""

import base64
import struct
from collections import Counter
from collections.abc import Mapping
from copy import deepcopy
from dataclasses import asdict, dataclass, field, fields, replace
from random import Random
from typing import Any

from ..documents import as_json
from ..economy.ledger import Debt, Ledger, Receipt
from ..economy.rounds import Round, Tally

VERSION = 1
_TWISTER = struct.Struct("<625I")


@dataclass
class SavedRound:
    """An open minigame. `practice` is the practice purse, or None if it is played for the real wallet."""

    name: str
    options: Any = None
    wagers: list[int] = field(default_factory=list)
    tags: list[str] = field(default_factory=list)
    worths: list[int] = field(default_factory=list)
    costs: dict[str, int] = field(default_factory=dict)
    owed: Debt = field(default_factory=Debt)
    net: int = 0
    practice: int | None = None
    resumable: bool = False
    house: str | None = None
    is_closing: bool = False
    random: Any = None
    state: Any = None
    parts: dict[str, Any] = field(default_factory=dict)
    value: Any = None
    summary: str = ""
    receipt: Receipt = field(default_factory=Receipt)
    # The sitting's rounds: those that the host has heard of, those that have yet to show, and the open one.
    rounds: list[Round] = field(default_factory=list)
    unshown: list[Tally] = field(default_factory=list)
    tally: Tally = field(default_factory=Tally)
    book: str = "real"
    unknown: dict[str, Any] = field(default_factory=dict)

    @property
    def has_stakes(self) -> bool:
        """Whether gold or items are staked on a round that is not decided."""
        return bool(self.wagers or self.costs)

    @property
    def ended(self) -> list[Tally]:
        """The unshown rounds that the records have counted."""
        return [each for each in self.unshown if each.outcome]

    @property
    def matters(self) -> bool:
        """Whether there is anything to bring back, to pay, or to tell the host."""
        has_result = self.net or self.value is not None or self.summary
        has_rounds = self.rounds or self.unshown or self.tally.is_settled
        has_items = +self.receipt.delivered or self.receipt.spent
        return bool(self.resumable or self.has_stakes or self.owed or has_result or has_rounds or has_items)

    def note_stakes(self, ledger: Ledger) -> None:
        """Copy the account as it stands."""
        self.wagers = [each.amount for each in ledger.wagers]
        self.tags = [str(each.tag) for each in ledger.wagers]
        self.worths = [each.worth for each in ledger.wagers]
        self.costs, self.receipt = dict(ledger.costs), deepcopy(ledger.total)
        self.net, self.owed = ledger.account()

    def restore_to(self, ledger: Ledger) -> None:
        """Put its stakes and what is owed back into `ledger`."""
        ledger.net, ledger.total = self.net, self.receipt
        ledger.owed.take_over(self.owed)
        ledger.costs = Counter(self.costs)
        ledger.rounds.resume([*(each for each in self.unshown if not each.outcome), self.tally])
        for amount, tag, worth in zip(self.wagers, self.tags, self.worths, strict=True):
            ledger.hold(amount, tag, worth)

    def to_data(self) -> dict[str, Any]:
        receipt = self.receipt
        result = {"value": self.value, "summary": self.summary, "dropped": receipt.dropped}
        result |= {"items": +receipt.delivered, "undelivered": +receipt.undelivered, "spent": receipt.spent}
        plain = {key: getattr(self, key) for key in _PLAIN}
        # Each different round is written once, so that a long sitting adds only a few bytes for each.
        kinds = {round_: number for number, round_ in enumerate(dict.fromkeys(self.rounds))}
        rounds = {
            "kinds": [*map(asdict, kinds)],
            "heard": [kinds[round_] for round_ in self.rounds],
            "unshown": [*map(vars, self.unshown)],
            "open": vars(self.tally),
            "book": self.book,
        }
        return {**self.unknown, **plain, "owed": debt_to_data(self.owed), "result": result, "rounds": rounds}


_PLAIN = tuple(
    each.name
    for each in fields(SavedRound)
    if each.name
    not in ("owed", "value", "summary", "receipt", "rounds", "unshown", "tally", "book", "unknown")
)


@dataclass
class Snapshot:
    """A snapshot that has passed its checks. `document` is all of it, with the keys that we do not know."""

    settings: dict[str, Any]
    data: dict[str, dict[str, Any]]
    owed: Debt
    round: SavedRound | None
    unheard: list[Round]
    houses: dict[str, Any]
    document: dict[str, Any]


def debt_to_data(debt: Debt) -> dict[str, Any]:
    parts = {"payouts": list(debt.payouts)} if len(debt.payouts) > 1 else {}
    stakes = {"stakes": debt.stakes} if debt.stakes else {}
    return {"gold": debt.gold, "items": dict(debt.items), **parts, **stakes}


def random_to_data(random: Random) -> dict[str, Any]:
    _, words, gauss = random.getstate()
    return {"twister": base64.b64encode(_TWISTER.pack(*words)).decode(), "gauss": gauss}


def random_from_data(data: Mapping[str, Any]) -> Random:
    random = Random()
    random.setstate((3, _TWISTER.unpack(base64.b64decode(data["twister"])), data["gauss"]))
    return random


def read_snapshot(data: object) -> Snapshot:
    """Check all that decides who has how much. Raises ValueError, naming what is wrong."""
    # Imported late, so that a host which never restores does not pay for the library.
    from ..formats import check_format
    from .snapshot_format import SNAPSHOT, VERSIONED

    document = as_json(data, "a snapshot")
    version = check_format(document, VERSIONED, "the snapshot")["version"]
    if version > VERSION:
        raise ValueError(f"the snapshot is of version {version}; this Backroom reads up to version {VERSION}")
    document = check_format(document, SNAPSHOT, "the snapshot")
    saved, owed = document.pop("round"), _debt(document["owed"])
    document["owed"].pop("payouts", None)
    document["owed"].pop("stakes", None)
    unheard = [*map(_round_from, document.pop("unheard", ()))]
    return Snapshot(
        document["settings"],
        document.pop("data"),
        owed,
        saved and _round(saved),
        unheard,
        document.pop("houses", {}),
        document,
    )


def _round_from(data: Mapping[str, Any]) -> Round:
    return replace(Round(**{each.name: data[each.name] for each in fields(Round)}), tags=tuple(data["tags"]))


def _tally_from(data: Mapping[str, Any]) -> Tally:
    tally = Tally(**{each.name: data[each.name] for each in fields(Tally)})
    return replace(tally, parts=Counter(tally.parts), items=Counter(tally.items), tags=tuple(tally.tags))


def _debt(owed: Mapping[str, Any]) -> Debt:
    payouts = owed.get("payouts", [])
    # `gold` overrides `payouts`, since an older Backroom changes it and keeps those as it found them.
    payouts = payouts if sum(payouts) == owed["gold"] else [owed["gold"]]
    return Debt(
        [amount for amount in payouts if amount],
        +Counter(owed["items"]),
        min(owed.get("stakes", 0), owed["gold"]),
    )


def _round(saved: dict[str, Any]) -> SavedRound:
    if len(saved.get("tags", ())) != len(saved["wagers"]):
        saved["tags"] = [""] * len(saved["wagers"])
    if len(saved.get("worths", ())) != len(saved["wagers"]):
        saved["worths"] = saved["wagers"]
    rounds = saved.pop("rounds", None)
    known = {key: saved.pop(key) for key in _PLAIN if key in saved}
    round_ = SavedRound(**known, owed=_debt(saved.pop("owed")), unknown=saved)
    if result := saved.pop("result", None):
        round_.value, round_.summary = result["value"], result["summary"]
        counts = (Counter(result.get(key, {})) for key in ("items", "undelivered", "spent"))
        round_.receipt = Receipt(result["dropped"], *counts)
    if rounds:
        kinds = [*map(_round_from, rounds["kinds"])]
        if any(number >= len(kinds) for number in rounds["heard"]):
            raise ValueError("in the snapshot, round.rounds.heard names a round that is not among its kinds")
        round_.rounds, round_.book = [kinds[number] for number in rounds["heard"]], rounds["book"]
        round_.unshown, round_.tally = [*map(_tally_from, rounds["unshown"])], _tally_from(rounds["open"])
    elif round_.worths == round_.wagers:
        # A snapshot from before there were rounds. A wager that is worth another amount is a buy-in.
        round_.tally = Tally(staked=sum(round_.wagers), has_begun=round_.has_stakes)
    return round_
