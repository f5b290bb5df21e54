"""The worth of each move, when every later move is the best one."""

from collections.abc import Mapping
from math import perm

from backroom.cards import DECK

from ..rules.deal import HAND_CARDS
from ..rules.pay_table import PayTable
from ..rules.stakes import BETS, STREETS, affordable_bets
from .holding import Holding, draws, outs

FOLD = 0
"""Folding, among moves that are otherwise bets in antes."""

_MOST_STAKED = 1 + STREETS * BETS[-1]


def ways_to_finish(seen: int) -> int:
    """In how many orders the rest of a hand can come, once `seen` cards are known."""
    return perm(len(DECK) - seen, HAND_CARDS - seen)


def best_move(gains: Mapping[int, float]) -> int:
    """The move that gains the most; of equals, the smallest bet, and a bet before a fold."""
    return max((move for move in (*BETS, FOLD) if move in gains), key=gains.__getitem__)


class Outlook:
    """Weighs moves under one pay table, for a player who can stake `limit` antes in all.

    Stakes are in antes. A gain is the hand's net, summed over all the `ways_to_finish`: a whole number,
    so that moves of equal worth come out equal. It remembers what it has worked out.
    """

    def __init__(self, pays: PayTable, limit: int = _MOST_STAKED) -> None:
        self._pays = pays
        self._limit = limit
        self._bets: dict[tuple[int, int], tuple[int, ...]] = {}
        self._last_card_gains: dict[Holding, int] = {}
        self._last_streets: dict[Holding, list[tuple[int, int]]] = {}
        self._bet_gains: dict[tuple[Holding, int], int] = {}

    def gains(self, holding: Holding, staked: int) -> dict[int, int]:
        """The gain of `FOLD` and of each affordable bet, with two to four cards seen."""
        seen = len(holding[0])
        gains = {FOLD: -staked * ways_to_finish(seen)}
        for times in self._affordable(seen, staked):
            gains[times] = self._after_bet(holding, staked + times)
        return gains

    def _affordable(self, seen: int, staked: int) -> tuple[int, ...]:
        if (seen, staked) not in self._bets:
            self._bets[seen, staked] = affordable_bets(self._limit - staked, 1, HAND_CARDS - seen)
        return self._bets[seen, staked]

    def _after_bet(self, holding: Holding, staked: int) -> int:
        seen = len(holding[0])
        if seen == 4:
            return staked * self._last_card_gain(holding)
        if (holding, staked) not in self._bet_gains:
            if seen == 3:
                gain = self._before_fourth_card(holding, staked)
            else:
                gain = sum(cards * max(self.gains(more, staked).values()) for cards, more in draws(holding))
            self._bet_gains[holding, staked] = gain
        return self._bet_gains[holding, staked]

    def _before_fourth_card(self, holding: Holding, staked: int) -> int:
        """The coach spends its time here, so it goes without `gains`.

        The last bet only scales the result: the largest is best with an edge, and else the least or none.
        """
        if holding not in self._last_streets:
            self._last_streets[holding] = [(n, self._last_card_gain(more)) for n, more in draws(holding)]
        bets = self._affordable(4, staked)
        least, most, fold = staked + bets[0], staked + bets[-1], -staked * ways_to_finish(4)
        return sum(
            cards * (most * gain if gain > 0 else max(least * gain, fold))
            for cards, gain in self._last_streets[holding]
        )

    def _last_card_gain(self, holding: Holding) -> int:
        """What four cards gain for each ante staked on them."""
        if holding not in self._last_card_gains:
            gain = self._pays.gain
            self._last_card_gains[holding] = sum(cards * gain(line) for cards, line in outs(holding))
        return self._last_card_gains[holding]
