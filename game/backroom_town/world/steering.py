"""Turns keys, sticks and d-pads into the way in which the player wants to go."""

from types import MappingProxyType

import pygame

_KEYS = MappingProxyType(
    {pygame.K_UP: (0, -1), pygame.K_DOWN: (0, 1), pygame.K_LEFT: (-1, 0), pygame.K_RIGHT: (1, 0)}
)
# By place, so that they make the same cluster on every keyboard.
_PLACES = MappingProxyType(
    {pygame.KSCAN_W: (0, -1), pygame.KSCAN_S: (0, 1), pygame.KSCAN_A: (-1, 0), pygame.KSCAN_D: (1, 0)}
)
_PAD = MappingProxyType(
    {
        pygame.CONTROLLER_BUTTON_DPAD_UP: (0, -1),
        pygame.CONTROLLER_BUTTON_DPAD_DOWN: (0, 1),
        pygame.CONTROLLER_BUTTON_DPAD_LEFT: (-1, 0),
        pygame.CONTROLLER_BUTTON_DPAD_RIGHT: (1, 0),
    }
)
_DEAD_ZONE = 0.25
_AXIS_RANGE = 32767


class Steering:
    """Follows events, not `get_pressed`, so that what a minigame or the terminal takes never moves anyone."""

    def __init__(self) -> None:
        self._pushes: dict[tuple[str, int], tuple[float, float]] = {}

    @property
    def heading(self) -> pygame.Vector2:
        """The sum of all that is held."""
        return sum(map(pygame.Vector2, self._pushes.values()), pygame.Vector2())

    def handle(self, event: pygame.Event) -> bool:
        """Note a key, or a pad's event from `Pads.translate`. Returns whether it was a push."""
        push: tuple[float, float] | None
        if event.type == pygame.KEYDOWN:
            source, push = (
                ("key", event.key),
                _KEYS.get(event.key) or _PLACES.get(getattr(event, "scancode", 0)),
            )
        elif event.type == pygame.KEYUP:
            source, push = ("key", event.key), None
        elif event.type in (pygame.CONTROLLERBUTTONDOWN, pygame.CONTROLLERBUTTONUP):
            source = ("button", event.button)
            push = _PAD.get(event.button) if event.type == pygame.CONTROLLERBUTTONDOWN else None
        elif event.type == pygame.CONTROLLERAXISMOTION and event.axis < 2:
            value = event.value / _AXIS_RANGE
            lean = (value, 0) if event.axis == 0 else (0, value)
            source, push = ("axis", event.axis), lean if abs(value) > _DEAD_ZONE else None
        else:
            if event.type in (pygame.WINDOWFOCUSLOST, pygame.JOYDEVICEREMOVED):
                self._pushes.clear()
            return False
        self._pushes.pop(source, None)
        if push:
            self._pushes[source] = push
        return push is not None
