"""The worth of each move in one position.

The coach gives it the cards that have landed face up and, with a shoe, the discards. It counts what an odd
bet loses to rounding in a surrender, weighs only the hand in play after a split, and assumes that later
doubles and resplits can be afforded. If the shoe may run out in this round, the discards are counted back
in, and the figures are an estimate.
"""

from collections.abc import Iterator

import numpy as np

from backroom.cards import DECK

from ..rules.round import Move
from .hands import TEN, Counts, count_cards, pack, value_of
from .plays import Plays
from .position import Advice, Position
from .splits import split_odds


def advise(position: Position) -> Advice:
    """Weigh the position's moves against all the cards that it does not show.

    Insurance is weighed alone, before the dealer's peek; other moves, given that it found no natural.
    """
    return next(advice for advice in advise_in_steps(position) if advice)


def advise_in_steps(position: Position) -> Iterator[Advice | None]:
    """`advise`, with a None wherever it can pause, and the advice last."""
    rules, moves = position.rules, position.moves
    hand, start = count_cards(position.hand), count_cards(position.dealer)
    off_table = count_cards(DECK) * rules.decks - hand - start - count_cards(position.beside)
    # A stacked deal can show more cards of a value than the decks hold.
    unseen = np.maximum(off_table - count_cards(position.discards), 0)
    if Move.INSURE in moves or Move.DECLINE in moves:
        worth = {Move.INSURE: float(3 * unseen[TEN] / max(1, unseen.sum()) - 1) / 2, Move.DECLINE: 0.0}
        yield Advice({move: worth[move] for move in moves})
        return

    most_hands = rules.max_hands - position.hands + 1 if Move.SPLIT in moves else 1
    # A hand that stands holds 21 points at most, and the dealer stops by a hard 17.
    rough = _points(unseen + hand + start) < 21 * most_hands + 17
    if rough:
        unseen = np.maximum(off_table, 0)
    plays = Plays(rules, unseen + hand + start, start[None], hand // 2 if Move.SPLIT in moves else hand)
    yield None
    row = int(plays.hands.find(pack(hand)))
    gains = {
        Move.STAND: plays.stand[row, 0, 0],
        Move.HIT: plays.hit[row, 0, 0],
        Move.DOUBLE: plays.double[row, 0, 0],
        Move.SURRENDER: plays.surrender[row, 0, 0],
    }
    if Move.SPLIT in moves:
        yield None
        value = value_of(position.hand[0])
        gains[Move.SPLIT] = split_odds(plays, value, most_hands, _kin(position, unseen, rough)).gain[0]
    live = plays.outlook.live[row, 0, 0]
    yield Advice({move: float(gains[move] / live) for move in moves}, rough)


def _points(counts: Counts) -> int:
    return int(counts @ np.arange(1, 11))


def _kin(position: Position, unseen: Counts, rough: bool) -> tuple[int, int]:
    card, rules = position.hand[0], position.rules
    if rules.split_by == "value" or value_of(card) != TEN:
        return 1, 1
    seen = (*position.hand, *position.dealer, *position.beside, *(() if rough else position.discards))
    kin = 4 * rules.decks - sum(other.rank is card.rank for other in seen)
    return min(max(0, kin), int(unseen[TEN])), int(unseen[TEN])
