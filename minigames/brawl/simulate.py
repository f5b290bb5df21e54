"""`backroom brawl simulate`."""

import argparse
import math
from collections.abc import Sequence
from random import Random
from statistics import median
from typing import Any

from backroom.cards import Suit

from .._text.commands import Commands, add_count, print_json
from .rules.bots import STRATEGIES, Fight, play_run
from .rules.powers import CHIPS, NO_CHIP, SUITS
from .rules.run import Mode, Run
from .texts import TEXTS


def main(argv: list[str]) -> int:
    """Run a command."""
    commands = Commands("brawl")
    words = "let a bot play a duel, the campaign or the staked fight, and report how it went"
    simulate = commands.add("simulate", _simulate, words, seed=True)
    suits = [suit.name.lower() for suit in SUITS]
    simulate.add_argument("--suit", type=str.lower, choices=suits, default=suits[0], help="default: clubs")
    add_count(simulate, "--matches", 1000, "matches to play")
    simulate.add_argument("--strategy", choices=STRATEGIES, default="thoughtful", help="default: thoughtful")
    modes = simulate.add_mutually_exclusive_group()
    for mode, about in (
        (Mode.CAMPAIGN, "a match is a whole campaign"),
        (Mode.EVEN, "fight the even duel"),
        (Mode.STAKED, "fight the challenger"),
    ):
        modes.add_argument(f"--{mode}", dest="mode", action="store_const", const=mode, help=about)
    simulate.add_argument("--chip", type=str.lower, choices=CHIPS, help="default: any, at random")
    simulate.set_defaults(mode=Mode.DUEL)
    return commands.run(argv)


def _simulate(arguments: argparse.Namespace) -> None:
    mode, suit, chip = arguments.mode, Suit[arguments.suit.upper()], arguments.chip
    if chip and mode is not Mode.CAMPAIGN:
        raise ValueError("chips belong to the campaign: add --campaign, or leave out --chip")
    figures = measure(mode, suit, arguments.strategy, arguments.matches, arguments.seed, chip)
    if arguments.json:
        print_json(figures)
    else:
        print(_in_words(figures))


def measure(
    mode: Mode, suit: Suit, strategy: str, matches: int, seed: int, chip: str | None = None
) -> dict[str, Any]:
    """Let a bot play `matches` runs. `win_rate` is of whole runs, and `median_rounds` of single fights."""
    random, wins = Random(seed), 0
    by_enemy: dict[str, list[Fight]] = {}
    for _ in range(matches):
        power = CHIPS[chip or random.choice(list(CHIPS))] if mode is Mode.CAMPAIGN else NO_CHIP
        fights = play_run(Run.new(mode, suit, random, power), STRATEGIES[strategy], random)
        wins += fights[-1].won
        for fight in fights:
            by_enemy.setdefault(fight.enemy, []).append(fight)
    rate = wins / matches
    return {
        "win_rate": rate,
        "stderr": math.sqrt(rate * (1 - rate) / matches),
        "median_rounds": median(fight.rounds for fights in by_enemy.values() for fight in fights),
        "enemies": {name: _tally(fights) for name, fights in by_enemy.items()},
        "mode": mode.value,
        "suit": suit.name.lower(),
        "chip": chip,
        "strategy": strategy,
        "matches": matches,
        "seed": seed,
    }


def _tally(fights: Sequence[Fight]) -> dict[str, float]:
    return {
        "fights": len(fights),
        "win_rate": sum(fight.won for fight in fights) / len(fights),
        "median_rounds": median(fight.rounds for fight in fights),
    }


def _in_words(figures: dict[str, Any]) -> str:
    lines = [
        "{matches:,} x {mode} with {suit}, played by the {strategy} bot, seed {seed}".format_map(figures),
        "Won {win_rate:.1%}, standard error {stderr:.1%}; median fight {median_rounds:g} rounds".format_map(
            figures
        ),
    ]
    if len(figures["enemies"]) > 1:
        row = "  {name:<6} {fights:>7,} fights, won {win_rate:>6.1%}, median {median_rounds:g} rounds"
        lines += [row.format(name=TEXTS[name], **tally) for name, tally in figures["enemies"].items()]
    return "\n".join(lines)
