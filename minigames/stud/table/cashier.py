"""Settles a finished hand."""

import esper

from backroom import Stage, format_amount

from ..wording import describe_result, verdict_word
from .components import Happening, Unannounced, Unsettled


class Cashier(esper.Processor):
    """Pays and records a hand that is `Unsettled`, and leaves it `Unannounced`.

    It waits for every `Happening` to be queued, since the gold would otherwise arrive before the last card.
    """

    def __init__(self, stage: Stage) -> None:
        self._stage = stage

    def process(self, dt: float) -> None:
        stage, world = self._stage, self._stage.world
        if world.first(Happening):
            return
        for entity, due in world.get_component(Unsettled):
            world.delete_entity(entity)
            net = due.result.net
            verdict, reason = verdict_word(due.hand, net), describe_result(due.hand, net, stage.text)
            stage.wagers[0].settle(due.result.payout)
            stage.record("won" if net > 0 else "lost" if net < 0 else "pushed")
            stage.summary = stage.text(f"left_{verdict}", amount=format_amount(abs(net)), reason=reason)
            stage.value = {"verdict": verdict, "net": net}
            world.create_entity(Unannounced(due.hand, due.result))
