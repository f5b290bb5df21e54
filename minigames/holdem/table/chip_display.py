"""Draws the bets and the pots, and the chips on their way between them."""

import esper
import pygame

from backroom import Canvas, Money, Paragraph, Stage, draw_chips, draw_paragraphs, ease_out

from ..._table.betting import Text
from . import layout
from .components import ChipSlide, MiddleOnShow, Spot, middle_on_show, seats_on_show
from .words import draw_words

_TALLEST = 4
_POT_GAP, _POT_MARGINS = 8, 36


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
        canvas.cached(_draw_bets, stage.text, bets)
        if total and not middle.is_under_banner:
            room = layout.places(canvas, len(seats)).pot_lines or len(seats)
            canvas.cached(_draw_pots, _pot_labels(middle, total, room, stage.text), sum(heaps), len(seats))
        if slides:
            canvas.cached(_draw_slides, slides, len(seats), stage.settings.reduced_motion)


def _pot_labels(middle: MiddleOnShow, total: int, room: int, text: Text) -> list[Paragraph]:
    """A lone pot is given with the bets that are still out, since that is what a call can win.

    Side pots for which there is no `room` are added to the last that is shown.
    """

    def label(key: str, pot: int) -> Paragraph:
        return Paragraph(
            text(key, amount=Money(pot)), colour="accent", brief=text("chips", amount=Money(pot))
        )

    if not middle.has_side_pots:
        return [label("pot", total)]
    pots = (
        middle.pots if len(middle.pots) <= room else [*middle.pots[: room - 1], sum(middle.pots[room - 1 :])]
    )
    return [label("side_pot" if n else "main_pot", pot) for n, pot in enumerate(pots)]


def _draw_bets(canvas: Canvas, text: Text, bets: list[int]) -> None:
    for places, bet in zip(layout.places(canvas, len(bets)).seats, bets, strict=True):
        if bet and places.bet_figure:
            draw_chips(canvas, bet, places.bet, tallest=_TALLEST)
            draw_words(canvas, [text("chips", amount=Money(bet))], places.bet_figure)


def _draw_pots(canvas: Canvas, labels: list[Paragraph], chips: int, seats: int) -> None:
    """One heap of `chips` stands for all the pots. Without room for their names, they are only figures."""
    places = layout.places(canvas, seats)
    room = pygame.FRect(places.pots)
    if places.pot_lines:
        draw_paragraphs(canvas, labels, room)
        draw_chips(canvas, chips, places.heap, tallest=2 * _TALLEST)
        return

    def measure(words: list[str]) -> list[float]:
        return [canvas.text_width(each, font="strong") + _POT_MARGINS + _POT_GAP for each in words]

    words = [label.text for label in labels]
    if sum(measure(words)) > room.width:
        words = [label.brief for label in labels]
    with canvas.fitting(lambda: sum(measure(words)) <= room.width):
        left = room.centerx - sum(widths := measure(words)) / 2
        draw_chips(canvas, chips, (min(places.heap[0], left - 30), places.heap[1]), tallest=_TALLEST)
        for each, width in zip(words, widths, strict=True):
            canvas.badge(each, (left + width / 2, room.centery), colour="accent", width=width - _POT_GAP)
            left += width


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
