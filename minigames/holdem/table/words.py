"""Draws words that have more than one wording, in the fullest for which there is room."""

from collections.abc import Sequence

import pygame

from backroom import Canvas, Paragraph, draw_paragraphs

from .layout import WordsPlace

_PLAQUE_MARGINS = 20


def draw_words(canvas: Canvas, wordings: Sequence[str], place: WordsPlace, colour: str = "text") -> float:
    """Draw the first of `wordings` that fits on one line, or else wrap the last. Returns the width taken."""
    box, size, font = pygame.FRect(place.box), place.size, place.font
    room = box.width - _PLAQUE_MARGINS * place.has_plaque
    # Nothing fits this test, so the measure is of the narrowest letters.
    with canvas.fitting(lambda: False):
        fitting = [each for each in wordings if canvas.text_width(each, size=size, font=font) <= room]
    words = Paragraph(fitting[0] if fitting else wordings[-1], size, colour, font)
    if place.has_plaque and fitting:
        canvas.badge(words.text, box.center, colour=colour, width=box.width)
        return box.width
    skin = "plaque" if place.has_plaque else None
    return draw_paragraphs(canvas, [words], box, align=place.align, skin=skin).width
