"""Plays whole runs, to measure the balance.

The bots differ only in when they hit: both take prizes at random, and play held cards by the same rules of
thumb.
"""

from dataclasses import dataclass
from random import Random
from types import MappingProxyType

from .duel import Duel
from .run import Run
from .specials import Special
from .strategies import Strategy, hit_below, thoughtful

STRATEGIES = MappingProxyType({"thoughtful": thoughtful, "hit-below-17": hit_below(17)})


@dataclass(frozen=True)
class Fight:
    """How one fight went."""

    enemy: str
    won: bool
    rounds: int


def play_run(run: Run, hits: Strategy, random: Random) -> list[Fight]:
    """Play to the end. Every bot takes prizes at random and plays held cards alike; only `hits` differs."""
    fights = []
    while True:
        duel = run.duel
        duel.begin()
        while not duel.is_over:
            hitting = hits(duel.player, duel.enemy, random)
            if card := next((card for card in duel.player.sleeve if _is_time(duel, card, hitting)), None):
                duel.play(card)
            elif hitting:
                duel.hit()
            else:
                duel.stand()
        fights.append(Fight(duel.enemy.name, duel.is_won, duel.round))
        if run.is_over:
            return fights
        run.choose(random.choice(run.offer))


def _is_time(duel: Duel, card: Special, hitting: bool) -> bool:
    me, foe = duel.player, duel.enemy
    moments = {
        "nudge": not hitting and 21 - card.amount <= me.total,
        "trim": not foe.is_drawing and bool(foe.hand) and foe.hand[-1].points >= 8,
        "salve": me.max_hp - me.hp >= card.amount,
        "peek": me.total >= 12,
    }
    return moments[card.code] and duel.can_play(card)
