"""The arguments of `backroom blackjack`."""

import argparse
import math
from collections.abc import Callable
from pathlib import Path

from ..odds.extra import require_numpy
from ..rules.house_rules import Rules
from ..rules.table_file import BUILT_IN, load_table

_MOST_GOLD = 10**12


def main(argv: list[str]) -> int:
    """Run a command. A bad table, hand or strategy raises ValueError, which `backroom` reports."""
    parser = argparse.ArgumentParser(prog="backroom blackjack")
    commands = parser.add_subparsers(required=True, metavar="COMMAND")

    def command(name: str, run: Callable[[argparse.Namespace], int], words: str) -> argparse.ArgumentParser:
        sub = commands.add_parser(name, help=words, description=words)
        sub.set_defaults(run=run)
        sub.add_argument("--table", metavar="T", help=f"{', '.join(BUILT_IN)}, or a TOML file")
        return sub

    text = command("text", _text, "play in the terminal, for practice chips")
    text.add_argument("--seed", type=int, metavar="N", help="make the cards repeatable")
    text.add_argument("--stack", default="", metavar="CARDS", help='the first cards, such as "AS KH 9D TC"')
    text.add_argument("--bot", metavar="STRATEGY", help="let a bot play: optimal, or hit-below-N")
    text.add_argument("--rounds", type=positive, default=10, metavar="N", help="the bot's; default: 10")

    odds = command("odds", _odds, "the exact odds of a table (classic unless told), or of one hand")
    odds.add_argument("--hand", metavar="CARDS", help='weigh the moves of one hand, such as "T 6" or "KS 6H"')
    odds.add_argument("--up", metavar="CARD", help="the dealer's up card, with --hand")
    odds.add_argument("--hole", metavar="CARD", help="the dealer's other card, at a face-up table")
    odds.add_argument("--chart", type=Path, metavar="FILE.png", help="draw the strategy chart")
    odds.add_argument("--reward-value", type=_gold, metavar="GOLD", help="what a win's reward is worth")

    simulate = command("simulate", _simulate, "play many rounds by the real rules (classic unless told)")
    simulate.add_argument("--rounds", type=positive, default=100_000, metavar="N", help="default: 100000")
    simulate.add_argument("--seed", type=int, metavar="S", help="make the result repeatable")
    simulate.add_argument("--strategy", default="optimal", help="optimal (the default), or hit-below-N")
    simulate.add_argument("--workers", type=positive, metavar="N", help="processes; default: one a core")
    for sub in (odds, simulate):
        sub.add_argument("--json", action="store_true", help="print JSON")
    arguments = parser.parse_args(argv)
    return int(arguments.run(arguments))


def positive(word: str) -> int:
    """A whole number above zero, for argparse."""
    if not word.replace("_", "").isdecimal() or int(word) < 1:
        raise argparse.ArgumentTypeError(f"{word!r} is not a whole number above zero")
    return int(word)


def _gold(word: str) -> float:
    try:
        gold = float(word)
    except ValueError:
        gold = math.nan
    if not 0 <= gold <= _MOST_GOLD:
        raise argparse.ArgumentTypeError(f"{word!r} is not an amount from 0 to {_MOST_GOLD:,}")
    return gold


def _table(arguments: argparse.Namespace) -> Rules:
    return load_table("classic" if arguments.table is None else arguments.table)


def _odds(arguments: argparse.Namespace) -> int:
    require_numpy()
    if (arguments.hand, arguments.up, arguments.hole) == (None, None, None):
        from .table_odds import report_table

        report_table(_table(arguments), arguments.reward_value, arguments.chart, arguments.json)
        return 0
    if arguments.hand is None or arguments.up is None:
        raise ValueError('--hand and --up go together, as in --hand "T 6" --up T')
    if arguments.chart is not None or arguments.reward_value is not None:
        raise ValueError("--chart and --reward-value are for a whole table; leave out --hand")
    from .hand_odds import report_hand

    report_hand(_table(arguments), arguments.hand, arguments.up, arguments.hole, arguments.json)
    return 0


def _simulate(arguments: argparse.Namespace) -> int:
    require_numpy()
    from .simulate import report_simulation

    return report_simulation(
        _table(arguments),
        arguments.strategy,
        arguments.rounds,
        arguments.seed,
        arguments.workers,
        arguments.json,
    )


def _text(arguments: argparse.Namespace) -> int:
    from .text import play_in_terminal

    rules = load_table(arguments.table) if arguments.table is not None else None
    return play_in_terminal(rules, arguments.seed, arguments.stack, arguments.bot, arguments.rounds)
