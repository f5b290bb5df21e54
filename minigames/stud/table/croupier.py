"""Takes the stakes, plays the rules and settles; and saves and loads the seat."""

from dataclasses import asdict
from typing import Any

from backroom import Money, Round, Stage, outcome_of
from backroom.cards import poker_hand

from ..._table.turn import BaseCroupier, Clear, Deal, Play, check_stakes, purse
from ..odds.outlook import FOLD
from ..rules.deal import check_stack
from ..rules.events import Settled
from ..rules.hand import Phase, Stud
from ..rules.pay_table import PayTable
from ..wording import describe_result, verdict_word
from .components import Dealt, Lesson, Mistake, Moving, Seat, hand_in_play


class StudCroupier(BaseCroupier[Seat]):
    """The ante and the bets are all one wager. An order that is out of turn is dropped."""

    seat_kind = Seat

    def __init__(self, stage: Stage) -> None:
        super().__init__(stage)
        self.obey(Clear, self._clear)
        self.obey("stack", lambda seat, codes: setattr(seat, "stack", codes))

    def deal(self, seat: Seat, order: Deal) -> None:
        if not hand_in_play(self.stage):
            self.stake(order.bet)
            self._clear(seat, Clear())
            hand = seat.hand = Stud(order.bet, self.stage.random, pays=seat.pays, stack=seat.stack)
            seat.stack = hand.stack_left
            self.show(Dealt(order.bet, hand.hole_cards, hand.made))

    def play(self, seat: Seat, order: Play) -> None:
        """The move is `FOLD`, or a bet in antes."""
        stage, hand, move, spare = self.stage, hand_in_play(self.stage), order.move, purse(self.stage)
        if hand is None or move not in (FOLD, *hand.affordable_bets(spare)):
            return
        self.stake(0 if move == FOLD else move * hand.ante)
        stage.world.emit(Moving(hand, move, spare))
        self.show(*(hand.fold() if move == FOLD else hand.bet(move)))
        if result := hand.result:
            self.pay({"": result.payout})
            net, round_ = stage.net, round_of(hand, result)
            verdict, reason = verdict_word(hand, net), describe_result(hand, result.net, stage.text)
            stage.record(round_.outcome, *round_.tags)
            stage.summary = stage.text(f"left_{verdict}", amount=Money(abs(net)), reason=reason)
            stage.value = {"verdict": verdict, "net": net}

    def warn_of_leaving(self, seat: Seat) -> str | None:
        hand = hand_in_play(self.stage)
        return self.stage.text("leave_warning", amount=Money(hand.staked)) if hand else None

    def leave(self, seat: Seat) -> None:
        self.play(seat, Play(FOLD))

    def save(self, seat: Seat) -> dict[str, Any]:
        lesson = self.stage.world.first(Lesson) or Lesson()
        return {
            "hand": seat.hand and seat.hand.to_data(),
            "stack": seat.stack,
            "coaching": seat.coaching,
            "figures": seat.figures,
            "mistakes": [asdict(mistake) for mistake in lesson.mistakes],
        }

    def _clear(self, seat: Seat, order: Clear) -> None:
        if seat.hand and seat.hand.is_over:
            seat.hand = None
            self.clear_table()


def round_of(hand: Stud, result: Settled) -> Round:
    is_folded = hand.phase is Phase.FOLDED
    tags = ("folded",) if is_folded else (poker_hand(hand.seen).category.name.lower(), "showdown")
    return Round("stud", outcome_of(result.net), result.staked, result.net, tags=tags)


def load_seat(stage: Stage) -> tuple[Seat, Lesson]:
    """Those that were saved, or else new ones. Raises ValueError if the open wager is not the hand's."""
    saved, seat, lesson = stage.saved, Seat(PayTable(stage.options["pays"])), Lesson()
    seat.stack = stage.options["stack"] if saved is None else saved["stack"]
    check_stack(seat.stack)
    if saved is not None:
        seat.hand = None if saved["hand"] is None else Stud.from_data(saved["hand"])
        seat.pays = seat.hand.pays if seat.hand else seat.pays
        seat.coaching = stage.options["coach"] and saved["coaching"] is True
        seat.figures = saved.get("figures") is True
        lesson.mistakes = tuple(Mistake(**mistake) for mistake in saved["mistakes"])
    check_stakes(stage, {"": seat.hand.staked if seat.hand and not seat.hand.is_over else 0})
    return seat, lesson
