"""What a host must still hear when `play` returns."""

from collections.abc import Hashable

import pygame

from ..input.gate import PLAYER_INPUT, RELEASES, STICKS, UPS, control_of
from ..input.keys import KEY_CODES
from ..sdl import Sdl

_ARRIVALS = (pygame.JOYDEVICEADDED, pygame.CONTROLLERDEVICEADDED)


class HostEvents:
    """Keeps each such event once, however long the host waits."""

    def __init__(self) -> None:
        held = pygame.key.get_pressed()
        self.held_keys = {key: pygame.Event(pygame.KEYDOWN, key=key) for key in KEY_CODES if held[key]}
        self._still_held = set(self.held_keys)
        self._ours: dict[Hashable, pygame.Event] = {}
        self._kept: dict[Hashable, pygame.Event] = {}
        # The instance id of each pad whose arrival is kept, by the same key.
        self._arrivals: dict[Hashable, int] = {}
        self._sdl = Sdl()

    def note(self, event: pygame.Event, *, is_foreign: bool = False) -> None:
        """`is_foreign` is set for an event of another window, which is the host's alone."""
        kind = event.type
        if kind in _ARRIVALS and (pad := self._sdl.pad_id(getattr(event, "device_index", -1))) is not None:
            self._arrivals[kind, pad] = pad
            self._keep((kind, pad), event)
        elif is_foreign and kind == pygame.MOUSEMOTION:
            self._keep(kind, event)
        elif is_foreign or kind not in PLAYER_INPUT:
            self._keep((kind, repr(event.dict)), event)
        elif kind in STICKS:
            self._keep(control_of(event), event)
        elif kind in RELEASES and getattr(event, "key", None) not in self._still_held:
            self._ours[control_of(event)] = event
        elif kind in UPS and control_of(event) not in self._ours:
            # The host saw it go down.
            self._still_held.discard(getattr(event, "key", 0))
            self._keep(control_of(event), event)

    def hand_over(self) -> None:
        count = pygame.joystick.get_count() if pygame.joystick.get_init() else 0
        # An arrival carries the pad's index, which changes whenever another pad leaves.
        indices = {pad: index for index in range(count) if (pad := self._sdl.pad_id(index)) is not None}
        # The host knows nothing of a pad that came and went, or of one that only we had open.
        strangers = {*self._arrivals.values(), *(pad for pad in indices if not self._sdl.is_pad_open(pad))}
        for key, event in self._kept.items():
            if key in self._arrivals:
                if (index := indices.get(self._arrivals[key])) is not None:
                    pygame.event.post(pygame.Event(event.type, {**event.dict, "device_index": index}))
            elif getattr(event, "instance_id", None) not in strangers:
                pygame.event.post(event)
        # A key that went down at the table and is still held will come up in the host, which must expect it.
        for event in self._ours.values():
            if event.type == pygame.KEYDOWN and pygame.key.get_pressed()[getattr(event, "key", 0)]:
                pygame.event.post(event)

    def _keep(self, key: Hashable, event: pygame.Event) -> None:
        self._kept.pop(key, None)
        self._kept[key] = event
