"""Poker hands in the player's words."""

from collections import Counter
from collections.abc import Callable, Mapping, Sequence
from types import MappingProxyType

from .card import Card, Rank
from .poker import PokerCategory, poker_hand

_RANKS = tuple(rank.name.lower() for rank in sorted(Rank, key=lambda rank: rank.order))
_BY_MATCHES = MappingProxyType({3: PokerCategory.THREE_OF_A_KIND, 4: PokerCategory.FOUR_OF_A_KIND})

POKER_TEXTS: Mapping[str, str] = MappingProxyType(
    {
        "hand_royal_flush": "a royal flush",
        "hand_straight_flush": "a straight flush",
        "hand_four_of_a_kind": "four of a kind",
        "hand_full_house": "a full house",
        "hand_flush": "a flush",
        "hand_straight": "a straight",
        "hand_three_of_a_kind": "three of a kind",
        "hand_two_pair": "two pair",
        **{f"pair_of_{rank}": f"a pair of {rank}{'es' if rank == 'six' else 's'}" for rank in _RANKS},
        **{f"high_{rank}": f"{rank} high" for rank in _RANKS[1:]},
    }
)
"""The texts that `describe_cards` reads. Put them among your minigame's `texts`."""


def describe_cards(cards: Sequence[Card], text: Callable[[str], str]) -> str:
    """What two to seven cards hold in poker, for use within a sentence: "a pair of fours", "king high".

    Pass `stage.text`, of a minigame that has the `POKER_TEXTS`.
    """
    if len(cards) < 2:
        raise ValueError(f"it takes two to seven cards to hold anything, not {len(cards)}")
    counts = Counter(card.rank for card in cards)
    rank = max(counts, key=lambda rank: (counts[rank], rank.order))
    if len(cards) >= 5:
        category = poker_hand(cards).category
    elif list(counts.values()) == [2, 2]:
        category = PokerCategory.TWO_PAIR
    else:
        category = _BY_MATCHES.get(counts[rank], PokerCategory.HIGH_CARD)
    if category > PokerCategory.PAIR:
        return text(f"hand_{category.name.lower()}")
    return text(f"{'pair_of' if counts[rank] > 1 else 'high'}_{rank.name.lower()}")
