"""Draws the bets and the pots, and the chips on their way between them."""

import esper
import pygame

from backroom import Canvas, Stage, draw_chips, ease_out, format_amount

from . import layout
from .components import Banner, ChipSlide, MiddleOnShow, Spot
from .queries import middle_on_show, seats_on_show
from .wording import Text

_TALLEST = 4
_POT_ROW = 540
_COMPACT_POT_LINES = 3


class ChipDisplay(esper.Processor):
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
            canvas.cached(_draw_bets, stage.text, bets, [seat.won for seat in seats])
        if total and not world.first(Banner):
            canvas.cached(_draw_pots, _pot_labels(middle, total, stage.text), heaps, len(seats))
        if slides:
            canvas.cached(_draw_slides, slides, len(seats), len(heaps), stage.settings.reduced_motion)


def _pot_labels(middle: MiddleOnShow, total: int, text: Text) -> list[str]:
    """A lone pot is given with the bets that are still out, since that is what a call can win."""
    if not middle.has_side_pots:
        return [text("pot", amount=format_amount(total))]
    return [
        text("side_pot" if n else "main_pot", amount=format_amount(pot)) for n, pot in enumerate(middle.pots)
    ]


def _pot_place(canvas: Canvas, seats: int, index: int, count: int) -> tuple[layout.Point, float]:
    """The middle of a pot's label, and its room."""
    x, y = layout.places(canvas, seats).pots
    if canvas.is_compact:
        return (x, y + 20 * (index - (count - 1) / 2)), 120
    room = min(230, _POT_ROW / count)
    return (x + room * (index - (count - 1) / 2), y), room


def _draw_bets(canvas: Canvas, text: Text, bets: list[int], winnings: list[int]) -> None:
    for places, bet, won in zip(layout.places(canvas, len(bets)).seats, bets, winnings, strict=True):
        draw_chips(canvas, bet, places.bet, tallest=_TALLEST)
        if bet:
            figure = text("chips", amount=format_amount(bet))
            canvas.text(figure, places.bet_figure, font="strong", width=78)
        elif won:
            figure = text("chips_won", amount=format_amount(won))
            x, y = pygame.FRect(places.face).midbottom
            canvas.badge(figure, (x, y - 10), colour="good", width=130)


def _draw_pots(canvas: Canvas, labels: list[str], heaps: list[int], seats: int) -> None:
    if canvas.is_compact:
        # The last pots are the first to be awarded, and the main one must not go missing for them.
        shown = labels[:_COMPACT_POT_LINES]
        for index, label in enumerate(shown):
            at, room = _pot_place(canvas, seats, index, len(shown))
            canvas.text(label, at, colour="accent", width=room)
        draw_chips(canvas, sum(heaps), _heap(canvas, seats, 0, 1), tallest=2 * _TALLEST)
        return
    for index, label in enumerate(labels):
        at, room = _pot_place(canvas, seats, index, len(labels))
        has_heap = room > 160
        canvas.badge(label, at, colour="accent", width=room - (58 if has_heap else 4))
        if has_heap and heaps:
            beside = at[0] - min(room - 58, canvas.text_width(label, font="strong") + 36) / 2 - 28
            draw_chips(canvas, heaps[index], (beside, at[1] + 4), tallest=_TALLEST)


def _heap(canvas: Canvas, seats: int, index: int, count: int) -> layout.Point:
    if canvas.is_compact:
        x, y = layout.places(canvas, seats).deck
        return x, y + 12
    (x, y), _ = _pot_place(canvas, seats, index, count)
    return x - 80, y + 4


def _draw_slides(canvas: Canvas, slides: list[ChipSlide], seats: int, pots: int, still: bool) -> None:
    def place(spot: Spot) -> pygame.Vector2:
        kind, index = spot
        if kind == "pot":
            return pygame.Vector2(_heap(canvas, seats, index, max(1, pots)))
        seat = layout.places(canvas, seats).seats[index]
        return pygame.Vector2(seat.bet if kind == "bet" else pygame.FRect(seat.face).center)

    for slide in slides:
        at = place(slide.start).lerp(place(slide.end), 1 if still else ease_out(slide.progress))
        draw_chips(canvas, slide.amount, at, tallest=_TALLEST)
