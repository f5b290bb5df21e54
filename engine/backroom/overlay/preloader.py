"""Brings a minigame onto the screen without a long frame."""

import sys
from collections.abc import Sequence
from importlib import import_module

import pygame

from ..drawing.compositor import Compositor, lowest_of
from ..plugins.importing import import_in_steps
from ..plugins.stage import Stage
from ..ui.widgets import TEXT_STYLES
from .backdrop import BlurredBackdropDisplay, MinigameScreen, is_large

_LONGEST_WAIT = 0.45
_FADE_SECONDS = 0.15
_LOADS_PER_FRAME, _RENDERS_PER_FRAME = 4, 10
# The first frame captures the backdrop, and the second stretches it.
_BACKDROP_FRAMES = 2
_BEHIND_ALL = 10**9
PRESSES = (
    pygame.KEYDOWN,
    pygame.TEXTINPUT,
    pygame.MOUSEBUTTONDOWN,
    pygame.JOYBUTTONDOWN,
    pygame.CONTROLLERBUTTONDOWN,
)


class Preloader:
    """Shows only the backdrop while code and pictures load on a thread, and then fades in."""

    def __init__(self, stage: Stage, modules: Sequence[str]) -> None:
        self.paints = True
        self._modules = [module for module in modules if module not in sys.modules]
        self._stage = stage
        self._job = " ".join(["import", *modules])
        self._compositor = Compositor()
        self._painter = stage.canvas.painter
        self._backdrop: BlurredBackdropDisplay | None = None
        self._frames = 0
        self._busy_until = self._backdrop_frames = _BACKDROP_FRAMES
        self._waited = 0.0
        self._fade = 0.0
        self._composings = 0
        self._styles = list(TEXT_STYLES.values())
        self._later: Sequence[str] = ()
        self._painter.is_loading = True

    @property
    def has_captured(self) -> bool:
        """Whether the host's frame has been taken, which is when its pause starts."""
        return self._frames > 0

    @property
    def is_busy(self) -> bool:
        """Whether this frame shows only the backdrop, because it has one long job to do."""
        return self._painter.is_loading and self._frames <= self._busy_until

    @property
    def has_code(self) -> bool:
        """Whether the minigame can be built without a long frame, or must be built even so."""
        has_time = self._frames == 1 or self._frames >= self._busy_until
        return not self._painter.is_loading or (has_time and not self._modules)

    @property
    def is_up(self) -> bool:
        """Whether the minigame is wholly on show."""
        return self._fade >= 1

    def load_later(self, assets: Sequence[str]) -> None:
        """Have these decoded once the first frame is on show."""
        self._later = assets

    def skip(self) -> None:
        """Load what is left within the next frame."""
        self._painter.is_loading = False

    def prepare(self, screen: pygame.Surface, dt: float) -> None:
        """Capture the host's frame, the first time; and then have the minigame's modules imported."""
        canvas = self._stage.canvas
        if not self.has_captured:
            self._backdrop = BlurredBackdropDisplay.capturing(canvas, screen)
            self._busy_until = self._backdrop_frames = _BACKDROP_FRAMES + self._backdrop.early_frames
            self._composings = 2 if is_large(screen) else 1
            backdrop = MinigameScreen(canvas) if self._stage.practice else self._backdrop
            self._stage.world.add_processor(backdrop, _BEHIND_ALL)
        elif self._painter.is_loading and self._frames >= self._backdrop_frames:
            self._load(screen.get_size(), dt)
        self._frames += 1

    def _load(self, size: tuple[int, int], dt: float) -> None:
        if self._modules:
            # The frame after the import is the build's.
            self._busy_until = self._frames + 2
            loader = self._stage.assets.cache.loader
            if loader.start(self._job, self._import, lambda: import_in_steps(self._modules)):
                self.finish_import()
            return
        self._waited += dt
        self._painter.is_loading = self._waited < _LONGEST_WAIT
        if self._painter.is_loading and not self._compositor.has_room(size):
            self._busy_until = max(self._busy_until, self._frames) + 1
            self._compositor.make_room(size)

    def finish_import(self) -> None:
        """Wait for the loader's import, or do it now."""
        self._stage.assets.cache.loader.finish(self._job, self._import)
        self._modules = []

    def _import(self) -> None:
        for module in self._modules:
            import_module(module)

    def show_backdrop(self, screen: pygame.Surface) -> None:
        # The frame of the request and the capture has no time to stretch it, and stays the host's.
        if self._backdrop and self.paints and self._frames > 1:
            self._backdrop.show(screen)

    def present(self, screen: pygame.Surface, dt: float) -> None:
        """Put the canvas's frame on the screen."""
        painter, settings = self._painter, self._stage.settings
        # The first drawing has had none: running its code for the first time is enough for a frame.
        painter.effort = _RENDERS_PER_FRAME
        ready, size = painter.is_complete, screen.get_size()
        if ready and painter.is_loading and self.paints and self._composings:
            # The first composing is a frame's work; in a large window, so are the backdrop and table alone.
            self._composings -= 1
            strokes = lowest_of(painter.strokes, size) if self._composings else painter.strokes
            self._compositor.compose(strokes, size)
            ready = False
        if ready:
            self._painter.is_loading = False
            still = settings.reduced_motion or settings.speed == "instant"
            self._fade = 1.0 if still else self._fade + dt / _FADE_SECONDS
        if not self.is_up:
            self.show_backdrop(screen)
        if not (ready and self.paints):
            return
        frame = self._compositor.compose(painter.strokes, size)
        if self.is_up:
            screen.blit(frame, (0, 0))
        else:
            frame.set_alpha(round(255 * self._fade))
            screen.blit(frame, (0, 0))
            frame.set_alpha(None)
        if self._styles and self.is_up:
            # A font's first use is slow, and a result would bring three.
            font, points, _ = self._styles.pop()
            self._stage.canvas.text_width("Ag", size=points, font=font)
        elif self._later and self.is_up and not self._stage.assets.cache.loader.has_backlog:
            self._stage.assets.load(self._later[:_LOADS_PER_FRAME], wait=False)
            self._later = self._later[_LOADS_PER_FRAME:]

    def release(self) -> None:
        """Free the window-sized surfaces now, since the closed stage may wait long for the collector."""
        self._compositor, self._backdrop = Compositor(), None
        self._stage.assets.cache.loader.drop(lambda job: job == self._job)
        self._stage.ui.forget()
