"""What happens at a Blackjack table. A mod hears each with `stage.world.on(CardDealt, handler)`."""

from dataclasses import dataclass

from backroom import Round
from backroom.cards import Card

from .rules.game import Blackjack
from .rules.round import Move

__all__ = ["CardDealt", "Dealing", "MoveMade", "RoundSettled", "Settling"]


@dataclass(frozen=True)
class Dealing:
    """The opening `bet` is staked, and no card is drawn yet. Stake a wager of your own now."""

    bet: int


@dataclass(frozen=True)
class CardDealt:
    """A `card` has landed on the player's `hand`, counted from 0, or with None on the dealer's.

    The hole card comes when it is turned over.
    """

    card: Card
    hand: int | None


@dataclass(frozen=True)
class MoveMade:
    """The player has made `move`. What comes of it has yet to show."""

    move: Move


@dataclass(frozen=True)
class Settling:
    """The round in `game` is decided, ahead of what is on show. Settle your wagers now, and show nothing."""

    game: Blackjack


@dataclass(frozen=True)
class RoundSettled:
    """The result of `round` is coming on show."""

    round: Round
