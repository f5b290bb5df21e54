"""The state of the table: what is true, and what the player has been shown of it so far."""

from dataclasses import dataclass, field

from backroom.cards import Card

from ..rules.game import Blackjack
from ..rules.hand import Hand


@dataclass
class Seat:
    """The game, which runs ahead of the animations, and the player's switches."""

    game: Blackjack
    betting: bool = True
    watching: bool = False
    counting: bool = False
    coaching: bool = False


@dataclass
class Felt:
    """What is on show. An outcome reaches it only by the timeline, so it never gives one away."""

    stakes: list[int] = field(default_factory=list)
    active: int | None = None
    insurance: int = 0
    has_peeked: bool = True
    discards: list[Card] = field(default_factory=list)
    bank: int | None = None
    best: int = 0
    results: tuple[Hand, ...] = ()
    verdict: str = "pushed"
    reason: str = ""
    winnings: list[str] = field(default_factory=list)
    # Each of these runs from 0 to 1 as its animation plays.
    popup: float = 0.0
    payout: float = 0.0
    flourish: float = 0.0
    shuffle: float = 0.0
