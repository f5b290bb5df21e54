"""The way out of a minigame."""

from collections.abc import Callable

import esper

from ..ecs.world import World


class OverlayActions(esper.Processor):
    """Calls `on_close` at the world's event "back": at once, so that no later input can make a move."""

    def __init__(self, world: World, on_close: Callable[[], object]) -> None:
        world.on("back", on_close)

    def process(self, dt: float) -> None:
        """It has nothing to do between events."""
