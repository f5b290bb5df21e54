"""Draws the table itself: its felt, and the places printed on it."""

from typing import Literal

from backroom import Canvas, draw_card_place, draw_deck, draw_table

from ..rules.deal import HAND_CARDS, HOLE_CARDS
from ..rules.stakes import STREETS
from ..wording import Text
from . import layout

_FELT = "#1b4468"


def draw_cloth(canvas: Canvas, text: Text) -> None:
    draw_table(canvas, _FELT)
    places = layout.places(canvas)
    if canvas.is_compact:
        return
    draw_deck(canvas, places.deck)
    for key, first, last in (("hole_cards", 0, HOLE_CARDS - 1), ("common_cards", HOLE_CARDS, HAND_CARDS - 1)):
        cards = places.card(first).union(places.card(last))
        draw_heading(canvas, text(key), cards.midtop, cards.width)


def draw_heading(canvas: Canvas, words: str, above: layout.Point, width: float) -> None:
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
