"""Keeps the wager in step with the player's chips."""

import esper

from backroom import Stage, format_amount

from .components import Unsettled
from .queries import visit_of, walk_away_chips
from .wording import verdict_word


class Cashier(esper.Processor):
    """For `Unsettled` chips, makes the wager worth what the player would walk away with.

    It records each hand that has ended, and settles the wager when the player is bust or has cashed out.
    """

    def __init__(self, stage: Stage) -> None:
        self._stage = stage

    def process(self, dt: float) -> None:
        stage = self._stage
        for entity, due in stage.world.get_component(Unsettled):
            stage.world.delete_entity(entity)
            sitting = visit_of(stage.world).sitting
            chips = walk_away_chips(sitting) if due.cashed_out is None else due.cashed_out
            for wager in stage.wagers:
                wager.worth = chips
                if due.cashed_out is not None or not (chips or sitting.in_hand):
                    wager.settle(chips)
            if due.net is not None:
                stage.record(verdict_word(due.net))
            if sitting.hand:
                stage.value = {"net": sitting.net}
            if sitting.hand and due.cashed_out is not None:
                key = f"left_{verdict_word(sitting.net) if chips else 'bust'}"
                stage.summary = stage.text(
                    key, chips=format_amount(chips), amount=format_amount(abs(sitting.net))
                )
