"""`backroom blackjack simulate`."""

import json
import sys
from contextlib import closing
from random import SystemRandom

from rich.console import Console
from rich.progress import Progress

from ..odds.caveats import simulation_caveats
from ..odds.simulation import BATCH, Tally, even_bet
from ..odds.table import TableOdds
from ..rules.house_rules import Rules
from .report import Report
from .strategy_names import hitting_limit
from .workers import count_cores, play_batches

_INTERRUPTED = 130


def report_simulation(
    rules: Rules, strategy: str, rounds: int, seed: int | None, workers: int | None, as_json: bool
) -> int:
    """Play, and print the result. Returns the exit code."""
    limit = hitting_limit(strategy)
    seed = SystemRandom().randrange(10**9) if seed is None else seed
    total, stderr = Tally(), Console(stderr=True)
    bar = Progress(console=stderr, transient=True, redirect_stdout=False, disable=not stderr.is_terminal)
    try:
        with bar, closing(play_batches(rules, strategy, seed, rounds, workers or count_cores())) as tallies:
            task = bar.add_task("Dealing", total=rounds)
            for tally in tallies:
                total += tally
                bar.advance(task, tally.rounds)
    except KeyboardInterrupt:
        print(f"Stopped after {total.rounds:,} of {rounds:,} rounds.", file=sys.stderr)
        return _INTERRUPTED

    bet = even_bet(rules)
    figures, notes = total.figures(bet), simulation_caveats(rules, bet, BATCH)
    if as_json:
        run = {"table": rules.name, "strategy": strategy, "seed": seed, "bet": bet, "notes": notes}
        print(json.dumps({"rounds": total.rounds, **figures, **run}))
        return 0
    report = Report(rules)
    report.figure("Rounds", f"{total.rounds:,} of {strategy}, betting {bet}, with seed {seed}")
    report.figure("Player's gain", f"{figures['ev']:+.3%} a round, standard error {figures['stderr']:.3%}")
    report.figure("Exact gain", f"{TableOdds(rules, limit).ev:+.3%}")
    report.rates(figures["win"], figures["push"], figures["loss"])
    report.notes(notes)
    return 0
