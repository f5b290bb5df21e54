"""The arguments of `backroom blackjack`."""

import argparse
from collections.abc import Callable

from ..rules.table_file import BUILT_IN, load_table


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
    text.add_argument("--bot", metavar="STRATEGY", help="let a bot play, such as hit-below-19")
    text.add_argument("--rounds", type=positive, default=10, metavar="N", help="the bot's; default: 10")
    arguments = parser.parse_args(argv)
    return int(arguments.run(arguments))


def positive(word: str) -> int:
    """A whole number above zero, for argparse."""
    if not word.replace("_", "").isdecimal() or int(word) < 1:
        raise argparse.ArgumentTypeError(f"{word!r} is not a whole number above zero")
    return int(word)


def _text(arguments: argparse.Namespace) -> int:
    from .text import play_in_terminal

    rules = load_table(arguments.table) if arguments.table is not None else None
    return play_in_terminal(rules, arguments.seed, arguments.stack, arguments.bot, arguments.rounds)
