"""Draws the coach's advice, and after the hand its review."""

import esper
import pygame

from backroom import Canvas, Stage
from backroom.cards import Card

from ..odds.advice import Advice
from ..wording import Text
from . import layout
from .coach_wording import describe_slip, list_worths, recommend, review
from .components import HandOnShow, Lesson, Mistake, Seat
from .queries import is_reviewing

# A line's words, and its colour. The lead is in "accent".
Row = tuple[str, str]


class CoachDisplay(esper.Processor):
    """Shows the `Lesson`, while the player has the coach on."""

    def __init__(self, stage: Stage) -> None:
        self._stage = stage

    def process(self, dt: float) -> None:
        world, canvas, text = self._stage.world, self._stage.canvas, self._stage.text
        for _, (seat, lesson) in world.get_components(Seat, Lesson):
            if not (seat.coaching and (on_show := world.first(HandOnShow))):
                continue
            if lesson.advice:
                canvas.cached(_draw_advice, text, lesson.advice, lesson.mistakes, on_show.cards)
            elif is_reviewing(self._stage):
                canvas.cached(_draw_review, text, lesson.mistakes, on_show.cards)


def _draw_advice(
    canvas: Canvas, text: Text, advice: Advice, mistakes: tuple[Mistake, ...], cards: tuple[Card, ...]
) -> None:
    worths = (" · " if canvas.is_compact else "  ·  ").join(list_worths(advice, text))
    rows = [
        (recommend(advice, cards, text), "accent"),
        *((describe_slip(each, text), "bad") for each in mistakes if each.seen == len(cards) - 1),
        (worths if canvas.is_compact else text("coach_worths", worths=worths), "muted"),
    ]
    _draw_plaque(canvas, pygame.FRect(layout.places(canvas).advice), rows)


def _draw_review(canvas: Canvas, text: Text, mistakes: tuple[Mistake, ...], cards: tuple[Card, ...]) -> None:
    room, (lead, *detail) = pygame.FRect(layout.places(canvas).review), review(mistakes, cards, text)
    if canvas.is_compact:
        _draw_plaque(canvas, room, [(line, "accent") for line in canvas.wrap(lead, room.width - 24)])
    else:
        _draw_plaque(canvas, room, [(lead, "accent"), *((line, "muted") for line in detail)])


def _draw_plaque(canvas: Canvas, room: pygame.FRect, rows: list[Row]) -> None:
    pitch, margin = (20, 8) if canvas.is_compact else (24, 8)
    box = room.inflate(0, pitch * len(rows) + 2 * margin - room.height)
    canvas.skin("plaque", box)
    for index, (words, colour) in enumerate(rows):
        is_lead = colour == "accent" and not canvas.is_compact
        canvas.text(
            words,
            (box.centerx, box.y + margin + pitch * (index + 0.5) - 1),
            size=22 if is_lead else 17,
            colour=colour,
            font="strong" if is_lead else "body",
            width=box.width - 24,
        )
