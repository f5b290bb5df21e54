"""The buttons of the player's turn, and those between hands."""

from collections.abc import Callable
from functools import partial
from typing import Any

from backroom import Group, Money, Stage

from ..._table.choreography import Skip
from ..._table.turn import Deal, Play
from ..opponents.view import CALL, Decision
from ..rules.events import Action
from ..sitting import PLAYER
from .buy_in import BuyIn
from .components import (
    Moment,
    can_afford_seat,
    hand_awaiting_move,
    middle_on_show,
    moment,
    seats_on_show,
    visit_of,
)
from .layout import BOTTOM_ROW, BUST_ROW, LOG_BUTTON, RAISE_SIZES, WidgetPlace
from .log import open_log


def _add_row(stage: Stage, visible: Callable[[], bool], place: WidgetPlace = BOTTOM_ROW) -> Group:
    return stage.ui.row(visible=visible, gap=1.5, **place.options(gap=1.4))


class MoveBar:
    """Fold, Call and Raise; over them the raise's size; and after a fold, Skip Hand.

    Only the slider takes the focus by itself, and Enter does nothing there: so one too many never bets or
    folds.
    """

    def __init__(self, stage: Stage) -> None:
        self._stage = stage
        self._add_sizes()
        self._add_moves()

    def _add_sizes(self) -> None:
        stage, text = self._stage, self._stage.text
        panel = stage.ui.column(
            skin="panel",
            gap=0.6,
            padding=(3.4, 2.6),
            visible=lambda: self._range()[0] < self._range()[1],
            **RAISE_SIZES.options(skin=None, direction="row", gap=1.4),
        )
        presets = panel.row(gap=1)
        for name, percent, width in (("half_pot", 50, 138), ("whole_pot", 100, 104), ("all_in", None, 118)):
            choose = partial(self._choose, percent)
            brief = text("bet_half_mark") if percent == 50 else None
            presets.button(
                text(name), choose, key=stage.key(name), brief=brief, width=width, height=40, autofocus=False
            )
        self._size = panel.slider(
            text("bet_size"),
            lambda: self._range()[0],
            lambda: self._range()[1],
            step=visit_of(stage.world).sitting.table.small_blind,
            width=372,
            compact={"width": 180},
        )

    def _add_moves(self) -> None:
        stage, text = self._stage, self._stage.text
        row = _add_row(stage, self._is_playing)
        common: dict[str, Any] = {"autofocus": False, "height": 52}
        on_turn: dict[str, Any] = {"enabled": lambda: moment(stage) is Moment.MOVE, **common}
        fold, call = (partial(self._order, decision) for decision in (Decision(Action.FOLD), CALL))
        row.button(
            text("fold"),
            fold,
            key=stage.key("fold"),
            pad="y",
            style="stop",
            width=160,
            compact={"width": 100},
            **on_turn,
        )
        row.button(
            text("call"),
            call,
            caption=self._call_caption,
            key=stage.key("call"),
            pad="x",
            style="go",
            width=220,
            compact={"width": 170},
            **on_turn,
        )
        row.button(
            text("raise"),
            lambda: self._order(Decision(Action.RAISE, self._size.value)),
            caption=self._raise_caption,
            key=stage.key("raise"),
            style="primary",
            width=260,
            compact={"width": 210},
            enabled=self._can_raise,
            **common,
        )
        watching = _add_row(stage, self._can_skip)
        watching.button(
            text("skip"),
            partial(stage.world.emit, Skip()),
            key=stage.key("skip"),
            width=220,
            height=52,
            always=True,
        )

    def _order(self, decision: Decision) -> None:
        self._stage.ui.focus(None)
        self._size.value = 0
        self._stage.world.emit(Play(decision))

    def _choose(self, percent: int | None) -> None:
        """Set the slider to a raise by this much of the pot, as that would be after a call; or to all in."""
        if hand := hand_awaiting_move(self._stage):
            by = self._range()[1] if percent is None else (hand.pot + hand.to_call) * percent // 100
            self._size.value = hand.bets[PLAYER] + hand.to_call + by

    def _range(self) -> tuple[int, int]:
        hand = hand_awaiting_move(self._stage)
        return (hand.raise_range if hand else None) or (0, 0)

    def _is_playing(self) -> bool:
        player = seats_on_show(self._stage.world)[PLAYER]
        is_decided = player.is_tabled or player.hand or middle_on_show(self._stage.world).award
        return player.is_in_hand and player.deed != "all_in" and not is_decided

    def _can_raise(self) -> bool:
        return self._range()[1] > 0

    def _can_skip(self) -> bool:
        world = self._stage.world
        is_over = middle_on_show(world).net is not None
        return self._stage.timeline.pending and not is_over and seats_on_show(world)[PLAYER].deed == "fold"

    def _call_caption(self) -> str:
        text, hand = self._stage.text, hand_awaiting_move(self._stage)
        if hand is None or not hand.to_call:
            return text("check" if hand else "call")
        key = "all_in_priced" if hand.to_call == hand.stacks[PLAYER] else "call_priced"
        return text(key, amount=Money(hand.to_call))

    def _raise_caption(self) -> str:
        text, hand, amount = self._stage.text, hand_awaiting_move(self._stage), self._size.value
        if hand is None or hand.raise_range is None:
            return text("raise")
        key = "all_in" if amount == hand.raise_range[1] else "raise" if any(hand.bets) else "bet"
        return text(f"{key}_priced", amount=Money(amount))


def add_widgets(stage: Stage) -> None:
    """Fill `stage.ui`. Each widget reads the world, and emits orders."""
    text, buy_in = stage.text, BuyIn(stage)
    MoveBar(stage)

    def row(when: Moment, place: WidgetPlace = BOTTOM_ROW) -> Group:
        return _add_row(stage, lambda: moment(stage) is when, place)

    def deal() -> None:
        stage.ui.focus(None)
        stage.world.emit(Deal())

    def return_to_buy_in() -> None:
        deal()
        buy_in.offer_seat()

    lead: dict[str, Any] = {"key": stage.key("new_round"), "style": "primary", "width": 260, "height": 52}
    aside: dict[str, Any] = {"width": 190, "height": 52, "autofocus": False}
    between = row(Moment.NEXT_HAND)
    between.button(text("cash_out"), stage.close, **aside)
    between.button(
        text("top_up"), buy_in.offer_top_up, key=stage.key("top_up"), enabled=buy_in.can_top_up, **aside
    )
    between.button(text("next_hand"), deal, **lead)
    bust = row(Moment.BUST, BUST_ROW)
    bust.button(text("leave"), stage.close, **aside)
    bust.button(text("buy_in_again"), return_to_buy_in, visible=lambda: can_afford_seat(stage), **lead)
    row(Moment.BANK_EMPTY).button(text("cash_out"), stage.close, **lead)

    stage.ui.button(
        text("log"),
        partial(open_log, stage),
        key=stage.key("log"),
        visible=lambda: moment(stage) is not Moment.BUY_IN,
        always=True,
        autofocus=False,
        width=110,
        height=42,
        **LOG_BUTTON.options(width=40),
    )
    stage.out_of_funds = lambda: moment(stage) in (Moment.BUY_IN, Moment.BUST) and not can_afford_seat(stage)
    stage.world.on("fundsReset", lambda: None if visit_of(stage.world).sitting.chips else return_to_buy_in())
    if moment(stage) is Moment.BUY_IN:
        buy_in.offer_seat()
