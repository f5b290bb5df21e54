"""What the coach knows: the worth of each move in the hand being played."""

from collections.abc import Mapping
from dataclasses import dataclass
from types import MappingProxyType

from backroom import whole_amount

from ..rules.hand import Stud
from .holding import holding_of
from .outlook import Outlook, best_move, ways_to_finish


@dataclass(frozen=True)
class Advice:
    """`values` maps `FOLD`, and each bet in antes, to the mean net of the whole hand after it, in antes.

    `best` has the highest value. Another move can be worth the same, and its value is then exactly equal.
    """

    values: Mapping[int, float]
    best: int


def advise(hand: Stud, purse: int | None = None) -> Advice:
    """Weigh each move exactly, from the cards seen alone, with the best play after it.

    With `purse`, the gold not yet staked, only bets that it affords count, now and on later streets.
    Raises ValueError if the hand is over.
    """
    if hand.is_over:
        raise ValueError("there is no move to weigh: the hand is over")
    staked = hand.staked // hand.ante
    if purse is None:
        outlook = Outlook(hand.pays)
    else:
        outlook = Outlook(hand.pays, staked + whole_amount(purse, "the purse") // hand.ante)
    gains, ways = outlook.gains(holding_of(hand.seen), staked), ways_to_finish(len(hand.seen))
    return Advice(MappingProxyType({move: gain / ways for move, gain in gains.items()}), best_move(gains))
