"""What a move made happen, in order, for whatever shows the game."""

from dataclasses import dataclass

from backroom.cards import Card

from .made_hand import MadeHand


@dataclass(frozen=True, slots=True)
class BetPlaced:
    """The player staked `amount`, which is `times` antes, before common card number `place` (0 to 2)."""

    place: int
    times: int
    amount: int


@dataclass(frozen=True, slots=True)
class Turned:
    """Common card number `place` turned over. `made` is what the cards seen make with it, if anything."""

    place: int
    card: Card
    made: MadeHand | None


@dataclass(frozen=True, slots=True)
class Folded:
    """The player gave up. The common cards that are still face down stay so."""


@dataclass(frozen=True, slots=True)
class Settled:
    """The hand is over, and `payout` comes back, stakes included. `made` is None if it lost or folded."""

    made: MadeHand | None
    staked: int
    payout: int

    @property
    def net(self) -> int:
        """What the hand gained: 0 for a push, and negative for a loss."""
        return self.payout - self.staked


Event = BetPlaced | Turned | Folded | Settled
