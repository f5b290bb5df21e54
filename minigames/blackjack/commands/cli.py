"""The arguments of `backroom blackjack`."""

import argparse
import math
from pathlib import Path

from backroom import Catalog, Minigame
from backroom.cli.folders import minigame_folders
from backroom.cli.workers import count_cores

from ..._text.commands import Commands, add_count
from ..odds.extra import require_numpy
from ..rules.house_rules import Rules
from ..rules.table_file import BUILT_IN, load_table
from ..variants import Variant
from .simulate import report_simulation
from .text import play_alone, watch_bot

_MOST_GOLD = 10**12


def main(argv: list[str], variant: Minigame | None = None) -> int:
    """Run a command. A bad table, hand or strategy raises ValueError, which `backroom` reports."""
    commands = Commands("blackjack")
    text = commands.add("text", _text, "play in the terminal, for practice chips", seed=True, json=False)
    odds = commands.add("odds", _odds, "the exact odds of a table (classic unless told), or of one hand")
    simulate = commands.add(
        "simulate", _simulate, "play many rounds by the real rules (classic unless told)", seed=True
    )
    for parser in (text, odds, simulate):
        parser.add_argument("--table", metavar="T", help=f"{', '.join(BUILT_IN)}, or a TOML file")

    text.add_argument("--stack", default="", metavar="CARDS", help='the first cards, such as "AS KH 9D TC"')
    text.add_argument("--bot", metavar="STRATEGY", help="let a bot play: optimal, or hit-below-N")
    add_count(text, "--rounds", 10, "the bot's rounds")

    odds.add_argument("--hand", metavar="CARDS", help='weigh the moves of one hand, such as "T 6" or "KS 6H"')
    odds.add_argument("--up", metavar="CARD", help="the dealer's up card, with --hand")
    odds.add_argument("--hole", metavar="CARD", help="the dealer's other card, at a face-up table")
    odds.add_argument("--chart", type=Path, metavar="FILE.png", help="draw the strategy chart")
    odds.add_argument("--variant", metavar="NAME", help="a mod, to weigh its side bets at its table")
    odds.set_defaults(minigame=variant)
    odds.add_argument("--reward-value", type=_gold, metavar="GOLD", help="what a win's reward is worth")

    simulate.add_argument("--strategy", default="optimal", help="optimal (the default), or hit-below-N")
    add_count(simulate, "--rounds", 100_000, "rounds to play")
    add_count(simulate, "--workers", count_cores(), "processes")
    return commands.run(argv)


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


def _odds(arguments: argparse.Namespace) -> None:
    variant = arguments.minigame
    if arguments.variant is not None:
        variant = Catalog(minigame_folders()).get(arguments.variant).minigame
        if not isinstance(variant, Variant):
            raise ValueError(f"{arguments.variant} is not made by minigames.blackjack.variant")
    if variant and arguments.table is None:
        arguments.table = variant.options["table"]
    require_numpy()
    from .odds import report_hand, report_table

    if (arguments.hand, arguments.up, arguments.hole) == (None, None, None):
        report_table(
            _table(arguments),
            arguments.reward_value,
            arguments.chart,
            arguments.json,
            variant.side_bets if variant else (),
        )
    elif arguments.hand is None or arguments.up is None:
        raise ValueError('--hand and --up go together, as in --hand "T 6" --up T')
    elif arguments.chart is not None or arguments.reward_value is not None:
        raise ValueError("--chart and --reward-value are for a whole table; leave out --hand")
    else:
        report_hand(_table(arguments), arguments.hand, arguments.up, arguments.hole, arguments.json)


def _simulate(arguments: argparse.Namespace) -> None:
    rounds, seed, workers = arguments.rounds, arguments.seed, arguments.workers
    report_simulation(_table(arguments), arguments.strategy, rounds, seed, workers, arguments.json)


def _text(arguments: argparse.Namespace) -> None:
    rules = load_table(arguments.table) if arguments.table is not None else None
    if arguments.bot is None:
        play_alone(rules, arguments.seed, arguments.stack)
    else:
        watch_bot(
            rules or load_table("open"), arguments.seed, arguments.stack, arguments.bot, arguments.rounds
        )
