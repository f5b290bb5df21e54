"""Gives the player the mouse while a minigame is open."""

import contextlib
from collections.abc import Callable, Iterator
from functools import partial

import pygame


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
