"""The faces of cards. Specials are lettered as they are drawn, so that a host can reword them."""

from collections.abc import Callable

import pygame

from backroom import Canvas, Stage
from backroom.cards import card_picture

from ..rules.specials import AnyCard, Special
from .files import PLAIN_CARDS, picture

_WIDTH = 104
_MEDIUM = (66, 92)


class Faces:
    def __init__(self, stage: Stage) -> None:
        self._stage = stage

    def picture(self, card: AnyCard) -> str:
        if isinstance(card, Special):
            return picture(f"card_{card.code}")
        return card_picture(card, PLAIN_CARDS, self._stage.settings.four_colour)

    def letter(self, card: AnyCard, rect: pygame.FRect, named: bool = True) -> None:
        """Write a special's points on its picture, or a star if it is held; and its name, if `named`."""
        if isinstance(card, Special):
            points = None if card.held else card.points
            name = self._stage.text(card.code) if named else ""
            self._stage.canvas.cached(_letter, name, points, tuple(rect))

    def overprint(self, card: AnyCard) -> Callable[[Canvas, pygame.FRect], None]:
        """The `overprint` of a button that shows `card`."""
        return lambda _, rect: self.letter(card, rect)

    def draw(self, card: AnyCard, rect: pygame.FRect) -> None:
        self._stage.canvas.cached(_draw_face, self.picture(card), rect)
        self.letter(card, rect)


def _draw_face(canvas: Canvas, face: str, rect: pygame.FRect) -> None:
    canvas.shadow(rect.move(1, 4), blur=6)
    canvas.image(face, rect)


def _letter(canvas: Canvas, name: str, points: int | None, box: tuple[float, ...]) -> None:
    rect = pygame.FRect(box)
    if canvas.theme.grid and _MEDIUM[0] < rect.width < _WIDTH:
        # The picture is not stretched, but centred in its place.
        rect = rect.inflate(_MEDIUM[0] - rect.width, _MEDIUM[1] - rect.height)
    k = rect.width / _WIDTH
    corner = (rect.left + 12.5 * k, rect.top + 14 * k)
    if points is None:
        star = ((0, -9), (2, -2), (8, 0), (2, 2), (0, 9), (-2, 2), (-8, 0), (-2, -2))
        canvas.polygon([(corner[0] + x * k, corner[1] + y * k) for x, y in star], "ink_accent")
    else:
        canvas.text(str(points), corner, size=24 * k, colour="ink", font="display")
    if not name:
        return
    if canvas.theme.grid and k < 0.9:
        # The bitmap face can't shrink, so its ribbon grows instead.
        ribbon = pygame.FRect(0, 0, min(rect.width + 16, canvas.text_width(name) + 6), 22)
        ribbon.center = (rect.centerx, rect.bottom - 10)
        canvas.box(ribbon.inflate(4, 4), "ink")
        canvas.box(ribbon, "parchment")
        canvas.text(name, ribbon.center, colour="ink", width=ribbon.width)
        return
    # On a small card the name keeps a size that can be read, on a ribbon of its own.
    size, ribbon = max(19 * k, 15), pygame.FRect(0, 0, 96 * k, 19)
    ribbon.center = (rect.centerx, rect.top + 127 * k)
    if size > 19 * k:
        canvas.box(ribbon, "parchment", radius=4)
    canvas.text(name, ribbon.center, size=size, colour="ink", font="strong", width=90 * k)
