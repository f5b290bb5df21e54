"""What happens at the table, beyond the rules' own events."""

from dataclasses import dataclass

from ..rules.events import Event


@dataclass(frozen=True)
class Cleared:
    """The last hand is done with, and the seats have these `stacks`. The next has its `button` there."""

    stacks: tuple[int, ...]
    button: int | None = None


@dataclass(frozen=True)
class Bought:
    """The player's stack has been topped up to `chips`."""

    chips: int


@dataclass(frozen=True)
class Prompted:
    """It is the player's turn."""


@dataclass(frozen=True)
class Ended:
    """The hand is over, and gained each seat its share of `nets`. It may have `emptied_bank`."""

    nets: tuple[int, ...]
    emptied_bank: bool = False


TableEvent = Event | Cleared | Bought | Prompted | Ended
