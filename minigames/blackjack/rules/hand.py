"""A player's hand, and how it can end."""

from collections.abc import Mapping
from dataclasses import dataclass
from enum import StrEnum
from types import MappingProxyType
from typing import Any, Literal

from backroom.cards import Card, card_codes, hand_total, parse_cards

from .house_rules import Rules


class Outcome(StrEnum):
    """Why a hand won, lost or pushed."""

    NATURAL = "natural"
    DEALER_BUST = "dealer_bust"
    HIGHER = "higher"
    PUSH = "push"
    BOTH_NATURALS = "both_naturals"
    BUST = "bust"
    DEALER_NATURAL = "dealer_natural"
    LOWER = "lower"
    TIE_LOST = "tie_lost"
    SURRENDERED = "surrendered"


WINS = frozenset({Outcome.NATURAL, Outcome.DEALER_BUST, Outcome.HIGHER})
PUSHES = frozenset({Outcome.PUSH, Outcome.BOTH_NATURALS})
_AT_EVEN_ODDS: Mapping[Outcome | None, int] = MappingProxyType(
    {
        each: 1 if each in WINS else 0 if each in PUSHES else -1
        for each in Outcome
        if each not in (Outcome.NATURAL, Outcome.SURRENDERED)
    }
)


@dataclass(slots=True)
class Hand:
    """The cards and the bet of one hand. `outcome` is None while it is undecided."""

    cards: tuple[Card, ...]
    bet: int
    doubled: bool = False
    outcome: Outcome | None = None

    @property
    def total(self) -> int:
        """The hand's best total."""
        return hand_total(self.cards)

    @property
    def stake(self) -> int:
        """All that rides on the hand."""
        return self.bet * 2 if self.doubled else self.bet

    @property
    def result(self) -> Literal["won", "pushed", "lost"] | None:
        """The outcome in a word."""
        if self.outcome is None:
            return None
        return "won" if self.outcome in WINS else "pushed" if self.outcome in PUSHES else "lost"

    def net(self, rules: Rules) -> int:
        """What the hand gains, or loses if negative. Fractions round down."""
        outcome, stake = self.outcome, self.stake
        if outcome in _AT_EVEN_ODDS:
            return stake * _AT_EVEN_ODDS[outcome]
        if outcome is Outcome.NATURAL:
            return stake * rules.natural_pays.numerator // rules.natural_pays.denominator
        return stake // 2 - stake if outcome is Outcome.SURRENDERED else -stake

    def payout(self, rules: Rules) -> int:
        """What comes back to the player, the stake included."""
        return self.stake + self.net(rules)

    def to_data(self) -> dict[str, Any]:
        """The hand as JSON data, without the bet, which is the round's."""
        outcome = self.outcome and self.outcome.value
        return {"cards": card_codes(self.cards), "doubled": self.doubled, "outcome": outcome}

    @classmethod
    def from_data(cls, data: Mapping[str, Any], bet: int) -> "Hand":
        """The hand that `to_data` described."""
        outcome = None if data["outcome"] is None else Outcome(data["outcome"])
        return cls(tuple(parse_cards(data["cards"])), bet, data["doubled"] is True, outcome)
