"""Moves sliders: by the mouse and its wheel, by typing, and by keys and pads, which speed up when held."""

from collections.abc import Callable
from types import MappingProxyType

from ..drawing.canvas import Point
from ..input.controls import Press
from ..input.held import Held
from .layers import Reach
from .sizes import KNOB
from .widgets import Control, Slider, now

_SIGNS = MappingProxyType({"left": -1, "right": 1, "page down": -1, "page up": 1, "home": -1, "end": 1})
_DELAY, _REPEAT = 0.35, 0.05
# After the delay, a key that is held crosses any range in about this many seconds.
_CROSSING = 2.5
_TYPING_SECONDS, _MOST_DIGITS = 1.5, 30


class Sliding:
    """`act(slider)` is called after each change of a value."""

    def __init__(self, act: Callable[[Control], None]) -> None:
        self._act = act
        self._held: tuple[Slider, str] | None = None
        self._seconds = self._due = 0.0
        self._typed, self._typed_ago = "", 0.0

    def press(self, slider: Slider, press: Press) -> bool:
        """Returns whether the press is one that slides."""
        name = press.name
        if name == "backspace" and self._typed:
            typed, self._typed = self._typed[:-1], ""
            self.type(slider, typed or "0")
            return True
        if name in _SIGNS and not press.repeat:
            share = 1 if name in ("home", "end") else 0.1 if press.shift or "page" in name else 0
            self._step(slider, _SIGNS[name], share)
            self._held = (slider, f"pad_{name}" if press.pad else name)
            self._seconds, self._due = 0.0, _DELAY
        return name in _SIGNS

    def type(self, slider: Slider, text: str) -> bool:
        """Digits that follow closely on each other make one number. Returns whether there were any."""
        if digits := "".join(filter(str.isdecimal, text)):
            typed = ((self._typed if self._typed_ago < _TYPING_SECONDS else "") + digits)[:_MOST_DIGITS]
            self._set(slider, int(typed))
            self._typed, self._typed_ago = typed, 0.0
        return bool(digits)

    def roll(self, slider: Slider, notches: int) -> None:
        self._set(slider, slider.value + notches * max(1, now(slider.step)))

    def advance(self, dt: float, down: Held, reach: Reach) -> None:
        self._typed_ago += dt
        if self._held is None:
            return
        slider, name = self._held
        self._seconds += dt
        if name not in down or not reach.get(slider):
            self._held = None
        elif self._seconds >= self._due:
            self._due = self._seconds + _REPEAT
            pace = 2 * (self._seconds - _DELAY) / _CROSSING**2
            self._step(slider, _SIGNS[name.removeprefix("pad_")], pace * _REPEAT)

    def drag(self, slider: Slider, point: Point) -> None:
        if rect := slider.rect:
            least, most = now(slider.least), now(slider.most)
            share = (point[0] - rect.left - KNOB / 2) / max(1, rect.width - KNOB)
            steps = _steps_in(slider, max(0.0, share))
            self._set(slider, most if share >= 1 else least + steps * max(1, now(slider.step)))

    def _step(self, slider: Slider, sign: int, share: float) -> None:
        steps = max(1, _steps_in(slider, share) + (share == 1))
        self._set(slider, slider.value + sign * steps * max(1, now(slider.step)))

    def _set(self, slider: Slider, value: int) -> None:
        self._typed = ""
        before, slider.value = slider.value, max(now(slider.least), min(now(slider.most), value))
        if slider.value != before:
            self._act(slider)


def _steps_in(slider: Slider, share: float) -> int:
    """The steps in a share of its range. In whole numbers, since gold can outgrow a float."""
    span = (now(slider.most) - now(slider.least)) * round(share * 10_000)
    return (span // max(1, now(slider.step)) + 5000) // 10_000
