"""Marks the cards that make the line which is lit."""

import esper

from backroom import Canvas, Stage, draw_card_mark

from ..rules.deal import HAND_CARDS
from . import layout
from .components import HandOnShow


class CardMarks(esper.Processor):
    """Frames those cards of the `HandOnShow`; and once all five are known, shades the others."""

    def __init__(self, stage: Stage) -> None:
        self._stage = stage

    def process(self, dt: float) -> None:
        for _, on_show in self._stage.world.get_component(HandOnShow):
            if made := on_show.made:
                self._stage.canvas.cached(_draw_marks, [card in made.cards for card in on_show.cards])


def _draw_marks(canvas: Canvas, counts: list[bool]) -> None:
    places = layout.places(canvas)
    tip = 6 if canvas.is_compact else 10
    for index, is_marked in enumerate(counts):
        card = places.card(index)
        if is_marked or len(counts) == HAND_CARDS:
            draw_card_mark(canvas, card, is_marked)
        if is_marked:
            x, y = card.midbottom
            canvas.polygon([(x - tip, y + tip + 2), (x + tip, y + tip + 2), (x, y + 2)], "primary")
