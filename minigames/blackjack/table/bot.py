"""A player to watch."""

import esper

from backroom import Stage

from ..rules.strategies import hit_below
from .components import BotTimer, Order, Seat

_THINKING_SECONDS = 0.6
_RESULT_SECONDS = 1.5


class Bot(esper.Processor):
    """While the player is watching, orders round after round, with no bet."""

    def __init__(self, stage: Stage) -> None:
        self._stage = stage

    def process(self, dt: float) -> None:
        world = self._stage.world
        for _, (seat, timer) in world.get_components(Seat, BotTimer):
            if not seat.watching or self._stage.timeline.pending:
                timer.seconds = 0.0
                continue
            timer.seconds += dt
            if seat.game.is_round_in_progress:
                if timer.seconds >= _THINKING_SECONDS:
                    world.create_entity(Order(hit_below(seat.game.rules.bot_hits_below)(seat.game)))
            elif seat.betting or timer.seconds >= _RESULT_SECONDS:
                world.create_entity(Order(0))
