"""Takes the stakes, plays the rules and settles; and saves and loads the visit."""

import logging
from collections.abc import Iterable
from dataclasses import replace
from typing import Any

from backroom import Money, Stage, check_format, outcome_of, suggest

from ..._table.turn import BaseCroupier, Deal, Happened, Play
from ..memory import Memory
from ..opponents.styles import BY_WORD, STYLES
from ..options import Table
from ..rules.events import Acted, Action, BlindPosted, Shown
from ..rules.hand import Holdem
from ..sitting import PLAYER, Left, Rebought, Sitting, SittingEvent
from ..stacking import check_stack, stacked_cards
from .components import (
    Bought,
    Buy,
    Ended,
    NewHand,
    Prompted,
    Visit,
    buy_in_limits,
    playable_gold,
    seats_on_show,
)

POT = "pot"
_log = logging.getLogger("backroom")


class HoldemCroupier(BaseCroupier[Visit]):
    """The player's chips stay in the wallet, and only what is in the pot is a wager.

    The opponents answer at once, and only seem to think: so an all-in is decided, and paid for, before the
    player can see how it goes. An order that is out of turn is dropped.
    """

    seat_kind = Visit

    def __init__(self, stage: Stage) -> None:
        super().__init__(stage)
        self.obey(Buy, self._sell)
        self.obey("stack", lambda visit, codes: setattr(visit, "stack", codes))

    def deal(self, seat: Visit, order: Deal) -> None:
        """Deal the next hand; or, if the player has no chips, clear the table for another buy-in."""
        sitting = seat.sitting
        if sitting.in_hand:
            return
        # The host may have taken gold since the last hand, and a win may have filled the purse.
        sitting.limit_chips(playable_gold(self.stage))
        if self.stage.bank is not None:
            sitting.set_bank(self.stage.bank)
        if not sitting.chips:
            seat.is_buying_in = True
            self.show(NewHand(tuple(sitting.stacks)))
        elif sitting.opponents:
            self._stake(sitting.blind_due)
            behind = sitting.chips - sitting.blind_due
            holes, board = stacked_cards(seat.stack, len(sitting.stacks), sitting.opponents)
            dealt = sitting.deal(holes=holes, board=board)
            seat.stack, seat.is_buying_in = "", False
            self.show(_new_hand(_hand_of(sitting)))
            self._play_on(sitting, dealt, behind)

    def play(self, seat: Visit, order: Play) -> None:
        """The move is a `Decision`."""
        sitting, action = seat.sitting, order.move.action
        if not sitting.in_hand:
            return
        hand, to = _hand_of(sitting), order.move.amount
        cost = (
            0 if action is Action.FOLD else to - hand.bets[PLAYER] if action is Action.RAISE else hand.to_call
        )
        self._stake(cost)
        behind = sitting.chips - cost
        if action is Action.RAISE:
            self._play_on(sitting, sitting.raise_to(to), behind)
        else:
            self._play_on(sitting, sitting.fold() if action is Action.FOLD else sitting.call(), behind)

    def warn_of_leaving(self, seat: Visit) -> str | None:
        """It goes by what is on show, since the sitting may already know how the hand ends."""
        stage, player = self.stage, seats_on_show(self.stage.world)[PLAYER]
        if not player.is_in_hand:
            # Cards may be on their way to a table that still shows the last hand.
            return stage.text("leave_playing") if seat.sitting.in_hand else None
        if player.deed == "all_in" or player.is_tabled:
            return stage.text("leave_all_in" if player.deed == "all_in" else "leave_decided")
        if stage.timeline.pending:
            return stage.text("leave_playing")
        chips = _walk_away_chips(seat.sitting)
        lost = player.stack + player.staked - chips
        key = "leave_folds" if lost else "leave_folds_free"
        return stage.text(key, amount=Money(lost), chips=Money(chips))

    def leave(self, seat: Visit) -> None:
        sitting = seat.sitting
        was_in_hand, behind, chips = sitting.in_hand, sitting.chips, sitting.leave()
        if sitting.hand:
            self._note(sitting, has_ended=was_in_hand, payout=chips - behind)
            key = f"left_{outcome_of(sitting.net) if chips else 'bust'}"
            amounts = {"chips": Money(chips), "amount": Money(abs(sitting.net))}
            self.stage.summary = self.stage.text(key, **amounts)

    def save(self, seat: Visit) -> dict[str, Any]:
        return {"sitting": seat.sitting.to_data(), "stack": seat.stack, "buying_in": seat.is_buying_in}

    def _stake(self, amount: int) -> None:
        # A bet may be more than the bank, since what nobody calls comes back.
        self.stake(amount, POT, is_limited=False)

    def _sell(self, visit: Visit, order: Buy) -> None:
        sitting, (least, most) = visit.sitting, buy_in_limits(self.stage)
        if 0 < least <= order.amount <= most:
            is_top_up = sitting.chips > 0
            sitting.buy_in(order.amount)
            self.show(Bought(sitting.chips))
            if not is_top_up:
                self.deal(visit, Deal())

    def _play_on(self, sitting: Sitting, so_far: Iterable[SittingEvent], behind: int) -> None:
        """`behind` is what the player has left of their chips, before any pot comes back."""
        # A broke opponent is shown to rebuy or leave when the table is next cleared, not over the showdown.
        events = [e for e in (*so_far, *sitting.play_opponents()) if not isinstance(e, Rebought | Left)]
        self.show(*events, _pause_of(sitting))
        self._note(sitting, has_ended=not sitting.in_hand, payout=sitting.chips - behind)

    def _note(self, sitting: Sitting, *, has_ended: bool, payout: int) -> None:
        stage, hand = self.stage, _hand_of(sitting)
        _kept_data(stage).update(sitting.memory.to_data())
        stage.value = {"net": sitting.net}
        if has_ended:
            self.pay({POT: payout})
            stage.record(outcome_of(_nets(hand)[PLAYER]), *_tags(hand))


