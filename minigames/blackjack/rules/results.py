"""Why a round ended as it did."""

from collections import Counter
from collections.abc import Callable
from typing import Protocol

from .hand import Hand


class Finished(Protocol):
    """What there is to tell of a round."""

    @property
    def is_round_over(self) -> bool: ...
    @property
    def hands(self) -> tuple[Hand, ...]: ...
    @property
    def dealer_total(self) -> int: ...
    @property
    def insurance(self) -> int: ...
    @property
    def insurance_payout(self) -> int: ...


def describe_round(game: Finished, text: Callable[..., str]) -> str:
    """Why the round ended as it did; empty until it is over."""
    if not game.is_round_over:
        return ""
    hands = game.hands
    if len(hands) == 1:
        reason = text(str(hands[0].outcome), player=hands[0].total, dealer=game.dealer_total)
    else:
        tally = Counter(hand.result for hand in hands)
        reason = text("split_result", won=tally["won"], pushed=tally["pushed"], lost=tally["lost"])
    if game.insurance:
        reason += " " + text("insurance_won" if game.insurance_payout else "insurance_lost")
    return reason
