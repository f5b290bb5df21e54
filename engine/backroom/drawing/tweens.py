"""Animations that run side by side, and hold nothing up."""

from collections.abc import Callable

from .timeline import Timeline


class Tweens:
    """Each has a timeline of its own."""

    def __init__(self) -> None:
        self._running: list[Timeline] = []

    def add(
        self, seconds: float, update: Callable[[float], object], done: Callable[[], object] | None
    ) -> None:
        timeline = Timeline()
        timeline.add(seconds, update, done=done)
        self._running.append(timeline)

    def advance(self, dt: float) -> None:
        """Move on by `dt` seconds. One that begins meanwhile waits for the next call."""
        if self._running:
            for timeline in tuple(self._running):
                timeline.advance(dt)
            self._running = [each for each in self._running if each.pending]
