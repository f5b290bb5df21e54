"""Puts the table together on a stage."""

from functools import partial

from backroom import CardTable, Stage

from ..wording import explain_game
from .choreography import StudChoreography
from .coach import Coach, CoachDisplay
from .components import Resumed
from .controls import StudControls
from .croupier import StudCroupier, load_seat
from .display import CardMarks, CircleDisplay, StudDisplay


def build(stage: Stage) -> None:
    """Seat the player, at an empty table or at the hand that was saved."""
    has_coach, (seat, lesson), cards = stage.options["coach"], load_seat(stage), CardTable(stage)
    stage.world.create_entity(seat, lesson)
    logic = (StudControls(stage, seat), StudChoreography(stage, cards))
    coach = (Coach(stage), CoachDisplay(stage)) if has_coach else ()
    StudCroupier(stage).open_table(
        *logic, StudDisplay(stage), cards, CardMarks(stage), CircleDisplay(stage), *coach
    )
    stage.on_help(partial(explain_game, seat.pays, stage.text, has_coach))
    if seat.hand:
        stage.world.emit(Resumed(seat.hand))
