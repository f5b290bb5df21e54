"""Turns what happened into motion and sound, in order."""

import math
from abc import ABC, abstractmethod
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Any

import esper

from backroom import CardTable, Stage
from backroom.cards import table_sound

from .turn import Happened


@dataclass(frozen=True)
class Skip:
    """An order: end all that is queued, without its sounds."""


class BaseChoreography(esper.Processor, ABC):
    """Queues what `Happened` on the timeline, so that nothing on show gives an outcome away early."""

    def __init__(self, stage: Stage, cards: CardTable) -> None:
        self.stage = stage
        self.cards = cards
        self._is_compact = stage.canvas.is_compact
        self._is_silent = False
        stage.world.on(Happened, self._queue_all)
        stage.world.on(Skip, self._skip)
        self.set_zones()

    def process(self, dt: float) -> None:
        if self._is_compact != self.stage.canvas.is_compact:
            self._is_compact = not self._is_compact
            self.set_zones()
            self.cards.straighten()

    def sound(self, name: str) -> Callable[[], None]:
        """A step's `start`, which plays a sound of the card room's, or a file."""
        file = name if "/" in name else table_sound(name)
        return lambda: None if self._is_silent else self.stage.audio.play(file)

    @abstractmethod
    def set_zones(self) -> None:
        """Say where the cards rest, in the layout that is in use."""

    @abstractmethod
    def queue(self, event: Any, earlier: Sequence[Any]) -> None:
        """Queue one event. The `earlier` ones came of the same order."""

    def _queue_all(self, happened: Happened) -> None:
        for index, event in enumerate(happened.events):
            self.queue(event, happened.events[:index])
        if happened.at_once:
            self._skip(Skip())

    def _skip(self, order: Skip) -> None:
        self._is_silent = True
        self.stage.timeline.advance(math.inf)
        self._is_silent = False
