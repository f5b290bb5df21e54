"""Keeps the player's input from the host while a minigame has it, and leaves nothing stuck."""

from collections.abc import Hashable
from dataclasses import dataclass
from types import MappingProxyType

import pygame

CLICK_GUARD_SECONDS = 0.35
_RELEASES = MappingProxyType(
    {
        pygame.KEYDOWN: pygame.KEYUP,
        pygame.MOUSEBUTTONDOWN: pygame.MOUSEBUTTONUP,
        pygame.FINGERDOWN: pygame.FINGERUP,
        pygame.JOYBUTTONDOWN: pygame.JOYBUTTONUP,
        pygame.CONTROLLERBUTTONDOWN: pygame.CONTROLLERBUTTONUP,
        pygame.CONTROLLERTOUCHPADDOWN: pygame.CONTROLLERTOUCHPADUP,
    }
)
_UPS = frozenset(_RELEASES.values())
_STICKS = frozenset({pygame.JOYAXISMOTION, pygame.JOYHATMOTION, pygame.CONTROLLERAXISMOTION})
PLAYER_INPUT = frozenset(
    {
        *_RELEASES,
        *_UPS,
        *_STICKS,
        pygame.TEXTINPUT,
        pygame.TEXTEDITING,
        pygame.MOUSEMOTION,
        pygame.MOUSEWHEEL,
        pygame.FINGERMOTION,
        pygame.MULTIGESTURE,
        pygame.JOYBALLMOTION,
        pygame.CONTROLLERTOUCHPADMOTION,
        pygame.CONTROLLERSENSORUPDATE,
    }
)
_IDENTITY = ("key", "button", "instance_id", "finger_id", "finger", "axis", "hat")


@dataclass
class MinigameOverlayInputComponent:
    """Marks the overlay's entity. While `allow_typing` is off, its number fields take no keys."""

    allow_typing: bool = True


class InputGate:
    """Sees every input event, and knows which of them the host has seen go down."""

    def __init__(self) -> None:
        self.keys_down: set[int] = set()
        self._host_holds: dict[Hashable, pygame.Event] = {}
        self._withheld: set[Hashable] = set()
        self._triggers: dict[Hashable, pygame.Event] = {}
        self._triggers_centred = False
        self._guard = 0.0

    def guard_clicks(self) -> None:
        """Swallow presses for a moment, so that the second half of a double click never lands in the host."""
        self._guard = CLICK_GUARD_SECONDS

    def advance(self, dt: float) -> None:
        self._guard -= dt

    def lose_focus(self) -> None:
        """What is released in another window is never reported."""
        self.keys_down.clear()
        self._withheld.clear()

    def release_all(self) -> list[pygame.Event]:
        """The events that let go of all that the host believes is held."""
        releases = []
        for identity, event in self._host_holds.items():
            if event.type in _STICKS:
                rest = (0, 0) if event.type == pygame.JOYHATMOTION else type(event.value)(0)
                releases.append(pygame.Event(event.type, {**event.dict, "value": rest}))
                self._triggers_centred = True
            else:
                releases.append(pygame.Event(_RELEASES[event.type], dict(event.dict)))
                self._withheld.add(identity)
        self._host_holds.clear()
        return releases

    def restore_triggers(self) -> list[pygame.Event]:
        """A joystick's triggers rest at -1, so centring left them half pressed; these put them back."""
        if not self._triggers_centred:
            return []
        self._triggers_centred = False
        self._host_holds.update(self._triggers)
        return list(self._triggers.values())

    def admits(self, event: pygame.Event, blocked: bool) -> bool:
        """Whether the host may see this input event."""
        kind = event.type
        if kind not in _RELEASES and kind not in _UPS and kind not in _STICKS:
            return not blocked
        identity = (_RELEASES.get(kind, kind), *map(event.dict.get, _IDENTITY))
        if kind in _STICKS:
            return self._admits_stick(event, identity, blocked)
        if kind in _UPS:
            if kind == pygame.KEYUP:
                self.keys_down.discard(getattr(event, "key", 0))
            withheld = identity in self._withheld
            self._withheld.discard(identity)
            self._host_holds.pop(identity, None)
            return not blocked and not withheld
        if kind == pygame.KEYDOWN:
            self.keys_down.add(getattr(event, "key", 0))
        # Only keys repeat; any other press is a new one, even if its last release was lost.
        repeats = kind == pygame.KEYDOWN and identity in self._withheld
        if blocked or repeats or (self._guard > 0 and kind in (pygame.MOUSEBUTTONDOWN, pygame.FINGERDOWN)):
            self._withheld.add(identity)
            return False
        self._withheld.discard(identity)
        self._host_holds[identity] = event
        return True

    def _admits_stick(self, event: pygame.Event, identity: Hashable, blocked: bool) -> bool:
        self._triggers.pop(identity, None)
        if event.type == pygame.JOYAXISMOTION and event.axis >= 2 and event.value <= -0.99:
            self._triggers[identity] = event
        if not blocked:
            self._host_holds.pop(identity, None)
            if event.value not in (0, (0, 0)):
                self._host_holds[identity] = event
        return not blocked
