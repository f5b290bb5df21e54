"""Keeps gamepads open as they come and go, since SDL sends no events for one that is not."""

import pygame

from ..front import Front
from .pad_translator import PadTranslator, open_pads


class Pads(Front[PadTranslator]):
    """Holds every connected pad open for as long as it lives. Pass it each event."""

    def __init__(self) -> None:
        indices: dict[int, int] = {}
        self._indices = indices
        self._open: list[pygame.joystick.JoystickType] = []
        self._inner = PadTranslator(indices.get)
        self._scan()

    def handle(self, event: pygame.Event) -> None:
        """Notice a pad that was plugged in or pulled out."""
        if event.type in (pygame.JOYDEVICEADDED, pygame.JOYDEVICEREMOVED):
            self._scan()

    def translate(self, event: pygame.Event) -> list[pygame.Event]:
        """A pad's event as CONTROLLER events, whose numbers are the same on every pad; none for any other."""
        return self._inner.translate(event)

    def _scan(self) -> None:
        # pygame shares one object for each pad and closes it with the last reference, so a pad that the
        # host opened stays open, and any other closes after us. One that is opened twice never does.
        self._open.clear()
        self._indices.clear()
        for index, pad in open_pads():
            self._open.append(pad)
            self._indices[pad.get_instance_id()] = index
