"""How the dealer ends, for thousands of shoes at once."""

from itertools import pairwise

import numpy as np

from ..rules.house_rules import Rules
from .hands import CARD_KEYS, Counts, Floats, best_totals, pack, unpack

# Rows are weighed a few at a time, to stay in the cache, and to keep each matrix product below the size
# at which OpenBLAS starts its threads: on a busy machine they made this ten times slower.
_CELLS, _PRODUCT = 48_000, 250_000
_HALVES = (range(3), range(3, 10))


def falling(most: int, longest: int) -> Floats:
    """`[n, k]` is n(n-1)...(n-k+1): the ways to draw k of n cards in order."""
    factors = np.maximum(np.arange(most + 1.0)[:, None] - np.arange(-1, longest), 0)
    factors[:, 0] = 1
    return factors.cumprod(axis=1)


def ratio(above: Floats, below: Floats) -> Floats:
    """`above / below`, and 0 for what can't happen."""
    return above / np.where(below > 0, below, np.inf)


class Dealer:
    """The dealer's finished hands from each of `starts`, the cards on show. `shoe` includes those cards.

    Every order of the same cards is equally likely. So each finished hand is listed once, with the number
    of orders in which each start draws to it, and all starts share the work of weighing it.
    """

    def __init__(self, rules: Rules, shoe: Counts, starts: Counts) -> None:
        self.starts = starts
        keys, orders = _finished_hands(rules, shoe, starts)
        total, _ = best_totals(keys)
        ending = np.where(total > 21, 0, total - 16)
        by_ending = np.argsort(ending, kind="stable")
        edges = np.searchsorted(ending[by_ending], np.arange(7)).tolist()
        self._endings = [slice(*ends) for ends in pairwise(edges)]
        self._orders = orders[by_ending]
        # The starts are weighed along with the finished hands, since the odds are conditional on them.
        counts = np.concatenate([unpack(keys[by_ending]), starts])
        self._sizes = counts.sum(axis=1)
        self._falling = falling(int(shoe.sum()), int(self._sizes.max()))
        self._ways = [self._falling[: shoe[value] + 1].take(counts[:, value], axis=1) for value in range(10)]

    def endings(self, left: Counts) -> Floats:
        """`[row, ending, start]`: the chance of a bust, 17, ... 21 from each row of `left`, less the start.

        A natural is none of these, so they add up to the chance that there is none.
        """
        (low, low_of), (high, high_of) = (self._ways_to_draw(left, values) for values in _HALVES)
        # After a split, many rows are alike: it makes no odds which hand holds a card.
        _, unlike, like = np.unique(low_of * len(high) + high_of, return_index=True, return_inverse=True)
        low_of, high_of = low_of[unlike], high_of[unlike]
        sizes, size_of = np.unique(left[unlike].sum(axis=1), return_inverse=True)
        each = ratio(np.ones(1), self._falling[sizes]).take(self._sizes, axis=1)
        endings = np.empty((6, len(unlike), len(self.starts)))
        given = np.empty(endings.shape[1:])
        product = max(self._orders[hands].size for hands in self._endings)
        step = max(1, min(_CELLS // len(self._sizes), _PRODUCT // max(1, product)))
        for first in range(0, len(unlike), step):
            rows = slice(first, first + step)
            chance = low[low_of[rows]]
            chance *= high[high_of[rows]]
            chance *= each[size_of[rows]]
            for ending, hands in enumerate(self._endings):
                np.matmul(chance[:, hands], self._orders[hands], out=endings[ending, rows])
            given[rows] = chance[:, len(self._orders) :]
        return ratio(endings, given).swapaxes(0, 1)[like]

    def _ways_to_draw(self, left: Counts, values: range) -> tuple[Floats, Counts]:
        # Thousands of rows share a few hundred low halves and high halves, so each half is multiplied once.
        keys = left[:, values] @ 256 ** np.arange(len(values), dtype=np.int64)
        _, examples, kind_of = np.unique(keys, return_index=True, return_inverse=True)
        ways = self._ways[values[0]][left[examples, values[0]]]
        for value in values[1:]:
            ways *= self._ways[value][left[examples, value]]
        return ways, kind_of


def _finished_hands(rules: Rules, shoe: Counts, starts: Counts) -> tuple[Counts, Floats]:
    keys, orders = pack(starts), np.eye(len(starts))
    finished_keys, finished_orders = [], []
    while len(keys):
        counts = unpack(keys)
        total, soft = best_totals(keys)
        possible = (counts <= shoe).all(axis=1)
        if rules.naturals:
            possible &= (total != 21) | (counts.sum(axis=1) != 2)
        draws = (total < 17) | ((total == 17) & soft & rules.dealer_hits_soft_17)
        finished_keys.append(keys[possible & ~draws])
        finished_orders.append(orders[possible & ~draws])
        drawing, before = keys[possible & draws], orders[possible & draws]
        keys, places = np.unique(np.add.outer(np.array(CARD_KEYS), drawing).ravel(), return_inverse=True)
        orders = np.zeros((len(keys), len(starts)))
        for place in places.reshape(10, len(drawing)):
            orders[place] += before
    return np.concatenate(finished_keys), np.concatenate(finished_orders)
