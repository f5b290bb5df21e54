"""`backroom holdem simulate`."""

import json
from collections.abc import Sequence
from dataclasses import asdict, dataclass
from math import sqrt
from random import Random
from statistics import fmean, stdev

from ..opponents.habits import Habits, notice
from ..opponents.policy import policy_of
from ..opponents.view import view_of
from ..options import Table
from ..rules.hand import Holdem
from .strategies import STRATEGIES


@dataclass(frozen=True)
class WinRate:
    """Big blinds won in 100 hands, and the standard error of that."""

    bb_per_100: float
    stderr: float


def measure(strategy: str, against: Sequence[str], hands: int, seed: int, buy_in: int) -> WinRate:
    """Play `strategy` in seat 0 at the default stakes, for at least two hands.

    Each hand begins with `buy_in` for the player and the largest buy-in for the opponents, who remember
    habits from hand to hand as in a sitting. One seed gives every strategy the same cards.
    """
    table = Table()
    policies = [STRATEGIES[strategy], *map(policy_of, against)]
    stacks = [buy_in] + [table.max_buy_in] * len(against)
    cards, choices = Random(f"{seed} cards"), Random(f"{seed} choices")
    habits, gains = (Habits(),) * len(stacks), []
    for number in range(hands):
        hand = Holdem(stacks, (table.small_blind, table.big_blind), number % len(stacks), cards)
        while hand.to_act is not None:
            policies[hand.to_act](view_of(hand, habits), choices).play(hand)
        habits = notice(habits, hand.events)
        gains.append((hand.stacks[0] - buy_in) / table.big_blind)
    return WinRate(100 * fmean(gains), 100 * stdev(gains) / sqrt(hands))


def report_simulation(
    strategies: Sequence[str], against: Sequence[str], hands: int, seed: int, buy_in: int, as_json: bool
) -> None:
    """Measure each strategy, and print the results."""
    rates = ((name, measure(name, against, hands, seed, buy_in)) for name in strategies)
    if as_json:
        run = {"hands": hands, "seed": seed, "against": list(against), "buy_in": buy_in}
        print(json.dumps(run | {"strategies": {name: asdict(rate) for name, rate in rates}}))
        return
    print(f"{hands:,} hands each against {', '.join(against)}, with {buy_in} chips and seed {seed}.\n")
    print(f"{'Strategy':<10}{'Big blinds per 100 hands':>26}{'Standard error':>17}")
    for name, rate in rates:
        print(f"{name:<10}{rate.bb_per_100:>+26,.1f}{rate.stderr:>17,.1f}", flush=True)
