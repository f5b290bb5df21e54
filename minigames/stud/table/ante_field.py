"""Choosing an ante that the wallet can play to the end."""

from collections.abc import Callable

from backroom import BetField, Stage, format_amount

from ..rules.stakes import largest_ante, least_to_finish
from .layout import COMPACT, FULL
from .queries import is_choosing_ante, purse


class AnteField(BetField):
    """A bet field that says why it refuses an ante which leaves too little for the three bets after it."""

    def __init__(self, stage: Stage, on_ante: Callable[[int], object]) -> None:
        self._table = stage
        super().__init__(
            stage,
            on_ante,
            action=stage.text("deal"),
            most=lambda: largest_ante(purse(stage)),
            at=FULL.ante_field,
            compact={"at": COMPACT.ante_field},
            visible=lambda: is_choosing_ante(stage),
        )

    def objection(self, amount: int) -> str | None:
        stage = self._table
        is_within_limits = stage.options["min_bet"] <= amount <= (stage.options["max_bet"] or amount)
        if is_within_limits and 0 < stage.gold < least_to_finish(amount):
            return stage.text("ante_uncovered", needed=format_amount(least_to_finish(amount)))
        if amount > (stage.options["max_bet"] or amount):
            return stage.text("bet_too_large", amount=format_amount(stage.options["max_bet"]))
        return super().objection(amount)


def describe_limits(stage: Stage) -> str:
    """The antes that the table and the wallet allow now."""
    least, most = stage.options["min_bet"], largest_ante(purse(stage))
    most = min(most, stage.options["max_bet"] or most)
    if most < least:
        return stage.text("ante_beyond_reach", needed=format_amount(least_to_finish(least)))
    key = "ante_range" if most > least else "ante_only"
    return stage.text(key, least=format_amount(least), most=format_amount(most))
