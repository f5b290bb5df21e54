"""What a host can set in `request("holdem", ...)`."""

from collections.abc import Mapping
from dataclasses import asdict, dataclass, replace
from types import MappingProxyType
from typing import Any

from backroom import whole_amount

MOST_OPPONENTS = 5


@dataclass(frozen=True)
class Table:
    """The stakes and the seats. Raises ValueError, naming the option that is wrong.

    Every chip that an opponent brings comes from `bank`, so that is the most the player can win in a sitting.
    """

    small_blind: int = 1
    big_blind: int = 2
    min_buy_in: int = 20
    max_buy_in: int = 200
    opponents: int = MOST_OPPONENTS
    bank: int = 2000

    def __post_init__(self) -> None:
        for name, value in asdict(self).items():
            whole_amount(value, name, least=1)
        if self.opponents > MOST_OPPONENTS:
            raise ValueError(f"opponents must be from 1 to {MOST_OPPONENTS}, not {self.opponents}")
        for name, other, least in (
            ("big_blind", "small_blind", self.small_blind),
            ("min_buy_in", "big_blind", self.big_blind),
            ("max_buy_in", "min_buy_in", self.min_buy_in),
            ("bank", "a chip for each of the opponents", self.opponents),
        ):
            if getattr(self, name) < least:
                raise ValueError(f"{name} must be at least {other} ({least}), not {getattr(self, name)}")

    def with_bank(self, bank: int) -> "Table":
        """This table on a house's `bank`, with no more opponents than that can seat."""
        return replace(
            self, bank=max(1, bank), opponents=max(1, min(self.opponents, bank // self.min_buy_in))
        )

    @classmethod
    def from_options(cls, options: Mapping[str, Any]) -> "Table":
        """The table that a minigame's options describe. Those that are not about it are left alone."""
        given = {name: options[name] for name in OPTIONS}
        if given["bank"] is not None:
            return cls(**given)
        table = cls(**given | {"bank": cls.bank})
        return replace(table, bank=max(table.bank, table.min_buy_in * table.opponents))


OPTIONS = MappingProxyType(asdict(Table()) | {"bank": None})


def check_options(options: Mapping[str, Any]) -> None:
    """Raise ValueError, naming the option that is wrong."""
    table = Table.from_options(options)
    if table.bank < (least := table.min_buy_in * table.opponents):
        raise ValueError(
            f"bank must be at least min_buy_in for each of the opponents ({least}), not {table.bank}"
        )
