"""Sells the chips, and plays the rules."""

from collections.abc import Iterable

import esper

from backroom import Stage

from ..opponents.view import Decision
from ..rules.events import Action
from ..rules.hand import Holdem
from ..sitting import PLAYER, Left, Rebought, Sitting, SittingEvent
from ..stacking import stacked_cards
from .components import BuyOrder, DealOrder, Happening, LeaveOrder, MoveOrder, Unsettled, Visit
from .events import Bought, Cleared, Ended, Prompted
from .queries import visit_of


class Croupier(esper.Processor):
    """Carries out each order of the `Visit`, and leaves a `Happening` and `Unsettled` chips.

    The opponents answer at once, and only seem to think: so an all-in is decided, and paid for, before the
    player can see how it goes. An order that is out of turn is dropped.
    """

    def __init__(self, stage: Stage) -> None:
        self._stage = stage

    def process(self, dt: float) -> None:
        world = self._stage.world
        for kind in (BuyOrder, DealOrder, MoveOrder, LeaveOrder):
            for entity, order in world.get_component(kind):
                world.delete_entity(entity)
                visit = visit_of(world)
                match order:
                    case BuyOrder(amount):
                        self._sell(visit, amount)
                    case DealOrder() if not visit.sitting.in_hand:
                        self._deal(visit)
                    case MoveOrder(decision) if visit.sitting.in_hand:
                        self._play_on(visit.sitting, _move(visit.sitting, decision))
                    case LeaveOrder():
                        self._cash_out(visit.sitting)

    def _sell(self, visit: Visit, amount: int) -> None:
        stage, sitting = self._stage, visit.sitting
        if (limits := sitting.buy_in_range) is None or not limits[0] <= amount <= limits[1]:
            return
        is_top_up = sitting.chips > 0
        if is_top_up:
            stage.wagers[0].add(amount)
        else:
            stage.stake(amount)
        sitting.buy_in(amount)
        stage.world.create_entity(Happening((Bought(sitting.chips),)))
        if not is_top_up:
            self._deal(visit)

    def _deal(self, visit: Visit) -> None:
        world, sitting = self._stage.world, visit.sitting
        visit.is_buying_in = not sitting.chips
        if visit.is_buying_in:
            world.create_entity(Happening((Cleared(tuple(sitting.stacks)),)))
        elif sitting.opponents:
            holes, board = stacked_cards(visit.stack, len(sitting.stacks), sitting.opponents)
            # The button outlasts the visit, or leaving just before the blinds would dodge them.
            last = self._stage.data.get("button")
            dealt = sitting.deal(holes=holes, board=board, last_button=last if type(last) is int else None)
            visit.stack, self._stage.data["button"] = "", _hand_of(sitting).button
            world.create_entity(Happening((cleared_for(_hand_of(sitting)),)))
            self._play_on(sitting, dealt)

    def _play_on(self, sitting: Sitting, so_far: Iterable[SittingEvent]) -> None:
        # A broke opponent is shown to rebuy or leave when the table is next cleared, not over the showdown.
        events = [e for e in (*so_far, *sitting.play_opponents()) if not isinstance(e, Rebought | Left)]
        pause = pause_of(sitting)
        self._stage.world.create_entity(Happening((*events, pause)))
        self._stage.world.create_entity(Unsettled(pause.nets[PLAYER] if isinstance(pause, Ended) else None))

    def _cash_out(self, sitting: Sitting) -> None:
        was_in_hand, chips = sitting.in_hand, sitting.leave()
        net = _nets(_hand_of(sitting))[PLAYER] if was_in_hand else None
        self._stage.world.create_entity(Unsettled(net, cashed_out=chips))


def cleared_for(hand: Holdem) -> Cleared:
    """The event that comes before the hand's own."""
    return Cleared(hand.starting_stacks, hand.button)


def pause_of(sitting: Sitting) -> Prompted | Ended:
    """The event that comes after the hand's own so far."""
    return Prompted() if sitting.in_hand else Ended(_nets(_hand_of(sitting)), not sitting.opponents)


def _move(sitting: Sitting, decision: Decision) -> tuple[SittingEvent, ...]:
    if decision.action is Action.RAISE:
        return sitting.raise_to(decision.amount)
    return sitting.fold() if decision.action is Action.FOLD else sitting.call()


def _hand_of(sitting: Sitting) -> Holdem:
    assert sitting.hand is not None
    return sitting.hand


def _nets(hand: Holdem) -> tuple[int, ...]:
    return tuple(now - before for now, before in zip(hand.stacks, hand.starting_stacks, strict=True))
