"""Strategies, by the names that the commands take."""

import re

from ..rules.house_rules import Rules
from ..rules.strategies import Strategy, hit_below


def strategy_named(name: str, rules: Rules) -> Strategy:
    """Raises ValueError, listing the names."""
    if (match := re.fullmatch(r"hit-below-([0-9]{1,2})", name)) and int(match[1]) <= 21:
        return hit_below(int(match[1]))
    raise ValueError(f"there is no strategy {name!r}. Choose hit-below-N, with N up to 21.")
