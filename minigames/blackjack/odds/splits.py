"""The worth of a split, resplits included, when each hand is played as it would be without one.

Such play looks at no other hand, so the cards may be dealt in any order: first every hand's second card,
then one hand's draws, then the dealer's. A hand's worth then depends only on how many second cards paired.
"""

from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass
from math import comb

import numpy as np

from .dealer import ratio
from .hands import ACE, CARD_KEYS, Floats, Hands
from .outlook import Outlook
from .plays import Plays


@dataclass(frozen=True)
class SplitOdds:
    """By start, as `Outlook` counts: the gain of all the hands together, and one hand's chance to win."""

    gain: Floats
    hand_wins: Floats


def split_odds(plays: Plays, value: int, most_hands: int, kin: tuple[int, int] = (1, 1)) -> SplitOdds:
    """Split a pair of `value` into as many as `most_hands`. `plays` must hold its one-card hand.

    Where tens pair by rank, `kin` is (how many of the other tens would pair, how many other tens there are).
    """
    rules = plays.rules
    terms = _terms(2 if value == ACE and not rules.resplit_aces else most_hands)
    deepest = max(pairing for pairing, _ in terms)
    # Shoe k lacks the other half of the pair, and k more of its value.
    shoes = np.tile(plays.shoe, (deepest + 1, 1))
    shoes[:, value] = np.maximum(shoes[:, value] - 1 - np.arange(deepest + 1), 0)

    may_draw = rules.hit_split_aces or value != ACE
    hits = plays.hits & may_draw
    doubles = plays.doubles & (may_draw and rules.double_after_split)
    first = int(plays.hands.find(np.array(CARD_KEYS[value])))
    kept = plays.hands.reached(first, (hits | doubles).any(axis=(1, 2)) | (plays.hands.size == 1))
    hands, hits, doubles = Hands(plays.hands.keys[kept]), hits[kept], doubles[kept]
    outlook = Outlook(rules, plays.dealer, hands, shoes)

    def played(score: Floats) -> Floats:
        undoubled = np.where(hits, outlook.hitting(score, hits), score)
        return np.where(doubles, outlook.one_card(score), undoubled)

    gain = (played(outlook.back) - outlook.live) * (1 + doubles)
    any_second, paired = outlook.one_card(gain)[0], gain[hands.after[0, value]]
    steps = np.arange(deepest + 1.0)[:, None]
    same_rank = 1.0 if kin[0] == kin[1] else ratio(np.maximum(kin[0] - steps, 0), kin[1] - steps)
    pairs = outlook.next_card[0, value] * same_rank
    all_pair = np.concatenate([np.ones_like(pairs[:1]), pairs.cumprod(axis=0)])
    total = np.zeros(len(plays.dealer.starts))
    for (pairing, unpaired), times in terms.items():
        total += times * all_pair[pairing] * any_second[pairing]
        if unpaired:
            total -= times * all_pair[pairing + 1] * paired[pairing]
    return SplitOdds(total, outlook.one_card(played(outlook.win))[0, 0])


def _terms(most_hands: int) -> Counter[tuple[int, bool]]:
    """How often to count one hand, by (other cards that pair, whether its own second card must not)."""
    terms: Counter[tuple[int, bool]] = Counter()
    for pairing, unpaired, free in _second_cards(most_hands):
        for own_unpaired, hands in ((True, unpaired), (False, free)):
            # "Does not pair" is "any card" less "pairs", which leaves only shoes that lack the one value.
            others = unpaired - own_unpaired
            for more in range(others + 1 if hands else 0):
                terms[pairing + more, own_unpaired] += hands * comb(others, more) * (-1) ** more
    return terms


def _second_cards(most_hands: int, hands: int = 2, unpaired: int = 0) -> Iterator[tuple[int, int, int]]:
    """Each way for the second cards to fall: (pairs split again, non-pairs, cards dealt at the limit)."""
    if hands in (most_hands, unpaired):
        yield hands - 2, unpaired, hands - unpaired
    else:
        yield from _second_cards(most_hands, hands + 1, unpaired)
        yield from _second_cards(most_hands, hands, unpaired + 1)
