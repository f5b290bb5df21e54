"""What is held down, by name, as the events so far have it."""

from collections.abc import Callable, Hashable
from types import MappingProxyType

import pygame

from ..documents import suggest
from .keys import known_key, name_of_key, name_of_place
from .pad_layout import AXES, BUTTONS
from .pads import AXIS_RANGE

PAD_NAMES = tuple(f"pad_{button.removeprefix('dp')}" for button in BUTTONS)
MOUSE_NAMES = ("mouse_left", "mouse_middle", "mouse_right")
_TRIGGERS = tuple(f"pad_{axis}" for axis in AXES[4:])
_LEANS = (("pad_left", "pad_right"), ("pad_up", "pad_down"))
_PUSHED, _RELEASED, _DEAD_ZONE = 0.6, 0.3, 0.2
_WAYS = MappingProxyType({"left": (-1, 0), "right": (1, 0), "up": (0, -1), "down": (0, 1)})
_WASD = MappingProxyType({"a": "left", "d": "right", "w": "up", "s": "down"})
Point = tuple[float, float]


def known_control(name: str | int) -> str:
    """The one spelling of a key's, a pad's or the mouse's name. Raises ValueError if there is none."""
    if isinstance(name, str) and name.startswith(("pad_", "mouse_")):
        if name not in (names := (*PAD_NAMES, *_TRIGGERS, *MOUSE_NAMES)):
            raise ValueError(f"there is no button {name!r}. {suggest(name, names)}")
        return name
    return known_key(name)


class Held:
    """Give it keyboard, mouse and CONTROLLER events. `fresh` has the names that went down since `age`."""

    def __init__(self) -> None:
        self.fresh: set[str] = set()
        # Each control that is down: its name, and the way in which it steers.
        self._down: dict[Hashable, tuple[str, str]] = {}
        self._sticks: dict[tuple[int, int], float] = {}

    def __contains__(self, name: str) -> bool:
        return any(name == each for each, _ in self._down.values())

    @property
    def direction(self) -> pygame.Vector2:
        total = pygame.Vector2()
        for way in {way for _, way in self._down.values() if way in _WAYS}:
            total += _WAYS[way]
        for (_, axis), lean in self._sticks.items():
            total[axis] += lean
        return total.normalize() if total.length() > 1 else total

    def age(self) -> None:
        self.fresh.clear()

    def release_all(self) -> None:
        self._down.clear()
        self._sticks.clear()
        self.fresh.clear()

    def feed(self, event: pygame.Event) -> None:
        kind, button, device = event.type, getattr(event, "button", 1), getattr(event, "instance_id", 0)
        if kind in (pygame.KEYDOWN, pygame.KEYUP):
            # WASD is a place on the keyboard, whatever is printed there.
            name, place = name_of_key(event), name_of_place(event)
            spelt = name if name.isascii() else place or name
            key = ("key", getattr(event, "key", 0))
            self._set(key, kind == pygame.KEYDOWN, spelt, _WASD.get(place or name, name))
        elif kind in (pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP) and 0 < button <= len(MOUSE_NAMES):
            self._set(("mouse", button), kind == pygame.MOUSEBUTTONDOWN, MOUSE_NAMES[button - 1])
        elif kind in (pygame.CONTROLLERBUTTONDOWN, pygame.CONTROLLERBUTTONUP) and button < len(PAD_NAMES):
            name = PAD_NAMES[button]
            self._set((device, button), kind == pygame.CONTROLLERBUTTONDOWN, name, name.removeprefix("pad_"))
        elif kind == pygame.CONTROLLERAXISMOTION:
            self._lean(device, event.axis, max(-1.0, event.value / AXIS_RANGE))
        elif kind in (pygame.WINDOWFOCUSLOST, pygame.JOYDEVICEREMOVED, pygame.CONTROLLERDEVICEREMOVED):
            self.release_all()

    def _lean(self, device: int, axis: int, value: float) -> None:
        if axis < len(_LEANS):
            beyond = max(0.0, abs(value) - _DEAD_ZONE) / (1 - _DEAD_ZONE)
            self._sticks[device, axis] = beyond if value > 0 else -beyond
            halves = list(zip(_LEANS[axis], (-value, value), strict=True))
        else:
            halves = [(name, value) for number, name in enumerate(_TRIGGERS, 4) if number == axis]
        for name, level in halves:
            control = (device, name)
            self._set(control, level > (_RELEASED if control in self._down else _PUSHED), name)

    def _set(self, control: Hashable, is_down: bool, name: str, way: str = "") -> None:
        if not is_down:
            self._down.pop(control, None)
        elif control not in self._down:
            self._down[control] = (name, way)
            self.fresh.add(name)


class Input:
    """The keys, pads and mouse as they are now, for a processor to ask in each frame.

    A name is a key's ("space", "left", "a"), a pad's ("pad_a", "pad_up", "pad_leftshoulder",
    "pad_righttrigger") or the mouse's ("mouse_left"). What a widget has used is not seen here, and
    all is let go under Help or the terminal, and when the window loses the focus.
    """

    def __init__(
        self,
        down: Held,
        asked: dict[str | int, str],
        pointer: Callable[[], Point],
        on_screen: Callable[[Point], Point],
    ) -> None:
        self._down, self._asked, self._pointer, self._on_screen = down, asked, pointer, on_screen

    def held(self, *names: str | int | None) -> bool:
        """Whether any of these is down."""
        return any(name in self._down for name in self._spell(names))

    def pressed(self, *names: str | int | None) -> bool:
        """Whether any of these went down in this frame. A key's repeats don't count."""
        return not self._down.fresh.isdisjoint(self._spell(names))

    @property
    def direction(self) -> pygame.Vector2:
        """Where the arrows, WASD, the d-pad or the stick point: at most 1 long, with y downwards."""
        return self._down.direction

    @property
    def pointer(self) -> pygame.Vector2:
        """Where the mouse is, in layout units."""
        return pygame.Vector2(self._pointer())

    @property
    def screen_pointer(self) -> pygame.Vector2:
        """Where the mouse is, in the pixels of `stage.screen`."""
        return pygame.Vector2(self._on_screen(self._pointer()))

    def _spell(self, names: tuple[str | int | None, ...]) -> list[str]:
        if not names:
            raise TypeError('name at least one key or button, as in held("space", "pad_a")')
        asked = self._asked
        # None is what `stage.key` gives for an action that has no key.
        return [asked.get(n) or asked.setdefault(n, known_control(n)) for n in names if n is not None]
