"""Draws the celebration of a big hand."""

import esper

from backroom import Stage, draw_flourish

from . import layout
from .components import BigHandBanner


class Flourish(esper.Processor):
    """Names the hand of each `BigHandBanner`, below the cards that make it."""

    def __init__(self, stage: Stage) -> None:
        self._stage = stage

    def process(self, dt: float) -> None:
        canvas, text, still = self._stage.canvas, self._stage.text, self._stage.settings.reduced_motion
        for _, banner in self._stage.world.get_component(BigHandBanner):
            words = text("flourish", hand=text(f"line_{banner.line}").upper())
            draw_flourish(canvas, words, layout.places(canvas).popup, banner.progress, still=still)
