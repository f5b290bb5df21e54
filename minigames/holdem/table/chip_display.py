"""Draws the bets and the pots, and the chips on their way between them."""

import esper
import pygame

from backroom import Canvas, Money, Stage, draw_chips, ease_out

from ..._table.betting import Text
from . import layout
from .components import ChipSlide, MiddleOnShow, Spot, middle_on_show, seats_on_show

_TALLEST = 4
_POT_ROW, _POT_GAP = 520, 8
_COMPACT_POT_LINES = 2


class PotDisplay(esper.Processor):
    """Draws each seat's bet, the pots and every `ChipSlide`. Chips in motion are missing at either end."""

    def __init__(self, stage: Stage) -> None:
        self._stage = stage

    def process(self, dt: float) -> None:
        stage, world, canvas = self._stage, self._stage.world, self._stage.canvas
        seats, middle = seats_on_show(world), middle_on_show(world)
        slides = [slide for _, slide in world.get_component(ChipSlide)]
        bets, heaps = [seat.bet for seat in seats], list(middle.pots)
        total = sum(bets) + sum(heaps)
        for slide in slides:
            for kind, index in (slide.start, slide.end):
                if kind == "bet":
                    bets[index] -= slide.amount
            if slide.start[0] == "pot":
                heaps[slide.start[1]] = 0
        if not canvas.is_compact:
            canvas.cached(_draw_bets, stage.text, bets)
        if total and not middle.is_under_banner:
            room = _COMPACT_POT_LINES if canvas.is_compact else len(seats)
            canvas.cached(_draw_pots, _pot_labels(middle, total, room, stage.text), sum(heaps), len(seats))
        if slides:
            canvas.cached(_draw_slides, slides, len(seats), stage.settings.reduced_motion)


def _pot_labels(middle: MiddleOnShow, total: int, room: int, text: Text) -> list[str]:
    """A lone pot is given with the bets that are still out, since that is what a call can win.

    Side pots for which there is no `room` are added to the last that is shown.
    """
    if not middle.has_side_pots:
        return [text("pot", amount=Money(total))]
    pots = (
        middle.pots if len(middle.pots) <= room else [*middle.pots[: room - 1], sum(middle.pots[room - 1 :])]
    )
    return [text("side_pot" if n else "main_pot", amount=Money(pot)) for n, pot in enumerate(pots)]


def _draw_bets(canvas: Canvas, text: Text, bets: list[int]) -> None:
    for places, bet in zip(layout.places(canvas, len(bets)).seats, bets, strict=True):
        draw_chips(canvas, bet, places.bet, tallest=_TALLEST)
        if bet:
            figure = text("chips", amount=Money(bet))
            canvas.text(figure, places.bet_figure, font="strong", width=62)


def _draw_pots(canvas: Canvas, labels: list[str], chips: int, seats: int) -> None:
    """One heap of `chips` stands for all the pots."""
    places = layout.places(canvas, seats)
    x, y = places.pots
    if canvas.is_compact:
        for index, label in enumerate(labels):
            canvas.text(label, (x, y + 20 * (index - (len(labels) - 1) / 2)), colour="accent", width=120)
        draw_chips(canvas, chips, places.heap, tallest=2 * _TALLEST)
        return
    widths = [min(_POT_ROW / len(labels), canvas.text_width(label, font="strong") + 36) for label in labels]
    left = x - (sum(widths) + _POT_GAP * (len(labels) - 1)) / 2
    draw_chips(canvas, chips, (min(places.heap[0], left - 34), places.heap[1]), tallest=_TALLEST)
    for label, width in zip(labels, widths, strict=True):
        canvas.badge(label, (left + width / 2, y), colour="accent", width=width)
        left += width + _POT_GAP


def _draw_slides(canvas: Canvas, slides: list[ChipSlide], seats: int, still: bool) -> None:
    places = layout.places(canvas, seats)

    def place(spot: Spot) -> pygame.Vector2:
        kind, index = spot
        if kind == "pot":
            return pygame.Vector2(places.heap)
        seat = places.seats[index]
        return pygame.Vector2(seat.bet if kind == "bet" else pygame.FRect(seat.face).center)

    for slide in slides:
        at = place(slide.start).lerp(place(slide.end), 1 if still else ease_out(slide.progress))
        draw_chips(canvas, slide.amount, at, tallest=_TALLEST)
