"""Who wins each pot."""

from collections.abc import Mapping, Sequence

from backroom.cards import PokerHand

from .events import PotAwarded, Winner
from .pots import Pot, split_pot


def award_pots(pots: Sequence[Pot], hands: Mapping[int, PokerHand]) -> list[PotAwarded]:
    """The awards, from the last side pot to the main pot.

    `hands` are those shown, from the left of the button, which is the order in which odd chips are given.
    There are none if all but one seat folded.
    """
    awards = []
    for index, pot in reversed(list(enumerate(pots))):
        seats = list(pot.eligible)
        if hands:
            best = max(hands[seat] for seat in seats)
            seats = [seat for seat, hand in hands.items() if seat in pot.eligible and hand == best]
        shares = zip(seats, split_pot(pot.amount, len(seats)), strict=True)
        winners = tuple(Winner(seat, share, hands.get(seat)) for seat, share in shares)
        awards.append(PotAwarded(index, pot.amount, winners))
    return awards
