"""Keeps gamepads open as they come and go, since SDL sends no events for one that is not."""

import contextlib

import pygame


class Pads:
    """Holds every connected pad open for as long as it lives. Pass it each event."""

    def __init__(self) -> None:
        self._open: list[pygame.joystick.JoystickType] = []
        self._scan()

    def handle(self, event: pygame.Event) -> None:
        """Notice a pad that was plugged in or pulled out."""
        if event.type in (pygame.JOYDEVICEADDED, pygame.JOYDEVICEREMOVED):
            self._scan()

    def _scan(self) -> None:
        # pygame shares one object for each pad and closes it with the last reference, so a pad
        # that the host opened stays open, and one that it did not is closed again after us.
        found = []
        for index in range(pygame.joystick.get_count() if pygame.joystick.get_init() else 0):
            with contextlib.suppress(pygame.error):
                found.append(pygame.joystick.Joystick(index))
        self._open = found
