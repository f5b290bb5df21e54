"""Keeps the widgets in step with the table."""

from dataclasses import dataclass

import esper

from backroom import Stage

from .components import PendingBet, Seat, TableChoice
from .ending import is_bank_spent, show_ending
from .events import Seated, Settled
from .widgets import TableWidgets


@dataclass
class WidgetsOnShow:
    widgets: TableWidgets


class Controls(esper.Processor):
    """Makes the widgets anew at each table, takes them down with it, and notes the `PendingBet`."""

    def __init__(self, stage: Stage) -> None:
        self._stage = stage
        stage.world.on(Seated, self._furnish)
        stage.world.on(Settled, self._await_result)

    def process(self, dt: float) -> None:
        stage, world = self._stage, self._stage.world
        seat = world.first(Seat)
        if seat is None or world.first(WidgetsOnShow) is None:
            self._furnish()
        for _, (on_show, pending) in world.get_components(WidgetsOnShow, PendingBet):
            amount = on_show.widgets.bet.amount if seat and seat.betting else 0
            pending.amount = amount and min(amount, max(0, stage.gold))

        if seat and not (stage.timeline.pending or stage.ui.has_dialog) and is_bank_spent(stage, seat.game):
            show_ending(stage, seat.game.rules)

    def _furnish(self, event: Seated | None = None) -> None:
        stage, world = self._stage, self._stage.world
        stage.ui.clear()
        stage.ui.focus(None)
        world.delete_all(WidgetsOnShow)
        if seat := world.first(Seat):
            widgets = TableWidgets(stage, seat, world.first(TableChoice) or TableChoice())
            world.create_entity(WidgetsOnShow(widgets), PendingBet())

    def _await_result(self, event: Settled) -> None:
        if not self._stage.ui.has_dialog and (on_show := self._stage.world.first(WidgetsOnShow)):
            self._stage.ui.focus(on_show.widgets.new_round)
