"""Turns pygame's keyboard and gamepad events into presses that have one name on every device."""

from dataclasses import dataclass
from types import MappingProxyType

import pygame

from .held import Held
from .keys import key_name, name_of_place
from .pads import AXIS_RANGE, PadTranslator

_PAD_BUTTONS = MappingProxyType(
    {
        pygame.CONTROLLER_BUTTON_A: "return",
        pygame.CONTROLLER_BUTTON_B: "escape",
        pygame.CONTROLLER_BUTTON_X: "pad_x",
        pygame.CONTROLLER_BUTTON_Y: "pad_y",
        pygame.CONTROLLER_BUTTON_BACK: "pad_back",
        pygame.CONTROLLER_BUTTON_START: "pad_start",
        pygame.CONTROLLER_BUTTON_DPAD_UP: "up",
        pygame.CONTROLLER_BUTTON_DPAD_DOWN: "down",
        pygame.CONTROLLER_BUTTON_DPAD_LEFT: "left",
        pygame.CONTROLLER_BUTTON_DPAD_RIGHT: "right",
    }
)
_SHORTCUT_MODS = pygame.KMOD_CTRL | pygame.KMOD_ALT | pygame.KMOD_GUI
_MODIFIER_SCANCODES = range(224, 232)
_MODIFIER_KEYS = frozenset(scancode | 1 << 30 for scancode in _MODIFIER_SCANCODES)
_DIRECTIONS = (("left", "right"), ("up", "down"))
_STICK_PUSHED, _STICK_RELEASED = 0.6, 0.3
# However fast the host has keys repeat, they do so for us only after this delay, and at this interval.
_REPEAT_DELAY, _REPEAT_INTERVAL = 0.35, 0.03


@dataclass(frozen=True)
class Press:
    """A key or a pad's button went down. `repeat` is set while it is merely held."""

    name: str
    repeat: bool = False
    shift: bool = False
    pad: bool = False


@dataclass(frozen=True)
class Typed:
    """Characters were typed; in place of `corrects`, if that was just reported and was wrong."""

    text: str
    corrects: str = ""


class Controls:
    """Remembers what is held, so that it can tell a repeat from a press."""

    def __init__(self) -> None:
        self.held: set[int] = set()
        self._echo = self._pressed_text = ""
        self._until_repeat = 0.0
        self._follows_key = False
        self._sticks: dict[tuple[int, int], int] = {}
        self.pads = PadTranslator()
        self.down = Held()

    def advance(self, dt: float) -> None:
        self._until_repeat -= dt

    def read(self, event: pygame.Event) -> list[Press | Typed]:
        """What `event` means."""
        kind, on_pad = event.type, self.pads.translate(event)
        for each in on_pad or [event]:
            self.down.feed(each)
        if kind == pygame.TEXTINPUT and not getattr(event, "text", ""):
            return []
        follows_key, self._follows_key = self._follows_key, kind == pygame.KEYDOWN
        if kind == pygame.KEYDOWN:
            return self._key_down(event)
        if kind == pygame.TEXTINPUT:
            # With text input on, a key's character arrives twice; with it off, only in KEYDOWN.
            # pygame keeps that one for each key, so "t" and "T" in one frame both get the later character.
            echo, self._echo = self._echo, ""
            # In a browser, each of the host's windows sends it again, sooner than any key repeats.
            is_copy = event.text == self._pressed_text and self._until_repeat > _REPEAT_INTERVAL
            if follows_key:
                self._pressed_text = event.text
            return [] if is_copy or event.text == echo else [Typed(event.text, echo if follows_key else "")]
        if kind == pygame.KEYUP:
            self._pressed_text = ""
            self.held.discard(getattr(event, "key", 0))
        elif kind == pygame.WINDOWFOCUSLOST:
            self.held.clear()
        elif kind == pygame.JOYDEVICEREMOVED:
            self._sticks.clear()
        else:
            return [Press(name, pad=True) for each in on_pad if (name := self._pad(each))]
        return []

    def _key_down(self, event: pygame.Event) -> list[Press | Typed]:
        key, scancode, mod = (getattr(event, part, 0) for part in ("key", "scancode", "mod"))
        repeat = key in self.held
        if repeat and self._until_repeat > 0:
            return []
        if key:
            self.held.add(key)
        self._echo = self._pressed_text = ""
        self._until_repeat = _REPEAT_INTERVAL if repeat else _REPEAT_DELAY
        if mod & _SHORTCUT_MODS or key in _MODIFIER_KEYS:
            return []
        shift = bool(mod & pygame.KMOD_SHIFT)
        name = key_name(pygame.key.name(key)) if key else ""
        if 127 < key < 1 << 30:
            # On a keyboard without Latin letters, a shortcut is the key in that letter's place.
            name = name_of_place(event) or name
        text = getattr(event, "unicode", "")
        if shift and pygame.KSCAN_1 <= scancode <= pygame.KSCAN_0 and not name.isdigit():
            # On AZERTY the digits are shifted, which pygame can't tell while text input is off.
            text = "1234567890"[scancode - pygame.KSCAN_1]
        elif not text and not shift and name.strip("[]").isdigit():
            text = name.strip("[]")
        if pygame.KSCAN_1 <= scancode <= pygame.KSCAN_0:
            # A digit shortcut is the key in that digit's place, whatever is printed on it.
            name = "1234567890"[scancode - pygame.KSCAN_1]
        found: list[Press | Typed] = [Press(name, repeat, shift)]
        if text and text.isprintable() and not repeat:
            self._echo = text
            found.append(Typed(text))
        return found

    def _pad(self, event: pygame.Event) -> str | None:
        if event.type == pygame.CONTROLLERBUTTONDOWN:
            return _PAD_BUTTONS.get(event.button, "pad_other")
        if event.type == pygame.CONTROLLERAXISMOTION and event.axis in (0, 1):
            value = event.value / AXIS_RANGE
            stick, lean = (getattr(event, "instance_id", 0), event.axis), 1 if value > 0 else -1
            if abs(value) < _STICK_RELEASED:
                self._sticks.pop(stick, None)
            elif abs(value) > _STICK_PUSHED and self._sticks.get(stick) != lean:
                self._sticks[stick] = lean
                return _DIRECTIONS[event.axis][value > 0]
        return None
