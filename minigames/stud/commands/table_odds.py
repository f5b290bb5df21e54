"""`backroom stud odds`: a pay table and its odds, as text or JSON."""

import json
import sys
from dataclasses import asdict

from ..odds.table import TableOdds, table_odds
from ..rules.pay_table import Line, PayTable

_PAIRS = ((Line.HIGH_PAIR, "jacks or better"), (Line.MIDDLE_PAIR, "sixes to tens"))


def report_table(pays: PayTable, as_json: bool) -> None:
    """Print the odds of `pays`, with a warning if the player has the edge."""
    odds = table_odds(pays)
    if as_json:
        print(json.dumps(asdict(odds) | {"pays": pays.to_data()}))
    else:
        print(*_pay_rows(pays), "", *_figures(odds), sep="\n")
    if odds.ev > 0:
        warning = f"Warning: this pay table favours the player, who gains {odds.ev:.2%} of the ante a hand."
        if as_json:
            print(warning, file=sys.stderr)
        else:
            print(f"\n{warning}")


def _pay_rows(pays: PayTable) -> list[str]:
    usual, pairs = PayTable(), dict(_PAIRS)
    rows = ["Mississippi Stud, under the best play.", ""]
    for line, pay in pays.items():
        name = f"{line} ({pairs[line]})" if line in pairs else line
        change = f" (usually {_terms(usual[line])})" if pay != usual[line] else ""
        rows.append(_row(name, _terms(pay) + change))
    return rows


def _figures(odds: TableOdds) -> list[str]:
    edge = abs(odds.ev)
    return [
        _row(
            "Player's edge" if odds.ev > 0 else "House edge",
            f"{edge:.2%} of the ante, {edge / odds.average_bet:.2%} of the total bet",
        ),
        _row("Average total bet", f"{odds.average_bet:.2f} antes"),
    ]


def _terms(pay: int) -> str:
    return f"{pay:,} to 1" if pay else "push"


def _row(name: str, words: str) -> str:
    return f"{name:<29}{words}"
