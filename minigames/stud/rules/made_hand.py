"""Which line of the pay table some cards have made."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass

from backroom.cards import Card, PokerCategory, poker_hand

from .pay_table import Line, pair_line

_OF_ALL_FIVE = (
    PokerCategory.ROYAL_FLUSH,
    PokerCategory.STRAIGHT_FLUSH,
    PokerCategory.FULL_HOUSE,
    PokerCategory.FLUSH,
    PokerCategory.STRAIGHT,
)


@dataclass(frozen=True, slots=True)
class MadeHand:
    """A line of the pay table, and the cards that make it: in the order dealt, and without kickers."""

    line: Line
    cards: tuple[Card, ...]


def made_hand(cards: Sequence[Card]) -> MadeHand | None:
    """The line that up to five cards have made already; None for less than a pair of sixes."""
    if len(cards) == 5 and (category := poker_hand(cards).category) in _OF_ALL_FIVE:
        return MadeHand(Line[category.name], tuple(cards))
    # Matching ranks count from the second card on, and `poker_hand` takes no fewer than five.
    counts = Counter(card.rank for card in cards)
    matched = tuple(card for card in cards if counts[card.rank] > 1)
    line: Line | None
    match len(matched):
        case 4:
            line = Line.FOUR_OF_A_KIND if counts[matched[0].rank] == 4 else Line.TWO_PAIR
        case 3:
            line = Line.THREE_OF_A_KIND
        case 2:
            line = pair_line(matched[0].rank.order)
        case _:
            line = None
    return None if line is None else MadeHand(line, matched)
