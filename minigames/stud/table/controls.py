"""Keeps the table in step with the widgets."""

import esper

from backroom import Stage

from .components import PendingAnte
from .queries import is_choosing_ante, purse
from .widgets import TableWidgets


class Controls(esper.Processor):
    """Notes what the ante field of the `TableWidgets` holds as the `PendingAnte`."""

    def __init__(self, stage: Stage) -> None:
        self._stage = stage

    def process(self, dt: float) -> None:
        stage = self._stage
        for _, (widgets, pending) in stage.world.get_components(TableWidgets, PendingAnte):
            pending.amount = min(widgets.ante.amount, purse(stage)) if is_choosing_ante(stage) else 0
