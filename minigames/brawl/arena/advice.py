"""Chooses the line of advice in the middle of the arena."""

import esper

from backroom import Stage

from ..wording import describe_card
from .components import HeldCard, Scene


class Adviser(esper.Processor):
    """Says what the held card under the pointer does; or else gives the scene's lesson."""

    def __init__(self, stage: Stage) -> None:
        self._stage = stage

    def process(self, dt: float) -> None:
        stage = self._stage
        if not (scene := stage.world.first(Scene)):
            return
        held = [
            each.card
            for _, each in stage.world.get_component(HeldCard)
            if each.button is stage.ui.highlighted
        ]
        if stage.timeline.pending:
            scene.advice = ""
        elif held:
            scene.advice = describe_card(held[0], stage.text)
        else:
            scene.advice = scene.lesson or ("" if scene.message else stage.text("your_turn"))
