"""Puts the table together on a stage."""

from functools import partial

from backroom import CardTable, Stage, format_amount

from ..odds.outlook import FOLD
from ..wording import explain_game
from .announcer import Announcer
from .cashier import Cashier
from .chips import ChipDisplay
from .choreography import Choreography
from .coach import Coach
from .coach_display import CoachDisplay
from .components import Felt, MoveOrder, PendingAnte
from .controls import Controls
from .croupier import Croupier
from .display import TableDisplay
from .events import Resumed
from .flourish import Flourish
from .marks import CardMarks
from .queries import hand_in_play
from .saving import load_seat, save_seat
from .turn import give_order
from .widgets import TableWidgets


def seat_player(stage: Stage) -> None:
    """Seat the player, at an empty table or at the hand that was saved."""
    world, has_coach, (seat, lesson) = stage.world, stage.options["coach"], load_seat(stage)
    stage.ui.allow_compact()
    widgets, cards = TableWidgets(stage, seat), CardTable(stage)
    world.create_entity(seat, lesson, Felt(stage.canvas.is_compact))
    world.create_entity(widgets, PendingAnte())
    logic = (Croupier(stage), Choreography(stage, cards), Cashier(stage), Announcer(stage), Controls(stage))
    displays = (TableDisplay(stage), cards, CardMarks(stage), ChipDisplay(stage), Flourish(stage))
    for system in (*logic, *displays, *((Coach(stage), CoachDisplay(stage)) if has_coach else ())):
        world.add_processor(system)
    stage.confirm_leave(partial(_warn_of_fold, stage))
    stage.on_leave(partial(give_order, world, MoveOrder(FOLD)))
    stage.on_save(partial(save_seat, stage))
    stage.on_help(partial(explain_game, seat.pays, stage.text, has_coach))
    world.on("stack", partial(setattr, seat, "stack"))
    world.on("fundsReset", widgets.change_ante)
    if seat.hand:
        world.emit(Resumed(seat.hand))


def _warn_of_fold(stage: Stage) -> str | None:
    hand = hand_in_play(stage)
    return stage.text("leave_warning", amount=format_amount(hand.staked)) if hand else None
