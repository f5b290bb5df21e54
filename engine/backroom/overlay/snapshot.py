"""The snapshot format: what is written, and the checks on what is read back."""

import base64
import struct
from collections import Counter
from collections.abc import Mapping
from dataclasses import dataclass, field
from random import Random
from typing import Any

from ..economy.amounts import whole_amount
from ..economy.ledger import Debt
from ..plugins.minigame import as_json

VERSION = 1
_TWISTER = struct.Struct("<625I")


@dataclass
class SavedRound:
    """An open minigame. `practice` is the practice purse, or None if it is played for the real wallet."""

    name: str
    options: Any = None
    wagers: list[int] = field(default_factory=list)
    owed: Debt = field(default_factory=Debt)
    net: int = 0
    practice: int | None = None
    resumable: bool = False
    random: Any = None
    state: Any = None
    unknown: dict[str, Any] = field(default_factory=dict)

    def to_data(self) -> dict[str, Any]:
        known = {key: value for key, value in vars(self).items() if key != "unknown"}
        return {**self.unknown, **known, "owed": debt_to_data(self.owed)}


@dataclass
class Snapshot:
    """A snapshot that has passed its checks. `unknown` holds what may have keys that we do not use."""

    settings: dict[str, Any]
    data: dict[str, dict[str, Any]]
    owed: Debt
    round: SavedRound | None
    unknown: dict[str, Any]


def debt_to_data(debt: Debt) -> dict[str, Any]:
    return {"gold": debt.gold, "items": dict(debt.items)}


def random_to_data(random: Random) -> dict[str, Any]:
    _, words, gauss = random.getstate()
    return {"twister": base64.b64encode(_TWISTER.pack(*words)).decode(), "gauss": gauss}


def random_from_data(data: Mapping[str, Any]) -> Random:
    random = Random()
    random.setstate((3, _TWISTER.unpack(base64.b64decode(data["twister"])), data["gauss"]))
    return random


def read_snapshot(data: object) -> Snapshot:
    """Check all that decides who has how much. Raises ValueError, naming what is wrong."""
    snapshot = _object(as_json(data, "a snapshot"), "a snapshot")
    version = whole_amount(snapshot.pop("version", None), "the snapshot's version", least=1)
    if version > VERSION:
        raise ValueError(f"the snapshot is of version {version}; this Backroom reads up to version {VERSION}")
    records = _object(snapshot.pop("data", {}), "the snapshot's data")
    saved = snapshot.pop("round", None)
    return Snapshot(
        settings=_object(snapshot.pop("settings", {}), "the snapshot's settings"),
        data={name: _object(each, f"the data of {name}") for name, each in records.items()},
        owed=_debt(snapshot.get("owed", {})),
        round=None if saved is None else _round(_object(saved, "the snapshot's round")),
        unknown=snapshot,
    )


def _object(value: object, what: str) -> dict[str, Any]:
    if not isinstance(value, dict):
        raise ValueError(f"{what} must be a JSON object, not {repr(value)[:40]}")
    return value


def _debt(value: object) -> Debt:
    owed = _object(value, "what is owed")
    items = _object(owed.get("items", {}), "the items owed")
    counts = {item: whole_amount(count, f"the number of {item} owed") for item, count in items.items()}
    return Debt(whole_amount(owed.get("gold", 0), "the gold owed"), +Counter(counts))


def _round(saved: Mapping[str, Any]) -> SavedRound:
    name, wagers, net, practice = (saved.get(key) for key in ("name", "wagers", "net", "practice"))
    if not isinstance(name, str) or not isinstance(wagers, list) or type(net) is not int:
        raise ValueError("the snapshot's round needs a name, a list of wagers and a whole net")
    return SavedRound(
        name=name,
        options=saved.get("options"),
        wagers=[whole_amount(amount, "a saved stake", least=1) for amount in wagers],
        owed=_debt(saved.get("owed", {})),
        net=net,
        practice=None if practice is None else whole_amount(practice, "the practice purse"),
        resumable=saved.get("resumable") is True,
        random=saved.get("random"),
        state=saved.get("state"),
        unknown={key: value for key, value in saved.items() if key not in SavedRound("").to_data()},
    )
