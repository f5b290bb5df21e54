"""Lines that show at the top of the screen for a few seconds."""

import pygame

from ..drawing.canvas import Canvas
from ..drawing.fit import COMPACT_WIDTH, WIDTH

_SECONDS = 4.0
_MOST = 3


class Notices:
    def __init__(self) -> None:
        self._seconds_left: dict[str, float] = {}

    def add(self, text: str) -> None:
        others = [each for each in self._seconds_left.items() if each[0] != text]
        self._seconds_left = dict([*others[1 - _MOST :], (text, _SECONDS + len(text) / 40)])

    def clear(self) -> None:
        self._seconds_left = {}

    def show(self, canvas: Canvas, dt: float) -> None:
        """Draw them, and let them age."""
        if self._seconds_left:
            canvas.cached(_draw, [(text, min(1.0, left / 0.3)) for text, left in self._seconds_left.items()])
            self._seconds_left = {text: left - dt for text, left in self._seconds_left.items() if left > dt}


def _draw(canvas: Canvas, notices: list[tuple[str, float]]) -> None:
    middle, top, room = (COMPACT_WIDTH / 2, 40.0, 450) if canvas.is_compact else (WIDTH / 2, 70.0, 900)
    for text, opacity in notices:
        canvas.opacity = opacity
        lines = canvas.wrap(text, room, font="strong")[:4]
        width = max(canvas.text_width(line, font="strong") for line in lines) + 48
        box = pygame.FRect(middle - width / 2, top, width, 18 + 26 * len(lines))
        canvas.shadow(box.move(0, 4))
        canvas.skin("plaque", box)
        for row, line in enumerate(lines):
            canvas.text(line, (box.centerx, top + 22 + 26 * row), font="strong")
        top = box.bottom + 6
    canvas.opacity = 1.0
