"""The table's state: what is true, what is waiting to be done, and what the player has been shown so far."""

from dataclasses import dataclass, field
from typing import Literal

from backroom.cards import Card, PokerHand

from ..art import Mood
from ..opponents.view import Decision
from ..rules.events import PotAwarded
from ..sitting import Sitting
from .events import TableEvent


@dataclass
class Visit:
    """The `sitting` runs ahead of the animations: it is always at the player's turn, or between hands.

    `stack` fixes the next hand's cards. While `is_buying_in`, the table is clear.
    """

    sitting: Sitting
    stack: str = ""
    is_buying_in: bool = True


# Each of the following waits on an entity of its own for the one system that deals with it.


@dataclass(frozen=True)
class BuyOrder:
    """Put so much more of the wallet in play. A buy-in also deals; a top-up does not."""

    amount: int


@dataclass(frozen=True)
class DealOrder:
    """Deal the next hand; or, if the player has no chips, clear the table for another buy-in."""


@dataclass(frozen=True)
class MoveOrder:
    decision: Decision


@dataclass(frozen=True)
class LeaveOrder:
    """Fold if need be, and cash out."""


Order = BuyOrder | DealOrder | MoveOrder | LeaveOrder


@dataclass(frozen=True)
class Happening:
    """What has yet to be put in motion. A resumed hand is shown `at_once`."""

    events: tuple[TableEvent, ...]
    at_once: bool = False


@dataclass(frozen=True)
class Unsettled:
    """A hand has ended, which gained `net`. The player gets `payout` from the pot."""

    net: int
    payout: int


# An outcome reaches those below only by the timeline, so they never give one away.

Deed = Literal[
    "", "small_blind", "big_blind", "fold", "check", "call", "bet", "raise", "all_in", "rebuy", "leave"
]


@dataclass
class Felt:
    """The layout that the cards' places were set for. While it `is_hushed`, the table makes no sound."""

    is_compact: bool = False
    is_hushed: bool = False


@dataclass
class SeatOnShow:
    """One seat. `deed` is what it last did, `staked` all that it has put in, and `won` what came back.

    The player `is_tabled` once nobody can bet any more, and the board is yet to be dealt out.
    """

    seat: int
    who: str
    stack: int
    bet: int = 0
    staked: int = 0
    won: int = 0
    deed: Deed = ""
    is_in_hand: bool = False
    is_tabled: bool = False
    has_turn: bool = False
    has_button: bool = False
    cards: tuple[Card, ...] = ()
    hand: PokerHand | None = None
    mood: Mood = ""


@dataclass
class MiddleOnShow:
    """The `board` and the `pots`; the last pot that was awarded; and at the end, the player's `net`."""

    board: tuple[Card, ...] = ()
    pots: list[int] = field(default_factory=list)
    award: PotAwarded | None = None
    has_side_pots: bool = False
    net: int | None = None


Spot = tuple[Literal["stack", "bet", "pot"], int]


@dataclass
class ChipSlide:
    """Chips on their way between a seat's stack, its bet and a pot, as `progress` runs from 0 to 1."""

    amount: int
    start: Spot
    end: Spot
    progress: float = 0.0


@dataclass
class Banner:
    """The celebration of a big win, as `progress` runs from 0 to 1."""

    words: str
    progress: float = 0.0
