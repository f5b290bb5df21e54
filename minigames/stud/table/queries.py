"""Questions that several of the table's systems ask."""

from backroom import ResultPopup, Stage

from ..rules.hand import Stud
from .components import Seat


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
    seat, has_result = stage.world.first(Seat), stage.world.first(ResultPopup) is not None
    return seat is not None and seat.coaching and has_result and not stage.timeline.pending


def is_review_over_circles(stage: Stage) -> bool:
    """The compact table has no other room for it."""
    return stage.canvas.is_compact and is_reviewing(stage)


def purse(stage: Stage) -> int:
    """The gold that can be staked. A host's wallet may be in debt."""
    return max(0, stage.gold)
