"""`backroom holdem simulate`."""

import json
from collections.abc import Sequence
from dataclasses import asdict, dataclass
from math import sqrt
from random import Random
from statistics import fmean, stdev

from ..opponents.habits import NEWCOMER, Habits, notice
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


def measure(
    strategy: str, against: Sequence[str], hands: int, seed: int, buy_in: int, *, anew: bool = False
) -> WinRate:
    """Play `strategy` in seat 0 at the default stakes, for at least two hands.

    Each hand begins with `buy_in` for the player and the largest buy-in for the opponents. They remember
    habits from hand to hand, unless the player sits down `anew` for each, among opponents who have never met
    them: as in a game that is restarted, and saves only its money. One seed gives every run the same cards.
    """
    table = Table()
    policies = [STRATEGIES[strategy], *map(policy_of, against)]
    stacks = [buy_in] + [table.max_buy_in] * len(against)
    cards, choices = Random(f"{seed} cards"), Random(f"{seed} choices")
    habits, gains = (NEWCOMER, *[Habits()] * len(against)), []
    for number in range(hands):
        hand = Holdem(stacks, (table.small_blind, table.big_blind), number % len(stacks), cards)
        while hand.to_act is not None:
            policies[hand.to_act](view_of(hand, habits), choices).play(hand)
        habits = habits if anew else notice(habits, hand.events)
        gains.append((hand.stacks[0] - buy_in) / table.big_blind)
    return WinRate(100 * fmean(gains), 100 * stdev(gains) / sqrt(hands))


def report_simulation(
    strategies: Sequence[str], against: Sequence[str], hands: int, seed: int, buy_in: int, as_json: bool
) -> None:
    """Measure each strategy, staying and sitting down anew, and print the results."""
    rates = (
        (
            name,
            measure(name, against, hands, seed, buy_in),
            measure(name, against, hands, seed, buy_in, anew=True),
        )
        for name in strategies
    )
    if as_json:
        run = {"hands": hands, "seed": seed, "against": list(against), "buy_in": buy_in}
        results = {name: asdict(staying) | {"anew": asdict(anew)} for name, staying, anew in rates}
        print(json.dumps(run | {"strategies": results}))
        return
    print(f"{hands:,} hands each against {', '.join(against)}, with {buy_in} chips and seed {seed}.")
    print("Big blinds per 100 hands, and the standard error.\n")
    print(f"{'Strategy':<10}{'Staying':>12}{'':8}{'Sitting down anew':>20}")
    for name, staying, anew in rates:
        cells = (f"{rate.bb_per_100:>+12,.1f} ± {rate.stderr:<7,.1f}" for rate in (staying, anew))
        print(f"{name:<10}{''.join(cells)}".rstrip(), flush=True)
