"""Takes the stakes, and plays the rules."""

import esper

from backroom import Stage

from ..odds.outlook import FOLD
from ..rules.hand import Stud
from .components import AnteOrder, Happening, MoveOrder, Seat, Unsettled
from .events import Cleared, Dealt, Moving
from .queries import hand_in_play, purse


class Croupier(esper.Processor):
    """Carries out each order at the `Seat`, and leaves a `Happening`; at a hand's end, `Unsettled` too.

    The ante and the bets are all one wager. An order that is out of turn is dropped.
    """

    def __init__(self, stage: Stage) -> None:
        self._stage = stage

    def process(self, dt: float) -> None:
        stage, world = self._stage, self._stage.world
        for entity, start in world.get_component(AnteOrder):
            world.delete_entity(entity)
            if (seat := world.first(Seat)) and not stage.wagers:
                self._begin(seat, start.ante)
        for entity, order in world.get_component(MoveOrder):
            world.delete_entity(entity)
            if hand := hand_in_play(stage):
                self._play(hand, order.move)

    def _begin(self, seat: Seat, ante: int | None) -> None:
        stage, world = self._stage, self._stage.world
        if ante is not None:
            stage.stake(ante)
        if seat.hand:
            seat.hand = None
            world.create_entity(Happening((Cleared(),)))
            world.emit(Cleared())
        if ante is not None:
            hand = seat.hand = Stud(ante, stage.random, pays=seat.pays, stack=seat.stack)
            seat.stack = hand.stack_left
            world.create_entity(Happening((Dealt(ante, hand.hole_cards, hand.made),)))

    def _play(self, hand: Stud, move: int) -> None:
        stage, world = self._stage, self._stage.world
        spare = purse(stage)
        if move != FOLD:
            if move not in hand.affordable_bets(spare):
                return
            stage.wagers[0].add(move * hand.ante)
        world.emit(Moving(hand, move, spare))
        world.create_entity(Happening(hand.fold() if move == FOLD else hand.bet(move)))
        if result := hand.result:
            world.create_entity(Unsettled(hand, result))
