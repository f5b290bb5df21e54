"""Ways of playing that need no odds."""

from collections.abc import Callable

from .game import Blackjack
from .round import Move, Phase

Strategy = Callable[[Blackjack], Move]


def hit_below(total: int) -> Strategy:
    """Hit below `total` and stand otherwise, declining insurance. `hit_below(0)` is how one leaves."""

    def choose(game: Blackjack) -> Move:
        if game.phase is Phase.INSURANCE:
            return Move.DECLINE
        return Move.HIT if game.player_total < total and game.can(Move.HIT) else Move.STAND

    return choose
