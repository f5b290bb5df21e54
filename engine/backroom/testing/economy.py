"""Searches for the way to play a minigame that wins the most, and measures what it costs the host.

1. Random presses show which buttons and keys there are, and which of them make a move.
2. Strategies race on the same seeds, and the worse half drops out after each heat. They are each button or
   key over and over, patterns of two or three, the smallest and the largest bet, leaving after the first,
   second or third move, sitting down anew for each round, and giving up when a button such as Call shows
   more than its usual price. Where a pattern has nothing to press, it takes the move that has the focus, or
   the one that ends the round soonest.
3. The best few and the minigame's bots play fresh rounds. The best is the quickest gain; or, if none gains,
   the simplest whose return is as good as any, within error.
"""

import contextlib
import logging
import math
import sys
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from itertools import islice, starmap
from pathlib import Path
from typing import Any, NamedTuple

from ..plugins.minigame import Minigame
from .autoplay import Autoplayer, PlayFailed
from .strategies import Strategy, Survey
from .takings import Takings

# Work is counted in frames, so that a seed gives the same figures on any machine and any number of cores.
_SURVEY_WORK, _SEARCH_WORK, _MEASURE_WORK, _BATCH_WORK = 2000, 40_000, 25_000, 2500
_FARM_WORK, _FARM_STEPS = 6000, 20
_LEAST_ROUNDS, _BEST_PATTERNS, _FINALISTS, _JOBS = 10, 16, 2, 12
GOLD = 1000


class Trial(NamedTuple):
    """One new game, played until it has so many `rounds`, or has taken so much `work`."""

    strategy: Strategy
    seed: str
    rounds: float = math.inf
    work: float = math.inf


@dataclass(frozen=True)
class Setup:
    """The minigame with its options, and the `gold` that the player has at the start of each round."""

    minigame: str | Minigame
    options: Mapping[str, Any] = field(default_factory=dict)
    gold: int = GOLD
    folders: Sequence[Path] = ()

    @contextlib.contextmanager
    def player(self) -> Iterator[Autoplayer]:
        log, quiet = logging.getLogger("backroom"), logging.NullHandler()
        log.addHandler(quiet)
        try:
            with (
                contextlib.redirect_stdout(sys.stderr),
                Autoplayer(self.minigame, self.options, self.gold, folders=self.folders) as player,
            ):
                yield player
        finally:
            log.removeHandler(quiet)


@dataclass(frozen=True)
class Economy:
    """The `takings` of the strategies that were measured, the `best` of them, and how many were `tried`."""

    takings: dict[Strategy, Takings]
    best: Strategy
    tried: int


Play = Callable[[list[Trial]], Iterable[Takings]]
Starmap = Callable[[Callable[..., list[Takings]], Iterable[tuple[Any, ...]]], Iterable[list[Takings]]]


