"""The cards seen, cut down to what the odds depend on, and what the next card can make of them."""

from collections.abc import Sequence

from backroom.cards import Card

from ..rules.pay_table import Line, pair_line

Holding = tuple[tuple[int, ...], bool]
"""The ranks (2 to 14) in rising order, and whether the cards are all of one suit."""

_RANKS = range(2, 15)
_SUITS = 4
_ROYAL = frozenset(range(10, 15))
_STRAIGHTS = (frozenset((14, 2, 3, 4, 5)), *(frozenset(range(low, low + 5)) for low in range(2, 11)))


def holding_of(cards: Sequence[Card]) -> Holding:
    """What matters about `cards`."""
    return tuple(sorted(card.rank.order for card in cards)), len({card.suit for card in cards}) == 1


def draws(holding: Holding) -> list[tuple[int, Holding]]:
    """Each holding that one more card can make, after the number of unseen cards that make it."""
    ranks, suited = holding
    found = []
    for rank in _RANKS:
        more = tuple(sorted((*ranks, rank)))
        unseen = _SUITS - ranks.count(rank)
        if suited and rank not in ranks:
            found += [(1, (more, True)), (unseen - 1, (more, False))]
        elif unseen:
            found.append((unseen, (more, False)))
    return found


def outs(holding: Holding) -> list[tuple[int, Line | None]]:
    """The lines that four cards can end as, each after its number of last cards. They add up to 48."""
    ranks, suited = holding
    distinct = frozenset(ranks)
    if len(distinct) == 4:
        return [(3, pair_line(rank)) for rank in ranks] + _unpaired_outs(distinct, suited)
    # In rising order, a rank that comes three times fills the middle, and a lone pair has a card there.
    second, third = ranks[1:3]
    if len(distinct) == 3:
        paired = second if ranks.count(second) == 2 else third
        return [(2, Line.THREE_OF_A_KIND), (6, Line.TWO_PAIR), (40, pair_line(paired))]
    if len(distinct) == 1:
        return [(48, Line.FOUR_OF_A_KIND)]
    if second == third:
        return [(1, Line.FOUR_OF_A_KIND), (3, Line.FULL_HOUSE), (44, Line.THREE_OF_A_KIND)]
    return [(4, Line.FULL_HOUSE), (44, Line.TWO_PAIR)]


def _unpaired_outs(ranks: frozenset[int], suited: bool) -> list[tuple[int, Line | None]]:
    """The 36 cards of the nine ranks that are not held."""
    straights = sum(ranks < straight for straight in _STRAIGHTS)
    others = 9 - straights
    if not suited:
        return [(4 * straights, Line.STRAIGHT), (4 * others, None)]
    royals = 1 if ranks < _ROYAL else 0
    return [
        (royals, Line.ROYAL_FLUSH),
        (straights - royals, Line.STRAIGHT_FLUSH),
        (others, Line.FLUSH),
        (3 * straights, Line.STRAIGHT),
        (3 * others, None),
    ]
