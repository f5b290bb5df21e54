"""Draws the bets, and their way to whoever won them."""

import esper

from backroom import Canvas, Stage, draw_stake, format_amount

from ..wording import Text
from . import layout
from .components import CircleStake, PendingAnte
from .queries import is_review_over_circles


class ChipDisplay(esper.Processor):
    """Stacks chips up to each `CircleStake`; between hands, up to the `PendingAnte`."""

    def __init__(self, stage: Stage) -> None:
        self._stage = stage

    def process(self, dt: float) -> None:
        stage, world = self._stage, self._stage.world
        if is_review_over_circles(stage):
            return
        stakes = [chips for _, chips in world.get_component(CircleStake)]
        pending = [CircleStake(0, ante.amount) for _, ante in world.get_component(PendingAnte)]
        stage.canvas.cached(_draw_amounts, stage.text, [(chips.circle, chips.stake) for chips in stakes])
        stage.canvas.cached(_draw_stacks, stakes or pending, stage.settings.reduced_motion)


def _draw_amounts(canvas: Canvas, text: Text, stakes: list[tuple[int, int]]) -> None:
    places = layout.places(canvas)
    room = places.circle(2)[0] - places.circle(1)[0] - 2
    for circle, stake in stakes:
        words, at = text("circle_stake", amount=format_amount(stake)), places.circle(circle)[0]
        # A figure that has lost its end would be a wrong one, and the prompt gives the sum.
        if not canvas.is_compact or canvas.text_width(words) <= room:
            canvas.text(words, (at, places.stake_row), colour="accent", font="strong", width=room)


def _draw_stacks(canvas: Canvas, stakes: list[CircleStake], still: bool) -> None:
    places = layout.places(canvas)
    for chips in stakes:
        x, y = places.circle(chips.circle)
        draw_stake(
            canvas,
            chips.stake,
            (x, y + 6),
            chips.payout,
            chips.progress,
            house=places.house,
            purse=places.purse,
            tallest=6 if canvas.is_compact else 7,
            still=still,
        )
