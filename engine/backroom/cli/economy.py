"""`backroom economy`: prints what a minigame costs the game that hosts it."""

import argparse
import json
import sys
from typing import Any

from rich.console import Console
from rich.progress import Progress

from ..testing.autoplay import PlayFailed
from ..testing.economy import Economy, Setup, measure_economy
from ..testing.takings import Takings
from .workers import count_cores, processes

_RARE_PRIZES = (
    "A few rare prizes make up much of the result, so the true error may be larger than it says. "
    "More --rounds would tell."
)
_FARM = "Warning: this is a gold farm. Lower its prizes, or seat a House whose bank limits them."
_PERHAPS_FARM = "Warning: this may be a gold farm. More --rounds would tell."
_NO_ROUNDS = "No strategy finished a round. If it takes skill, give it a bot; if a larger purse, pass --gold."


def report_economy(arguments: argparse.Namespace, options: dict[str, Any]) -> int:
    """Measure and print. Returns 1 if the minigame failed."""
    setup, stderr = Setup(arguments.name, options, arguments.gold), Console(stderr=True)
    bar = Progress(console=stderr, transient=True, redirect_stdout=False, disable=not stderr.is_terminal)
    try:
        with bar, processes(arguments.workers or count_cores()) as run:
            task = bar.add_task("Looking around", total=1)
            economy = measure_economy(
                setup,
                seed=arguments.seed,
                rounds=arguments.rounds,
                run=run,
                on_progress=lambda phase, share: bar.update(task, description=phase, completed=share),
            )
    except PlayFailed as fault:
        print(f"{arguments.name}: {fault}", file=sys.stderr)
        return 1
    if arguments.json:
        run_data = {
            "name": arguments.name,
            "seed": arguments.seed,
            "gold": setup.gold,
            "tried": economy.tried,
        }
        best = {"strategy": str(economy.best), **_figures(economy.takings[economy.best])}
        strategies = {str(each): _figures(takings) for each, takings in economy.takings.items()}
        print(json.dumps(run_data | best | {"notes": _notes(economy), "strategies": strategies}))
    else:
        print(f"{arguments.name}: {economy.tried} strategies, {setup.gold:,} gold, seed {arguments.seed}.")
        print(*_lines(economy), sep="\n")
    return 0


def _figures(takings: Takings) -> dict[str, Any]:
    return {
        "return_to_player": takings.return_to_player,
        "stderr": takings.stderr,
        "gold_per_hour": takings.per_hour(takings.net),
        "items_per_hour": {item: takings.per_hour(n) for item, n in sorted(takings.items.items()) if n},
        "rounds_per_hour": takings.per_hour(takings.rounds),
        "largest_win": takings.largest_win,
        "rounds": takings.rounds,
        "unsure": takings.is_unsure,
        "farm": takings.is_sure_gain,
    }


def _notes(economy: Economy) -> list[str]:
    best = economy.takings[economy.best]
    notes = (
        (_FARM if best.is_sure_gain else _PERHAPS_FARM, best.is_likely_gain),
        (_RARE_PRIZES, best.is_unsure),
        (_NO_ROUNDS, not best.rounds),
    )
    return [note for note, holds in notes if holds]


def _describe_return(takings: Takings) -> str:
    if takings.return_to_player is None:
        return "no stake"
    return f"{takings.return_to_player:,.1%}" + (
        "" if takings.stderr is None else f" ± {takings.stderr:,.1%}"
    )


def _lines(economy: Economy) -> list[str]:
    best = economy.takings[economy.best]
    figures = _figures(best)
    items = ", ".join(f"{rate:+,.1f} {item}" for item, rate in figures["items_per_hour"].items())
    rows = {
        "Best strategy": economy.best,
        "Return to player": _describe_return(best) + " (standard error)" * (best.stderr is not None),
        "Gold an hour": f"{figures['gold_per_hour']:+,.0f}, in {figures['rounds_per_hour']:,.0f} rounds",
        "Items an hour": items or "none",
        "Largest win": f"{best.largest_win:,}",
    }
    lines = [f"{name:<18}{value}" for name, value in rows.items()]
    lines += ["", f"{'Return':>16}{'Gold an hour':>15}{'Largest win':>13}{'Rounds':>10}  Strategy"]
    for strategy, each in economy.takings.items():
        lines.append(
            f"{_describe_return(each):>16}{each.per_hour(each.net):>+15,.0f}{each.largest_win:>13,}"
            f"{each.rounds:>10,}  {strategy}{' (rare prizes: unsure)' * each.is_unsure}"
        )
    return lines + [f"\n{note}" for note in _notes(economy)]
