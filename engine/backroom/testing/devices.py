"""The events that a real mouse and a real gamepad send, and those of any control by its name."""

import pygame

from ..input.held import MOUSE_NAMES, PAD_NAMES, known_control
from ..input.pad_layout import AXES, BUTTONS, USUAL_LAYOUT
from ..input.pads import AXIS_RANGE
from .keyboard import key_events

Pixel = tuple[int, int]
Events = list[pygame.Event]
# No real pad has this number, so a test may send raw events of its own as pad 0.
_PAD = 1000
_HATS = ((1, (0, 1)), (2, (1, 0)), (4, (0, -1)), (8, (-1, 0)))


def motion(at: Pixel, before: Pixel, *, is_dragging: bool = False) -> pygame.Event:
    rel = (at[0] - before[0], at[1] - before[1])
    return pygame.Event(pygame.MOUSEMOTION, pos=at, rel=rel, buttons=(int(is_dragging), 0, 0))


def down_and_up(name: str, mouse: Pixel) -> tuple[Events, Events]:
    """What pressing and releasing send, for a key, "pad_a" or "mouse_left". The mouse is at `mouse`."""
    if not name.startswith(("pad_", "mouse_")):
        *down, up = key_events(name)
        return down, [up]
    if known_control(name) in MOUSE_NAMES:
        details = {"pos": mouse, "button": MOUSE_NAMES.index(name) + 1, "clicks": 1}
        return [pygame.Event(pygame.MOUSEBUTTONDOWN, details)], [
            pygame.Event(pygame.MOUSEBUTTONUP, dict(details))
        ]
    if name not in PAD_NAMES:
        axis = AXES.index(name.removeprefix("pad_"))
        return [lean(axis, 1)], [lean(axis, 0)]
    return _pad_button(PAD_NAMES.index(name), True), _pad_button(PAD_NAMES.index(name), False)


def lean(axis: int, value: float) -> pygame.Event:
    """A stick or a trigger moves to `value`, from -1 to 1."""
    return pygame.Event(
        pygame.CONTROLLERAXISMOTION, instance_id=_PAD, axis=axis, value=int(value * AXIS_RANGE)
    )


def _pad_button(button: int, is_down: bool) -> Events:
    """A pad that is open as a controller reports everything as a joystick too."""
    kind = pygame.CONTROLLERBUTTONDOWN if is_down else pygame.CONTROLLERBUTTONUP
    events = [pygame.Event(kind, instance_id=_PAD, button=button)]
    for raw in [each for each in USUAL_LAYOUT if each.control == BUTTONS[button]][-1:]:
        if raw.kind == "h":
            value = dict(_HATS)[raw.hat_mask] if is_down else (0, 0)
            events.append(pygame.Event(pygame.JOYHATMOTION, instance_id=_PAD, hat=0, value=value))
        else:
            kind = pygame.JOYBUTTONDOWN if is_down else pygame.JOYBUTTONUP
            events.append(pygame.Event(kind, instance_id=_PAD, button=raw.index))
    return events
