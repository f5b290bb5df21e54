"""The table's state: what is true, what is waiting to be done, and what the player has been shown so far."""

from dataclasses import dataclass

from backroom.cards import Card

from ..odds.advice import Advice
from ..rules.events import Event, Settled
from ..rules.hand import Stud
from ..rules.made_hand import MadeHand
from ..rules.pay_table import Line, PayTable
from .events import Cleared, Dealt


@dataclass
class Seat:
    """The `hand` runs ahead of the animations, and is None while an ante is chosen. `stack` comes next."""

    pays: PayTable
    hand: Stud | None = None
    stack: str = ""
    coaching: bool = False


@dataclass(frozen=True)
class Mistake:
    """The player made `move` with `seen` cards known, and `best` was worth `cost` antes more."""

    seen: int
    move: int
    best: int
    cost: float


@dataclass
class Lesson:
    """This hand's `mistakes`; and while a move is awaited, the `advice` for the `purse` at that time."""

    mistakes: tuple[Mistake, ...] = ()
    advice: Advice | None = None
    purse: int = 0


# Each of the following waits on an entity of its own for the one system that deals with it.


@dataclass(frozen=True)
class AnteOrder:
    """Clear the table, and deal for `ante`; with None, leave it clear for another ante to be chosen."""

    ante: int | None


@dataclass(frozen=True)
class MoveOrder:
    """`move` is `FOLD`, or a bet in antes."""

    move: int


@dataclass(frozen=True)
class Happening:
    """What has yet to be put in motion."""

    events: tuple[Cleared | Dealt | Event, ...]


@dataclass(frozen=True)
class Unsettled:
    """The hand is over, and its wager is open."""

    hand: Stud
    result: Settled


@dataclass(frozen=True)
class Unannounced:
    """The hand is settled, and its result is not on its way to the screen. A resumed one shows `at_once`."""

    hand: Stud
    result: Settled
    at_once: bool = False


# An outcome reaches those below only by the timeline, so they never give one away.


@dataclass
class Felt:
    """The layout that the cards' places were set for."""

    is_compact: bool = False


@dataclass
class HandOnShow:
    """The cards that lie face up, and the line of the pay table that is lit for them."""

    cards: tuple[Card, ...]
    made: MadeHand | None


@dataclass
class CircleStake:
    """The chips in a betting circle, of which 0 is the ante's. With a `payout`, they change hands."""

    circle: int
    stake: int
    payout: int | None = None
    progress: float = 0.0


@dataclass
class PendingAnte:
    """What the ante field holds, as far as the wallet covers it."""

    amount: int = 0


@dataclass
class BigHandBanner:
    """The celebration of a `line`, as `progress` runs from 0 to 1."""

    line: Line
    progress: float = 0.0
