"""What is drawn behind a minigame: the paused game, blurred, or else the theme's backdrop."""

import esper
import pygame

from ..drawing.canvas import Canvas

_SMALL_HEIGHT = 135


class ScreenBlur:
    """Makes the backdrop."""

    @staticmethod
    def capture(
        screen: pygame.Surface, tint: tuple[float, float, float] = (0.45, 0.45, 0.5), *, small: bool = False
    ) -> pygame.Surface:
        """Copy `screen`, blurred and tinted. It is shrunk to be blurred quickly; with `small` it stays so."""
        shrink = max(1.0, min(screen.get_size()) / _SMALL_HEIGHT)
        size = [max(2, round(side / shrink)) for side in screen.get_size()]
        # The blit gives every host's surface, 8-bit or with alpha, the one format that smoothscale needs.
        sampled = pygame.Surface((size[0] * 2, size[1] * 2), 0, 32)
        sampled.blit(pygame.transform.scale(screen, sampled.get_size()), (0, 0))
        blurred = pygame.transform.box_blur(pygame.transform.smoothscale(sampled, size), 1)
        blurred = pygame.transform.box_blur(blurred, 1)
        blurred.fill([round(255 * part) for part in tint], special_flags=pygame.BLEND_RGB_MULT)
        if small:
            return blurred
        return pygame.transform.smoothscale(blurred, [max(1, side) for side in screen.get_size()])


def dimmed(screen: pygame.Surface, tint: tuple[float, float, float]) -> pygame.Surface:
    """The pixel look's backdrop, which keeps the host's pixels."""
    copy = pygame.Surface([max(1, side) for side in screen.get_size()], 0, 32)
    copy.fill([round(255 * part) for part in tint])
    copy.blit(screen, (0, 0), special_flags=pygame.BLEND_RGB_MULT)
    return copy


class BlurredBackdropDisplay(esper.Processor):
    """Draws the captured frame behind everything else, stretched once for each size of the window."""

    def __init__(self, canvas: Canvas, backdrop: pygame.Surface) -> None:
        self._painter = canvas.painter
        self._captured = self._stretched = backdrop

    def process(self, dt: float) -> None:
        width, height = self._painter.size
        self._painter.strokes.append((self._fitted((max(1, width), max(1, height))), 0, 0, 255))

    # The rest is for the engine.

    def show(self, screen: pygame.Surface) -> None:
        """Draw it alone."""
        screen.blit(self._fitted(screen.get_size()), (0, 0))

    def _fitted(self, size: tuple[int, int]) -> pygame.Surface:
        if self._stretched.get_size() != size:
            self._stretched = pygame.transform.smoothscale(self._captured, size)
        return self._stretched


class MinigameScreen(esper.Processor):
    """Fills the window with the theme's backdrop, behind a minigame played for practice chips or a menu."""

    def __init__(self, canvas: Canvas) -> None:
        self._canvas = canvas

    def process(self, dt: float) -> None:
        self._canvas.cached(_draw, self._canvas.theme.backdrop)


def _draw(canvas: Canvas, picture: str) -> None:
    canvas.cover(picture, (-584, -300, 1680, 960) if canvas.is_compact else (-200, -120, 1680, 960))
