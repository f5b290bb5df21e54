"""`backroom brawl simulate`."""

import argparse
import json
import math
from collections.abc import Sequence
from random import Random, SystemRandom
from statistics import median
from typing import Any

from backroom import whole_amount
from backroom.cards import Suit

from .rules.bots import STRATEGIES, Fight, play_run
from .rules.powers import CHIPS, NO_CHIP, SUITS
from .rules.run import Mode, Run
from .texts import TEXTS


def main(argv: list[str]) -> int:
    """Run the command. A bad number raises ValueError, which `backroom` reports."""
    arguments = _parser().parse_args(argv)
    whole_amount(arguments.matches, "--matches", least=1)
    if arguments.chip and arguments.mode is not Mode.CAMPAIGN:
        raise ValueError("chips belong to the campaign: add --campaign, or leave out --chip")
    seed = SystemRandom().randrange(10**9) if arguments.seed is None else arguments.seed
    figures = measure(
        arguments.mode,
        Suit[arguments.suit.upper()],
        arguments.strategy,
        arguments.matches,
        seed,
        arguments.chip,
    )
    print(json.dumps(figures) if arguments.json else _in_words(figures))
    return 0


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


def _parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(prog="backroom brawl")
    words = "let a bot play a duel, the campaign or the staked fight, and report how it went"
    commands = parser.add_subparsers(required=True, metavar="COMMAND")
    simulate = commands.add_parser("simulate", help=words, description=words)
    suits = [suit.name.lower() for suit in SUITS]
    simulate.add_argument("--suit", type=str.lower, choices=suits, default=suits[0], help="default: clubs")
    simulate.add_argument("--matches", type=int, default=1000, metavar="N", help="default: 1000")
    simulate.add_argument("--seed", type=int, metavar="K", help="make the result repeatable")
    simulate.add_argument("--strategy", choices=STRATEGIES, default="thoughtful", help="default: thoughtful")
    modes = simulate.add_mutually_exclusive_group()
    for mode, about in (
        (Mode.CAMPAIGN, "a match is a whole campaign"),
        (Mode.EVEN, "fight the even duel"),
        (Mode.STAKED, "fight the challenger"),
    ):
        modes.add_argument(f"--{mode}", dest="mode", action="store_const", const=mode, help=about)
    simulate.add_argument("--chip", type=str.lower, choices=CHIPS, help="default: any, at random")
    simulate.add_argument("--json", action="store_true", help="print JSON")
    simulate.set_defaults(mode=Mode.DUEL)
    return parser
