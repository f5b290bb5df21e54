"""The faces of cards. Specials are lettered as they are drawn, so that a host can reword them."""

import pygame

from backroom import Stage
from backroom.cards import card_picture

from ..rules.specials import AnyCard, Special
from .files import PLAIN_CARDS, picture

_WIDTH = 104


class Faces:
    def __init__(self, stage: Stage) -> None:
        self._stage = stage

    def picture(self, card: AnyCard) -> str:
        if isinstance(card, Special):
            return picture(f"card_{card.code}")
        return card_picture(card, PLAIN_CARDS, self._stage.settings.four_colour)

    def letter(self, card: AnyCard, rect: pygame.FRect) -> None:
        """Write a special's points and name on its picture."""
        if not isinstance(card, Special):
            return
        canvas, k = self._stage.canvas, rect.width / _WIDTH
        corner = (rect.left + 12.5 * k, rect.top + 14 * k)
        if card.held:
            canvas.circle(corner, 6 * k, "ink_accent", line=3 * k)
        else:
            canvas.text(str(card.points), corner, size=24 * k, colour="ink", font="display")
        ribbon = (rect.centerx, rect.top + 127 * k)
        canvas.text(
            self._stage.text(card.code), ribbon, size=19 * k, colour="ink", font="strong", width=86 * k
        )

    def draw(self, card: AnyCard, rect: pygame.FRect) -> None:
        self._stage.canvas.shadow(rect.move(1, 4), blur=6)
        self._stage.canvas.image(self.picture(card), rect)
        self.letter(card, rect)
