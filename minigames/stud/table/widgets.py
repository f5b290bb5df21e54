"""The ante field, the buttons and the result popup."""

from functools import partial
from typing import Any

from backroom import Group, Stage, add_result_popup, format_amount

from ..odds.outlook import FOLD
from ..rules.stakes import BETS
from ..wording import describe_move
from .ante_field import AnteField
from .components import AnteOrder, MoveOrder, Seat
from .layout import COMPACT, FULL
from .queries import hand_awaiting_move, hand_in_play, purse
from .turn import give_order

# With longer amounts, four compact buttons fit in a row only without the word "Bet", or the amounts.
_LONGEST_WORDY_PRICE, _LONGEST_PRICE = 3, 9


class TableWidgets:
    """Fills `stage.ui`. Each widget reads the world, and gives orders."""

    def __init__(self, stage: Stage, seat: Seat) -> None:
        self._stage = stage
        self._seat = seat
        self.ante = stage.ui.add(AnteField(stage, self._deal))
        stage.out_of_funds = lambda: not (stage.wagers or stage.timeline.pending or self.ante.can_bet)
        add_result_popup(
            stage, FULL.popup, COMPACT.popup, on_new_round=self._deal_again, on_change_bet=self.change_ante
        )
        # In the compact layout, the popup's buttons take the room of these.
        compact = {"at": COMPACT.moves, "gap": 1.4, "visible": lambda: hand_in_play(stage) is not None}
        self._add_moves(stage.ui.row(at=FULL.moves, gap=1.5, visible=self._has_bottom_row, compact=compact))
        if stage.options["coach"]:
            self._add_coach_switch()

    def change_ante(self) -> None:
        """Clear the table, and offer the last ante to be typed over."""
        last = self._seat.hand
        give_order(self._stage.world, AnteOrder(None))
        self.ante.offer(last.ante if last else self.ante.amount)

    def _deal(self, ante: int) -> None:
        self._order(AnteOrder(ante))

    def _deal_again(self) -> None:
        last = self._seat.hand
        if last and not self.ante.objection(last.ante):
            self._deal(last.ante)
        else:
            self.change_ante()

    def _order(self, order: AnteOrder | MoveOrder) -> None:
        # No move keeps the focus, so that one Enter too many never bets or folds.
        self._stage.ui.focus(None)
        give_order(self._stage.world, order)

    def _has_bottom_row(self) -> bool:
        """Reset Funds comes up in the same row, and with the key of Fold."""
        return not (self._stage.practice and self._stage.out_of_funds())

    def _add_moves(self, row: Group) -> None:
        def add(move: int, **options: Any) -> None:
            row.button(
                describe_move(move, self._stage.text),
                partial(self._order, MoveOrder(move)),
                enabled=partial(self._can_make, move),
                autofocus=False,
                height=52,
                **options,
            )

        for times in BETS:
            # A compact width leaves out the key, which would read as one more digit of the amount.
            looks = {"caption": partial(self._caption, times), "width": 224, "compact": {"width": 40}}
            add(times, key=str(times), pad="x" if times == BETS[0] else None, style="go", **looks)
        add(FOLD, key="f", pad="y", style="stop", width=140)

    def _can_make(self, move: int) -> bool:
        hand = hand_awaiting_move(self._stage)
        return hand is not None and (move == FOLD or move in hand.affordable_bets(purse(self._stage)))

    def _caption(self, times: int) -> str:
        text, hand, is_compact = self._stage.text, self._seat.hand, self._stage.canvas.is_compact
        length = len(format_amount(BETS[-1] * hand.ante)) if hand and is_compact else 0
        if hand is None or length > _LONGEST_PRICE:
            return describe_move(times, text)
        key = "times_priced" if length > _LONGEST_WORDY_PRICE else "bet_priced"
        return text(key, times=times, amount=format_amount(times * hand.ante))

    def _add_coach_switch(self) -> None:
        stage, seat = self._stage, self._seat
        stage.ui.button(
            stage.text("coach"),
            lambda: setattr(seat, "coaching", not seat.coaching),
            key="c",
            style=lambda: "go" if seat.coaching else "plain",
            visible=self._has_bottom_row,
            always=True,
            autofocus=False,
            at=FULL.coach_button,
            anchor="midright",
            width=114,
            height=42,
            compact={"at": COMPACT.coach_button, "width": 82},
        )
