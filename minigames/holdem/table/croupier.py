"""Takes the stakes, and plays the rules."""

from collections.abc import Iterable

import esper

from backroom import Stage, format_amount

from ..opponents.view import Decision
from ..rules.events import Action
from ..rules.hand import Holdem
from ..sitting import PLAYER, Left, Rebought, Sitting, SittingEvent
from ..stacking import stacked_cards
from .components import BuyOrder, DealOrder, Happening, LeaveOrder, MoveOrder, Unsettled, Visit
from .events import Bought, Cleared, Ended, Prompted
from .queries import POT, buy_in_limits, kept_data, playable_gold, visit_of
from .wording import verdict_word


class Croupier(esper.Processor):
    """Carries out each order of the `Visit`, and leaves a `Happening`; at a hand's end, `Unsettled` too.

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
                        self._play(visit.sitting, decision)
                    case LeaveOrder():
                        self._cash_out(visit.sitting)

    def _sell(self, visit: Visit, amount: int) -> None:
        sitting, (least, most) = visit.sitting, buy_in_limits(self._stage)
        if not 0 < least <= amount <= most:
            return
        is_top_up = sitting.chips > 0
        sitting.buy_in(amount)
        self._stage.world.create_entity(Happening((Bought(sitting.chips),)))
        if not is_top_up:
            self._deal(visit)

    def _deal(self, visit: Visit) -> None:
        world, sitting = self._stage.world, visit.sitting
        # The host may have taken gold since the last hand, and a win may have filled the purse.
        sitting.limit_chips(playable_gold(self._stage))
        if not sitting.chips:
            visit.is_buying_in = True
            world.create_entity(Happening((Cleared(tuple(sitting.stacks)),)))
        elif sitting.opponents:
            behind = self._stake(sitting, sitting.blind_due)
            holes, board = stacked_cards(visit.stack, len(sitting.stacks), sitting.opponents)
            dealt = sitting.deal(holes=holes, board=board)
            visit.stack, visit.is_buying_in = "", False
            world.create_entity(Happening((cleared_for(_hand_of(sitting)),)))
            self._play_on(sitting, dealt, behind)

    def _play(self, sitting: Sitting, decision: Decision) -> None:
        hand = _hand_of(sitting)
        if decision.action is Action.RAISE:
            behind = self._stake(sitting, decision.amount - hand.bets[PLAYER])
            self._play_on(sitting, sitting.raise_to(decision.amount), behind)
        elif decision.action is Action.FOLD:
            behind = sitting.chips
            self._play_on(sitting, sitting.fold(), behind)
        else:
            behind = self._stake(sitting, hand.to_call)
            self._play_on(sitting, sitting.call(), behind)

    def _stake(self, sitting: Sitting, amount: int) -> int:
        """Take what a move costs from the wallet. Returns the chips that the player will have left."""
        stage = self._stage
        if amount and stage.wagers:
            stage.wagers[0].add(amount)
        elif amount:
            stage.stake(amount, tag=POT)
        return sitting.chips - amount

    def _play_on(self, sitting: Sitting, so_far: Iterable[SittingEvent], behind: int) -> None:
        # A broke opponent is shown to rebuy or leave when the table is next cleared, not over the showdown.
        events = [e for e in (*so_far, *sitting.play_opponents()) if not isinstance(e, Rebought | Left)]
        self._stage.world.create_entity(Happening((*events, pause_of(sitting))))
        self._note(sitting, has_ended=not sitting.in_hand, payout=sitting.chips - behind)

    def _cash_out(self, sitting: Sitting) -> None:
        was_in_hand, behind, chips = sitting.in_hand, sitting.chips, sitting.leave()
        if sitting.hand:
            self._note(sitting, has_ended=was_in_hand, payout=chips - behind)
            key = f"left_{verdict_word(sitting.net) if chips else 'bust'}"
            amounts = {"chips": format_amount(chips), "amount": format_amount(abs(sitting.net))}
            self._stage.summary = self._stage.text(key, **amounts)

    def _note(self, sitting: Sitting, *, has_ended: bool, payout: int) -> None:
        stage = self._stage
        kept_data(stage).update(sitting.memory.to_data())
        stage.value = {"net": sitting.net}
        if has_ended:
            stage.world.create_entity(Unsettled(_nets(_hand_of(sitting))[PLAYER], payout))


def cleared_for(hand: Holdem) -> Cleared:
    """The event that comes before the hand's own."""
    return Cleared(hand.starting_stacks, hand.button)


def pause_of(sitting: Sitting) -> Prompted | Ended:
    """The event that comes after the hand's own so far."""
    return Prompted() if sitting.in_hand else Ended(_nets(_hand_of(sitting)), not sitting.opponents)


def _hand_of(sitting: Sitting) -> Holdem:
    assert sitting.hand is not None
    return sitting.hand


def _nets(hand: Holdem) -> tuple[int, ...]:
    return tuple(now - before for now, before in zip(hand.stacks, hand.starting_stacks, strict=True))
