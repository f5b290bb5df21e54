"""`backroom holdem simulate`."""

import argparse
from collections.abc import Collection, Sequence
from dataclasses import asdict, dataclass
from math import sqrt
from random import Random
from statistics import fmean, stdev

from backroom import suggest

from ..._text.commands import Commands, Report, add_count, print_json
from ..opponents.habits import NEWCOMER, Habits, notice
from ..opponents.policy import policy_of
from ..opponents.styles import STYLES
from ..opponents.view import view_of
from ..options import MOST_OPPONENTS, Table
from ..rules.hand import Holdem
from .strategies import STRATEGIES


def main(argv: list[str]) -> int:
    """Run a command. An unknown strategy or opponent raises ValueError, which `backroom` reports."""
    table, commands = Table(), Commands("holdem")
    words = "measure what ways of playing win against the opponents, in big blinds per 100 hands"
    simulate = commands.add("simulate", _simulate, words, seed=True)
    add_count(simulate, "--hands", 2000, "hands for each strategy", least=2)
    simulate.add_argument("--strategy", nargs="+", metavar="NAME", help=f"default: {', '.join(STRATEGIES)}")
    seats = simulate.add_mutually_exclusive_group()
    add_count(seats, "--opponents", table.opponents, "how many play", most=MOST_OPPONENTS)
    seats.add_argument("--against", nargs="+", metavar="ID", help=f"who plays: {', '.join(STYLES)}")
    least, most = table.min_buy_in, table.max_buy_in
    add_count(simulate, "--buy-in", most, "the player's chips in each hand", least, most)
    return commands.run(argv)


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


def _simulate(arguments: argparse.Namespace) -> None:
    strategies = _known(arguments.strategy or list(STRATEGIES), STRATEGIES, "strategy")
    against = _known(arguments.against or list(STYLES)[: arguments.opponents], STYLES, "opponent")
    hands, seed, buy_in = arguments.hands, arguments.seed, arguments.buy_in
    rates = (
        (name, [measure(name, against, hands, seed, buy_in, anew=anew) for anew in (False, True)])
        for name in strategies
    )
    if arguments.json:
        results = {name: asdict(staying) | {"anew": asdict(anew)} for name, (staying, anew) in rates}
        print_json(
            {"hands": hands, "seed": seed, "against": against, "buy_in": buy_in, "strategies": results}
        )
        return
    title = f"{hands:,} hands each against {', '.join(against)}, with {buy_in} chips and seed {seed}."
    report = Report(title, name_width=10)
    report.say("Big blinds per 100 hands, and the standard error.")
    report.figure("Strategy", f"{'Staying':>12}{'':8}{'Sitting down anew':>20}")
    for name, pair in rates:
        report.figure(name, "".join(f"{r.bb_per_100:>+12,.1f} ± {r.stderr:<7,.1f}" for r in pair).rstrip())


def _known(names: list[str], known: Collection[str], what: str) -> list[str]:
    for name in names:
        if name not in known:
            raise ValueError(f"there is no {what} {name!r}. {suggest(name, known)}")
        if names.count(name) > 1:
            raise ValueError(f"the {what} {name!r} is named twice")
    return names
