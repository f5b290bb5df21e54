"""What each event changes in the components on show. The timeline calls these, each at its moment."""

import math
from collections.abc import Callable

from backroom import World

from ..art import Mood
from ..rules.events import Acted, Action, BetsCollected, BlindPosted, PotAwarded, UncalledReturned
from ..sitting import PLAYER
from .components import (
    Deed,
    Ended,
    MiddleOnShow,
    NewHand,
    SeatOnShow,
    Talker,
    middle_on_show,
    seats_on_show,
    visit_of,
)

_LASTING_DEEDS = ("fold", "all_in", "leave")
# Folding stings only after this many big blinds.
_SORE_LOSS = 5
_WORTH_A_WORD = 3


def clear_table(world: World, event: NewHand) -> None:
    """Start every seat afresh. An opponent who was broke is seen to rebuy, or to have left."""
    seats = seats_on_show(world)
    world.delete_all(SeatOnShow, MiddleOnShow)
    world.create_entity(MiddleOnShow())
    # A bubble about the last hand would lie over the bets of this one.
    for _, talker in world.get_component(Talker):
        talker.speech.advance(math.inf)
    for last, stack in zip(seats, event.stacks, strict=True):
        deed: Deed = "" if last.seat == PLAYER else "leave" if not stack else "" if last.stack else "rebuy"
        is_dealt_in = event.button is not None and stack > 0
        has_button = last.seat == event.button
        world.create_entity(
            SeatOnShow(
                last.seat,
                last.who,
                stack,
                deed=deed,
                is_in_hand=is_dealt_in,
                has_button=has_button,
                name=last.name,
            )
        )


def forget_deeds(world: World) -> None:
    for seat in seats_on_show(world):
        seat.deed = seat.deed if seat.deed in _LASTING_DEEDS else ""


def give_turn(world: World, to: int | None) -> None:
    for seat in seats_on_show(world):
        seat.has_turn = seat.seat == to


def put_out(world: World, event: BlindPosted | Acted) -> None:
    give_turn(world, None)
    seat = seats_on_show(world)[event.seat]
    _move_to_bet(seat, event.amount if isinstance(event, BlindPosted) else event.paid)
    if isinstance(event, BlindPosted):
        seat.deed = "big_blind" if event.big else "small_blind"
    else:
        seat.deed, seat.is_in_hand = event.action.value, event.action is not Action.FOLD
    if event.all_in:
        seat.deed = "all_in"


def return_uncalled(world: World, event: UncalledReturned) -> None:
    """The seat's last move no longer describes its bet, and it is all in no more."""
    seat = seats_on_show(world)[event.seat]
    _move_to_bet(seat, -event.amount)
    seat.deed = "fold" if seat.deed == "fold" else ""


def _move_to_bet(seat: SeatOnShow, amount: int) -> None:
    """Move chips from the seat's stack to its bet; or back, if `amount` is negative."""
    seat.stack, seat.bet, seat.staked = seat.stack - amount, seat.bet + amount, seat.staked + amount


def collect_bets(world: World, event: BetsCollected) -> None:
    middle = middle_on_show(world)
    middle.pots = [pot.amount for pot in event.pots]
    middle.has_side_pots = len(event.pots) > 1
    for seat in seats_on_show(world):
        seat.bet = 0
    forget_deeds(world)


def pay_pot(world: World, event: PotAwarded) -> None:
    del middle_on_show(world).pots[event.index :]
    for winner in event.winners:
        seat = seats_on_show(world)[winner.seat]
        seat.stack, seat.won = seat.stack + winner.amount, seat.won + winner.amount


def end_hand(world: World, event: Ended) -> None:
    middle_on_show(world).net = event.nets[PLAYER]
    stings = _SORE_LOSS * visit_of(world).sitting.table.big_blind
    for seat, net in zip(seats_on_show(world), event.nets, strict=True):
        is_sore = net < 0 and (seat.is_in_hand or -net >= stings)
        mood: Mood = "glad" if net > 0 else "sore" if is_sore else ""
        seat.mood, seat.is_in_hand = mood, False
    _let_one_speak(world)


def _let_one_speak(world: World) -> None:
    """One who has gone bust comes first, and then the winner."""
    seats, talkers = seats_on_show(world), [talker for _, talker in world.get_component(Talker)]
    big_blind = visit_of(world).sitting.table.big_blind
    causes: tuple[tuple[list[str], Callable[[SeatOnShow], object]], ...] = (
        (["bust"], lambda seat: seat.staked and not seat.stack),
        (["wins"], lambda seat: seat.mood == "glad" and seat.hand),
        # Taking the blinds is not worth a word.
        (["steals", "wins"], lambda seat: seat.won - seat.staked >= _WORTH_A_WORD * big_blind),
        (["loses"], lambda seat: seat.mood == "sore"),
    )
    for occasions, has_cause in causes:
        if any(has_cause(seats[each.seat]) and each.speech.remark(*occasions) for each in talkers):
            return
