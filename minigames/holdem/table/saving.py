"""The visit, to and from a save."""

from typing import Any

from backroom import Stage, check_format

from ..options import Table
from ..sitting import PLAYER, Sitting
from ..stacking import check_stack
from .components import Happening, Visit
from .croupier import cleared_for, pause_of
from .events import Bought
from .queries import visit_of, walk_away_chips


def save_visit(stage: Stage) -> dict[str, Any]:
    visit = visit_of(stage.world)
    return {"sitting": visit.sitting.to_data(), "stack": visit.stack, "buying_in": visit.is_buying_in}


def load_visit(stage: Stage) -> Visit:
    """The one that was saved, or else a new one. Raises ValueError if the wager is not worth its chips."""
    if stage.saved is None:
        return Visit(Sitting(Table.from_options(stage.options), stage.random), stage.options["stack"])
    saved = check_format(stage.saved, {"sitting": object, "stack": str, "buying_in": bool}, "the saved table")
    check_stack(saved["stack"])
    sitting = Sitting.from_data(saved["sitting"])
    if sitting.hand and sitting.hand.to_act not in (PLAYER, None):
        raise ValueError("the saved hand is not at the player's turn")
    due = [walk_away_chips(sitting)] if sitting.chips else []
    if [wager.worth for wager in stage.wagers] != due:
        raise ValueError(f"the saved stakes {stage.wagers} are not worth the saved chips, {due}")
    return Visit(sitting, saved["stack"], saved["buying_in"] and not due)


def replay_of(visit: Visit) -> Happening:
    """All that put the table as it was saved: the last hand, and any top-up since."""
    sitting, hand = visit.sitting, visit.sitting.hand
    if hand is None or visit.is_buying_in:
        return Happening(())
    return Happening(
        (cleared_for(hand), *hand.events, pause_of(sitting), Bought(sitting.chips)), at_once=True
    )
