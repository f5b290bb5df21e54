"""Animations: a timeline plays them one after another, and tweens side by side."""

import math
from collections.abc import Callable
from dataclasses import dataclass

from ..arguments import require

_HURRIED = 3.0


def ease_out(progress: float) -> float:
    """Maps 0..1 to 0..1, quickly at first and gently at the end."""
    return 1 - (1 - progress) ** 3


@dataclass(eq=False)
class _Step:
    begins: float
    ends: float
    start: Callable[[], object] | None
    update: Callable[[float], object] | None
    done: Callable[[], object] | None


class Timeline:
    """A queue of animation steps. While any is pending, buttons wait, and a key or a click hurries it."""

    def __init__(self) -> None:
        self._steps: list[_Step] = []
        self._now = 0.0
        self._pace = 1.0
        self.on_step: Callable[[], object] = lambda: None

    @property
    def pending(self) -> bool:
        """Whether any step has yet to end."""
        return bool(self._steps)

    @property
    def steps_left(self) -> int:
        """How many steps have yet to end."""
        return len(self._steps)

    @property
    def seconds_left(self) -> float:
        """How long the queued steps will take, unless they are hurried."""
        return self._end() - self._now

    def add(
        self,
        seconds: float,
        update: Callable[[float], object] | None = None,
        *,
        start: Callable[[], object] | None = None,
        done: Callable[[], object] | None = None,
        overlap: float = 0.0,
    ) -> None:
        """Queue a step that begins `overlap` seconds before the queue's end. With no callbacks it is a pause.

        It calls `start()`; then `update(progress)` every frame, the last time with exactly 1; then `done()`.
        """
        if not (0 <= seconds < math.inf and 0 <= overlap < math.inf):
            raise ValueError(f"a step lasts a finite number of seconds, not {seconds!r} less {overlap!r}")
        if not all(each is None or callable(each) for each in (update, start, done)):
            raise TypeError(f"a step's update, start and done are functions, not {(update, start, done)!r}")
        begins = max(self._now, self._end() - overlap)
        self._steps.append(_Step(begins, begins + seconds, start, update, done))

    def then(self, action: Callable[[], object]) -> None:
        """Call `action` when all that is queued so far has ended."""
        require(callable(action), "then takes a function", action)
        self.add(0, done=action)

    def advance(self, dt: float) -> None:
        """Move on by `dt` seconds; infinity ends all that is queued. A stage does this for its own."""
        if not self._steps:
            return
        self._now = min(self._now + dt * self._pace, self._end())
        for step in tuple(self._steps):
            if step.begins > self._now or step not in self._steps:
                continue
            self.on_step()
            start, step.start = step.start, None
            if start:
                start()
            # Sums of frame times fall a hair short of round numbers, which would cost a frame.
            over = self._now >= step.ends - 1e-9
            if over:
                self._now = max(self._now, step.ends)
                self._steps.remove(step)
            if step.update:
                step.update(1.0 if over else (self._now - step.begins) / (step.ends - step.begins))
            if over and step.done:
                step.done()
        if not self._steps:
            self._now, self._pace = 0.0, 1.0

    def hurry(self) -> None:
        """Play faster, until the queue is empty."""
        if self._steps:
            self._pace = _HURRIED

    def _end(self) -> float:
        return max((step.ends for step in self._steps), default=self._now)


class Tweens:
    """Runs animations side by side, each on a timeline of its own."""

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
