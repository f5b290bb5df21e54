"""Lines that show at the top of the screen for a few seconds."""

import pygame

from ..drawing.canvas import Canvas
from ..drawing.paragraphs import Paragraph, draw_block, set_paragraphs
from ..drawing.scale import WIDTH
from .group import Group, controls_in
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

    def show(self, canvas: Canvas, dt: float, bar: Group) -> None:
        """Draw them, and let them age. With a minigame's `bar`, they keep to the corner."""
        if lines := self._seconds_left.items():
            notices = [(text, min(1.0, left / _FADE_SECONDS)) for text, left in lines]
            canvas.cached(_draw, notices, [each.rect.copy() for each in controls_in(bar) if each.rect])
            self._seconds_left = {text: left - dt for text, left in lines if left > dt}


def _draw(canvas: Canvas, notices: list[tuple[str, float]], buttons: list[pygame.FRect]) -> None:
    usual, window = sizes(canvas), canvas.window
    (top, room), margins = usual.corner_notices if buttons else usual.notices, usual.notice_margins
    for text, opacity in notices:
        canvas.opacity = opacity
        block = set_paragraphs(canvas, [Paragraph(text, font="strong")], (room, _TALLEST))
        box = pygame.FRect((0, 0), block.size).inflate(margins).move_to(midtop=(window.centerx, top))
        if buttons:
            box.right = min(window.right, WIDTH - 16)
            # In the compact layout it lies over the bar, and leaves no button half hidden.
            box.unionall_ip([box, *(buttons[index] for index in box.collidelistall(buttons))])
        canvas.shadow(box.move(0, 4))
        canvas.skin("plaque", box)
        draw_block(canvas, block, box.inflate(2 - margins[0], 0))
        top = box.bottom + 6
    canvas.opacity = 1.0
