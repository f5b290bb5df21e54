"""Borrows the host's event filter, text input and cursor while a minigame is open, and gives them back."""

import contextlib
from collections.abc import Callable, Iterator
from functools import partial

import pygame

from ..sdl import Sdl

_NEEDED = (
    *(pygame.KEYDOWN, pygame.KEYUP, pygame.TEXTINPUT),
    *(pygame.MOUSEMOTION, pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP, pygame.MOUSEWHEEL),
    *(pygame.JOYBUTTONDOWN, pygame.JOYBUTTONUP, pygame.JOYAXISMOTION, pygame.JOYHATMOTION),
    *(pygame.CONTROLLERBUTTONDOWN, pygame.CONTROLLERBUTTONUP, pygame.CONTROLLERAXISMOTION),
    *(pygame.JOYDEVICEADDED, pygame.JOYDEVICEREMOVED),
    *(pygame.WINDOWFOCUSLOST, pygame.WINDOWFOCUSGAINED, pygame.WINDOWLEAVE),
)


class BorrowedInput:
    """`unwanted` holds the event types that the host has blocked, and that are let through for us."""

    def __init__(self) -> None:
        self.unwanted: set[int] = set()
        self._typing: bool | None = None
        self._hosts_typing: bool | None = None

    def borrow(self, *, typing: bool) -> None:
        """Call it in every frame. Text input is off but for `typing`, or an input method would take keys."""
        if not pygame.display.get_init():
            self._typing = None
            return
        if pygame.event.get_blocked(_NEEDED):
            self.unwanted.update(filter(pygame.event.get_blocked, _NEEDED))
            pygame.event.set_allowed(list(self.unwanted))
        if typing != self._typing:
            if self._hosts_typing is None:
                self._hosts_typing = Sdl().is_text_input_on()
            self._typing = typing
            if self._hosts_typing is not None:
                _set_text_input(typing)

    def give_back(self) -> None:
        if self._typing is None and self._hosts_typing is None and not self.unwanted:
            return
        if pygame.display.get_init():
            pygame.event.set_blocked(list(self.unwanted))
            if self._hosts_typing is not None:
                _set_text_input(self._hosts_typing)
        self.unwanted, self._typing, self._hosts_typing = set(), None, None

    def host_blocks(self, kind: int) -> bool:
        return kind in self.unwanted or (pygame.display.get_init() and pygame.event.get_blocked(kind))


def _set_text_input(is_on: bool) -> None:
    pygame.key.start_text_input() if is_on else pygame.key.stop_text_input()


@contextlib.contextmanager
def free_cursor() -> Iterator[None]:
    """A `with` block in which the cursor is shown and not grabbed. Afterwards it is as it was."""
    switches = _switches() if pygame.display.get_init() else []
    for switch, held in switches:
        _flip(switch, not held)
    try:
        yield
    finally:
        for switch, held in switches:
            _flip(switch, held)


def _switches() -> list[tuple[Callable[[bool], object], bool]]:
    """What keeps the cursor from the player, each with its setting."""
    mouse, window = pygame.mouse, pygame.window.get_grabbed_window()
    switches: list[tuple[Callable[[bool], object], bool]] = []
    if not mouse.get_visible():
        switches.append((mouse.set_visible, False))
    if pygame.event.get_grab():
        switches.append((pygame.event.set_grab, True))
    elif window and window.grab_mouse:
        switches.append((partial(setattr, window, "grab_mouse"), True))
    # pygame derives this mode from the other two whenever either is set, so it comes last.
    if mouse.get_relative_mode():
        switches.append((mouse.set_relative_mode, True))
    return switches


def _flip(switch: Callable[[bool], object], setting: bool) -> None:
    # The host may have closed its window, or restarted pygame.
    if pygame.display.get_init():
        with contextlib.suppress(pygame.error):
            switch(setting)
