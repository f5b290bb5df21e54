"""The paused game, blurred, behind a minigame."""

import esper
import pygame

from ..drawing.canvas import Canvas
from ..front import Front, behind

_SMALL_HEIGHT = 135


class ScreenBlur:
    """Makes the backdrop."""

    @staticmethod
    def capture(
        screen: pygame.Surface, tint: tuple[float, float, float] = (0.45, 0.45, 0.5)
    ) -> pygame.Surface:
        """A blurred, tinted copy of `screen`. It is blurred small, which is many times faster."""
        size = [max(1, side) for side in screen.get_size()]
        return pygame.transform.smoothscale(blur_small(screen, tint), size)


def blur_small(screen: pygame.Surface, tint: tuple[float, float, float]) -> pygame.Surface:
    """The backdrop, before it is stretched to the window."""
    shrink = max(1.0, min(screen.get_size()) / _SMALL_HEIGHT)
    size = [max(2, round(side / shrink)) for side in screen.get_size()]
    # The blit gives every host's surface, 8-bit or with alpha, the one format that smoothscale needs.
    sampled = pygame.Surface((size[0] * 2, size[1] * 2), 0, 32)
    sampled.blit(pygame.transform.scale(screen, sampled.get_size()), (0, 0))
    small = pygame.transform.box_blur(pygame.transform.smoothscale(sampled, size), 1)
    small = pygame.transform.box_blur(small, 1)
    small.fill([round(255 * part) for part in tint], special_flags=pygame.BLEND_RGB_MULT)
    return small


def dimmed(screen: pygame.Surface, tint: tuple[float, float, float]) -> pygame.Surface:
    """The pixel look's backdrop, which keeps the host's pixels."""
    copy = pygame.Surface([max(1, side) for side in screen.get_size()], 0, 32)
    copy.fill([round(255 * part) for part in tint])
    copy.blit(screen, (0, 0), special_flags=pygame.BLEND_RGB_MULT)
    return copy


class Backdrop:
    """The captured frame, stretched once for each size of the window."""

    def __init__(self, captured: pygame.Surface) -> None:
        self._captured = self._fitted = captured

    def fitted(self, size: tuple[int, int]) -> pygame.Surface:
        if self._fitted.get_size() != size:
            self._fitted = pygame.transform.smoothscale(self._captured, size)
        return self._fitted

    def show(self, screen: pygame.Surface, *, keep: bool) -> None:
        """Draw it alone. Without `keep` it is stretched in place if it can be, which needs no new memory."""
        alike = (screen.get_bitsize(), screen.get_masks()) == (32, self._captured.get_masks())
        # The GENERIC back end goes wrong in a subsurface.
        whole = screen.get_parent() is None and screen.get_clip() == screen.get_rect()
        if not keep and alike and whole:
            pygame.transform.smoothscale(self._captured, screen.get_size(), screen)
        else:
            screen.blit(self.fitted(screen.get_size()), (0, 0))


class BlurredBackdropDisplay(esper.Processor, Front[Backdrop]):
    """Draws the captured frame behind everything else."""

    def __init__(self, canvas: Canvas, backdrop: pygame.Surface) -> None:
        self._canvas = canvas
        self._inner = Backdrop(backdrop)

    def process(self, dt: float) -> None:
        painter = behind(self._canvas)
        painter.strokes.append(
            (self._inner.fitted((max(1, painter.size[0]), max(1, painter.size[1]))), 0, 0, 255)
        )
