"""Puts the table together on a stage."""

from functools import partial

from backroom import CardTable, Stage, format_amount

from ..art import PLAYER_ID
from ..opponents.styles import STYLES
from ..sitting import PLAYER
from .buy_in import usual_buy_in
from .cashier import Cashier
from .chip_display import ChipDisplay
from .choreography import Choreography
from .commentary import Commentary
from .components import Felt, LeaveOrder, MiddleOnShow, SeatOnShow
from .croupier import Croupier
from .help import explain_game
from .marks import mark_card
from .queries import seats_on_show, visit_of, walk_away_chips
from .saving import load_visit, replay_of, save_visit
from .seat_display import SeatDisplay
from .turn import give_order
from .widgets import add_widgets


def open_table(stage: Stage) -> None:
    """Offer the player a seat, or give back the one that was saved."""
    world, visit = stage.world, load_visit(stage)
    stage.ui.allow_compact()
    stage.practice_chips = max(stage.practice_chips, usual_buy_in(visit.sitting.table))
    world.create_entity(visit, Felt(stage.canvas.is_compact))
    world.create_entity(MiddleOnShow())
    for seat, (stack, who) in enumerate(zip(visit.sitting.stacks, (PLAYER_ID, *STYLES), strict=False)):
        world.create_entity(SeatOnShow(seat, who, stack, deed="" if stack or seat == PLAYER else "leave"))
    cards = CardTable(stage, overprint=partial(mark_card, stage))
    choreography = Choreography(stage, cards)
    logic = (Croupier(stage), choreography, Cashier(stage))
    for system in (*logic, SeatDisplay(stage), cards, ChipDisplay(stage), Commentary(stage)):
        world.add_processor(system)
    world.create_entity(replay_of(visit))
    choreography.process(0)
    add_widgets(stage)
    stage.confirm_leave(partial(_warn_of_leaving, stage))
    stage.on_leave(partial(give_order, world, LeaveOrder()))
    stage.on_save(partial(save_visit, stage))
    stage.on_help(partial(explain_game, stage))
    world.on("stack", partial(setattr, visit, "stack"))


def _warn_of_leaving(stage: Stage) -> str | None:
    """It goes by what is on show, since the sitting may already know how the hand ends."""
    player = seats_on_show(stage.world)[PLAYER]
    if not player.is_in_hand:
        # Cards may be on their way to a table that still shows the last hand.
        return stage.text("leave_playing") if visit_of(stage.world).sitting.in_hand else None
    if player.is_tabled and player.deed != "all_in":
        return stage.text("leave_decided")
    if player.deed == "all_in":
        return stage.text("leave_all_in")
    if stage.timeline.pending:
        return stage.text("leave_playing")
    chips = walk_away_chips(visit_of(stage.world).sitting)
    lost = player.stack + player.staked - chips
    key = "leave_folds" if lost else "leave_folds_free"
    return stage.text(key, amount=format_amount(lost), chips=format_amount(chips))
