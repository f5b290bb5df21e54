"""Weighs the player's moves, before and after they are made."""

import esper

from backroom import Stage

from ..odds.advice import advise
from .components import Lesson, Mistake, Seat
from .events import Cleared, Moving
from .queries import hand_awaiting_move, purse


class Coach(esper.Processor):
    """Keeps the `Lesson` up to date. It notes mistakes while switched off too, to be asked later."""

    def __init__(self, stage: Stage) -> None:
        self._stage = stage
        stage.world.on(Moving, self._judge)
        stage.world.on(Cleared, self._forget)

    def process(self, dt: float) -> None:
        stage = self._stage
        for _, (seat, lesson) in stage.world.get_components(Seat, Lesson):
            if not (seat.coaching and (hand := hand_awaiting_move(stage))):
                lesson.advice = None
            elif lesson.advice is None or lesson.purse != purse(stage):
                lesson.purse = purse(stage)
                lesson.advice = advise(hand, lesson.purse)

    def _judge(self, event: Moving) -> None:
        for _, lesson in self._stage.world.get_component(Lesson):
            advice, lesson.advice = advise(event.hand, event.purse), None
            if cost := advice.values[advice.best] - advice.values[event.move]:
                lesson.mistakes += (Mistake(len(event.hand.seen), event.move, advice.best, cost),)

    def _forget(self, event: Cleared) -> None:
        for _, lesson in self._stage.world.get_component(Lesson):
            lesson.mistakes = ()
