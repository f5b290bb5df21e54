"""Draws the table, and says what the player holds and can do."""

import esper

from backroom import Canvas, ResultPopup, Stage, format_amount
from backroom.cards import describe_cards

from ..rules.stakes import STREETS
from ..wording import Text
from . import layout
from .ante_field import describe_limits
from .cloth import draw_card_places, draw_circles, draw_cloth
from .components import BigHandBanner, CircleStake, HandOnShow, PendingAnte, Seat
from .pay_display import draw_pay_table
from .queries import hand_awaiting_move, is_choosing_ante, is_review_over_circles


class TableDisplay(esper.Processor):
    """Draws all that lies under the cards and chips. It counts only the cards of the `HandOnShow`."""

    def __init__(self, stage: Stage) -> None:
        self._stage = stage

    def process(self, dt: float) -> None:
        for _, seat in self._stage.world.get_component(Seat):
            self._draw(seat)

    def _draw(self, seat: Seat) -> None:
        stage, world, canvas, text = self._stage, self._stage.world, self._stage.canvas, self._stage.text
        on_show, hand = world.first(HandOnShow), hand_awaiting_move(stage)
        is_anteing = is_choosing_ante(stage)
        canvas.cached(draw_cloth, text)
        lit = on_show.made.line if on_show and on_show.made else None
        canvas.cached(draw_pay_table, text, dict(seat.pays), lit)
        if not (is_anteing and canvas.is_compact):
            canvas.cached(draw_card_places)
        if not is_review_over_circles(stage):
            filled = [chips.circle for _, chips in world.get_component(CircleStake)]
            filled += [0 for _, pending in world.get_component(PendingAnte) if pending.amount]
            due = 0 if is_anteing else 1 + len(hand.bets) if hand else None
            canvas.cached(draw_circles, text, filled, due)
        if is_anteing:
            canvas.cached(_draw_limits, text("ante_rule"), describe_limits(stage))
        drop = 0 if seat.coaching else layout.places(canvas).drop_without_coach
        if on_show and not (world.first(ResultPopup) or world.first(BigHandBanner)):
            canvas.cached(_draw_holding, text, on_show, drop)
        # The compact table has room for the prompt or the coach.
        if hand and not (canvas.is_compact and seat.coaching):
            canvas.cached(_draw_prompt, text, hand.staked, len(hand.bets) == STREETS - 1, drop)


def _draw_limits(canvas: Canvas, rule: str, limits: str) -> None:
    if canvas.is_compact:
        lines = [*((line, "text") for line in canvas.wrap(rule, 284)), (limits, "accent")]
        for index, (line, colour) in enumerate(lines):
            canvas.text(line, (362, 78 + 20 * (index - (len(lines) - 1) / 2)), colour=colour, width=288)
        return
    canvas.text(rule, (640, 391), size=19, width=500)
    canvas.text(limits, (640, 414), size=19, colour="accent", font="strong", width=500)


def _draw_holding(canvas: Canvas, text: Text, on_show: HandOnShow, drop: float) -> None:
    words = text("holding", hand=describe_cards(on_show.cards, text))
    (x, y), (size, width) = layout.places(canvas).holding, (20, 500) if canvas.is_compact else (32, 760)
    canvas.text(words, (x, y + drop), size=size, colour="accent", font="display", width=width)


def _draw_prompt(canvas: Canvas, text: Text, staked: int, is_last: bool, drop: float) -> None:
    words = text("prompt_last" if is_last else "prompt", amount=format_amount(staked))
    x, y = layout.places(canvas).prompt
    for index, line in enumerate(canvas.wrap(words, 290) if canvas.is_compact else [words]):
        canvas.text(line, (x, y + drop + 20 * index), width=800)