def _tags(hand: Holdem) -> list[str]:
    tags = []
    for event in hand.events:
        match event:
            case Shown() if event.seat == PLAYER:
                tags += [event.hand.category.name.lower(), "showdown"]
            case Acted() | BlindPosted() if event.seat == PLAYER and event.all_in:
                tags.append("all_in")
            case Acted(action=Action.FOLD) if event.seat == PLAYER:
                tags.append("folded")
    return tags


def load_visit(stage: Stage) -> Visit:
    """The one that was saved, or else a new one. Raises ValueError if the wager is not the hand's."""
    memory = Memory.from_data(_kept_data(stage))
    if stage.saved is None:
        table, styles = Table.from_options(stage.options), _styles_of_regulars(stage)
        table = replace(table, opponents=min(table.opponents, len(styles) or table.opponents))
        table = table if stage.bank is None else table.with_bank(stage.bank)
        return Visit(Sitting(table, stage.random, memory, styles), stage.options["stack"])
    saved = check_format(stage.saved, {"sitting": object, "stack": str, "buying_in": bool}, "the saved table")
    check_stack(saved["stack"])
    sitting = Sitting.from_data(saved["sitting"], memory)
    if sitting.hand and sitting.hand.to_act not in (PLAYER, None):
        raise ValueError("the saved hand is not at the player's turn")
    if [(wager.tag, wager.worth) for wager in stage.wagers] == [("", _walk_away_chips(sitting))]:
        # A save in which the whole buy-in is the wager. The chips that are not in the pot go back.
        stage.wagers[0].settle(sitting.chips)
    in_pot = sitting.hand.starting_stacks[PLAYER] - sitting.chips if sitting.hand and sitting.in_hand else 0
    if any(wager.tag != POT or wager.amount > in_pot for wager in stage.wagers) or len(stage.wagers) > 1:
        raise ValueError(f"the saved stakes {stage.wagers} are not the {in_pot} in the saved pot")
    if not sitting.in_hand and stage.options["seed"] is None:
        sitting.reseed(stage.random)
    return Visit(sitting, saved["stack"], saved["buying_in"] and not sitting.chips)


def _styles_of_regulars(stage: Stage) -> list[str]:
    """One who has no style of ours plays as the seat's usual opponent does."""
    styles = []
    for person, usual in zip(stage.house.regulars if stage.house else (), STYLES, strict=False):
        if person.style and person.style not in BY_WORD:
            _log.warning(
                "%s has no style %r at Hold'em. %s", person.name, person.style, suggest(person.style, BY_WORD)
            )
        styles.append(BY_WORD.get(person.style, usual))
    return styles


def replay_of(visit: Visit) -> Happened:
    """All that put the table as it was saved: the last hand, and any top-up since."""
    sitting, hand = visit.sitting, visit.sitting.hand
    if hand is None or visit.is_buying_in:
        return Happened(())
    return Happened((_new_hand(hand), *hand.events, _pause_of(sitting), Bought(sitting.chips)), at_once=True)


def _kept_data(stage: Stage) -> dict[str, Any]:
    """Where the opponents' memory is kept. Practice has its own."""
    if stage.practice and not isinstance(stage.data.get("practice"), dict):
        stage.data["practice"] = {}
    kept: dict[str, Any] = stage.data["practice"] if stage.practice else stage.data
    return kept


def _walk_away_chips(sitting: Sitting) -> int:
    """What `sitting.leave()` would return now, at the player's turn or between hands."""
    hand = sitting.hand
    if hand and sitting.in_hand and 0 < hand.bets[PLAYER] == max(hand.bets):
        # Only now can a fold still bring something back: the part of a blind that nobody matches.
        return Sitting.from_data(sitting.to_data()).leave()
    return sitting.chips


def _new_hand(hand: Holdem) -> NewHand:
    """The event that comes before the hand's own."""
    return NewHand(hand.starting_stacks, hand.button)


def _pause_of(sitting: Sitting) -> Prompted | Ended:
    """The event that comes after the hand's own so far."""
    return Prompted() if sitting.in_hand else Ended(_nets(_hand_of(sitting)))


def _hand_of(sitting: Sitting) -> Holdem:
    assert sitting.hand is not None
    return sitting.hand


def _nets(hand: Holdem) -> tuple[int, ...]:
    return tuple(now - before for now, before in zip(hand.stacks, hand.starting_stacks, strict=True))
