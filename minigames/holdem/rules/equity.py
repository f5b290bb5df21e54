"""Each hand's chance at a showdown, once all the cards are face up."""

from collections.abc import Iterator, Sequence
from itertools import combinations
from random import Random

from backroom.cards import DECK, Card, poker_hand

from .deal import BOARD_SIZE

# Before the flop there are over a million boards. This many give a standard error of at most 1.3 points.
_SAMPLED_BOARDS = 1500


def count_chances(
    holes: Sequence[Sequence[Card]], board: Sequence[Card]
) -> Iterator[tuple[float, list[float]]]:
    """Yield how far the count has got, from 0 to 1, and each hand's share of the pot so far.

    From the flop on it goes through every board.
    """
    rest = [card for card in DECK if card not in board and not any(card in hole for hole in holes)]
    boards: list[Sequence[Card]]
    if board:
        boards = list(combinations(rest, BOARD_SIZE - len(board)))
    else:
        random = Random(0)
        boards = [random.sample(rest, BOARD_SIZE) for _ in range(_SAMPLED_BOARDS)]
    wins = [0.0] * len(holes)
    for counted, to_come in enumerate(boards, 1):
        hands = [poker_hand((*hole, *board, *to_come)) for hole in holes]
        best = max(hands)
        winners = [index for index, hand in enumerate(hands) if not hand < best]
        for index in winners:
            wins[index] += 1 / len(winners)
        yield counted / len(boards), [each / counted for each in wins]
