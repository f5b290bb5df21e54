"""Real rounds, in batches that give the same result whoever plays them.

The bet is 100, or the least multiple of 100 that does not round (300 at 7:3). A table's bank, its limit and
fixed bets are lifted. Each batch of 5,000 has a seed and a shoe of its own, so memory does not grow.
"""

import math
from dataclasses import astuple, dataclass, replace
from random import Random

from ..rules.game import Blackjack
from ..rules.house_rules import Rules
from ..rules.strategies import Strategy

BATCH = 5_000
_ENDLESS_PURSE = 10**12


@dataclass(frozen=True)
class Tally:
    """Sums over rounds. They are whole numbers, so the order of adding them changes nothing."""

    rounds: int = 0
    net: int = 0
    squares: int = 0
    wins: int = 0
    pushes: int = 0

    def __add__(self, other: "Tally") -> "Tally":
        return Tally(*(ours + theirs for ours, theirs in zip(astuple(self), astuple(other), strict=True)))

    def figures(self, bet: int) -> dict[str, float]:
        """The mean gain per unit bet, its standard error, and the shares of rounds won, pushed and lost."""
        rounds = self.rounds
        variance = (rounds * self.squares - self.net**2) / (rounds * max(1, rounds - 1))
        return {
            "ev": self.net / (rounds * bet),
            "stderr": math.sqrt(variance / rounds) / bet,
            "win": self.wins / rounds,
            "push": self.pushes / rounds,
            "loss": (rounds - self.wins - self.pushes) / rounds,
        }


def even_bet(rules: Rules) -> int:
    """100; or, where a natural pays odds such as 7:3, the least multiple of it that does not round."""
    return math.lcm(100, rules.natural_pays.denominator)


def count_batches(rounds: int) -> int:
    """How many batches hold `rounds`."""
    return -(-rounds // BATCH)


def play_batch(rules: Rules, strategy: Strategy, seed: int, batch: int, rounds: int) -> Tally:
    """Play batch number `batch` of a run of `rounds`, with no limit to the purse, the bank or the bet."""
    unlimited = replace(rules, house_bank=0, max_bet=0, fixed_bets=False)
    game = Blackjack(_ENDLESS_PURSE, Random(f"{seed} {batch}"), rules=unlimited)
    game.place_bet(even_bet(rules))
    played = min(BATCH, rounds - batch * BATCH)
    squares = wins = pushes = 0
    for _ in range(played):
        before = game.balance
        game.start_new_round()
        while game.is_round_in_progress:
            game.play(strategy(game))
        net = game.balance - before
        squares += net * net
        wins += net > 0
        pushes += net == 0
    return Tally(played, game.balance - _ENDLESS_PURSE, squares, wins, pushes)
