"""Finds the best poker hand among some cards, and puts it into words."""

from collections import Counter
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from enum import IntEnum
from types import MappingProxyType

from .card import Card, Rank, card_codes, parse_cards

_ORDERS = MappingProxyType({rank.value: rank.order for rank in Rank})
_ACE = Rank.ACE.order
_RANKS = tuple(rank.name.lower() for rank in sorted(Rank, key=lambda rank: rank.order))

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
        "hand_royal_flush_caps": "Royal flush",
        "hand_straight_flush_caps": "Straight flush",
        "hand_four_of_a_kind_caps": "Four of a kind",
        "hand_full_house_caps": "Full house",
        "hand_flush_caps": "Flush",
        "hand_straight_caps": "Straight",
        "hand_three_of_a_kind_caps": "Three of a kind",
        "hand_two_pair_caps": "Two pair",
        **{f"pair_of_{rank}_caps": f"Pair of {rank}{'es' if rank == 'six' else 's'}" for rank in _RANKS},
        **{f"high_{rank}_caps": f"{rank.title()} high" for rank in _RANKS[1:]},
    }
)
"""The texts that `describe_cards` reads. Put them among your minigame's `texts`."""


class PokerCategory(IntEnum):
    """The kinds of poker hand, from the weakest to the strongest. They compare in that order."""

    HIGH_CARD = 1
    PAIR = 2
    TWO_PAIR = 3
    THREE_OF_A_KIND = 4
    STRAIGHT = 5
    FLUSH = 6
    FULL_HOUSE = 7
    FOUR_OF_A_KIND = 8
    STRAIGHT_FLUSH = 9
    ROYAL_FLUSH = 10


_BY_MATCHES = MappingProxyType({3: PokerCategory.THREE_OF_A_KIND, 4: PokerCategory.FOUR_OF_A_KIND})
_RUNS = (PokerCategory.STRAIGHT, PokerCategory.STRAIGHT_FLUSH, PokerCategory.ROYAL_FLUSH)


@dataclass(frozen=True, slots=True, order=True, repr=False)
class PokerHand:
    """What `poker_hand` returns. Hands compare and hash by strength alone, so two that tie are equal.

    `cards` are the five, those that matter most first: a pair before its kickers, and 5 4 3 2 A.
    """

    category: PokerCategory
    _orders: tuple[int, ...]
    cards: tuple[Card, ...] = field(compare=False)

    def __repr__(self) -> str:
        return f"<PokerHand {self.category.name} {card_codes(self.cards)}>"

    @property
    def ranks(self) -> tuple[Rank, ...]:
        """The ranks that decide between hands of one category, in order and each once.

        A pair gives its rank and three kickers, a full house two ranks, and a straight only its top.
        """
        if self.category in _RUNS:
            return (self.cards[0].rank,)
        return tuple(dict.fromkeys(card.rank for card in self.cards))


def poker_hand(cards: Iterable[Card] | str) -> PokerHand:
    """The best five of five to seven cards, given as `Card`s or as codes such as "AS KS QS JS TS".

    Raises ValueError if there are too few or too many, or if one comes twice.
    """
    held = parse_cards(cards) if isinstance(cards, str) else list(cards)
    if not 5 <= len(held) <= 7:
        raise ValueError(f"a poker hand is made from five to seven cards, not {len(held)}")
    by_suit: dict[str, dict[int, Card]] = {"H": {}, "D": {}, "C": {}, "S": {}}
    by_order: dict[int, list[Card]] = {}
    for card in held:
        if not isinstance(card, Card):
            raise ValueError(f'a poker hand is made from Cards, or one text such as "AS KH", not {card!r}')
        # Simulations come here millions of times, and `value` is several times slower than `_value_`.
        order, suited = _ORDERS[card.rank._value_], by_suit[card.suit._value_]
        if order in suited:
            raise ValueError(f"the card {card.code} is there twice")
        suited[order] = card
        by_order.setdefault(order, []).append(card)

    # Seven cards that hold a flush or a straight have no room for a full house or four of a kind.
    for suited in by_suit.values():
        if len(suited) >= 5:
            return _flush(suited)
    orders = sorted(by_order, reverse=True)
    if run := _run(orders):
        return PokerHand(PokerCategory.STRAIGHT, run, tuple([by_order[order][0] for order in run]))
    return _matched([by_order[order] for order in orders])


def _run(orders: list[int]) -> tuple[int, ...]:
    """The highest five in a row among distinct falling orders, or nothing."""
    for start in range(len(orders) - 4):
        if orders[start] - orders[start + 4] == 4:
            return tuple(orders[start : start + 5])
    return (5, 4, 3, 2, _ACE) if orders[0] == _ACE and orders[-4:] == [5, 4, 3, 2] else ()


def _flush(suited: dict[int, Card]) -> PokerHand:
    orders = sorted(suited, reverse=True)
    if five := _run(orders):
        category = PokerCategory.ROYAL_FLUSH if five[0] == _ACE else PokerCategory.STRAIGHT_FLUSH
    else:
        category, five = PokerCategory.FLUSH, tuple(orders[:5])
    return PokerHand(category, five, tuple([suited[order] for order in five]))


def _matched(groups: list[list[Card]]) -> PokerHand:
    """The best hand by matching ranks, from the cards grouped by falling rank."""
    first, second = sorted(groups, key=len, reverse=True)[:2]
    if len(first) == 4:
        category, made = PokerCategory.FOUR_OF_A_KIND, first
    elif len(second) >= 2:
        category = PokerCategory.FULL_HOUSE if len(first) == 3 else PokerCategory.TWO_PAIR
        made = first + second[:2]
    elif len(first) == 3:
        category, made = PokerCategory.THREE_OF_A_KIND, first
    else:
        category, made = PokerCategory.PAIR if len(first) == 2 else PokerCategory.HIGH_CARD, first
    kickers = [group[0] for group in groups if group[0] is not made[0] and group[-1] is not made[-1]]
    five = (*made, *kickers)[:5]
    return PokerHand(category, tuple([_ORDERS[card.rank._value_] for card in five]), five)


def describe_cards(cards: Sequence[Card], text: Callable[[str], str], *, caps: bool = False) -> str:
    """What two to seven cards hold in poker, for use within a sentence: "a pair of fours", "king high".

    With `caps` it stands alone, or begins a sentence: "Pair of fours".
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
    ending = "_caps" if caps else ""
    if category > PokerCategory.PAIR:
        return text(f"hand_{category.name.lower()}{ending}")
    return text(f"{'pair_of' if counts[rank] > 1 else 'high'}_{rank.name.lower()}{ending}")
