"""The arguments of `backroom holdem`."""

import argparse
import sys
from collections.abc import Callable, Collection
from random import SystemRandom

from backroom import suggest

from ..opponents.styles import STYLES
from ..options import MOST_OPPONENTS, Table
from .simulate import report_simulation
from .strategies import STRATEGIES

_INTERRUPTED = 130


def main(argv: list[str]) -> int:
    """Run a command. An unknown strategy or opponent raises ValueError, which `backroom` reports."""
    table = Table()
    parser = argparse.ArgumentParser(prog="backroom holdem")
    commands = parser.add_subparsers(required=True, metavar="COMMAND")
    words = "measure what ways of playing win against the opponents, in big blinds per 100 hands"
    simulate = commands.add_parser("simulate", help=words, description=words)
    simulate.add_argument("--hands", type=_whole(2), default=2000, metavar="N", help="default: 2000")
    simulate.add_argument("--seed", type=int, metavar="S", help="make the result repeatable")
    simulate.add_argument("--strategy", nargs="+", metavar="NAME", help=f"default: {', '.join(STRATEGIES)}")
    seats = simulate.add_mutually_exclusive_group()
    seats.add_argument(
        "--opponents", type=_whole(1, MOST_OPPONENTS), metavar="K", help=f"default: {table.opponents}"
    )
    seats.add_argument("--against", nargs="+", metavar="ID", help=f"who plays: {', '.join(STYLES)}")
    simulate.add_argument(
        "--buy-in",
        type=_whole(table.min_buy_in, table.max_buy_in),
        default=table.max_buy_in,
        metavar="CHIPS",
        help=f"the player's chips in each hand; default: {table.max_buy_in}",
    )
    simulate.add_argument("--json", action="store_true", help="print JSON")
    arguments = parser.parse_args(argv)

    strategies = _known(arguments.strategy or list(STRATEGIES), STRATEGIES, "strategy")
    against = _known(
        arguments.against or list(STYLES)[: arguments.opponents or table.opponents], STYLES, "opponent"
    )
    seed = SystemRandom().randrange(10**9) if arguments.seed is None else arguments.seed
    try:
        report_simulation(strategies, against, arguments.hands, seed, arguments.buy_in, arguments.json)
    except KeyboardInterrupt:
        print("Stopped before all the hands were played.", file=sys.stderr)
        return _INTERRUPTED
    return 0


def _whole(least: int, most: int | None = None) -> Callable[[str], int]:
    def read(word: str) -> int:
        if word.replace("_", "").isdecimal() and least <= int(word) <= (most or int(word)):
            return int(word)
        bounds = f"from {least} to {most}" if most else f"of at least {least}"
        raise argparse.ArgumentTypeError(f"{word!r} is not a whole number {bounds}")

    return read


def _known(names: list[str], known: Collection[str], what: str) -> list[str]:
    for name in names:
        if name not in known:
            raise ValueError(f"there is no {what} {name!r}. {suggest(name, known)}")
        if names.count(name) > 1:
            raise ValueError(f"the {what} {name!r} is named twice")
    return names
