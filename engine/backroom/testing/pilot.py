"""Plays any host's frames with no window, as a player would."""

import contextlib
import json
import math
from collections.abc import Callable, Sequence
from contextlib import AbstractContextManager
from os import PathLike
from pathlib import Path
from typing import Self

import pygame

from ..arguments import require, require_function, require_pair
from ..drawing.canvas import Point
from ..overlay.manager import MinigameOverlayManager
from ..overlay.session import Session
from ..overlay.slot import Slot
from ..plugins.stage import Stage
from ..ui.group import controls_in
from ..ui.ui import UI
from ..ui.widgets import Control, now
from .devices import Pixel, down_and_up, key_events, motion, typing_events
from .polling import SimulatedDevices
from .sandbox import dummy_drivers, local_minigames

FRAME = 1 / 60
_DRAG_FRAMES = 8


class VisibleWidgets:
    """Finds the open minigame's widgets; or else those of the host's `ui`, inside `host_world()`."""

    def __init__(
        self, slot: Slot, ui: UI | None, host_world: Callable[[], AbstractContextManager[object]]
    ) -> None:
        self.ui = slot.session.stage.ui if slot.session else ui
        self._entered = slot.session.stage.world.entered if slot.session else host_world

    def controls(self, *, hidden: bool = False) -> list[tuple[str, Control]]:
        """The controls in reach, with their labels. With `hidden`, all the others follow."""
        if self.ui is None:
            return []
        layers = self.ui.layers
        with self._entered():
            others = [*controls_in(layers.page, hidden=True), *controls_in(layers.bar, hidden=True)]
            return [(str(now(each.label)), each) for each in (*layers.reach(), *(others if hidden else ()))]

    def reach(self) -> dict[Control, bool]:
        """The controls in reach, and whether each would act now."""
        with self._entered():
            return self.ui.layers.reach() if self.ui else {}

    def is_usable(self, control: Control) -> bool:
        return self.reach().get(control, False)

    def place(self, control: Control) -> pygame.Rect | None:
        """In window pixels; None if it has not been drawn."""
        viewport = self.ui.router.viewport() if self.ui else None
        if self.ui is None or viewport is None or control.rect is None:
            return None
        return viewport.to_window(self.ui.canvas.to_pixels(control.rect))


