"""`backroom blackjack odds`, for a whole table."""

import json
import sys
from dataclasses import asdict
from pathlib import Path
from typing import Any

from rich.text import Text

from ..odds.caveats import table_caveats
from ..odds.chart import Chart, strategy_chart
from ..odds.reward import RewardOdds, smallest_bet, weigh_reward
from ..odds.table import TableOdds
from ..rules.house_rules import Rules
from .report import MOVE_COLOURS, Report

# A face-up table's columns go in two blocks, to fit 80 characters.
_COLUMNS_ACROSS = 17


def report_table(rules: Rules, reward_value: float | None, picture: Path | None, as_json: bool) -> None:
    """Print the edge, the rates and the chart; and draw the chart in `picture`."""
    if picture is not None and picture.suffix.lower() != ".png":
        raise ValueError(f"--chart takes a file name that ends in .png, not {str(picture)!r}")
    odds = TableOdds(rules)
    chart, notes = strategy_chart(odds), table_caveats(rules)
    if picture is not None:
        from .chart_picture import draw_chart

        draw_chart(odds, chart, picture)
        print(f"Wrote {picture}", file=sys.stderr)
    reward = None if reward_value is None else weigh_reward(rules, odds.ev, odds.win_chance, reward_value)
    if reward:
        notes.append(
            "The reward is weighed for a player who plays for the gold alone, and not for more wins."
        )
    if reward and not odds.rates:
        notes.append("The reward's worth is an estimate: a split is taken to win as often as one hand of it.")
    warning = _warning(odds, reward)

    if as_json:
        data: dict[str, Any] = {"table": rules.name, "ev": odds.ev, "house_edge": -odds.ev}
        data |= asdict(odds.rates) if odds.rates else {}
        data |= {"reward": asdict(reward)} if reward else {}
        print(json.dumps(data | {"notes": notes} | ({"warning": warning} if warning else {})))
        if warning:
            print(warning, file=sys.stderr)
        return
    report = Report(rules)
    report.figure("House edge", f"{-odds.ev:.4%} of the opening bet, against the best play", "bold")
    if odds.rates:
        report.rates(odds.rates.win, odds.rates.push, odds.rates.loss)
    else:
        notes.append(
            "There are no exact win, push and loss rates where pairs are split; simulate gives them."
        )
    if reward:
        least = smallest_bet(rules)
        report.figure("Reward", f"{reward.per_round:,.2f} gold a round, at {reward.value:,.10g} a win")
        report.figure(
            "With the reward", f"{reward.per_round + least * odds.ev:+,.2f} gold a round at a bet of {least}"
        )
    if warning:
        report.say(warning, "bold red")
    _print_chart(report, chart)
    report.notes(notes)


def _warning(odds: TableOdds, reward: RewardOdds | None) -> str:
    if odds.ev > 0:
        return "Warning: this table is a gold farm at any bet, since the best play beats the house."
    if not reward or not reward.gold_farm:
        return ""
    if (safe := reward.smallest_safe_bet) is None:
        return "Warning: the reward makes this table a gold farm at every bet that it takes."
    return (
        f"Warning: the reward makes small bets a gold farm. The smallest bet that is not is {safe}; "
        f"set the option reward_min_bet={safe}."
    )


def _print_chart(report: Report, chart: Chart) -> None:
    report.say("")
    report.say(f"The best move on two cards, by {chart.dealer}:")
    for first in range(0, len(chart.columns), _COLUMNS_ACROSS):
        columns = slice(first, first + _COLUMNS_ACROSS)
        for heading, rows in chart.sections.items():
            report.say("")
            report.line(Text(f"{heading:<5}" + "".join(f" {c:<3}" for c in chart.columns[columns]), "bold"))
            for label, cells in rows.items():
                marks = (
                    (f" {cell!s:<3}", f"#000000 on {MOVE_COLOURS[cell.move]}") for cell in cells[columns]
                )
                report.line(Text.assemble((f"{label:>4} ", "bold"), *marks))
    report.say("")
    report.say("; ".join(f"{code}: {meaning}" for code, meaning, _ in chart.legend) + ".")
    report.say("A third card can change the move too: --hand weighs any hand exactly.")
