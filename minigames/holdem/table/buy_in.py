"""Buying chips: for a seat, and on top of a stack."""

from collections.abc import Callable

from backroom import BetField, Group, Money, Stage

from ..options import Table
from .components import Buy, Moment, buy_in_limits, can_afford_seat, moment, playable_gold, visit_of
from .layout import BUY_IN

_USUAL_BIG_BLINDS = 50


def usual_buy_in(table: Table) -> int:
    """A stack that is deep enough to play every street with."""
    return max(table.min_buy_in, min(table.max_buy_in, _USUAL_BIG_BLINDS * table.big_blind))


class ChipField(BetField):
    """A bet field that keeps to what the sitting lets the player buy now."""

    def __init__(self, stage: Stage, on_buy: Callable[[int], object], action: str) -> None:
        self._table = stage
        super().__init__(
            stage, on_buy, action=action, against_bank=False, most=lambda: buy_in_limits(stage)[1]
        )

    def objection(self, amount: int) -> str | None:
        least = buy_in_limits(self._table)[0]
        if 0 < amount < least:
            return self._table.text("bet_too_small", amount=Money(least))
        return super().objection(amount)


class BuyIn:
    """The panel that seats the player, or says why it can't; and the dialog that tops up."""

    def __init__(self, stage: Stage) -> None:
        self._stage = stage
        self._seat_field = ChipField(stage, self._buy, stage.text("sit_down"))
        self._top_up_field = ChipField(stage, self._buy, stage.text("add"))
        self._close_dialog: Callable[[], None] = lambda: None
        self._add_offer()
        self._add_refusal()

    def offer_seat(self) -> None:
        """Have a buy-in ready that leaves half the purse, if the table's least allows it."""
        table = visit_of(self._stage.world).sitting.table
        most = min(usual_buy_in(table), self._stage.gold // 2, playable_gold(self._stage))
        self._seat_field.offer(max(table.min_buy_in, most))

    def can_top_up(self) -> bool:
        return buy_in_limits(self._stage)[1] > 0

    def offer_top_up(self) -> None:
        """Have ready what brings the stack back to the usual buy-in; from there on, up to the largest."""
        stage, text, sitting = self._stage, self._stage.text, visit_of(self._stage.world).sitting
        most, short = buy_in_limits(stage)[1], usual_buy_in(sitting.table) - sitting.chips
        dialog = stage.ui.dialog(text("top_up"))
        dialog.label(text("top_up_terms", chips=Money(sitting.chips), most=Money(most)), width=560)
        dialog.add(self._top_up_field)
        dialog.button(text("cancel"), dialog.close, width=150, height=44, autofocus=False)
        self._close_dialog = dialog.close
        self._top_up_field.offer(min(most, short) if short > 0 else most)

    def _buy(self, amount: int) -> None:
        self._close_dialog()
        self._stage.ui.focus(None)
        self._stage.world.emit(Buy(amount))

    def _panel(self, is_affordable: bool) -> Group:
        stage = self._stage
        return stage.ui.column(
            skin="panel",
            gap=1,
            padding=(4, 4),
            visible=lambda: moment(stage) is Moment.BUY_IN and can_afford_seat(stage) == is_affordable,
            **BUY_IN.options(padding=(2, 1.4)),
        )

    def _add_offer(self) -> None:
        text, table, panel = self._stage.text, visit_of(self._stage.world).sitting.table, self._panel(True)
        amounts = (table.small_blind, table.big_blind, table.min_buy_in, table.max_buy_in)
        terms = dict(zip(("small", "big", "least", "most"), map(Money, amounts), strict=True))
        panel.label(text("buy_in_title"), style="title", width=560, lines=1, compact={"visible": False})
        panel.label(text("buy_in_terms", **terms), style="strong", width=560, lines=1)
        panel.label(text("buy_in_promise"), style="small", width=560, lines=1, compact={"visible": False})
        panel.add(self._seat_field)

    def _add_refusal(self) -> None:
        stage, text, panel = self._stage, self._stage.text, self._panel(False)
        needed = Money(least := visit_of(stage.world).sitting.table.min_buy_in)

        def reason() -> str:
            if not stage.has_wallet:
                return text("no_inventory")
            if stage.gold >= least:
                return text("purse_full")
            return text("too_poor", needed=needed, amount=Money(max(0, stage.gold)))

        panel.gap = 2
        panel.label(text("too_poor_title"), style="title", width=520, lines=1)
        panel.label(reason, width=520)
        panel.button(text("leave"), stage.close, width=170, autofocus=False)
