"""The odds of a whole pay table."""

from collections import Counter
from dataclasses import dataclass
from itertools import permutations

from backroom.cards import DECK

from ..rules.pay_table import PayTable
from .holding import Holding, draws, holding_of
from .outlook import FOLD, Outlook, best_move, ways_to_finish


@dataclass(frozen=True)
class TableOdds:
    """A hand under the best play: its mean net `ev` and its `average_bet`, ante included, both in antes.

    Where folding and betting are worth exactly the same, the player bets, as in the published figures.
    """

    ev: float
    average_bet: float


def table_odds(pays: PayTable) -> TableOdds:
    """The exact odds over every deal, for a player who can afford any bet."""
    outlook = Outlook(pays)
    reached = Counter((holding_of(cards), 1) for cards in permutations(DECK, 2))
    gained = bet = 0
    for seen in (2, 3, 4):
        onward: Counter[tuple[Holding, int]] = Counter()
        for (holding, staked), deals in reached.items():
            gains = outlook.gains(holding, staked)
            move = best_move(gains)
            if move == FOLD or seen == 4:
                gained += deals * gains[move]
                bet += deals * ways_to_finish(seen) * (staked + move)
            else:
                for cards, more in draws(holding):
                    onward[more, staked + move] += deals * cards
        reached = onward
    return TableOdds(ev=gained / ways_to_finish(0), average_bet=bet / ways_to_finish(0))
