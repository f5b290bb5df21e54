"""What is drawn behind a minigame: the paused game, blurred, or else the theme's backdrop."""

from collections.abc import Callable
from functools import partial
from typing import Self

import esper
import pygame

from ..drawing.canvas import Canvas

_SMALL_HEIGHT = 135
# Above this many pixels, a window-sized surface is a frame's work to allocate, or to paint.
_LARGE = 1280 * 720


class ScreenBlur:
    """Makes the backdrop."""

    @staticmethod
    def capture(
        screen: pygame.Surface, tint: tuple[float, float, float] = (0.45, 0.45, 0.5), *, small: bool = False
    ) -> pygame.Surface:
        """Copy `screen`, blurred and tinted. It is shrunk to be blurred quickly; with `small` it stays so."""
        picture = blurred(sample(screen), tint)
        return picture if small else pygame.transform.smoothscale(picture, _size_of(screen))


def sample(screen: pygame.Surface) -> pygame.Surface:
    """A small copy of `screen`, which is quick to take, for `blurred`."""
    shrink = max(1.0, min(screen.get_size()) / _SMALL_HEIGHT)
    return pygame.transform.scale(screen, [2 * max(2, round(side / shrink)) for side in screen.get_size()])


def blurred(sampled: pygame.Surface, tint: tuple[float, float, float]) -> pygame.Surface:
    # The blit gives every host's surface, 8-bit or with alpha, the one format that smoothscale needs.
    picture = pygame.Surface(sampled.get_size(), 0, 32)
    picture.blit(sampled, (0, 0))
    picture = pygame.transform.smoothscale(picture, (picture.width // 2, picture.height // 2))
    picture = pygame.transform.box_blur(pygame.transform.box_blur(picture, 1), 1)
    picture.fill([round(255 * part) for part in tint], special_flags=pygame.BLEND_RGB_MULT)
    return picture


def is_large(screen: pygame.Surface) -> bool:
    return screen.width * screen.height > _LARGE


def _size_of(screen: pygame.Surface) -> tuple[int, int]:
    return max(1, screen.width), max(1, screen.height)


def dimmed(screen: pygame.Surface, tint: tuple[float, float, float]) -> pygame.Surface:
    """The pixel look's backdrop, which keeps the host's pixels."""
    copy = pygame.Surface(_size_of(screen), 0, 32)
    copy.fill([round(255 * part) for part in tint])
    copy.blit(screen, (0, 0), special_flags=pygame.BLEND_RGB_MULT)
    return copy


class BlurredBackdropDisplay(esper.Processor):
    """Draws the captured frame behind everything else, stretched once for each size of the window."""

    def __init__(self, canvas: Canvas, backdrop: pygame.Surface) -> None:
        self._painter = canvas.painter
        self._source = self._stretched = backdrop
        self._blur: Callable[[], pygame.Surface] | None = None
        self._room: pygame.Surface | None = None
        self._early_frames = 0

    def process(self, dt: float) -> None:
        width, height = self._painter.size
        self._painter.strokes.append((self._fitted((max(1, width), max(1, height))), 0, 0, 255))

    # The rest is for the engine.

    @classmethod
    def capturing(cls, canvas: Canvas, screen: pygame.Surface) -> Self:
        """One of `screen` as it is now. The blurring waits for its first drawing."""
        if canvas.theme.grid:
            return cls(canvas, dimmed(screen, canvas.theme.tint))
        display = cls(canvas, pygame.Surface((0, 0)))
        display._blur = partial(blurred, sample(screen), canvas.theme.tint)
        display._early_frames = 2 if is_large(screen) else 0
        return display

    @property
    def early_frames(self) -> int:
        """The frames that are left in which it is scaled straight onto the screen."""
        return self._early_frames

    def show(self, screen: pygame.Surface) -> None:
        """Draw it alone. Blurring, allocating and filling its surface each take a frame, where they can."""
        size, is_early = screen.get_size(), self._early_frames > 0
        self._early_frames -= is_early
        if is_early and self._stretched.get_size() != size and _is_like(screen, self._captured()):
            pygame.transform.smoothscale(self._captured(), size, screen)
            self._room = None if self._early_frames else pygame.Surface(size, 0, 32)
        else:
            screen.blit(self._fitted(size), (0, 0))

    def _captured(self) -> pygame.Surface:
        if self._blur:
            self._source, self._blur = self._blur(), None
        return self._source

    def _fitted(self, size: tuple[int, int]) -> pygame.Surface:
        if self._stretched.get_size() != size:
            room, self._room = self._room, None
            into = [room] if room and room.get_size() == size else []
            self._stretched = pygame.transform.smoothscale(self._captured(), size, *into)
        return self._stretched


def _is_like(screen: pygame.Surface, picture: pygame.Surface) -> bool:
    """Whether `picture` can be scaled straight onto all of `screen`."""
    is_whole = screen.get_parent() is None and screen.get_clip() == screen.get_rect()
    return is_whole and (screen.get_bitsize(), screen.get_masks()) == (32, picture.get_masks())


class MinigameScreen(esper.Processor):
    """Fills the window with the theme's backdrop, behind a minigame played for practice chips or a menu."""

    def __init__(self, canvas: Canvas) -> None:
        self._canvas = canvas

    def process(self, dt: float) -> None:
        self._canvas.cached(_draw, self._canvas.theme.backdrop)


def _draw(canvas: Canvas, picture: str) -> None:
    canvas.cover(picture, (-584, -300, 1680, 960) if canvas.is_compact else (-200, -120, 1680, 960))
