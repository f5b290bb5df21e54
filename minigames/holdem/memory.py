"""What the opponents keep from one sitting to the next."""

from collections.abc import Mapping
from dataclasses import asdict, dataclass, field
from typing import Any

from backroom import check_format

from .opponents.habits import Habits
from .options import Table


@dataclass
class Memory:
    """By seat: the opponents' `stacks` at each pair of blinds, and everyone's `habits`, the player's first.

    The seats of the last `button` and `big_blind` are kept too, or leaving would dodge the blinds.
    """

    stacks: dict[str, list[int]] = field(default_factory=dict)
    habits: list[Habits] = field(default_factory=list)
    button: int | None = None
    big_blind: int | None = None

    def stacks_at(self, table: Table) -> list[int]:
        """The opponents' chips on sitting down. They come from the table's bank, and shrink to fit it."""
        share, kept = (
            min(table.max_buy_in, table.bank // table.opponents),
            self.stacks.get(_blinds(table), []),
        )
        stacks = [(kept[seat] if seat < len(kept) else 0) or share for seat in range(table.opponents)]
        if sum(stacks) <= table.bank:
            return stacks
        spare, total = table.bank - len(stacks), sum(stacks) - len(stacks)
        return [1 + (stack - 1) * spare // total for stack in stacks]

    def note(self, table: Table, stacks: list[int], habits: tuple[Habits, ...]) -> None:
        """Keep these for their seats. Those who are not at this table keep what they had."""
        self.stacks[_blinds(table)] = [*stacks, *self.stacks.get(_blinds(table), [])[len(stacks) :]]
        self.habits[: len(habits)] = habits

    def to_data(self) -> dict[str, Any]:
        return asdict(self)

    @classmethod
    def from_data(cls, data: Mapping[str, Any]) -> "Memory":
        """Whatever is sound in `data`. A damaged memory must not close the table."""
        button, big_blind = (
            seat if type(seat) is int else None for seat in map(data.get, ("button", "big_blind"))
        )
        try:
            kept = check_format(data, {"stacks": {str: [int]}, "habits": list}, "the memory")
            return cls(kept["stacks"], [Habits.from_data(each) for each in kept["habits"]], button, big_blind)
        except ValueError:
            return cls(button=button, big_blind=big_blind)


def _blinds(table: Table) -> str:
    return f"{table.small_blind}/{table.big_blind}"
