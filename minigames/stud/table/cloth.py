"""Draws what is printed on the felt: the places, the circles and the pay table."""

from collections.abc import Container

import pygame

from backroom import Canvas, Paragraph, draw_card_place, draw_deck, draw_paragraphs, draw_table

from ..._table.betting import Point, Text, around
from ..rules.deal import HAND_CARDS, HOLE_CARDS
from ..rules.pay_table import Line
from ..rules.stakes import STREETS
from ..wording import describe_pay
from . import layout

_FELT = "#1b4468"
_LEAST_PITCH = 20


def draw_cloth(canvas: Canvas, text: Text, has_deck: bool) -> None:
    draw_table(canvas, _FELT)
    places = layout.places(canvas)
    if not places.has_margins:
        return
    if has_deck:
        draw_deck(canvas, places.deck)
    for key, first, last in (("hole_cards", 0, HOLE_CARDS - 1), ("common_cards", HOLE_CARDS, HAND_CARDS - 1)):
        cards = places.card(first).union(places.card(last))
        _draw_heading(canvas, text(key), cards.midtop, cards.width)


def _draw_heading(canvas: Canvas, words: str, above: Point, width: float) -> None:
    heading = Paragraph(words, 18, "accent", "strong", optional=True)
    draw_paragraphs(canvas, [heading], around((above[0], above[1] - 17), width))


def draw_card_places(canvas: Canvas) -> None:
    places = layout.places(canvas)
    for index in range(HAND_CARDS):
        draw_card_place(canvas, places.card(index))


def draw_circles(canvas: Canvas, text: Text, covered: Container[int], due: int | None) -> None:
    """The betting circles. Each bears its name unless it is `covered`, and the one `due` is bright."""
    places = layout.places(canvas)
    names, room = [text("circle_ante"), *[text("circle_bet")] * STREETS], 2 * places.circle_radius - 6
    with canvas.fitting(
        lambda: all(canvas.text_width(name, font=places.label_font) <= room for name in names)
    ):
        for index, name in enumerate(names):
            centre, radius = places.circle(index), places.circle_radius
            canvas.circle(centre, radius, "black", alpha=0.16)
            line, alpha = (3, 1.0) if index == due else (1.5, 0.55)
            canvas.circle(centre, radius, "accent", line=line if places.has_margins else 2, alpha=alpha)
            if index not in covered:
                words = Paragraph(name, 20, "accent", places.label_font, optional=True)
                draw_paragraphs(canvas, [words], around(centre, room, 20))


def draw_pay_table(canvas: Canvas, text: Text, pays: dict[Line, int], lit: Line | None) -> None:
    """A name that is too long takes two lines. The rarest hands then make way, since Help lists them all."""
    places = layout.places(canvas)
    box, size, is_roomy = pygame.FRect(places.pay_table), places.pay_text, places.has_margins
    margin, radius = (12, 8) if is_roomy else (4, 0)
    frame = box.inflate(0, margin).move(0, 6 * is_roomy)
    canvas.box(frame, "black", radius=radius, alpha=0.25)
    if is_roomy:
        canvas.box(frame, "accent", radius=radius, line=1.5, alpha=0.55)
        _draw_heading(canvas, text("pays_title"), box.midtop, box.width)

    def rows(brief: bool) -> dict[Line, tuple[list[str], str]]:
        prices = {line: describe_pay(pay, text, brief=brief) for line, pay in pays.items()}
        rooms = {
            line: box.width - 2 * margin - 4 - canvas.text_width(prices[line], size=size) for line in pays
        }
        return {
            line: (canvas.wrap(text(f"line_{line}"), rooms[line], size=size), prices[line]) for line in pays
        }

    def lines(table: dict[Line, tuple[list[str], str]]) -> int:
        return sum(len(name) for name, _ in table.values())

    with canvas.fitting(lambda: lines(rows(True)) == len(pays)):
        table = rows(not is_roomy or lines(rows(False)) > len(pays))
        while lines(table) > len(table) > 1 and lines(table) * _LEAST_PITCH > box.height:
            del table[next(line for line in table if line is not lit)]
        pitch, top = box.height / lines(table), frame.centery - box.height / 2
        for line, (name, price) in table.items():
            row = pygame.FRect(box.x, top, box.width, pitch * len(name))
            if line is lit:
                canvas.box(row.inflate(-10 * is_roomy, 0), "primary", radius=radius * 0.6)
            for index, words in enumerate(name):
                at = (row.left + margin, top + pitch * (index + 0.5) - 0.9)
                canvas.text(words, at, size=size, colour="ink" if line is lit else "text", align="left")
            at, top = (row.right - margin, row.centery - 0.9), row.bottom
            canvas.text(price, at, size=size, colour="ink" if line is lit else "accent", align="right")
