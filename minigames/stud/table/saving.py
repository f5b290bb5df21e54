"""The seat and the coach's notes, to and from a save."""

from dataclasses import asdict
from typing import Any

from backroom import Stage

from ..rules.deal import check_stack
from ..rules.hand import Stud
from ..rules.pay_table import PayTable
from .components import Lesson, Mistake, Seat


def save_seat(stage: Stage) -> dict[str, Any] | None:
    for _, (seat, lesson) in stage.world.get_components(Seat, Lesson):
        return {
            "hand": seat.hand and seat.hand.to_data(),
            "stack": seat.stack,
            "coaching": seat.coaching,
            "mistakes": [asdict(mistake) for mistake in lesson.mistakes],
        }
    return None


def load_seat(stage: Stage) -> tuple[Seat, Lesson]:
    """Those that were saved, or else new ones. Raises ValueError if the open wager is not the hand's."""
    saved, seat, lesson = stage.saved, Seat(PayTable(stage.options["pays"])), Lesson()
    seat.stack = stage.options["stack"] if saved is None else saved["stack"]
    check_stack(seat.stack)
    if saved is not None:
        seat.hand = None if saved["hand"] is None else Stud.from_data(saved["hand"])
        seat.pays = seat.hand.pays if seat.hand else seat.pays
        seat.coaching = stage.options["coach"] and saved["coaching"] is True
        lesson.mistakes = tuple(Mistake(**mistake) for mistake in saved["mistakes"])
    due = [seat.hand.staked] if seat.hand and not seat.hand.is_over else []
    if [wager.amount for wager in stage.wagers] != due:
        raise ValueError(f"the saved stakes {stage.wagers} are not those of the saved hand, {due}")
    return seat, lesson
