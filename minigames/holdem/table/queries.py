"""Questions that several of the table's systems ask."""

from enum import Enum, auto
from typing import Any

from backroom import Stage, World

from ..rules.hand import Holdem
from ..sitting import PLAYER, Sitting
from .components import MiddleOnShow, SeatOnShow, Visit

POT = "pot"
"""The tag of the wager on a hand."""


class Moment(Enum):
    """What the table is waiting for, as far as the player has been shown."""

    BUY_IN = auto()
    ANIMATION = auto()
    MOVE = auto()
    NEXT_HAND = auto()
    BUST = auto()
    BANK_EMPTY = auto()


def visit_of(world: World) -> Visit:
    return world.get_component(Visit)[0][1]


def middle_on_show(world: World) -> MiddleOnShow:
    return world.get_component(MiddleOnShow)[0][1]


def seats_on_show(world: World) -> list[SeatOnShow]:
    """In the order of their numbers, so the player's is the first."""
    return [seat for _, seat in world.get_component(SeatOnShow)]


def moment(stage: Stage) -> Moment:
    if stage.timeline.pending:
        return Moment.ANIMATION
    visit = visit_of(stage.world)
    if visit.is_buying_in:
        return Moment.BUY_IN
    if visit.sitting.in_hand:
        return Moment.MOVE
    if not visit.sitting.chips:
        return Moment.BUST
    return Moment.NEXT_HAND if visit.sitting.opponents else Moment.BANK_EMPTY


def hand_awaiting_move(stage: Stage) -> Holdem | None:
    """The hand in play, once the table has caught up with it."""
    return visit_of(stage.world).sitting.hand if moment(stage) is Moment.MOVE else None


def playable_gold(stage: Stage) -> int:
    """The most chips that the player can have: all are in the wallet, and there is room to double them."""
    return max(0, stage.gold if stage.room is None else min(stage.gold, stage.room))


def can_afford_seat(stage: Stage) -> bool:
    return playable_gold(stage) >= visit_of(stage.world).sitting.table.min_buy_in


def buy_in_limits(stage: Stage) -> tuple[int, int]:
    """The least and the most that the table and the wallet allow now."""
    sitting = visit_of(stage.world).sitting
    least, most = sitting.buy_in_range or (0, 0)
    return least, max(0, min(most, playable_gold(stage) - sitting.chips))


def kept_data(stage: Stage) -> dict[str, Any]:
    """Where the opponents' memory is kept. Practice has its own."""
    if stage.practice and not isinstance(stage.data.get("practice"), dict):
        stage.data["practice"] = {}
    kept: dict[str, Any] = stage.data["practice"] if stage.practice else stage.data
    return kept


def walk_away_chips(sitting: Sitting) -> int:
    """What `sitting.leave()` would return now, at the player's turn or between hands."""
    hand = sitting.hand
    if hand and sitting.in_hand and 0 < hand.bets[PLAYER] == max(hand.bets):
        # Only now can a fold still bring something back: the part of a blind that nobody matches.
        return Sitting.from_data(sitting.to_data()).leave()
    return sitting.chips
