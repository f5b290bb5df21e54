"""The ante field, the buttons and the result."""

from functools import partial
from typing import Any

from backroom import BetField, Group, Money, ResultWords, Round, Stage

from ..._table.betting import BaseControls
from ..._table.turn import Play, purse
from ..odds.outlook import FOLD
from ..rules.hand import Phase
from ..rules.pay_table import Line
from ..rules.stakes import BETS, largest_ante, least_to_finish
from ..wording import describe_move, describe_result
from .components import Seat, hand_awaiting_move, hand_in_play
from .layout import COMPACT, FULL, places

_BIG_HANDS = frozenset(
    {Line.ROYAL_FLUSH, Line.STRAIGHT_FLUSH, Line.FOUR_OF_A_KIND, Line.FULL_HOUSE, Line.FLUSH, Line.STRAIGHT}
)


class StudControls(BaseControls):
    """Fills `stage.ui`. Each widget reads the `seat`, and emits orders."""

    def __init__(self, stage: Stage, seat: Seat) -> None:
        super().__init__(stage, FULL, COMPACT)
        self._seat = seat
        self.field = stage.ui.add(AnteField(stage, **self.field_options()))
        stage.out_of_funds = lambda: not (stage.wagers or stage.timeline.pending or self.field.can_bet)
        # In the compact layout, the result's buttons take the room of these.
        compact = {
            "at": COMPACT.moves,
            "gap": 1.4,
            "max_size": COMPACT.moves_size,
            "visible": lambda: hand_in_play(stage) is not None,
        }
        self._add_moves(
            stage.ui.row(
                at=FULL.moves, gap=1.5, max_size=FULL.moves_size, visible=self.has_bottom_row, compact=compact
            )
        )
        if stage.options["coach"]:
            self.add_coach_switch(stage.ui, seat)
        stage.world.on("fundsReset", self.change_bet)

    def order(self, order: object) -> None:
        # No move keeps the focus, so that one Enter too many never bets or folds.
        self.stage.ui.focus(None)
        super().order(order)

    def last_bet(self) -> int | None:
        return self._seat.hand.ante if self._seat.hand else None

    def describe(self, round_: Round) -> ResultWords:
        text, hand = self.stage.text, self._seat.hand
        if hand is None:
            return ResultWords()
        line = hand.made.line if hand.made and round_.net > 0 else None
        banner = text("flourish", hand=text(f"line_{line}_caps")) if line in _BIG_HANDS else ""
        title = text("folded_title") if hand.phase is Phase.FOLDED else ""
        return ResultWords(describe_result(hand, round_.net, text), title, banner)

    def _add_moves(self, row: Group) -> None:
        def add(move: int, **options: Any) -> None:
            row.button(
                describe_move(move, self.stage.text),
                partial(self.order, Play(move)),
                enabled=partial(self._can_make, move),
                autofocus=False,
                height=52,
                **options,
            )

        for times in BETS:
            # A compact width leaves out the key, which would read as one more digit of the amount.
            looks: dict[str, Any] = {
                "caption": partial(self._caption, times),
                "width": 224,
                "compact": {"width": 40},
            }
            looks["brief"] = self.stage.text("times", times=times)
            add(
                times,
                key=self.stage.key(f"bet_{times}"),
                pad="x" if times == BETS[0] else None,
                style="go",
                **looks,
            )
        add(FOLD, key=self.stage.key("fold"), pad="y", style="stop", width=140)

    def _can_make(self, move: int) -> bool:
        hand = hand_awaiting_move(self.stage)
        return hand is not None and (move == FOLD or move in hand.affordable_bets(purse(self.stage)))

    def _caption(self, times: int) -> str:
        text, hand, longest = self.stage.text, self._seat.hand, places(self.stage.canvas).longest_wordy_price
        if hand is None:
            return describe_move(times, text)
        key = "times_priced" if len(str(BETS[-1] * hand.ante)) > longest else "bet_priced"
        return text(key, times=times, amount=Money(times * hand.ante))


class AnteField(BetField):
    """A bet field that says why it refuses an ante which leaves too little for the three bets after it."""

    def __init__(self, stage: Stage, **options: Any) -> None:
        self._table = stage
        super().__init__(stage, most=lambda: largest_ante(purse(stage)), **options)

    def objection(self, amount: int) -> str | None:
        stage = self._table
        is_within_limits = stage.options["min_bet"] <= amount <= (stage.options["max_bet"] or amount)
        if is_within_limits and 0 < stage.gold < least_to_finish(amount):
            return stage.text("ante_uncovered", needed=Money(least_to_finish(amount)))
        if amount > (stage.options["max_bet"] or amount):
            return stage.text("bet_too_large", amount=Money(stage.options["max_bet"]))
        return super().objection(amount)
