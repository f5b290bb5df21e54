"""Lets a press count only for a control that the player has had time to see."""

import math
from collections.abc import Hashable

import pygame

from ..drawing.canvas import Point
from .layers import Reach
from .widgets import Control

# Nobody answers what they see sooner than this.
_REACTION = 0.2
# A run is the same press again and again, each within this time of the last.
_RUN_GAP = 0.4
# Even in the middle of a run, a control has been seen after this long.
_PLAIN_TO_SEE = 1.0
_SLIP_PIXELS = 12


class PressFilter:
    """Knows since when each control has been ready to act, and refuses two kinds of press.

    One comes too soon after its control to be an answer to it. The other belongs to a run, such as a double
    click, that began before the control was there. Unless it `is_strict`, only double clicks are refused.
    """

    def __init__(self) -> None:
        self.is_strict = False
        self._now = 0.0
        self._ready_since: dict[Control, float] = {}
        # The run's key or place, the time of its last press, and the controls that it may act on.
        self._run: str | Point | None = None
        self._last_press = 0.0
        self._known: set[Control] = set()
        self._is_in_run = self._is_deliberate = False

    def advance(self, dt: float, reach: Reach) -> None:
        """A frame shows `reach`, `dt` seconds after the last."""
        self._now, self._is_deliberate = self._now + dt, False
        self.follow(reach)

    def follow(self, reach: Reach) -> None:
        """Take note of the controls as they are now. One that is made anew with its old words is not new."""
        ready, before = [control for control, usable in reach.items() if usable], self._ready_since
        if ready != list(before):
            gone = {_words(control): control for control in before if control not in reach}
            was = {control: control if control in before else gone.get(_words(control)) for control in ready}
            self._ready_since = {control: before[old] if old else self._now for control, old in was.items()}
            self._known = {control for control, old in was.items() if old in self._known}

    def note_seen(self, control: Control) -> None:
        """The player has shown that they see it, as by typing into it."""
        self._ready_since[control] = -math.inf

    def note_deliberate(self) -> None:
        """For tests: count this frame's presses as answers to what is on show."""
        self._is_deliberate = True

    def note_all_seen(self) -> None:
        """For tests: count all that is on show as seen."""
        self._ready_since, self._run = dict.fromkeys(self._ready_since, -math.inf), None

    def note_key(self, name: str) -> None:
        self._note_press(name, name == self._run and self._now - self._last_press <= _RUN_GAP)

    def note_click(self, at: Point, event: pygame.Event | None = None) -> None:
        run = self._run
        if event is not None and hasattr(event, "clicks"):
            # Later versions of pygame pass on SDL's own count.
            is_again = event.clicks > 1
        else:
            is_near = isinstance(run, tuple) and math.dist(at, run) <= _SLIP_PIXELS
            is_again = is_near and self._now - self._last_press <= _RUN_GAP
        self._note_press((at[0], at[1]), is_again)

    def allows(self, control: Control) -> bool:
        """Whether the press that was just noted may act on `control`."""
        if not self.is_strict and isinstance(self._run, str):
            return True
        seen_for = self._now - self._ready_since.get(control, self._now)
        is_too_soon = self.is_strict and not self._is_deliberate and seen_for < _REACTION
        if is_too_soon or (self._is_in_run and control not in self._known and seen_for < _PLAIN_TO_SEE):
            self._known.discard(control)
            return False
        self._known = set(self._ready_since)
        return True

    def _note_press(self, run: str | Point, is_again: bool) -> None:
        self._run, self._last_press, self._is_in_run = run, self._now, is_again
        if not is_again:
            self._known = set(self._ready_since)


def _words(control: Control) -> Hashable:
    return control.label if isinstance(control.label, str) else control, control.key
