"""The table's components and events, and the questions that several systems ask of them."""

from dataclasses import dataclass

from backroom import Stage
from backroom.cards import Card

from ..._table.betting import is_spoken_over, result_progress
from ..odds.advice import Advice
from ..rules.hand import Stud
from ..rules.made_hand import MadeHand
from ..rules.pay_table import PayTable
from . import layout


@dataclass
class Seat:
    """The `hand` runs ahead of the animations, and is None while an ante is chosen. `stack` comes next."""

    pays: PayTable
    hand: Stud | None = None
    stack: str = ""
    coaching: bool = False
    figures: bool = False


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


@dataclass
class HandOnShow:
    """The cards that lie face up, and the line of the pay table that is lit for them."""

    cards: tuple[Card, ...]
    made: MadeHand | None


@dataclass(frozen=True)
class Resumed:
    """The player has come back to a saved `hand`."""

    hand: Stud


@dataclass(frozen=True)
class Dealt:
    """A hand has begun for `ante`. `made` is what the player's two `cards` make, if anything."""

    ante: int
    cards: tuple[Card, ...]
    made: MadeHand | None


@dataclass(frozen=True)
class Moving:
    """`move` is paid for, and about to be made in `hand`. The player chose it with `purse` to spare."""

    hand: Stud
    move: int
    purse: int


def hand_in_play(stage: Stage) -> Stud | None:
    """The hand, unless there is none or it is over."""
    seat = stage.world.first(Seat)
    return seat.hand if seat and seat.hand and not seat.hand.is_over else None


def hand_awaiting_move(stage: Stage) -> Stud | None:
    """The hand in play, once the table has caught up with it."""
    return None if stage.timeline.pending else hand_in_play(stage)


def is_choosing_ante(stage: Stage) -> bool:
    seat = stage.world.first(Seat)
    return seat is not None and seat.hand is None and not stage.timeline.pending


def is_reviewing(stage: Stage) -> bool:
    """Whether the coach is on, and the result has come to rest."""
    seat, has_result = stage.world.first(Seat), result_progress(stage) > 0
    return seat is not None and seat.coaching and has_result and not stage.timeline.pending


def is_review_over_circles(stage: Stage) -> bool:
    """The compact table has no other room for it."""
    return not layout.places(stage.canvas).has_margins and is_reviewing(stage) and not is_spoken_over(stage)
