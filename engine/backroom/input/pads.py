"""Keeps gamepads open, and turns any pad's raw events into those of a standard controller."""

import contextlib
from collections import defaultdict
from collections.abc import Callable, Iterator
from types import MappingProxyType

import pygame

from ..sdl import is_browser
from .pad_layout import AXES, BROWSER_LAYOUT, BUTTONS, USUAL_LAYOUT, Binding, ask_sdl

_RAW = MappingProxyType(
    {
        pygame.JOYBUTTONDOWN: ("b", "button"),
        pygame.JOYBUTTONUP: ("b", "button"),
        pygame.JOYAXISMOTION: ("a", "axis"),
        pygame.JOYHATMOTION: ("h", "hat"),
    }
)
_STANDARD = (pygame.CONTROLLERBUTTONDOWN, pygame.CONTROLLERBUTTONUP, pygame.CONTROLLERAXISMOTION)
AXIS_RANGE = 32767


def open_pads() -> Iterator[tuple[int, pygame.joystick.JoystickType]]:
    """Each connected pad with its device index. One that nobody else holds closes when it is dropped."""
    for index in range(pygame.joystick.get_count() if pygame.joystick.get_init() else 0):
        with contextlib.suppress(pygame.error):
            yield index, pygame.joystick.Joystick(index)


def _index_of(device: int) -> int | None:
    return next((index for index, pad in open_pads() if pad.get_instance_id() == device), None)


class PadTranslator:
    """`index_of(instance_id)` gives a pad's device index. One that SDL does not know has the usual layout."""

    def __init__(self, index_of: Callable[[int], int | None] = _index_of) -> None:
        self._index_of = index_of
        self._layouts: dict[int, tuple[Binding, ...] | None] = {}
        self._controllers: set[int] = set()
        self._down: set[tuple[int, Binding]] = set()

    def translate(self, event: pygame.Event) -> list[pygame.Event]:
        """A pad's event as CONTROLLER events, whose numbers are the same on every pad; none for any other."""
        device = getattr(event, "instance_id", 0)
        if event.type in _STANDARD:
            self._controllers.add(device)
            return [event]
        # A pad that the host opened as a controller reports everything as a joystick too, just after.
        if event.type not in _RAW or device in self._controllers:
            return []
        events = []
        axes: defaultdict[int, float] = defaultdict(float)
        for binding in self._bindings(event, self._layout(device) or USUAL_LAYOUT):
            level = binding.level(event)
            if binding.control in AXES:
                axes[AXES.index(binding.control)] += level * (binding.control_half or 1)
            elif binding.kind == "b" or (level > 0.5) != ((device, binding) in self._down):
                (self._down.add if level > 0.5 else self._down.discard)((device, binding))
                kind = pygame.CONTROLLERBUTTONDOWN if level > 0.5 else pygame.CONTROLLERBUTTONUP
                events.append(pygame.Event(kind, instance_id=device, button=BUTTONS.index(binding.control)))
        return events + [
            pygame.Event(
                pygame.CONTROLLERAXISMOTION, instance_id=device, axis=axis, value=int(at * AXIS_RANGE)
            )
            for axis, at in axes.items()
        ]

    # The rest is for the engine.

    def fork(self) -> "PadTranslator":
        """Make a translator for another listener. It shares the layouts, but not what is held."""
        fork = PadTranslator(self._index_of)
        vars(fork).update(vars(self), _down=set())
        return fork

    def rest(self, event: pygame.Event) -> float | None:
        """The value of a JOYAXISMOTION's axis when it is let go; None if SDL does not know."""
        layout = self._layout(getattr(event, "instance_id", 0)) or ()
        return next((binding.rest for binding in self._bindings(event, layout)), None)

    def _bindings(self, event: pygame.Event, layout: tuple[Binding, ...]) -> list[Binding]:
        kind, attribute = _RAW[event.type]
        return [each for each in layout if each.kind == kind and each.index == getattr(event, attribute, 0)]

    def _layout(self, device: int) -> tuple[Binding, ...] | None:
        if is_browser():
            return BROWSER_LAYOUT
        if device not in self._layouts:
            index = self._index_of(device)
            self._layouts[device] = None if index is None else ask_sdl(index)
        return self._layouts[device]


class Pads(PadTranslator):
    """Holds every connected pad open, since SDL sends no events for one that is not. Pass it each event."""

    def __init__(self) -> None:
        self._indices: dict[int, int] = {}
        self._open: list[pygame.joystick.JoystickType] = []
        super().__init__(self._indices.get)
        self._scan()

    def handle(self, event: pygame.Event) -> None:
        """Notice a pad that was plugged in or pulled out."""
        if event.type in (pygame.JOYDEVICEADDED, pygame.JOYDEVICEREMOVED):
            self._scan()

    def close(self) -> None:
        """Let go of the pads. Those that the host has opened stay open."""
        self._open.clear()

    def _scan(self) -> None:
        # pygame shares one object for each pad and closes it with the last reference, so a pad that the
        # host opened stays open, and any other closes after us. One that is opened twice never does.
        self._open.clear()
        self._indices.clear()
        for index, pad in open_pads():
            self._open.append(pad)
            self._indices[pad.get_instance_id()] = index
