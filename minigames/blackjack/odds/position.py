"""A decision as the player sees it, and what each answer to it is worth."""

from collections.abc import Mapping
from dataclasses import dataclass

from backroom.cards import Card

from ..rules.house_rules import Rules
from ..rules.round import Move


@dataclass(frozen=True)
class Position:
    """Only what is face up: `dealer` is the up card, or both cards where the table shows both.

    `beside` holds the cards of the player's other hands, and `hands` counts this one and those.
    """

    rules: Rules
    hand: tuple[Card, ...]
    dealer: tuple[Card, ...]
    moves: tuple[Move, ...]
    hands: int = 1
    beside: tuple[Card, ...] = ()
    discards: tuple[Card, ...] = ()
    bet: int = 0


@dataclass(frozen=True)
class Advice:
    """Each move's expected gain per unit of the opening bet.

    It is `rough` if the shoe may run out in this round, and the discards were counted back in.
    """

    values: Mapping[Move, float]
    rough: bool = False

    @property
    def best(self) -> Move:
        """The move that is worth most. Of equals, the one that risks least."""
        careful = sorted(self.values, key=lambda move: move not in (Move.STAND, Move.DECLINE))
        return max(careful, key=lambda move: round(self.values[move], 12))

    def for_bet(self, bet: int) -> "Advice":
        """With what a surrender really costs at this bet, whose half may round down."""
        if not bet or Move.SURRENDER not in self.values:
            return self
        return Advice({**self.values, Move.SURRENDER: (bet // 2 - bet) / bet}, self.rough)

    def cost(self, move: Move) -> float:
        """What `move` gives away against the best."""
        return max(0.0, self.values[self.best] - self.values[move])
