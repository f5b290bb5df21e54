"""The arguments of `backroom stud`."""

import argparse

from ..rules.pay_table import Line, PayTable
from .table_odds import report_table


def main(argv: list[str]) -> int:
    """Run a command. Bad arguments end it as argparse does: with a message, and the exit code 2."""
    parser = argparse.ArgumentParser(prog="backroom stud")
    commands = parser.add_subparsers(required=True, metavar="COMMAND")

    words = "the exact odds of a pay table, under the best play"
    odds = commands.add_parser("odds", help=words, description=words)
    odds.set_defaults(run=_odds)
    odds.add_argument(
        "--pay",
        type=_pay,
        action="append",
        default=[],
        metavar="LINE=N",
        help=f"make a line pay N to 1, or push with 0; may be repeated. The lines: {', '.join(Line)}",
    )
    odds.add_argument("--json", action="store_true", help="print JSON")
    arguments = parser.parse_args(argv)
    return int(arguments.run(arguments))


def _pay(word: str) -> tuple[str, int]:
    name, _, number = word.partition("=")
    try:
        pay = int(number)
    except ValueError:
        raise argparse.ArgumentTypeError(
            f"write a line and a whole number, such as straight=6, not {word!r}"
        ) from None
    try:
        PayTable({name: pay})
    except ValueError as error:
        raise argparse.ArgumentTypeError(str(error)) from None
    return name, pay


def _odds(arguments: argparse.Namespace) -> int:
    report_table(PayTable(dict(arguments.pay)), arguments.json)
    return 0
