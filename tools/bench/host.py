"""A bare host on SDL's dummy drivers, which times its own calls into Backroom."""

import os
import time
from collections.abc import Callable
from statistics import median
from typing import Any

import pygame

from backroom import InventoryComponent, MinigameOverlayManager

Row = tuple[str, str, str]
FRAME = 1 / 60
MINIGAME = "from backroom import Minigame\nMINIGAME = Minigame('Game', lambda stage: None)\n"


def seconds(work: Callable[[], object], repeats: int) -> float:
    """The median time of `work`."""
    times = []
    for _ in range(repeats):
        start = time.perf_counter()
        work()
        times.append(time.perf_counter() - start)
    return median(times)


def against(
    value: float, *, at_most: float | None = None, at_least: float | None = None, unit: str = ""
) -> str:
    """A target, and whether `value` meets it."""
    if at_most is not None:
        return f"at most {at_most:g}{unit}: {'met' if value <= at_most else 'MISSED'}"
    return f"at least {at_least:g}{unit}: {'met' if value >= (at_least or 0) else 'MISSED'}"


def keys(text: str) -> list[pygame.Event]:
    """Down and up for each character; "?" is F1, and "!" F2."""
    codes = {"?": pygame.K_F1, "!": pygame.K_F2}
    return [
        pygame.Event(kind, key=codes.get(c, ord(c)), unicode="" if c in codes else c)
        for c in text
        for kind in (pygame.KEYDOWN, pygame.KEYUP)
    ]


class Host:
    """Draws the town's ground as its world."""

    def __init__(self, size: tuple[int, int], **manager: Any) -> None:
        os.environ.update(SDL_VIDEODRIVER="dummy", SDL_AUDIODRIVER="dummy")
        pygame.init()
        self.screen = pygame.display.set_mode(size)
        self.inventory = InventoryComponent(10**6)
        self.overlays = MinigameOverlayManager(self.inventory, **manager)
        ground = pygame.image.load(self.overlays.assets.path("images/town/ground.jpg"))
        self.world = pygame.transform.smoothscale(ground, size).convert()

    def blit_seconds(self, repeats: int = 200) -> float:
        """The unit: one opaque blit of the whole window."""
        return seconds(lambda: self.screen.blit(self.world, (0, 0)), repeats)

    def frame(self, typed: str = "", dt: float = FRAME, first: Callable[[], object] | None = None) -> float:
        """Run a frame, and return the time spent in `first` and in Backroom's three calls."""
        events = keys(typed)
        if typed and (session := self.overlays.slot.session):
            # A player would have taken a moment to look.
            session.stage.ui.router.press_filter.note_all_seen()
        if not self.overlays.paused:
            self.screen.blit(self.world, (0, 0))
        start = time.perf_counter()
        if first:
            first()
        self.overlays.filter_events(events)
        self.overlays.process(dt)
        self.overlays.after_render(self.screen, dt)
        return time.perf_counter() - start

    def paced(self, typed: str = "", first: Callable[[], object] | None = None) -> float:
        """A frame at 60 a second, which leaves the loader's thread the time that a real game would."""
        taken = self.frame(typed, first=first)
        time.sleep(max(0.0, FRAME - taken))
        return taken

    @property
    def is_busy(self) -> bool:
        session = self.overlays.slot.session
        return session is not None and not session.is_idle
