"""Makes the events that a real keyboard, mouse and gamepad send."""

from types import MappingProxyType

import pygame

from ..documents import suggest
from ..input.held import MOUSE_NAMES, PAD_NAMES, known_control
from ..input.keys import KEY_CODES, key_name
from ..input.pad_layout import AXES, BUTTONS, USUAL_LAYOUT
from ..input.pads import AXIS_RANGE

_MODS = (("shift+", pygame.KMOD_LSHIFT), ("ctrl+", pygame.KMOD_LCTRL), ("alt+", pygame.KMOD_LALT))
_CODES = MappingProxyType({name[2:].lower(): code for name, code in vars(pygame).items() if name[:2] == "K_"})
Pixel = tuple[int, int]
Events = list[pygame.Event]
# No real pad has this number, so a test may send raw events of its own as pad 0.
_PAD = 1000
_HATS = ((1, (0, 1)), (2, (1, 0)), (4, (0, -1)), (8, (-1, 0)))


def key_events(key: str) -> list[pygame.Event]:
    """Down, text and up for a key's name, such as "h", "enter" or "shift+tab"."""
    mod, name = 0, key.lower()
    for prefix, flag in _MODS:
        if name.startswith(prefix):
            mod, name = mod | flag, name.removeprefix(prefix)
    name = key_name(name)
    code = ord(name) if len(name) == 1 else _CODES.get(name.replace(" ", ""))
    code = code or next((each for each in KEY_CODES if pygame.key.name(each) == name), None)
    if code is None:
        raise ValueError(f"there is no key {key!r}. {suggest(name, [*_CODES, 'enter'])}")
    text = chr(code) if 32 <= code < 127 and not mod & ~pygame.KMOD_SHIFT else ""
    return _stroke(code, text.upper() if mod else text, mod)


def typing_events(text: str) -> list[pygame.Event]:
    """Down, text and up for each character."""
    events = []
    for character in text:
        if character == "\n":
            events += key_events("enter")
        else:
            events += _stroke(ord(character.lower()[0]), character, pygame.KMOD_LSHIFT * character.isupper())
    return events


def _stroke(code: int, text: str, mod: int) -> list[pygame.Event]:
    name = (
        "grave" if code == pygame.K_BACKQUOTE else pygame.key.name(code) if code < 128 or code >> 30 else ""
    )
    scancode = getattr(pygame, f"KSCAN_{name.replace(' ', '').upper()}", 0)
    details = {"key": code, "scancode": scancode, "mod": mod, "unicode": text}
    typed = [pygame.Event(pygame.TEXTINPUT, text=text)] if text else []
    return [pygame.Event(pygame.KEYDOWN, details), *typed, pygame.Event(pygame.KEYUP, dict(details))]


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
