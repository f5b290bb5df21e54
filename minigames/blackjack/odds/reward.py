"""What a reward for each winning round does to a table.

Where pairs are split, a split is taken to win as often as one of its hands.
"""

import math
from dataclasses import dataclass

from ..rules.house_rules import Rules


@dataclass(frozen=True)
class RewardOdds:
    """In gold. A farm is a table at which some bet gains on average.

    `smallest_safe_bet` is the smallest that the table takes and that does not gain; None if all do.
    """

    value: float
    per_round: float
    gold_farm: bool
    smallest_safe_bet: int | None


def weigh_reward(rules: Rules, ev: float, win_chance: float, value: float) -> RewardOdds:
    """The reward is the same for any bet, while the house's take grows with it."""
    per_round = value * win_chance
    safe = max(1, math.ceil(per_round / -ev)) if ev < 0 else None
    if safe is not None and rules.fixed_bets:
        safe = min((bet for bet in rules.chips if bet >= safe), default=None)
    if safe is not None and 0 < rules.max_bet < safe:
        safe = None
    return RewardOdds(value, per_round, safe != smallest_bet(rules), safe)


def smallest_bet(rules: Rules) -> int:
    """The smallest bet that can earn the reward."""
    return rules.chips[0] if rules.fixed_bets else 1
