"""Sends random input, the same for each seed."""

from collections.abc import Callable
from random import Random

import pygame

from ..cards.sprites import CardSprite, card_rect
from ..ui.widgets import Control, Slider, Spot
from .devices import Events, Pixel, down_and_up, key_events, lean, motion, typing_events
from .headless import HeadlessWorld
from .pilot import VisibleWidgets

_KEYS = ("enter", "enter", "space", "tab", "left", "right", "up", "down", "backspace")
_PAD = ("a", "a", "a", "x", "y", "up", "down", "left", "right", "leftshoulder", "righttrigger")
_HELD = ("space", "space", "left", "right", "up", "down", "enter", *"wasd", "pad_a", "mouse_left")
_ENGINES = ("f1", "m", "pad_back", "pad_start", "pad_b")
_LETTERS = "abcdefghijklnopqrstuvwxyz"
_AMOUNTS = ("1", "2", "5", "10", "15", "20", "50", "0", "999999")
_STEPS = (0.0, 1 / 60, 1 / 60, 0.2, 1.0, 5.0, 5.0)
_HOLD_FRAMES = (2, 5, 15, 40, 130, 130, 330)
_STEP = 1 / 60
# The share of inputs that come once the screen has been seen. The others may be too early to count.
_DELIBERATE = 0.9


class Monkey:
    """Unless it `may_pause`, it keeps away from the engine's own keys."""

    def __init__(self, world: HeadlessWorld, random: Random) -> None:
        self.may_pause = True
        self._world = world
        self._random = random
        self._mouse: Pixel = (0, 0)

    def controls(self) -> list[Control]:
        """The minigame's controls that are on show."""
        try:
            on_show = VisibleWidgets(self._world.overlays.slot, None, self._world.entered).controls()
        except Exception:
            # A `visible` or a label that raises: the next frame meets it too, and reports it as a fault.
            return []
        return [control for _, control in on_show if not control.always]

    def act(self) -> None:
        """Give one input, which may take many frames."""
        random = self._random
        moves: list[Callable[[], None]] = [self._mash, self._hold, self._drag, self._steer, self._lose_focus]
        if random.random() < _DELIBERATE and self._world.overlays.is_open:
            self._world.stage.ui.router.press_filter.note_all_seen()
        random.choices(moves, (76, 10, 10, 3, 1))[0]()

    def _frames(self, count: int, first: Events) -> None:
        for frame in range(count):
            if self._world.overlays.is_open:
                self._world.frame([] if frame else first, _STEP)

    def _mash(self) -> None:
        random = self._random
        events = [event for _ in range(random.choice((1, 1, 1, 2, 3))) for event in self._tap()]
        self._world.frame(events, random.choice(_STEPS))

    def _tap(self) -> Events:
        random, controls = self._random, self.controls()
        roll, control = random.random(), random.choice(controls) if controls else None
        if roll < 0.22 and control and control.key and control.key != "escape":
            return key_events(control.key)
        if roll < 0.52:
            return [self._point(self._somewhere(control if roll < 0.47 else None)), *self._both("mouse_left")]
        if roll < 0.62:
            return typing_events(random.choice(_AMOUNTS) + "\n")
        if roll < 0.68:
            return typing_events(random.choice(_LETTERS))
        if roll < 0.71 and self.may_pause:
            return self._both(random.choice(_ENGINES))
        return self._both(f"pad_{random.choice(_PAD)}" if roll < 0.82 else random.choice(_KEYS))

    def _hold(self) -> None:
        """Hold one control or two. Those that the minigame has asked about come first."""
        random, session = self._random, self._world.overlays.slot.session
        asked = sorted(set(session.hooks.polled.values() if session else ()) - {"escape", "pad_b"})
        names = random.choice([_HELD, _HELD, asked or _HELD, asked or _HELD, _LETTERS])
        pairs = [down_and_up(each, self._mouse) for each in random.choices(names, k=random.choice((1, 1, 2)))]
        self._frames(random.choice(_HOLD_FRAMES), [event for down, _ in pairs for event in down])
        self._world.frame([event for _, up in pairs for event in up], _STEP)

    def _drag(self) -> None:
        random = self._random
        start, end = pygame.Vector2(self._handle()), self._handle()
        self._frames(
            1, [self._point((int(start.x), int(start.y))), *down_and_up("mouse_left", self._mouse)[0]]
        )
        steps = random.choice((1, 4, 12))
        for step in range(steps):
            x, y = start.lerp(end, (step + 1) / steps)
            self._frames(1, [self._point((int(x), int(y)), is_dragging=True)])
        self._world.frame(down_and_up("mouse_left", self._mouse)[1], _STEP)

    def _steer(self) -> None:
        random = self._random
        self._frames(random.choice(_HOLD_FRAMES), [lean(axis, random.uniform(-1, 1)) for axis in (0, 1)])
        self._world.frame([lean(0, 0), lean(1, 0)], _STEP)

    def _lose_focus(self) -> None:
        self._frames(2, [pygame.Event(pygame.WINDOWFOCUSLOST)])
        self._world.frame([pygame.Event(pygame.WINDOWFOCUSGAINED)], _STEP)

    def _both(self, name: str) -> Events:
        down, up = down_and_up(name, self._mouse)
        return down + up

    def _point(self, at: Pixel, *, is_dragging: bool = False) -> pygame.Event:
        event, self._mouse = motion(at, self._mouse, is_dragging=is_dragging), at
        return event

    def _somewhere(self, control: Control | None) -> Pixel:
        """A control's middle; or else anywhere below the engine's bar."""
        if control and control.rect:
            return self._world.stage.canvas.to_pixels(control.rect).center
        width, height = self._world.stage.canvas.painter.size
        return self._random.randrange(width), self._random.randrange(height // 12, height)

    def _handle(self) -> Pixel:
        """Mostly something that can be dragged, if there is any."""
        stage, random = self._world.stage, self._random
        boxes = [each.rect for each in self.controls() if isinstance(each, Slider | Spot) and each.rect]
        boxes += [card_rect(sprite.place) for _, sprite in stage.world.get_component(CardSprite)]
        if not boxes or random.random() < 0.25:
            return self._somewhere(None)
        box = stage.canvas.to_pixels(random.choice(boxes))
        return box.x + random.randrange(box.width), box.y + random.randrange(box.height)
