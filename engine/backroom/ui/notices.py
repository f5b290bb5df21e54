"""Lines that show at the top of the screen for a few seconds."""

import pygame

from ..drawing.canvas import Canvas
from ..drawing.paragraphs import Paragraph, draw_block, set_paragraphs
from ..drawing.scale import WIDTH
from .sizes import sizes

_SECONDS, _FADE_SECONDS, _LETTERS_A_SECOND = 4.0, 0.3, 40
_MOST = 3
_TALLEST = 220


class Notices:
    """The newest few, each with the time that it has left."""

    def __init__(self) -> None:
        self._seconds_left: dict[str, float] = {}

    def add(self, text: str) -> None:
        others = [each for each in self._seconds_left.items() if each[0] != text]
        self._seconds_left = dict([*others[1 - _MOST :], (text, _SECONDS + len(text) / _LETTERS_A_SECOND)])

    def clear(self) -> None:
        self._seconds_left = {}

    def show(self, canvas: Canvas, dt: float, *, in_corner: bool) -> None:
        """Draw them, and let them age."""
        if lines := self._seconds_left.items():
            canvas.cached(_draw, [(text, min(1.0, left / _FADE_SECONDS)) for text, left in lines], in_corner)
            self._seconds_left = {text: left - dt for text, left in lines if left > dt}


def _draw(canvas: Canvas, notices: list[tuple[str, float]], in_corner: bool) -> None:
    usual, window = sizes(canvas), canvas.window
    (top, room), margins = usual.corner_notices if in_corner else usual.notices, usual.notice_margins
    for text, opacity in notices:
        canvas.opacity = opacity
        block = set_paragraphs(canvas, [Paragraph(text, font="strong")], (room, _TALLEST))
        box = pygame.FRect((0, 0), block.size).inflate(margins).move_to(midtop=(window.centerx, top))
        if in_corner:
            box.width = max(box.width, usual.least_corner_notice)
            box.right = min(window.right, WIDTH - 16)
        canvas.shadow(box.move(0, 4))
        canvas.skin("plaque", box)
        draw_block(canvas, block, box.inflate(2 - margins[0], 0))
        top = box.bottom + 6
    canvas.opacity = 1.0
