"""Moves a compact panel that is taller than the window."""

import pygame

from ..drawing.canvas import Canvas
from .widgets import Control

_STEP, _MARGIN = 44, 16


class Scroll:
    """`offset` is how far the panel on top has moved up. The wheel, the arrows and the focus move it."""

    def __init__(self) -> None:
        self.offset = 0.0
        self._most = 0.0
        self._panel: object = None
        self._chosen: Control | None = None

    def step(self, steps: int) -> bool:
        """Move down by `steps`, if there is anywhere to move. Returns whether there is."""
        self.offset = max(0.0, min(self._most, self.offset + steps * _STEP))
        return self._most > 0

    def follow(self, panel: object, height: float, room: pygame.FRect, chosen: Control | None) -> None:
        """Take note of the panel as it is laid out now, and bring a newly `chosen` control into `room`."""
        if panel is not self._panel:
            self._panel, self.offset = panel, 0.0
        elif chosen is not self._chosen and chosen and (rect := chosen.rect):
            self.offset += max(0, rect.bottom + _MARGIN - room.bottom) - max(0, room.top + _MARGIN - rect.top)
        self._most, self._chosen = max(0.0, height - room.height), chosen
        self.step(0)

    def draw(self, canvas: Canvas, room: pygame.FRect) -> None:
        if self._most:
            share = room.height / (room.height + self._most)
            canvas.box((room.right - 6, room.top, 6, room.height), "ink")
            canvas.box((room.right - 6, room.top + self.offset * share, 6, room.height * share), "accent")
