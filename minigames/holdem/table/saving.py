"""The visit, to and from a save."""

from typing import Any

from backroom import Stage, check_format

from ..memory import Memory
from ..options import Table
from ..sitting import PLAYER, Sitting
from ..stacking import check_stack
from .components import Happening, Visit
from .croupier import cleared_for, pause_of
from .events import Bought
from .queries import POT, kept_data, visit_of, walk_away_chips


def save_visit(stage: Stage) -> dict[str, Any]:
    visit = visit_of(stage.world)
    return {"sitting": visit.sitting.to_data(), "stack": visit.stack, "buying_in": visit.is_buying_in}


def load_visit(stage: Stage) -> Visit:
    """The one that was saved, or else a new one. Raises ValueError if the wager is not the hand's."""
    memory = Memory.from_data(kept_data(stage))
    if stage.saved is None:
        return Visit(Sitting(Table.from_options(stage.options), stage.random, memory), stage.options["stack"])
    saved = check_format(stage.saved, {"sitting": object, "stack": str, "buying_in": bool}, "the saved table")
    check_stack(saved["stack"])
    sitting = Sitting.from_data(saved["sitting"], memory)
    if sitting.hand and sitting.hand.to_act not in (PLAYER, None):
        raise ValueError("the saved hand is not at the player's turn")
    if [(wager.tag, wager.worth) for wager in stage.wagers] == [("", walk_away_chips(sitting))]:
        # A save in which the whole buy-in is the wager. The chips that are not in the pot go back.
        stage.wagers[0].settle(sitting.chips)
    in_pot = sitting.hand.starting_stacks[PLAYER] - sitting.chips if sitting.hand and sitting.in_hand else 0
    if any(wager.tag != POT or wager.amount > in_pot for wager in stage.wagers) or len(stage.wagers) > 1:
        raise ValueError(f"the saved stakes {stage.wagers} are not the {in_pot} in the saved pot")
    if not sitting.in_hand and stage.options["seed"] is None:
        sitting.reseed(stage.random)
    return Visit(sitting, saved["stack"], saved["buying_in"] and not sitting.chips)


def replay_of(visit: Visit) -> Happening:
    """All that put the table as it was saved: the last hand, and any top-up since."""
    sitting, hand = visit.sitting, visit.sitting.hand
    if hand is None or visit.is_buying_in:
        return Happening(())
    return Happening(
        (cleared_for(hand), *hand.events, pause_of(sitting), Bought(sitting.chips)), at_once=True
    )
