"""Strategies, by the names that the commands take."""

import re

from ..odds.extra import require_numpy
from ..rules.house_rules import Rules
from ..rules.strategies import Strategy, hit_below


def hitting_limit(name: str) -> int | None:
    """The N of hit-below-N, or None for optimal. Raises ValueError, listing the names."""
    if name == "optimal":
        return None
    if (match := re.fullmatch(r"hit-below-([0-9]{1,2})", name)) and int(match[1]) <= 21:
        return int(match[1])
    raise ValueError(f"there is no strategy {name!r}. Choose optimal, or hit-below-N with N up to 21.")


def strategy_named(name: str, rules: Rules) -> Strategy:
    """Raises ValueError for an unknown name, and for optimal without numpy."""
    if (limit := hitting_limit(name)) is not None:
        return hit_below(limit)
    require_numpy()
    from ..odds.playbook import best_play
    from ..odds.table import TableOdds

    return best_play(TableOdds(rules))
