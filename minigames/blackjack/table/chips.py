"""Draws the bets, and their way to whoever won them."""

import esper

from backroom import Canvas, CardSprite, Stage, draw_chips, draw_stake, format_amount

from ..wording import Text
from . import layout
from .components import ChipStack, Felt, PendingBet
from .queries import hands_on_show

_HALF_A_CARD = 52
Point = tuple[float, float]


class ChipDisplay(esper.Processor):
    """Stacks chips up to each `ChipStack`; between rounds, up to the `PendingBet`."""

    def __init__(self, stage: Stage) -> None:
        self._stage = stage

    def process(self, dt: float) -> None:
        stage, world = self._stage, self._stage.world
        if not (felt := world.first(Felt)):
            return
        stacks = [chips for _, chips in hands_on_show(world)]
        if stacks and felt.bank is not None and stacks[0].payout is None:
            stage.canvas.cached(_draw_pot, stage.text, sum(chips.stake for chips in stacks))
        if not stacks:
            pending = world.first(PendingBet)
            stacks = [ChipStack(pending.amount if pending else 0)]
            if stage.canvas.is_compact:
                # The bet field says the amount, and takes the label's room.
                stage.canvas.cached(_draw_stack, stacks[0], (60, 290), 6, True)
                return
        # A long hand pushes its chips to the left.
        cards = (each for _, each in world.get_component(CardSprite) if each.zone == 0 and each.landed)
        left = min([330, *(each.place[0] - _HALF_A_CARD * each.place[2] - 52 for each in cards)])
        stage.canvas.cached(_draw_stacks, stage.text, stacks, left, stage.settings.reduced_motion)


def _draw_stacks(canvas: Canvas, text: Text, stacks: list[ChipStack], left: float, still: bool) -> None:
    for index, chips in enumerate(stacks):
        label = text("bet_on_show", amount=format_amount(chips.stake))
        if canvas.is_compact:
            (x, y), width, _ = layout.hand_zone(canvas, index, len(stacks))
            x, y = (60, 286) if len(stacks) == 1 else (x, y + 30)
            canvas.text(label, (x, y + 26), colour="accent", width=min(116, width + 10))
            if len(stacks) > 1:
                continue
        elif len(stacks) == 1:
            # The pixel table's stitching runs where the painted one has the label.
            x, y = left, 520.0 if canvas.theme.grid else 536.0
            canvas.circle((x, y), 38, "accent", line=1.5, alpha=0.55)
            canvas.text(label, (x, y + 54), colour="accent", font="strong", width=150)
        else:
            (x, y), _, _ = layout.hand_zone(canvas, index, len(stacks))
            x, y = x - 44, y + 120
            canvas.text(label, (x + 34, y + 2), colour="accent", font="strong", align="left", width=110)
        _draw_stack(
            canvas, chips, (x, y + 4), 2 if len(stacks) > 1 else 6 if canvas.is_compact else 12, still
        )


def _draw_stack(canvas: Canvas, chips: ChipStack, at: Point, tallest: int, still: bool) -> None:
    places = layout.places(canvas)
    draw_stake(
        canvas,
        chips.stake,
        at,
        chips.payout,
        chips.progress,
        house=places.house,
        purse=places.purse,
        tallest=tallest,
        still=still,
    )


def _draw_pot(canvas: Canvas, text: Text, staked: int) -> None:
    x, y = layout.places(canvas).pot
    if not canvas.is_compact:
        draw_chips(canvas, staked, (x, y - 38))
    pot = text("pot", amount=format_amount(2 * staked))
    canvas.text(pot, (x, y), colour="accent", font="strong", width=190)
