"""The main pot and the side pots, and how one is shared."""

from collections.abc import Sequence
from dataclasses import dataclass


@dataclass(frozen=True, slots=True)
class Pot:
    """Chips in the middle, and the seats that can win them."""

    amount: int
    eligible: tuple[int, ...]


def layer_pots(paid: Sequence[int], contenders: Sequence[int]) -> tuple[Pot, ...]:
    """The main pot and then each side pot, from what every seat has `paid` and who has not folded."""
    levels = sorted({paid[seat] for seat in contenders})
    pots, floor = [], 0
    for level in levels:
        # Seats that folded may have paid more than anyone who is left; the last pot takes that too.
        ceiling = max(paid) if level == levels[-1] else level
        if amount := sum(min(chips, ceiling) - floor for chips in paid if chips > floor):
            pots.append(Pot(amount, tuple(seat for seat in sorted(contenders) if paid[seat] >= level)))
        floor = level
    return tuple(pots)


def split_pot(amount: int, winners: int) -> list[int]:
    """Even shares. The chips that are left over go one each to the first winners."""
    share, odd = divmod(amount, winners)
    return [share + 1] * odd + [share] * (winners - odd)
