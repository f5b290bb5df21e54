"""Plays any host's frames with no window, as a player would."""

import contextlib
import math
from os import PathLike
from pathlib import Path
from typing import Self

import pygame

from ..front import behind
from ..overlay.manager import MinigameOverlayManager
from ..overlay.session import Session
from ..plugins.stage import Stage
from ..ui.ui import UI
from ..ui.widgets import Control
from .keyboard import key_events, typing_events
from .sandbox import dummy_drivers, local_minigames
from .sight import Sight

FRAME = 1 / 60


class Pilot:
    """The keys, clicks and eyes of `HeadlessWorld`, for a whole game of your own.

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

    def __enter__(self) -> Self:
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
                behind(self.overlays.assets).cache.loader.stop()

    @property
    def stage(self) -> Stage:
        """The open minigame's stage."""
        if self._session is None:
            raise LookupError("no minigame is open")
        return self._session.stage

    def send(self, *events: pygame.Event) -> None:
        """Deliver events, all in one frame."""
        self.frame(list(events), FRAME)

    def press(self, key: str) -> None:
        """Press and release a key, such as "h", "enter", "escape" or "shift+tab", in one frame."""
        self.send(*key_events(key))

    def type(self, text: str) -> None:
        """Type `text`, in one frame."""
        self.send(*typing_events(text))

    def click(self, label: str) -> None:
        """Click the middle of a visible widget, in one frame. It is never half of a double click."""
        at = self.rect(label).center
        self.send(
            pygame.Event(pygame.MOUSEMOTION, pos=at, rel=(0, 0), buttons=(0, 0, 0)),
            pygame.Event(pygame.MOUSEBUTTONDOWN, pos=at, button=pygame.BUTTON_LEFT, clicks=1),
            pygame.Event(pygame.MOUSEBUTTONUP, pos=at, button=pygame.BUTTON_LEFT, clicks=1),
        )

    def resize(self, size: tuple[int, int]) -> None:
        """Resize the window, and run a frame."""
        self.screen = self._new_screen(size)
        self.send(pygame.Event(pygame.VIDEORESIZE, size=size, w=size[0], h=size[1]))

    def tick(self, seconds: float = FRAME) -> None:
        """Run frames, at least one, that add up to `seconds`."""
        frames = max(1, math.ceil(seconds / FRAME - 1e-6))
        for _ in range(frames):
            self.frame([], seconds / frames)

    def wait_idle(self, timeout: float = 10) -> None:
        """Run frames until no animation is pending. Raises TimeoutError after `timeout` game seconds."""
        for _ in range(math.ceil(timeout / FRAME) + 1):
            if self._session is None or (self._session.is_idle and not self._session.is_over):
                return
            self.tick()
        raise TimeoutError(f"still animating after {timeout} s; on show: {self.texts()}")

    def texts(self) -> list[str]:
        """The lines of text drawn in the last frame, back to front."""
        ui, console = self._sight.ui, behind(self.overlays).console
        return [*(ui.canvas.texts if ui else ()), *(console.texts if console else ())]

    def labels(self) -> list[str]:
        """The labels of the widgets that can be clicked now, whether enabled or not."""
        return [label for label, _ in self._sight.controls()]

    def rect(self, label: str) -> pygame.Rect:
        """A visible widget's place, in window pixels."""
        place = self._sight.place(self._find(label, hidden=False))
        if place is None:
            raise LookupError(f"{label!r} has not been drawn yet; tick first")
        return place

    def enabled(self, label: str) -> bool:
        """Whether a widget would act if it were pressed now. A hidden one would not."""
        return self._sight.is_usable(self._find(label, hidden=True))

    def screenshot(self, path: str | PathLike[str]) -> None:
        """Write the last frame as a PNG."""
        Path(path).parent.mkdir(parents=True, exist_ok=True)
        pygame.image.save(self.screen, Path(path))

    @property
    def _session(self) -> Session | None:
        return behind(self.overlays).session

    @property
    def _sight(self) -> Sight:
        return Sight(behind(self.overlays), self.ui, self.entered)

    def _find(self, label: str, hidden: bool) -> Control:
        controls = self._sight.controls(hidden=hidden)
        found = next((control for each, control in controls if each == label), None)
        if found is None:
            labels = self.labels()
            there = ", ".join(map(repr, labels)) or "none"
            raise LookupError(f"nothing on show is labelled {label!r}. The labels are: {there}.")
        return found

    def _new_screen(self, size: tuple[int, int]) -> pygame.Surface:
        return pygame.display.set_mode(size) if self._owns_display else pygame.Surface(size, 0, 32)
