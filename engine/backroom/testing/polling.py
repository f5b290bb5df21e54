"""Makes pygame's polling and its clock follow the events and the time that a test sends."""

import contextlib
import math
from collections.abc import Callable, Iterable, Iterator
from functools import partial
from typing import Any

import pygame

_MODIFIERS = (
    *((pygame.K_LSHIFT, pygame.KMOD_LSHIFT), (pygame.K_RSHIFT, pygame.KMOD_RSHIFT)),
    *((pygame.K_LCTRL, pygame.KMOD_LCTRL), (pygame.K_RCTRL, pygame.KMOD_RCTRL)),
    *((pygame.K_LALT, pygame.KMOD_LALT), (pygame.K_RALT, pygame.KMOD_RALT)),
)


class Keys:
    """What `key.get_pressed` returns: it is indexed by pygame's constants."""

    def __init__(self, keys: Iterable[int]) -> None:
        self._keys = frozenset(keys)

    def __getitem__(self, key: int) -> bool:
        return key in self._keys

    def __iter__(self) -> Iterator[bool]:
        """Enough for `any(keys)`."""
        return iter([True] * len(self._keys))


class Buttons:
    """Those that are down, and those that went down or up in this frame."""

    def __init__(self) -> None:
        self.down: set[int] = set()
        self.pressed: set[int] = set()
        self.released: set[int] = set()

    def note(self, code: int, is_down: bool) -> None:
        if is_down != (code in self.down):
            (self.pressed if is_down else self.released).add(code)
            self.down ^= {code}


class SimulatedDevices:
    def __init__(self) -> None:
        self.mouse = (0, 0)
        self._keys, self._buttons = Buttons(), Buttons()
        self._seconds = 0.0
        self._depth = 0

    def begin_frame(self, events: Iterable[pygame.Event], dt: float) -> None:
        self._seconds += dt if 0 < dt < math.inf else 0
        for device in (self._keys, self._buttons):
            device.pressed, device.released = set(), set()
        for event in events:
            kind = event.type
            if kind in (pygame.KEYDOWN, pygame.KEYUP):
                self._keys.note(getattr(event, "key", 0), kind == pygame.KEYDOWN)
            elif kind in (pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP):
                self._buttons.note(getattr(event, "button", 1), kind == pygame.MOUSEBUTTONDOWN)
            elif kind == pygame.WINDOWFOCUSLOST:
                self._keys.down.clear()
            if kind in (pygame.MOUSEMOTION, pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP):
                self.mouse = getattr(event, "pos", self.mouse)

    @contextlib.contextmanager
    def installed(self) -> Iterator[None]:
        """A `with` block in which pygame's own functions are replaced."""
        answers = [] if self._depth else self._answers()
        real = [getattr(module, name) for module, name, _ in answers]
        for (module, name, answer), function in zip(answers, real, strict=True):
            setattr(module, name, partial(self._answer, answer, function))
        self._depth += 1
        try:
            yield
        finally:
            self._depth -= 1
            for (module, name, _), function in zip(answers, real, strict=True):
                setattr(module, name, function)

    def _answer(
        self, answer: Callable[..., object], real: Callable[..., object], *args: Any, **kwargs: Any
    ) -> object:
        # Somebody may have kept the function, by importing its name, and call it after the test.
        return (answer if self._depth else real)(*args, **kwargs)

    def _answers(self) -> list[tuple[object, str, Callable[..., object]]]:
        keys, buttons = self._keys, self._buttons

        def flags(codes: set[int], count: int = 5) -> tuple[bool, ...]:
            return tuple(number + 1 in codes for number in range(count))

        def mouse_position(desktop: bool = False) -> tuple[int, int]:
            return self.mouse

        def mouse_buttons(num_buttons: int = 3, desktop: bool = False) -> tuple[bool, ...]:
            return flags(buttons.down, num_buttons)

        return [
            (pygame.key, "get_pressed", lambda: Keys(keys.down)),
            (pygame.key, "get_just_pressed", lambda: Keys(keys.pressed)),
            (pygame.key, "get_just_released", lambda: Keys(keys.released)),
            (pygame.key, "get_mods", lambda: sum(flag for key, flag in _MODIFIERS if key in keys.down)),
            (pygame.mouse, "get_pos", mouse_position),
            (
                pygame.mouse,
                "get_pressed",
                mouse_buttons,
            ),
            (pygame.mouse, "get_just_pressed", lambda: flags(buttons.pressed)),
            (pygame.mouse, "get_just_released", lambda: flags(buttons.released)),
            (pygame.time, "get_ticks", lambda: round(self._seconds * 1000)),
        ]
