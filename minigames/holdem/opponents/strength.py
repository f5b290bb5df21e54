"""How good two cards are on a board.

Calling `poker_hand` for each of the thousand holes that a rival could have would hold up a frame. So holes
are counted by their ranks, and a set of ranks is an int with bit 2 for a two, up to bit 14 for an ace.
"""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence

from backroom.cards import Card, PokerCategory, Suit

_ORDERS = range(2, 15)
# The ranks that are held at least once, twice, three times and four times.
_Held = tuple[int, int, int, int]
_Score = tuple[int, int, int]
_NOTHING = (0, 0, 0)


def board_place(hole: Sequence[Card], board: Sequence[Card]) -> float:
    """The share of the holes a rival could have that beat `hole` now. A tie counts as half."""
    suit = Counter(card.suit for card in board).most_common(1)[0][0]
    cards = (*hole, *board)
    mine = max(_by_ranks(_held(cards)), _by_suit(_ranks_in(suit, cards)))
    better = total = 0
    for score, ways in _rival_scores(cards, board, suit):
        total += 2 * ways
        if score >= mine:
            better += ways if score == mine else 2 * ways
    return better / total


def count_outs(hole: Sequence[Card], board: Sequence[Card]) -> int:
    """About how many cards would give `hole` a straight or a flush that is not all on the board."""
    cards = (*hole, *board)
    mine, shared = _held(cards)[0], _held(board)[0]
    ends = 0
    if not _straight(mine):
        ends = sum(_straight(mine | 1 << order) > _straight(shared | 1 << order) for order in _ORDERS)
    if any(sum(card.suit is own.suit for card in cards) == 4 for own in hole):
        return 9 + 3 * ends
    return 4 * ends


def _rival_scores(seen: Sequence[Card], board: Sequence[Card], suit: Suit) -> Iterator[tuple[_Score, int]]:
    """What the unseen holes make, with how many make it. Only `suit` can give a flush."""
    counts = Counter(card.rank.order for card in seen)
    left = [4 - counts.get(order, 0) for order in range(15)]
    shared, flush, gone = _held(board), _ranks_in(suit, board), _ranks_in(suit, seen)
    flush_possible = flush.bit_count() >= 3
    for high in _ORDERS:
        high_bit = 1 << high
        with_high = _add(shared, high_bit)
        for low in range(2, high + 1):
            low_bit = 1 << low
            ways = left[high] * left[low] if low != high else left[high] * (left[high] - 1) // 2
            if not ways:
                continue
            score = _by_ranks(_add(with_high, low_bit))
            if flush_possible:
                high_in, low_in = not gone & high_bit, not gone & low_bit
                suited = [(high_bit, high_in * (left[low] - low_in))]
                if low != high:
                    suited += (
                        (low_bit, low_in * (left[high] - high_in)),
                        (high_bit | low_bit, high_in * low_in),
                    )
                for bits, count in suited:
                    if count and (made := _by_suit(flush | bits)) > score:
                        ways -= count
                        yield made, count
                if flush.bit_count() == 5:
                    score = max(score, _by_suit(flush))
            yield score, ways


def _ranks_in(suit: Suit, cards: Iterable[Card]) -> int:
    return sum(1 << card.rank.order for card in cards if card.suit is suit)


def _held(cards: Iterable[Card]) -> _Held:
    held = (0, 0, 0, 0)
    for card in cards:
        held = _add(held, 1 << card.rank.order)
    return held


def _add(held: _Held, bit: int) -> _Held:
    once, twice, thrice, four = held
    return once | bit, twice | once & bit, thrice | twice & bit, four | thrice & bit


def _highest(ranks: int, count: int) -> int:
    while ranks.bit_count() > count:
        ranks &= ranks - 1
    return ranks


def _straight(ranks: int) -> int:
    """A number that is higher for a higher straight, and 0 for none."""
    ranks |= ranks >> 14 << 1
    return (ranks & ranks >> 1 & ranks >> 2 & ranks >> 3 & ranks >> 4).bit_length()


def _by_suit(ranks: int) -> _Score:
    if ranks.bit_count() < 5:
        return _NOTHING
    if run := _straight(ranks):
        return PokerCategory.STRAIGHT_FLUSH, run, 0
    return PokerCategory.FLUSH, _highest(ranks, 5), 0


def _by_ranks(held: _Held) -> _Score:
    once, twice, thrice, four = held
    if four:
        return PokerCategory.FOUR_OF_A_KIND, four, _highest(once ^ four, 1)
    if thrice and twice.bit_count() > 1:
        three = _highest(thrice, 1)
        return PokerCategory.FULL_HOUSE, three, _highest(twice ^ three, 1)
    if run := _straight(once):
        return PokerCategory.STRAIGHT, run, 0
    if thrice:
        return PokerCategory.THREE_OF_A_KIND, thrice, _highest(once ^ thrice, 2)
    if twice.bit_count() > 1:
        pairs = _highest(twice, 2)
        return PokerCategory.TWO_PAIR, pairs, _highest(once ^ pairs, 1)
    if twice:
        return PokerCategory.PAIR, twice, _highest(once ^ twice, 3)
    return PokerCategory.HIGH_CARD, _highest(once, 5), 0
