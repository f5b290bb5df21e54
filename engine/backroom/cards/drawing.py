"""Draws a card, the deck, and the table that they lie on."""

import math

import pygame

from ..drawing.canvas import Canvas, Point
from ..drawing.theme import Colour
from .card import CARD_BACK, PICTURES
from .sprites import WIDTH, Place, card_rect

_FLIP_STEPS = 6
_TABLE = (70, 58, 1140, 590)
# The felt ends under the rail. Each corner has a centre and a radius; the first is the top left one.
_CORNERS = ((120, 105, 28), (1160, 105, 28), (1030, 465, 158), (250, 465, 158))


def draw_card(canvas: Canvas, picture: str, place: Place, alpha: float, turn: float) -> None:
    box, painter = card_rect(place), canvas.painter

    def draw(lift: float = 0.0, alpha: float = 1.0) -> None:
        if not painter.grid:
            canvas.shadow(box.move(1, 4), blur=6, alpha=0.45 * alpha)
        canvas.image(picture, box.move(0, -lift), alpha=alpha)

    if 0 < turn < 1:
        steps = max(1, round(abs(math.cos(turn * math.pi)) * _FLIP_STEPS))
        box = box.inflate(box.width * steps / _FLIP_STEPS - box.width, 0)
        draw(14 * math.sin(turn * math.pi), alpha)
    elif painter.grid:
        draw(0, alpha)
    elif card := painter.merged((painter.assets.path(picture), painter.pixels(*box.size)), draw):
        painter.put(card, box.x - 5, box.y - 2, alpha)


def draw_table(canvas: Canvas, felt: Colour = "#14594f", picture: str = f"{PICTURES}/table.png") -> None:
    """Draw the card table, from (70, 58) to (1210, 648); in the compact layout, down to y = 326.

    A theme's `felt` comes before this one. `picture` is the rail and the shading that lie over the felt.
    """
    felt = canvas.theme.felt or felt
    if canvas.is_compact:
        window = canvas.window
        canvas.box(window.inflate(4, 4), felt)
        edge = (window.left + 2, window.top + 38, window.width - 4, 286 - window.top)
        canvas.box(edge, "black", line=2, alpha=0.2)
        canvas.box((window.left - 2, 328, window.width + 4, window.bottom - 326), "plain")
        canvas.box((window.left - 2, 326, window.width + 4, 2), "primary")
        return
    if pygame.Color(canvas.painter.colour(felt)).a:
        turns = [
            (corner, math.pi / 2 * (2 + quarter + step / 8))
            for quarter, corner in enumerate(_CORNERS)
            for step in range(9)
        ]
        canvas.polygon([(x + r * math.cos(turn), y + r * math.sin(turn)) for (x, y, r), turn in turns], felt)
    canvas.image(picture, _TABLE)


def draw_deck(canvas: Canvas, centre: Point, layers: int = 6, spread: float = 0) -> None:
    """Draw a tray with `layers` of face-down cards. To shuffle, `spread` shifts them left and right."""
    x, y = centre
    canvas.image(f"{PICTURES}/tray.png", (x - 64, y - 85, 128, 170))
    for layer in range(layers):
        shift = spread if layer % 2 else -spread
        canvas.image(CARD_BACK, (x - 52 + shift, y - 71 - 1.6 * layer, 104, 146))


def draw_card_mark(canvas: Canvas, card: pygame.FRect, counts: bool) -> None:
    """Frame the card that lies at `card` if it `counts` towards a hand, or else shade it."""
    radius, line = (4, 2) if canvas.is_compact else (8 * card.width / WIDTH, 4)
    if counts:
        canvas.box(card.inflate(line, line), "primary", radius=radius + 1, line=line)
    else:
        canvas.box(card, "black", radius=radius, alpha=0.4)


def draw_card_place(canvas: Canvas, card: pygame.FRect) -> None:
    """Print the outline on the felt that a card at `card` will cover."""
    place, radius = card.inflate(-4, -4), 8 * card.width / WIDTH
    canvas.box(place, "black", radius=radius, alpha=0.16)
    canvas.box(place, "accent", radius=radius, line=1.5, alpha=0.45)
