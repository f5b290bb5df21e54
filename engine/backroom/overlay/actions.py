"""The way out of a minigame."""

from collections.abc import Callable
from dataclasses import dataclass

import esper

from ..ecs.world import World


@dataclass
class CloseRequest:
    """The player has pressed Back."""


class OverlayActions(esper.Processor):
    """Calls `on_close` for a request to close, which the world's event "back" makes."""

    def __init__(self, world: World, on_close: Callable[[], object]) -> None:
        self._world = world
        self._on_close = on_close
        world.on("back", self._request)

    def process(self, dt: float) -> None:
        if requests := self._world.get_component(CloseRequest):
            for entity, _ in requests:
                self._world.delete_entity(entity)
            self._on_close()

    def _request(self) -> None:
        self._world.create_entity(CloseRequest())
        # It takes its step now, so that no later input of the same frame can make a move.
        self.process(0)
