"""Draws what changes on the table: what the player holds and can do, the marks and the chips."""

import esper
import pygame

from backroom import Canvas, DealerPlace, Money, Paragraph, Stage, draw_card_mark, draw_paragraphs
from backroom.cards import describe_cards

from ..._table.betting import ChipStack, PendingBet, Text, around, draw_stack, is_spoken_over
from ..._table.turn import purse
from ..rules.deal import HAND_CARDS
from ..rules.stakes import STREETS, largest_ante, least_to_finish
from . import layout
from .cloth import draw_card_places, draw_circles, draw_cloth, draw_pay_table
from .components import HandOnShow, Seat, hand_awaiting_move, is_choosing_ante, is_review_over_circles


class StudDisplay(esper.Processor):
    """Draws all that lies under the cards and chips. It counts only the cards of the `HandOnShow`."""

    def __init__(self, stage: Stage) -> None:
        self._stage = stage
        stage.place_dealer(layout.FULL.dealer, self._compact_dealer)

    def _compact_dealer(self) -> DealerPlace:
        seat = self._stage.world.first(Seat)
        has_figures = seat and seat.coaching and not is_choosing_ante(self._stage)
        return layout.DEALER_BESIDE_FIGURES if has_figures else layout.COMPACT.dealer

    def process(self, dt: float) -> None:
        for _, seat in self._stage.world.get_component(Seat):
            self._draw(seat)

    def _draw(self, seat: Seat) -> None:
        stage, world, canvas, text = self._stage, self._stage.world, self._stage.canvas, self._stage.text
        on_show, hand = world.first(HandOnShow), hand_awaiting_move(stage)
        is_anteing, places = is_choosing_ante(stage), layout.places(canvas)
        canvas.cached(draw_cloth, text, stage.house is None)
        lit = on_show.made.line if on_show and on_show.made else None
        canvas.cached(draw_pay_table, text, dict(seat.pays), lit)
        if places.has_margins or not is_anteing:
            canvas.cached(draw_card_places)
        if not is_review_over_circles(stage):
            filled = [chips.circle for _, chips in world.get_component(ChipStack)]
            filled += [0 for _, pending in world.get_component(PendingBet) if pending.amount]
            due = 0 if is_anteing else 1 + len(hand.bets) if hand else None
            canvas.cached(draw_circles, text, range(STREETS + 1) if is_spoken_over(stage) else filled, due)
        if is_anteing:
            canvas.cached(_draw_limits, text("ante_rule"), _describe_limits(stage))
        drop = 0 if seat.coaching else places.drop_without_coach
        if on_show and not any(chips.payout is not None for _, chips in world.get_component(ChipStack)):
            canvas.cached(_draw_holding, text, on_show, drop)
        # The compact table has room for the prompt or the coach.
        if hand and (places.has_margins or not seat.coaching):
            canvas.cached(_draw_prompt, text, hand.staked, len(hand.bets) == STREETS - 1, drop)


def _draw_limits(canvas: Canvas, rule: str, limits: str) -> None:
    places = layout.places(canvas)
    rows = [Paragraph(rule, 19, optional=True), Paragraph(limits, 19, "accent", places.label_font)]
    draw_paragraphs(canvas, rows, places.limits)


def _draw_holding(canvas: Canvas, text: Text, on_show: HandOnShow, drop: float) -> None:
    places, hand = layout.places(canvas), describe_cards(on_show.cards, text)
    words = Paragraph(text("holding", hand=hand), places.holding_text, "accent", "display", brief=hand)
    draw_paragraphs(canvas, [words], pygame.FRect(places.holding).move(0, drop))


def _draw_prompt(canvas: Canvas, text: Text, staked: int, is_last: bool, drop: float) -> None:
    words = Paragraph(text("prompt_last" if is_last else "prompt", amount=Money(staked)))
    draw_paragraphs(canvas, [words], pygame.FRect(layout.places(canvas).prompt).move(0, drop))


def _describe_limits(stage: Stage) -> str:
    """The antes that the table and the wallet allow now."""
    least, most = stage.options["min_bet"], largest_ante(purse(stage))
    most = min(most, stage.options["max_bet"] or most)
    if most < least:
        return stage.text("ante_beyond_reach", needed=Money(least_to_finish(least)))
    key = "ante_range" if most > least else "ante_only"
    return stage.text(key, least=Money(least), most=Money(most))


class CardMarks(esper.Processor):
    """Frames those cards of the `HandOnShow`; and once all five are known, shades the others."""

    def __init__(self, stage: Stage) -> None:
        self._stage = stage

    def process(self, dt: float) -> None:
        for _, on_show in self._stage.world.get_component(HandOnShow):
            if made := on_show.made:
                self._stage.canvas.cached(_draw_marks, [card in made.cards for card in on_show.cards])


def _draw_marks(canvas: Canvas, counts: list[bool]) -> None:
    places = layout.places(canvas)
    tip = places.mark_tip
    for index, is_marked in enumerate(counts):
        card = places.card(index)
        if is_marked or len(counts) == HAND_CARDS:
            draw_card_mark(canvas, card, is_marked)
        if is_marked:
            x, y = card.midbottom
            canvas.polygon([(x - tip, y + tip + 2), (x + tip, y + tip + 2), (x, y + 2)], "primary")


class CircleDisplay(esper.Processor):
    """Stacks chips up to each `ChipStack`; between hands, up to the `PendingBet`."""

    def __init__(self, stage: Stage) -> None:
        self._stage = stage

    def process(self, dt: float) -> None:
        stage, world = self._stage, self._stage.world
        if is_review_over_circles(stage):
            return
        stakes = [chips for _, chips in world.get_component(ChipStack)]
        pending = [ChipStack(ante.amount) for _, ante in world.get_component(PendingBet)]
        stage.canvas.cached(_draw_amounts, stage.text, [(chips.circle, chips.stake) for chips in stakes])
        stage.canvas.cached(_draw_stacks, stakes or pending, stage.settings.reduced_motion)


def _draw_amounts(canvas: Canvas, text: Text, stakes: list[tuple[int, int]]) -> None:
    places = layout.places(canvas)
    room = places.circle(2)[0] - places.circle(1)[0] - 2
    figures = {circle: text("circle_stake", amount=Money(stake)) for circle, stake in stakes}
    with canvas.fitting(
        lambda: all(canvas.text_width(each, font="strong") <= room for each in figures.values())
    ):
        for circle, figure in figures.items():
            # A figure that has lost its end would be a wrong one, and the prompt gives the sum.
            words = Paragraph(figure, 20, "accent", "strong", optional=True)
            draw_paragraphs(canvas, [words], around((places.circle(circle)[0], places.stake_row), room, 20))


def _draw_stacks(canvas: Canvas, stakes: list[ChipStack], still: bool) -> None:
    places = layout.places(canvas)
    for chips in stakes:
        x, y = places.circle(chips.circle)
        draw_stack(canvas, chips, (x, y + 6), places, still)
