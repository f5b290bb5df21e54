"""Keeps input from a listener while something above it has the input, and leaves nothing stuck."""

from collections.abc import Collection, Hashable
from types import MappingProxyType

import pygame

from .keys import name_of_key
from .pads import PadTranslator

DOUBLE_CLICK_SECONDS = 0.35

RELEASES = MappingProxyType(
    {
        pygame.KEYDOWN: pygame.KEYUP,
        pygame.MOUSEBUTTONDOWN: pygame.MOUSEBUTTONUP,
        pygame.FINGERDOWN: pygame.FINGERUP,
        pygame.JOYBUTTONDOWN: pygame.JOYBUTTONUP,
        pygame.CONTROLLERBUTTONDOWN: pygame.CONTROLLERBUTTONUP,
        pygame.CONTROLLERTOUCHPADDOWN: pygame.CONTROLLERTOUCHPADUP,
    }
)
UPS = frozenset(RELEASES.values())
STICKS = frozenset({pygame.JOYAXISMOTION, pygame.JOYHATMOTION, pygame.CONTROLLERAXISMOTION})
PLAYER_INPUT = frozenset(
    {
        *RELEASES,
        *UPS,
        *STICKS,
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
_TRIGGER_AT_REST = -0.99


def control_of(event: pygame.Event) -> Hashable:
    """Which key, button or axis an event is about: the same for its press and its release."""
    return (RELEASES.get(event.type, event.type), *map(event.dict.get, _IDENTITY))


class InputGate:
    """Sees every input event, and knows which of them its listener has seen go down."""

    def __init__(self) -> None:
        self.pads = PadTranslator()
        # Each key that is down, with the event that said so.
        self.keys_down: dict[int, pygame.Event] = {}
        # Where the last click that got through was, for as long as a second could make it a double one.
        self.fresh_click: tuple[float, float] | None = None
        self._holds: dict[Hashable, pygame.Event] = {}
        self._withheld: set[Hashable] = set()
        # Of the raw axes: where each really is, those that rest at -1, and those that we guessed at.
        self._axes: dict[Hashable, pygame.Event] = {}
        self._triggers: set[Hashable] = set()
        self._guessed: dict[Hashable, float] = {}
        self._guard = self._click_age = 0.0

    @property
    def is_at_rest(self) -> bool:
        """Whether nothing is held, so that it has no event to make up."""
        return not (self._holds or self._guessed or self.keys_down)

    def guard_clicks(self) -> None:
        """Swallow presses for a moment, so that the second half of a double click never gets through."""
        self._guard = DOUBLE_CLICK_SECONDS

    def note_click(self, at: tuple[float, float] | None) -> None:
        self.fresh_click, self._click_age = at, 0.0

    def advance(self, dt: float) -> None:
        self._guard -= dt
        self._click_age += dt
        if self._click_age > DOUBLE_CLICK_SECONDS:
            self.fresh_click = None

    def lose_focus(self) -> None:
        """What is released in another window is never reported."""
        self.keys_down.clear()
        self._withheld.clear()

    def unreported_releases(self) -> list[pygame.Event]:
        """A KEYUP for each key that has come up, for a host that blocks the real ones."""
        held = pygame.key.get_pressed() if pygame.display.get_init() else None
        ups = (event for key, event in self.keys_down.items() if held is None or not held[key])
        return [pygame.Event(pygame.KEYUP, dict(event.dict)) for event in ups]

    def release_all(self, but_keys: Collection[str] = ()) -> list[pygame.Event]:
        """The events that let go of all that the listener believes is held."""
        releases = []
        for control, event in list(self._holds.items()):
            if event.type == pygame.KEYDOWN and name_of_key(event) in but_keys:
                continue
            del self._holds[control]
            if event.type not in STICKS:
                releases.append(pygame.Event(RELEASES[event.type], dict(event.dict)))
                self._withheld.add(control)
            elif (rest := self._rest(control, event)) != event.value:
                releases.append(pygame.Event(event.type, {**event.dict, "value": rest}))
        return releases

    def correct_axes(self) -> list[pygame.Event]:
        """The real state of each axis whose rest was a guess, if that is not what the listener was told."""
        if not self._guessed:
            return []
        guessed, self._guessed = self._guessed, {}
        wrong = {each: self._axes[each] for each, told in guessed.items() if self._axes[each].value != told}
        self._holds.update(wrong)
        return list(wrong.values())

    def admits(self, event: pygame.Event, blocked: bool) -> bool:
        """Whether the listener may see this input event."""
        kind = event.type
        if kind not in RELEASES and kind not in UPS and kind not in STICKS:
            return not blocked
        control = control_of(event)
        if kind in STICKS:
            self._note_stick(event, control, blocked)
            return not blocked
        if kind in UPS:
            if kind == pygame.KEYUP:
                self.keys_down.pop(getattr(event, "key", 0), None)
            withheld = control in self._withheld
            self._withheld.discard(control)
            self._holds.pop(control, None)
            return not blocked and not withheld
        if kind == pygame.KEYDOWN:
            self.keys_down[getattr(event, "key", 0)] = event
        # Only keys repeat; any other press is a new one, even if its last release was lost.
        repeats = kind == pygame.KEYDOWN and control in self._withheld
        if blocked or repeats or (self._guard > 0 and kind in (pygame.MOUSEBUTTONDOWN, pygame.FINGERDOWN)):
            self._withheld.add(control)
            return False
        if kind == pygame.MOUSEBUTTONDOWN:
            self.note_click(getattr(event, "pos", None))
        self._withheld.discard(control)
        self._holds[control] = event
        return True

    def _note_stick(self, event: pygame.Event, control: Hashable, blocked: bool) -> None:
        if event.type == pygame.JOYAXISMOTION:
            # SDL's first event for an axis gives its resting value.
            if control not in self._axes and event.value <= _TRIGGER_AT_REST:
                self._triggers.add(control)
            self._axes[control] = event
        if not blocked:
            self._holds[control] = event

    def _rest(self, control: Hashable, event: pygame.Event) -> object:
        if event.type != pygame.JOYAXISMOTION:
            return (0, 0) if event.type == pygame.JOYHATMOTION else 0
        rest = self.pads.rest(event)
        if rest is None and event.axis >= 2:
            is_trigger = control in self._triggers or event.value <= _TRIGGER_AT_REST
            rest = self._guessed[control] = -1.0 if is_trigger else 0.0
        return event.value if abs(event.value - (rest or 0.0)) < 0.01 else rest or 0.0
