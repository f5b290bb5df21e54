"""The paused game, blurred, behind a minigame."""

import esper
import pygame

from ..ui.canvas import Canvas

_SMALL_HEIGHT = 135


class ScreenBlur:
    """Makes the backdrop."""

    @staticmethod
    def capture(
        screen: pygame.Surface, tint: tuple[float, float, float] = (0.45, 0.45, 0.5)
    ) -> pygame.Surface:
        """A blurred, tinted copy of `screen`. It is blurred small, which is many times faster."""
        width, height = (max(1, side) for side in screen.get_size())
        shrink = max(1.0, min(width, height) / _SMALL_HEIGHT)
        size = (max(2, round(width / shrink)), max(2, round(height / shrink)))
        # The blit gives every host's surface, 8-bit or with alpha, the one format that smoothscale needs.
        sampled = pygame.Surface((size[0] * 2, size[1] * 2), 0, 32)
        sampled.blit(pygame.transform.scale(screen, sampled.get_size()), (0, 0))
        small = pygame.transform.box_blur(pygame.transform.smoothscale(sampled, size), 1)
        small = pygame.transform.box_blur(small, 1)
        small.fill([round(255 * part) for part in tint], special_flags=pygame.BLEND_RGB_MULT)
        return pygame.transform.smoothscale(small, (width, height))


class BlurredBackdropDisplay(esper.Processor):
    """Draws the captured frame behind everything else, stretched once if the window changes size."""

    def __init__(self, canvas: Canvas, backdrop: pygame.Surface) -> None:
        self._canvas = canvas
        self._captured = self._fitted = backdrop

    def process(self, dt: float) -> None:
        window = self._canvas.window
        size = self._canvas.to_pixels(window).size
        if self._fitted.get_size() != size:
            self._fitted = pygame.transform.smoothscale(self._captured, size)
        self._canvas.surface(self._fitted, window.topleft)
