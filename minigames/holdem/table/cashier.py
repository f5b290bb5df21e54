"""Settles a finished hand."""

import esper

from backroom import Stage

from .components import Happening, Unsettled
from .wording import verdict_word


class Cashier(esper.Processor):
    """Pays and records a hand that is `Unsettled`.

    It waits for every `Happening` to be queued, since the gold would otherwise arrive before the last card.
    """

    def __init__(self, stage: Stage) -> None:
        self._stage = stage

    def process(self, dt: float) -> None:
        stage = self._stage
        if stage.world.first(Happening):
            return
        for entity, due in stage.world.get_component(Unsettled):
            stage.world.delete_entity(entity)
            if stage.wagers:
                stage.wagers[0].settle(due.payout)
            elif due.payout:
                stage.award(due.payout)
            stage.record(verdict_word(due.net))
