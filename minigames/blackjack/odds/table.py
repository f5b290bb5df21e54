"""A whole table, off a full shoe."""

from dataclasses import dataclass
from itertools import combinations_with_replacement

import numpy as np

from backroom.cards import DECK

from ..rules.house_rules import Rules
from ..rules.round import Move
from .dealer import falling
from .hands import CARD_KEYS, TEN, Counts, Floats, count_cards
from .plays import MARGIN, Plays
from .splits import split_odds

# Of moves that are worth the same, the earlier is made.
MOVES = (Move.STAND, Move.HIT, Move.SURRENDER, Move.DOUBLE, Move.SPLIT)
_SPLIT = MOVES.index(Move.SPLIT)


@dataclass(frozen=True)
class Rates:
    """How often a round ends with a gain, with neither, and with a loss."""

    win: float
    push: float
    loss: float


class TableOdds:
    """The odds of the best play, or of a player who only hits below `hit_below`.

    `ev` is the expected gain per unit of the opening bet. `rates` is None if the player ever splits,
    and `win_chance` is then an estimate, which takes a split to win as often as one of its hands.
    `gains[move, deal, start]` weighs `MOVES` for each two-card hand, `plays.hands` number `deals[deal]`.
    """

    def __init__(self, rules: Rules, hit_below: int | None = None) -> None:
        self.rules = rules
        shoe = count_cards(DECK) * rules.decks
        shown = combinations_with_replacement(range(10), 2 if rules.face_up else 1)
        self.starts: Counts = np.array([np.bincount(values, minlength=10) for values in shown])
        self.plays = plays = Plays(rules, shoe, self.starts, np.zeros(10, np.int64), hit_below)
        hands, outlook = plays.hands, plays.outlook
        self.deals: Counts = np.flatnonzero(hands.size == 2)
        deals = self.deals
        self.chance = _chance_of_deal(shoe, hands.counts[deals], self.starts)

        never = np.full_like(self.chance, -np.inf)
        unsplit = [gain[deals, 0] for gain in (plays.stand, plays.hit, plays.surrender, plays.double)]
        self.gains: Floats = np.array([*unsplit, never])
        wins, pushes = self._by_move(outlook.win), self._by_move(outlook.push)
        # The share of each deal that may be split: where pairs go by rank, most two tens may not.
        pairs = np.zeros((len(deals), 1))
        for value in range(10 if rules.max_hands > 1 and hit_below is None else 0):
            deal = int(np.searchsorted(hands.keys[deals], 2 * CARD_KEYS[value]))
            tens = int(shoe[TEN])
            by_rank = value == TEN and rules.split_by == "rank"
            odds = split_odds(plays, value, rules.max_hands, (tens // 4 - 2, tens - 2) if by_rank else (1, 1))
            self.gains[_SPLIT, deal], wins[_SPLIT, deal] = odds.gain, odds.hand_wins
            pairs[deal] = (tens // 4 - 1) / (tens - 1) if by_rank else 1

        if hit_below is None:
            paired, unpaired = ranked(self.gains)[0], ranked(self.gains[:_SPLIT])[0]
        else:
            paired = unpaired = np.broadcast_to(plays.hits[deals, 0], self.chance.shape).astype(np.int64)

        def mean(by_move: Floats, natural: Floats) -> float:
            with_pair, without = (np.choose(choice, by_move) for choice in (paired, unpaired))
            played = pairs * with_pair + (1 - pairs) * without
            return float((self.chance * np.where(is_natural, natural, played)).sum())

        is_natural = (hands.total[deals, None] == 21) & rules.naturals
        live = outlook.live[deals, 0]
        both_push = (1 - live) * (not rules.dealer_wins_ties)
        natural_gain = float(rules.natural_pays) * live - (1 - live) + both_push
        self.ev = mean(self.gains - (1 - live), natural_gain)
        self.win_chance, push = mean(wins, live), mean(pushes, both_push)
        splits = (paired == _SPLIT).any()
        self.rates = None if splits else Rates(self.win_chance, push, 1 - self.win_chance - push)

    def _by_move(self, score: Floats) -> Floats:
        outlook, nothing = self.plays.outlook, np.zeros_like(score)
        scores = (score, outlook.hitting(score, self.plays.hits), nothing, outlook.one_card(score), nothing)
        return np.array([each[self.deals, 0] for each in scores])


def ranked(gains: Floats) -> Counts:
    """The places in `MOVES` along the first axis of `gains`, the best first."""
    handicap = MARGIN * np.arange(len(gains)).reshape(-1, *[1] * (gains.ndim - 1))
    return np.argsort(handicap - gains, axis=0, kind="stable")


def _chance_of_deal(shoe: Counts, hands: Counts, starts: Counts) -> Floats:
    together = hands[:, None] + starts
    ways = falling(int(shoe.sum()), 4)
    # Two unlike cards can come in either order.
    orders = np.outer(np.count_nonzero(hands, axis=1), np.count_nonzero(starts, axis=1))
    chance: Floats = orders * ways[shoe, together].prod(axis=2) / ways[shoe.sum(), together.sum(axis=2)]
    return chance
