"""Celebrates a natural, or the breaking of the bank."""

from functools import partial

import esper

from backroom import Stage, draw_flourish

from ..config import sound
from . import layout
from .components import Banner


def celebrate(stage: Stage, words: str, seconds: float) -> None:
    """Queue a `Banner`, with a fanfare."""
    entity = stage.world.create_entity(banner := Banner(words=words))
    start, done = partial(stage.audio.play, sound("natural")), partial(stage.world.delete_entity, entity)
    stage.timeline.add(seconds, partial(setattr, banner, "progress"), start=start, done=done)


class Flourish(esper.Processor):
    """A banner, and a burst of coins from the player's cards."""

    def __init__(self, stage: Stage) -> None:
        self._stage = stage

    def process(self, dt: float) -> None:
        stage = self._stage
        for _, banner in stage.world.get_component(Banner):
            at, still = layout.places(stage.canvas).middle, stage.settings.reduced_motion
            draw_flourish(stage.canvas, stage.text(banner.words), at, banner.progress, still=still)
