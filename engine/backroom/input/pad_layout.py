"""Which of a pad's raw buttons, axes and hats is which control, as SDL's database has it."""

import contextlib
import re
from collections.abc import Iterable
from dataclasses import dataclass

import pygame

from ..sdl import Sdl

BUTTONS = (
    *("a", "b", "x", "y", "back", "guide", "start", "leftstick", "rightstick"),
    *("leftshoulder", "rightshoulder", "dpup", "dpdown", "dpleft", "dpright"),
)
AXES = ("leftx", "lefty", "rightx", "righty", "lefttrigger", "righttrigger")
_SOURCE = re.compile(r"([+-]?)([abh])(\d+)(?:\.(\d+))?(~?)")
_USUAL = (
    "a:b0 b:b1 x:b2 y:b3 start:b6 start:b7 dpup:b11 dpdown:b12 dpleft:b13 dpright:b14 "
    "dpup:h0.1 dpright:h0.2 dpdown:h0.4 dpleft:h0.8 leftx:a0 lefty:a1"
)
# The Gamepad API's standard layout, to which a browser maps every pad that it knows.
_BROWSER = (
    "a:b0 b:b1 x:b2 y:b3 leftshoulder:b4 rightshoulder:b5 lefttrigger:b6 righttrigger:b7 back:b8 start:b9 "
    "leftstick:b10 rightstick:b11 dpup:b12 dpdown:b13 dpleft:b14 dpright:b15 guide:b16 "
    "leftx:a0 lefty:a1 rightx:a2 righty:a3"
)


@dataclass(frozen=True)
class Binding:
    """One pair of a mapping, such as "x:b3". `kind` is "b", "a" or "h"; a half is 1, -1, or 0 for all."""

    control: str
    control_half: int
    kind: str
    index: int
    half: int
    hat_mask: int
    inverted: bool

    @property
    def is_stick(self) -> bool:
        return self.control in AXES[:4] and not self.control_half

    @property
    def rest(self) -> float:
        """The raw value of an axis that is let go."""
        return 0.0 if self.half or self.is_stick else 1.0 if self.inverted else -1.0

    def level(self, event: pygame.Event) -> float:
        """How far the control is pushed: from -1 to 1 for a stick, and from 0 to 1 for any other."""
        if self.kind == "b":
            return float(event.type == pygame.JOYBUTTONDOWN)
        if self.kind == "h":
            x, y = event.value
            return float(bool(self.hat_mask & ((y > 0) | (x > 0) << 1 | (y < 0) << 2 | (x < 0) << 3)))
        value: float = -event.value if self.inverted else event.value
        if self.half:
            return max(0.0, value * self.half)
        return value if self.is_stick else (value + 1) / 2


def read_bindings(entries: Iterable[str]) -> tuple[Binding, ...]:
    """The bindings among the entries of an SDL mapping."""
    bindings = []
    for entry in entries:
        target, _, source = entry.partition(":")
        control, found = target.lstrip("+-"), _SOURCE.fullmatch(source)
        if found and control in (*BUTTONS, *AXES):
            half, kind, index, mask, inverted = found.groups()
            bindings.append(
                Binding(
                    control, _sign(target[0]), kind, int(index), _sign(half), int(mask or 0), bool(inverted)
                )
            )
    return tuple(bindings)


def _sign(mark: str) -> int:
    return {"+": 1, "-": -1}.get(mark, 0)


USUAL_LAYOUT = read_bindings(_USUAL.split())
BROWSER_LAYOUT = read_bindings(_BROWSER.split())


def ask_sdl(index: int) -> tuple[Binding, ...] | None:
    """The layout of the pad at a device index; None if SDL does not know it.

    SDL's controllers are started only for this moment, or the host would get events that it never asked for.
    """
    with contextlib.suppress(ImportError, pygame.error), contextlib.ExitStack() as undo:
        from pygame._sdl2 import controller

        if not controller.get_init():
            if not pygame.event.get_blocked(pygame.CONTROLLERDEVICEADDED):
                pygame.event.set_blocked(pygame.CONTROLLERDEVICEADDED)
                undo.callback(pygame.event.set_allowed, pygame.CONTROLLERDEVICEADDED)
            controller.init()
            undo.callback(controller.quit)
        if mapping := Sdl().pad_mapping(index):
            return read_bindings(mapping.split(","))
    return None
