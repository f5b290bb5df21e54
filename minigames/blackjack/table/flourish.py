"""Draws the celebration of a natural."""

import esper

from backroom import Stage, draw_flourish

from . import layout
from .components import NaturalBanner


class Flourish(esper.Processor):
    """A banner, and a burst of coins from the player's cards."""

    def __init__(self, stage: Stage) -> None:
        self._stage = stage

    def process(self, dt: float) -> None:
        stage = self._stage
        for _, banner in stage.world.get_component(NaturalBanner):
            at, still = layout.places(stage.canvas).middle, stage.settings.reduced_motion
            draw_flourish(stage.canvas, stage.text("flourish"), at, banner.progress, still=still)