class Pilot:
    """Drives a whole game of your own, with the same calls as `HeadlessWorld`.

    Subclass it: set `overlays` in `__init__`, and write `frame`. If your game has a `UI`, set `ui` too.
    `folders` holds ./minigames, to pass to the manager.
    """

    overlays: MinigameOverlayManager
    ui: UI | None = None

    def __init__(self, size: tuple[int, int] = (1280, 720)) -> None:
        self._cleanup = contextlib.ExitStack()
        self._owns_display = self._cleanup.enter_context(dummy_drivers())
        self.folders: list[Path] = self._cleanup.enter_context(local_minigames())
        self.screen = self._new_screen(size)
        self._devices = SimulatedDevices()

    def __enter__(self) -> Self:
        self._cleanup.enter_context(self._devices.installed())
        return self

    def __exit__(self, *exception: object) -> None:
        self.close()

    def frame(self, events: list[pygame.Event], dt: float) -> None:
        """Run one turn of the game's loop on `events`, drawing on `screen`."""
        raise NotImplementedError("a Pilot's subclass defines frame(self, events, dt)")

    def entered(self) -> contextlib.AbstractContextManager[object]:
        """A `with` block in the game's esper context. Override it if that is not simply the current one."""
        return contextlib.nullcontext()

    def close(self) -> None:
        """Close what is open, and put pygame back as it was. A `with` block does this."""
        with self._cleanup:
            if hasattr(self, "overlays"):
                self.overlays.close()
                self.overlays.assets.cache.loader.stop()

    @property
    def stage(self) -> Stage:
        """The open minigame's stage. After a fault, the LookupError that this raises has its traceback."""
        if self._session is None:
            fault = self.overlays.slot.last_error
            raise LookupError("no minigame is open" + (f", because it failed:\n{fault}" if fault else ""))
        return self._session.stage

    def send(self, *events: pygame.Event) -> None:
        """Deliver events, all in one frame. A press among them counts only as a real player's would."""
        self._step(list(events), FRAME)

    def press(self, key: str) -> None:
        """Press and release a key, such as "h", "enter", "escape" or "shift+tab", in one frame."""
        self._send_deliberate(*key_events(key))

    def type(self, text: str) -> None:
        """Type `text`, in one frame."""
        self._send_deliberate(*typing_events(text))

    def hold(self, key: str | Sequence[str], seconds: float) -> None:
        """Keep a key down for `seconds`, and release it in one more frame.

        It may be "pad_a" or "mouse_left" too, or a list of several.
        """
        keys = [down_and_up(each, self._devices.mouse) for each in ([key] if isinstance(key, str) else key)]
        self._assume_seen(everything=True)
        self._run([event for down, _ in keys for event in down], seconds)
        self.send(*(event for _, up in keys for event in up))

    def pad(self, button: str) -> None:
        """Press and release a gamepad's button, such as "a", "x", "up" or "start", in one frame."""
        name = "pad_back" if button == "select" else f"pad_{button.removeprefix('pad_')}"
        down, up = down_and_up(name, self._devices.mouse)
        self._send_deliberate(*down, *up)

    def click(self, label: str | Point) -> None:
        """Click a visible widget's middle, or a pixel, in one frame. It is never half of a double click."""
        at = self._pixel(label)
        down, up = down_and_up("mouse_left", at)
        self._send_deliberate(motion(at, self._devices.mouse), *down, *up)

    def drag(self, start: str | Point, end: str | Point) -> None:
        """Press the mouse at a label or a pixel, move it to another over a few frames, and let go."""
        first = self._pixel(start)
        self._send_deliberate(motion(first, self._devices.mouse), *down_and_up("mouse_left", first)[0])
        # Looked up only now, since a zone has a label while cards are held over the table.
        last = self._pixel(end)
        for frame in range(1, _DRAG_FRAMES + 1):
            x, y = pygame.Vector2(first).lerp(last, frame / _DRAG_FRAMES)
            self.send(motion((round(x), round(y)), self._devices.mouse, is_dragging=True))
        self.send(*down_and_up("mouse_left", last)[1])

    def resize(self, size: tuple[int, int]) -> None:
        """Resize the window, and run a frame."""
        self.screen = self._new_screen(size)
        self.send(pygame.Event(pygame.VIDEORESIZE, size=size, w=size[0], h=size[1]))

    def tick(self, seconds: float = FRAME) -> None:
        """Run frames, at least one, that add up to `seconds`."""
        self._run([], seconds)

    def tick_until(self, condition: Callable[[], object], timeout: float = 10) -> None:
        """Run frames until `condition()` is true. Raises TimeoutError after `timeout` game seconds."""
        require_function(condition, "the condition of tick_until")
        if not self._comes_true(condition, timeout):
            raise TimeoutError(f"the condition was still false after {timeout} s; on show: {self.texts()}")

    def save_and_resume(self) -> None:
        """Take a snapshot, pass it through JSON and restore it, as quitting and continuing would."""
        with self.entered():
            snapshot = json.loads(json.dumps(self.overlays.snapshot()))
            slot = self.overlays.slot
            self.overlays.restore(snapshot, on_close=slot.on_close, on_round=slot.on_round)
        self._run_until_shown()

    def wait_idle(self, timeout: float = 10) -> None:
        """Run frames until the timeline is empty. Raises TimeoutError after `timeout` game seconds."""

        def is_idle() -> bool:
            return self._session is None or (self._session.is_idle and not self._session.is_over)

        if not self._comes_true(is_idle, timeout):
            raise TimeoutError(f"still animating after {timeout} s; on show: {self.texts()}")

    def texts(self) -> list[str]:
        """The lines of text drawn in the last frame, back to front."""
        ui, console = self._visible_widgets.ui, self.overlays.slot.console
        farewell = self.overlays.slot.farewell
        drawn = (None if ui is None else ui.canvas, farewell.canvas if farewell else None, console)
        return [text for each in drawn if each is not None for text in each.texts]

    def labels(self) -> list[str]:
        """The labels of the widgets that can be clicked now, whether enabled or not."""
        return [label for label, _ in self._visible_widgets.controls()]

    def rect(self, label: str) -> pygame.Rect:
        """A visible widget's place, in window pixels."""
        place = self._visible_widgets.place(self._find(label, hidden=False))
        if place is None:
            raise LookupError(f"{label!r} has not been drawn yet; tick first")
        return place

    def enabled(self, label: str) -> bool:
        """Whether a widget would act if it were pressed now. A hidden one would not."""
        return self._visible_widgets.is_usable(self._find(label, hidden=True))

    def screenshot(self, path: str | PathLike[str]) -> None:
        """Write the last frame as a PNG."""
        Path(path).parent.mkdir(parents=True, exist_ok=True)
        pygame.image.save(self.screen, Path(path))

    @property
    def _session(self) -> Session | None:
        return self.overlays.slot.session

    @property
    def _visible_widgets(self) -> VisibleWidgets:
        return VisibleWidgets(self.overlays.slot, self.ui, self.entered)

    def _step(self, events: list[pygame.Event], dt: float) -> None:
        self._devices.begin_frame(events, dt)
        with self._devices.installed():
            self.frame(events, dt)

    def _send_deliberate(self, *events: pygame.Event) -> None:
        self._assume_seen(everything=False)
        self.send(*events)

    def _assume_seen(self, *, everything: bool) -> None:
        """Stand in for the time that a player takes to see the screen, which a test need not spend."""
        if ui := self._visible_widgets.ui:
            presses = ui.router.press_filter
            presses.note_all_seen() if everything else presses.note_deliberate()

    def _run(self, events: list[pygame.Event], seconds: float) -> None:
        require(0 <= seconds < math.inf, "a time is a number of seconds, 0 or more", seconds, ValueError)
        frames = max(1, math.ceil(seconds / FRAME - 1e-6))
        for frame in range(frames):
            self._step([] if frame else events, seconds / frames)

    def _comes_true(self, condition: Callable[[], object], timeout: float) -> bool:
        for _ in range(math.ceil(timeout / FRAME)):
            if condition():
                break
            if self._session:
                # Game time passes faster than the loader's thread works.
                self._session.preloader.skip()
            self.tick()
        else:
            if not condition():
                return False
        self._assume_seen(everything=True)
        return True

    def _run_until_shown(self) -> None:
        if self._session:
            self._session.preloader.skip()
        self.tick()
        while self._session and not self._session.preloader.is_up:
            self.tick()
        self._assume_seen(everything=True)

    def _pixel(self, place: str | Point) -> Pixel:
        if isinstance(place, str):
            return self.rect(place).center
        require_pair(place, "a place that is no label")
        return round(place[0]), round(place[1])

    def _find(self, label: str, hidden: bool) -> Control:
        if self._session is None and self.ui is None and (fault := self.overlays.slot.last_error):
            raise LookupError(f"nothing is labelled {label!r}, because the minigame failed:\n{fault}")
        controls = self._visible_widgets.controls(hidden=hidden)
        found = next((control for each, control in controls if each == label), None)
        if found is None:
            labels = self.labels()
            there = ", ".join(map(repr, labels)) or "none"
            raise LookupError(f"nothing on show is labelled {label!r}. The labels are: {there}.")
        return found

    def _new_screen(self, size: tuple[int, int]) -> pygame.Surface:
        return pygame.display.set_mode(size) if self._owns_display else pygame.Surface(size, 0, 32)
