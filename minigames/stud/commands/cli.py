"""`backroom stud odds`: a pay table and its odds, as text or JSON."""

import argparse
from dataclasses import asdict

from ..._text.commands import Commands, Report, print_json
from ..odds.table import table_odds
from ..rules.pay_table import Line, PayTable


def main(argv: list[str]) -> int:
    """Run a command."""
    commands = Commands("stud")
    odds = commands.add("odds", _odds, "the exact odds of a pay table, under the best play")
    odds.add_argument(
        "--pay",
        type=_pay,
        action="append",
        default=[],
        metavar="LINE=N",
        help=f"make a line pay N to 1, or push with 0; may be repeated. The lines: {', '.join(Line)}",
    )
    return commands.run(argv)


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


def _odds(arguments: argparse.Namespace) -> None:
    pays, usual = PayTable(dict(arguments.pay)), PayTable()
    odds, warning = table_odds(pays), ""
    if odds.ev > 0:
        warning = f"Warning: this pay table favours the player, who gains {odds.ev:.2%} of the ante a hand."
    if arguments.json:
        print_json(asdict(odds) | {"pays": pays.to_data()}, warning)
        return
    report = Report("Mississippi Stud, under the best play.", name_width=29)
    pairs = {Line.HIGH_PAIR: " (jacks or better)", Line.MIDDLE_PAIR: " (sixes to tens)"}
    for line, pay in pays.items():
        change = f" (usually {_terms(usual[line])})" if pay != usual[line] else ""
        report.figure(f"{line}{pairs.get(line, '')}", _terms(pay) + change)
    report.say("")
    edge = f"{abs(odds.ev):.2%} of the ante, {abs(odds.ev) / odds.average_bet:.2%} of the total bet"
    report.figure("Player's edge" if odds.ev > 0 else "House edge", edge)
    report.figure("Average total bet", f"{odds.average_bet:.2f} antes")
    if warning:
        report.say("")
        report.say(warning, "bold red")


def _terms(pay: int) -> str:
    return f"{pay:,} to 1" if pay else "push"
