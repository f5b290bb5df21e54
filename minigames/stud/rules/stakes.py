"""What can be bet, and what a purse can afford."""

from backroom import whole_amount

BETS = (1, 2, 3)
"""The bets of a street, in antes."""

STREETS = 3
"""How many bets follow the ante: one before each common card."""


def least_to_finish(ante: int) -> int:
    """What a hand takes with the smallest bet on every street, `ante` included."""
    return ante * (1 + STREETS * BETS[0])


def largest_ante(purse: int) -> int:
    """The most that `purse` can ante and still make the smallest bet on every street; 0 if it can't play."""
    return whole_amount(purse, "the purse") // least_to_finish(1)


def affordable_bets(purse: int, ante: int, streets_left: int) -> tuple[int, ...]:
    """The bets, in antes, that leave enough for the smallest bet on each later street.

    `purse` is the gold that is not yet staked, and `streets_left` counts this street too.
    """
    antes = whole_amount(purse, "the purse") // whole_amount(ante, "the ante", least=1)
    if not whole_amount(streets_left, "streets_left"):
        return ()
    kept = (streets_left - 1) * BETS[0]
    return tuple(times for times in BETS if times + kept <= antes)
