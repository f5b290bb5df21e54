"""`backroom blackjack simulate`, and the strategies that the commands take by name."""

import json
import re
from collections.abc import Generator
from contextlib import closing
from dataclasses import astuple
from functools import lru_cache

from rich.console import Console
from rich.progress import Progress

from backroom.cli.workers import map_in_processes

from ..._text.commands import Report, print_json
from ..odds.caveats import simulation_caveats
from ..odds.extra import require_numpy
from ..odds.simulation import BATCH, Tally, count_batches, even_bet, play_batch
from ..rules.house_rules import Rules
from ..rules.strategies import Strategy, hit_below
from ..rules.table_file import rules_from_data
from ..texts import plain_text
from ..wording import describe_table


def report_simulation(
    rules: Rules, strategy: str, rounds: int, seed: int, workers: int, as_json: bool
) -> None:
    """Play the rounds, and print the result beside the exact one."""
    require_numpy()
    from ..odds.table import TableOdds

    limit = _hitting_limit(strategy)
    total, stderr = Tally(), Console(stderr=True)
    bar = Progress(console=stderr, transient=True, redirect_stdout=False, disable=not stderr.is_terminal)
    try:
        with bar, closing(play_batches(rules, strategy, seed, rounds, workers)) as tallies:
            task = bar.add_task("Dealing", total=rounds)
            for tally in tallies:
                total += tally
                bar.advance(task, tally.rounds)
    except KeyboardInterrupt:
        raise KeyboardInterrupt(f"Stopped after {total.rounds:,} of {rounds:,} rounds.") from None

    bet = even_bet(rules)
    figures, notes = total.figures(bet), simulation_caveats(rules, bet, BATCH)
    if as_json:
        run = {"table": rules.name, "strategy": strategy, "seed": seed, "bet": bet, "notes": notes}
        print_json({"rounds": total.rounds, **figures, **run})
        return
    report = Report(f"{rules.title}: {describe_table(rules, plain_text)}.")
    report.figure("Rounds", f"{total.rounds:,} of {strategy}, betting {bet}, with seed {seed}")
    report.figure("Player's gain", f"{figures['ev']:+.3%} a round, standard error {figures['stderr']:.3%}")
    report.figure("Exact gain", f"{TableOdds(rules, limit).ev:+.3%}")
    report.rates(figures["win"], figures["push"], figures["loss"])
    report.notes(notes)


def play_batches(
    rules: Rules, strategy: str, seed: int, rounds: int, workers: int
) -> Generator[Tally, None, None]:
    """Yield each batch's tally. Closing the generator ends the processes."""
    table, batches = json.dumps(rules.to_data()), count_batches(rounds)
    jobs = ((table, strategy, seed, batch, rounds) for batch in range(batches))
    with closing(map_in_processes(_play_batch, jobs, min(workers, batches))) as results:
        yield from (Tally(*sums) for sums in results)


def _play_batch(table: str, strategy: str, seed: int, batch: int, rounds: int) -> tuple[int, ...]:
    return astuple(play_batch(*_prepare(table, strategy), seed, batch, rounds))


@lru_cache(maxsize=1)
def _prepare(table: str, strategy: str) -> tuple[Rules, Strategy]:
    # Cached, since the optimal strategy takes longer to work out than a batch takes to play.
    rules = rules_from_data(json.loads(table))
    return rules, strategy_named(strategy, rules)


def strategy_named(name: str, rules: Rules) -> Strategy:
    """Make a strategy. Raises ValueError for an unknown name, and for optimal without numpy."""
    if (limit := _hitting_limit(name)) is not None:
        return hit_below(limit)
    require_numpy()
    from ..odds.playbook import best_play
    from ..odds.table import TableOdds

    return best_play(TableOdds(rules))


def _hitting_limit(name: str) -> int | None:
    """Read the N of hit-below-N, or None for optimal. Raises ValueError, listing the names."""
    if name == "optimal":
        return None
    if (match := re.fullmatch(r"hit-below-([0-9]{1,2})", name)) and int(match[1]) <= 21:
        return int(match[1])
    raise ValueError(f"there is no strategy {name!r}. Choose optimal, or hit-below-N with N up to 21.")
