"""Draws what is printed on the felt: the places, the circles and the pay table."""

from typing import Literal

import pygame

from backroom import Canvas, draw_card_place, draw_deck, draw_table

from ..._table.betting import Point, Text
from ..rules.deal import HAND_CARDS, HOLE_CARDS
from ..rules.pay_table import Line
from ..rules.stakes import STREETS
from ..wording import describe_pay
from . import layout

_FELT = "#1b4468"


def draw_cloth(canvas: Canvas, text: Text, has_deck: bool) -> None:
    draw_table(canvas, _FELT)
    places = layout.places(canvas)
    if canvas.is_compact:
        return
    if has_deck:
        draw_deck(canvas, places.deck)
    for key, first, last in (("hole_cards", 0, HOLE_CARDS - 1), ("common_cards", HOLE_CARDS, HAND_CARDS - 1)):
        cards = places.card(first).union(places.card(last))
        _draw_heading(canvas, text(key), cards.midtop, cards.width)


def _draw_heading(canvas: Canvas, words: str, above: Point, width: float) -> None:
    canvas.text(words, (above[0], above[1] - 17), size=18, colour="accent", font="strong", width=width)


def draw_card_places(canvas: Canvas) -> None:
    places = layout.places(canvas)
    for index in range(HAND_CARDS):
        draw_card_place(canvas, places.card(index))


def draw_circles(canvas: Canvas, text: Text, filled: list[int], due: int | None) -> None:
    """The betting circles. Those without chips bear their names, and the one that is `due` is bright."""
    places = layout.places(canvas)
    for index in range(1 + STREETS):
        centre, radius = places.circle(index), places.circle_radius
        canvas.circle(centre, radius, "black", alpha=0.16)
        line, alpha = (3, 1.0) if index == due else (1.5, 0.55)
        canvas.circle(centre, radius, "accent", line=2 if canvas.is_compact else line, alpha=alpha)
        if index not in filled:
            font: Literal["body", "strong"] = "body" if canvas.is_compact else "strong"
            canvas.text(
                text("circle_bet" if index else "circle_ante"),
                centre,
                colour="accent",
                font=font,
                width=2 * radius - 6,
            )


def draw_pay_table(canvas: Canvas, text: Text, pays: dict[Line, int], lit: Line | None) -> None:
    box, is_compact = pygame.FRect(layout.places(canvas).pay_table), canvas.is_compact
    pitch, margin, radius = box.height / len(pays), 4 if is_compact else 12, 0 if is_compact else 8
    frame = box.inflate(0, 4 if is_compact else 12).move(0, 0 if is_compact else 6)
    size = 16 if is_compact else 19
    canvas.box(frame, "black", radius=radius, alpha=0.25)
    if not is_compact:
        canvas.box(frame, "accent", radius=radius, line=1.5, alpha=0.55)
        _draw_heading(canvas, text("pays_title"), box.midtop, box.width)
    for index, (line, pay) in enumerate(pays.items()):
        row = pygame.FRect(box.x, frame.centery + pitch * (index - len(pays) / 2), box.width, pitch)
        if line is lit:
            canvas.box(row.inflate(0 if is_compact else -10, 0), "primary", radius=radius * 0.6)
        # Lines that fall on exact half pixels round up and down by turns, and come out unevenly spaced.
        words, y = describe_pay(pay, text, brief=is_compact), row.centery - 0.9
        room = min(box.width / 2, canvas.text_width(words, size=size))
        canvas.text(
            text(f"line_{line}"),
            (row.left + margin, y),
            size=size,
            colour="ink" if line is lit else "text",
            align="left",
            width=box.width - 2 * margin - room - 4,
        )
        colour = "ink" if line is lit else "accent"
        canvas.text(
            words, (row.right - margin, y), size=size, colour=colour, align="right", width=box.width / 2
        )
