"""All the table's widgets, and the buttons between hands."""

from typing import Any

from backroom import Group, Stage

from .buy_in import BuyIn
from .components import DealOrder
from .move_bar import BOTTOM_ROW, COMPACT_BOTTOM_ROW, MoveBar
from .queries import Moment, can_afford_seat, moment, visit_of
from .turn import give_order


def add_widgets(stage: Stage) -> None:
    """Fill `stage.ui`. Each widget reads the world, and gives orders."""
    text, buy_in = stage.text, BuyIn(stage)
    MoveBar(stage)

    def row(when: Moment, **place: Any) -> Group:
        return stage.ui.row(
            visible=lambda: moment(stage) is when, compact=COMPACT_BOTTOM_ROW, **BOTTOM_ROW | place
        )

    def deal() -> None:
        stage.ui.focus(None)
        give_order(stage.world, DealOrder())

    def return_to_buy_in() -> None:
        deal()
        buy_in.offer_seat()

    lead: dict[str, Any] = {"key": "enter", "style": "primary", "width": 260, "height": 52}
    aside: dict[str, Any] = {"width": 190, "height": 52, "autofocus": False}
    between = row(Moment.NEXT_HAND)
    between.button(text("cash_out"), stage.close, **aside)
    between.button(text("top_up"), buy_in.offer_top_up, key="t", enabled=buy_in.can_top_up, **aside)
    between.button(text("next_hand"), deal, **lead)
    # Reset Funds may come up at the right of this one.
    bust = row(Moment.BUST, at=(752, 682), anchor="center")
    bust.button(text("leave"), stage.close, **aside)
    bust.button(text("buy_in_again"), return_to_buy_in, visible=lambda: can_afford_seat(stage), **lead)
    row(Moment.BANK_EMPTY).button(text("cash_out"), stage.close, **lead)

    stage.out_of_funds = lambda: moment(stage) in (Moment.BUY_IN, Moment.BUST) and not can_afford_seat(stage)
    stage.world.on("fundsReset", lambda: None if visit_of(stage.world).sitting.chips else return_to_buy_in())
    if moment(stage) is Moment.BUY_IN:
        buy_in.offer_seat()
