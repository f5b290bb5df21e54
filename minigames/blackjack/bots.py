"""Blackjack's player for `backroom economy`."""

from functools import lru_cache

from backroom import Stage

from .odds.playbook import best_play
from .odds.table import TableOdds
from .rules.house_rules import Rules
from .rules.strategies import Strategy, hit_below
from .table.components import Seat


def basic_strategy(stage: Stage, labels: list[str]) -> str | None:
    """Make the move that `blackjack odds` assumes; or the dealer's, if the purse can't cover it."""
    if (seat := stage.world.first(Seat)) is None or not seat.game.is_round_in_progress:
        return None
    moves = (stage.text(choose(seat.game)) for choose in (_best_play(seat.game.rules), hit_below(17)))
    return next((move for move in moves if move in labels), None)


@lru_cache(maxsize=1)
def _best_play(rules: Rules) -> Strategy:
    # Cached, since it takes as long to work out as hundreds of rounds take to play.
    return best_play(TableOdds(rules))