def measure_economy(
    setup: Setup,
    *,
    seed: int = 0,
    rounds: int | None = None,
    run: Starmap = starmap,
    on_progress: Callable[[str, float], object] = lambda phase, share: None,
) -> Economy:
    """Search, and then play the best few and the minigame's bots for `rounds` each. Raises `PlayFailed`.

    The figures come from fresh rounds, since those that made a strategy stand out flatter it. `run` may share
    the work among processes.
    """
    with setup.player() as player:
        bots = player.overlays.catalog.find(setup.minigame).minigame.bots
        survey = player.explore(f"{seed} survey", _SURVEY_WORK)
    phase, done, total = "Searching", 0.0, float(_SEARCH_WORK)

    def play(trials: list[Trial]) -> Iterator[Takings]:
        nonlocal done
        size = min(20, math.ceil(len(trials) / _JOBS))
        jobs = ((setup, survey, trials[first : first + size]) for first in range(0, len(trials), size))
        for batch in run(play_trials, jobs):
            done += sum(each.work if phase == "Searching" else 1 for each in batch)
            on_progress(phase, min(1, done / total))
            yield from batch

    if rounds:
        total = min(20 * total, max(total / 40, 2 * rounds * survey.work_per_round))
    found, tried = _search(play, survey, seed, total)
    # Luck may have put a variant ahead of its plain pattern, which is quicker to play.
    plain = Strategy(next(iter(found)).pattern)
    finalists = [*(Strategy(bot=name) for name in bots), plain, *list(found)[:_FINALISTS]]
    if survey.has_bet:
        finalists += [replace(finalists[0], largest_bet=True)]
    takings = {each: Takings() for each in finalists}
    if rounds:
        batches = math.ceil(rounds / max(200, _BATCH_WORK / survey.work_per_round))
        limits = [(len(range(batch, rounds, batches)), math.inf) for batch in range(batches)]
    else:
        limits = [(0, _BATCH_WORK)] * (_MEASURE_WORK // _BATCH_WORK)
    trials = [
        Trial(each, f"{seed} measure {batch}", count or math.inf, work)
        for batch, (count, work) in enumerate(limits)
        for each in takings
    ]
    phase, done, total = "Measuring", 0, len(trials)
    for trial, batch in zip(trials, play(trials), strict=True):
        takings[trial.strategy].add(batch)
    return Economy(takings, _choose(takings), tried + len(bots))


def find_farm(
    minigame: str | Minigame,
    folders: Sequence[Path] = (),
    options: Mapping[str, Any] | None = None,
    budget: float = 1.0,
    *,
    seed: int = 0,
) -> str | None:
    """A sentence that names a mindless strategy which gains gold beyond doubt, or that made it fail; or None.

    It takes a few seconds for a small game, times `budget`. None does not prove that there is no farm.
    """
    work = _FARM_WORK * budget
    try:
        with Setup(minigame, options or {}, folders=folders).player() as player:
            survey = player.explore(f"{seed} survey", min(_SURVEY_WORK, work / 12))
            found, _ = _search(lambda trials: _play_on(player, survey, trials), survey, seed, work / 2)
            for strategy in [each for each, takings in found.items() if _promise(takings) > 1][:_FINALISTS]:
                player.begin(strategy, survey, f"{seed} proof")
                takings = player.takings
                for step in range(1, 2 * _FARM_STEPS):
                    goes_on = player.play(work=work * step / _FARM_STEPS)
                    if takings.is_sure_gain:
                        return _describe_farm(strategy, takings)
                    # The longer it has had, the more it must show to be worth going on with.
                    if not goes_on or _promise(takings, 1.6 - 3 * step / _FARM_STEPS) <= 1:
                        break
    except PlayFailed as fault:
        return str(fault)
    return None


def play_trials(setup: Setup, survey: Survey, trials: list[Trial]) -> list[Takings]:
    """One job of a worker's."""
    with setup.player() as player:
        return list(_play_on(player, survey, trials))


def _play_on(player: Autoplayer, survey: Survey, trials: list[Trial]) -> Iterator[Takings]:
    for trial in trials:
        player.begin(trial.strategy, survey, trial.seed)
        player.play(trial.rounds, trial.work)
        player.leave()
        yield player.takings


def _search(play: Play, survey: Survey, seed: int, work: float) -> tuple[dict[Strategy, Takings], int]:
    """Race the patterns, and then their variants, dropping the worse half after each heat.

    Returns the last few, best first, and how many were tried. All in a heat get the same seed, so those that
    only look different end alike, and the simplest of them stands for the rest.
    """
    takings: dict[Strategy, Takings] = {}

    def race(field: Sequence[Strategy], heat: int, share: float) -> list[Strategy]:
        trials = [
            Trial(each, f"{seed} heat {heat}", work=min(work / 20, share / len(field))) for each in field
        ]
        distinct: dict[object, Strategy] = {}
        for each, batch in zip(field, play(trials), strict=True):
            takings.setdefault(each, Takings()).add(batch)
        for each in sorted(field, key=lambda each: each.complexity):
            distinct.setdefault(takings[each].fingerprint or each, each)
        return sorted(distinct.values(), key=lambda each: _rank(takings[each]), reverse=True)

    def room(share: float, cost: float) -> int:
        return max(8, int(share / (_LEAST_ROUNDS * cost)))

    # Random presses waste about half of their time.
    patterns = list(islice(survey.patterns(), room(work / 5, survey.work_per_round / 4)))
    best = race(patterns, 0, work / 5)[:_BEST_PATTERNS]
    cost = min(takings[each].work / max(1, takings[each].rounds) for each in best)
    left = list(dict.fromkeys([*best, *islice(survey.variants(best), room(work / 5, cost))]))
    heats = max(1, math.ceil(math.log2(len(left) / _FINALISTS)))
    for heat in range(1, heats + 1):
        left = race(left, heat, 0.8 * work / heats)[: max(_FINALISTS, math.ceil(len(left) / 2))]
        if len(left) <= _FINALISTS:
            break
    return {each: takings[each] for each in left}, len(takings)


def _promise(takings: Takings, errors: float = 1.0) -> float:
    """The return, with so many standard errors added. Gold for no stake is an endless return."""
    if takings.return_to_player is None:
        return math.inf if takings.net > 0 else -math.inf
    return takings.return_to_player + errors * (takings.stderr or 0)


def _rank(takings: Takings) -> tuple[float, float, float, int]:
    won = sum(count for count in takings.items.values() if count > 0)
    return _promise(takings, 0), takings.per_hour(takings.net), takings.per_hour(won), takings.rounds


def _choose(takings: dict[Strategy, Takings]) -> Strategy:
    """The quickest likely gain; or else the simplest strategy with the best return, within error."""
    if farms := [each for each in takings if takings[each].is_likely_gain]:
        return max(farms, key=lambda each: takings[each].per_hour(takings[each].net))
    top = max(takings, key=lambda each: _rank(takings[each]))
    if not takings[top].staked:
        return top
    close = [each for each in takings if _promise(takings[each]) >= _promise(takings[top], -1)]
    return min(close, key=lambda each: each.complexity)


def _describe_farm(strategy: Strategy, takings: Takings) -> str:
    gain = "pays gold for no stake"
    if takings.return_to_player is not None:
        gain = f"returns {takings.return_to_player:,.0%} ± {takings.stderr:,.0%} of the stakes"
    return (
        f"Mindless play beats it: “{strategy}” {gain} over {takings.rounds:,} rounds, "
        f"which is {takings.per_hour(takings.net):,.0f} gold an hour."
    )
