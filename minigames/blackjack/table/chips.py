"""Draws the bets, and their way to whoever won them."""

from collections.abc import Callable

import esper

from backroom import CardSprite, CardTable, Stage, draw_chips, ease_out, format_amount

from . import layout
from .components import Felt, Seat

_PURSE = (640, 40)
_HOUSE = (860, 130)


class ChipDisplay(esper.Processor):
    """Stacks chips up to each stake; while betting, up to `pending_bet()`."""

    def __init__(
        self, stage: Stage, seat: Seat, felt: Felt, cards: CardTable, pending_bet: Callable[[], int]
    ) -> None:
        self._stage = stage
        self._seat = seat
        self._felt = felt
        self._cards = cards
        self._pending_bet = pending_bet

    def process(self, dt: float) -> None:
        stage, felt = self._stage, self._felt
        stakes = felt.stakes or [min(self._pending_bet(), max(0, stage.gold))]
        cards = [(each.place, each.landed) for _, each in esper.get_component(CardSprite) if each.zone == 0]
        state = (self, felt.bank, felt.payout, bool(felt.results), bool(felt.stakes), *stakes, *cards[:1])
        stage.canvas.reuse(state, lambda: self._draw(stakes))

    def _draw(self, stakes: list[int]) -> None:
        stage, felt = self._stage, self._felt
        for index, stake in enumerate(stakes):
            x, y = self._place(index, len(stakes))
            label = stage.text("bet_on_show", amount=format_amount(stake))
            if len(stakes) == 1:
                stage.canvas.circle((x, y), 38, "accent", line=1.5, alpha=0.55)
                stage.canvas.text(label, (x, y + 54), colour="accent", font="strong", width=150)
            else:
                stage.canvas.text(
                    label, (x + 34, y + 2), colour="accent", font="strong", align="left", width=110
                )
            self._draw_stake(index, stake, (x, y + 4))
        if felt.bank is not None and felt.stakes:
            self._draw_pot()

    def _place(self, index: int, hands: int) -> tuple[float, float]:
        if hands > 1:
            (x, y), _, _ = layout.hand_zone(index, hands)
            return x - 44, y + 120
        landed = [self._cards.rect(sprite).left for sprite in self._cards.sprites(0) if sprite.landed]
        return min([372, *(left - 52 for left in landed)]), 536

    def _draw_stake(self, index: int, stake: int, at: tuple[float, float]) -> None:
        felt, canvas = self._felt, self._stage.canvas
        tallest = 12 if len(felt.stakes) < 2 else 2
        if not felt.results:
            draw_chips(canvas, stake, at, tallest=tallest)
            return
        payout = felt.results[index].payout(self._seat.game.rules)
        early, late = min(1.0, felt.payout * 2), max(0.0, felt.payout * 2 - 1)
        if payout < stake:
            self._slide(stake - payout, at, _HOUSE, felt.payout, 1 - felt.payout**3, tallest)
        if payout > stake and not late:
            self._slide(payout - stake, _HOUSE, at, early, early, tallest)
        self._slide(payout if late else min(stake, payout), at, _PURSE, late, 1 - late**2, tallest)

    def _slide(
        self,
        amount: int,
        start: tuple[float, float],
        end: tuple[float, float],
        progress: float,
        alpha: float,
        tallest: int,
    ) -> None:
        share = 0.0 if self._stage.settings.reduced_motion else ease_out(progress)
        at = (start[0] + (end[0] - start[0]) * share, start[1] + (end[1] - start[1]) * share)
        draw_chips(self._stage.canvas, amount, at, alpha=alpha, tallest=tallest)

    def _draw_pot(self) -> None:
        stage, staked = self._stage, sum(self._felt.stakes)
        if not self._felt.results:
            draw_chips(stage.canvas, staked, (976, 330))
            pot = stage.text("pot", amount=format_amount(2 * staked))
            stage.canvas.text(pot, (976, 368), colour="accent", font="strong", width=190)
