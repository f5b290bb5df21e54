"""Draws the faces of cards, and the tray that holds some."""

import pygame

from backroom import Canvas, Paragraph, Stage, draw_paragraphs
from backroom.cards import card_picture

from ..assets import PLAIN_CARDS, picture
from ..rules.specials import AnyCard, Special
from .layout import Layout, around, layout_of

# The sizes of a special card in the pixel look, whose pictures are centred in their place and not stretched.
_LARGE, _MEDIUM, _SMALL = (104, 146), (66, 92), (46, 64)
_STAR = ((0, -9), (2, -2), (8, 0), (2, 2), (0, 9), (-2, 2), (-8, 0), (-2, -2))


def face_of(stage: Stage, card: AnyCard) -> str:
    if isinstance(card, Special):
        return picture(f"card_{card.code}")
    return card_picture(card, PLAIN_CARDS, stage.settings.four_colour)


def letter_card(stage: Stage, card: AnyCard, rect: pygame.FRect, *, named: bool = True) -> None:
    """Write a special's points, or a star if it is held, and its name. A host can so reword them."""
    if isinstance(card, Special):
        name = stage.text(card.code) if named and rect.width >= layout_of(stage).least_named else ""
        stage.canvas.cached(_letter, name, None if card.held else card.points, tuple(rect))


def draw_card(stage: Stage, card: AnyCard, rect: pygame.FRect) -> None:
    stage.canvas.cached(_draw_face, face_of(stage, card), rect)
    letter_card(stage, card, rect)


def _draw_face(canvas: Canvas, face: str, rect: pygame.FRect) -> None:
    canvas.shadow(rect.move(1, 4), blur=6)
    canvas.image(face, rect)


def _letter(canvas: Canvas, name: str, points: int | None, box: tuple[float, ...]) -> None:
    rect = pygame.FRect(box)
    if canvas.theme.grid:
        size = next((each for each in (_LARGE, _MEDIUM) if each[1] <= 1.08 * rect.height), _SMALL)
        rect = pygame.FRect(around(rect.center, size))
    k = rect.width / _LARGE[0]
    x, y = rect.left + max(10, 12.5 * k), rect.top + max(12, 14 * k)
    if points is None:
        canvas.polygon([(x + dx * max(k, 0.7), y + dy * max(k, 0.7)) for dx, dy in _STAR], "ink_accent")
    else:
        canvas.text(str(points), (x, y), size=max(16, 24 * k), colour="ink", font="display")
    if name:
        # On a small card the name keeps a size that can be read, on a ribbon of its own.
        ribbon = around((rect.centerx, rect.top + 127 * k), (98 * k, 19))
        if k < 0.8 and not canvas.theme.grid:
            canvas.box(ribbon, "parchment", radius=4)
        draw_paragraphs(canvas, [Paragraph(name, max(19 * k, 15), "ink", "strong", optional=True)], ribbon)


def draw_tray(canvas: Canvas, layout: Layout, title: str, slots: int) -> None:
    rect, height = layout.tray_box(slots), layout.tray.title_height
    canvas.box(rect, "plain", radius=10)
    canvas.box(rect, "primary", radius=10, line=2)
    for number in range(slots):
        canvas.box(layout.slot(number, slots), "black", radius=7, alpha=0.45)
    if height:
        box = (rect.left + 4, rect.bottom - height - 2, rect.width - 8, height)
        draw_paragraphs(canvas, [Paragraph(title, 18, "accent", optional=True)], box)
