"""Where the surface that we draw on appears in the window."""

from dataclasses import dataclass

import pygame

from .windows import is_display, is_opengl


@dataclass(frozen=True, slots=True)
class Viewport:
    """Maps between the window's pixels, in which the mouse reports, and a surface's."""

    size: tuple[int, int]
    shown_at: pygame.Rect

    @classmethod
    def of(
        cls, screen: pygame.Surface, shown_at: pygame.Rect | None, window: "pygame.Window | None"
    ) -> "Viewport":
        """Unless `shown_at` says otherwise, a surface apart from the window's is stretched over it.

        `window` is the one that the mouse's events name, if they do.
        """
        if shown_at is None:
            whole, size = screen.get_abs_parent(), _window_size(window)
            if size is None or whole.get_size() == size:
                shown_at = pygame.Rect(screen.get_abs_offset(), screen.get_size())
            else:
                shown_at = pygame.Rect((0, 0), size)
        return cls(screen.get_size(), pygame.Rect(shown_at))

    def to_surface(self, pixel: tuple[float, float]) -> tuple[float, float]:
        area = self.shown_at
        return (
            (pixel[0] - area.x) * self.size[0] / max(area.w, 1),
            (pixel[1] - area.y) * self.size[1] / max(area.h, 1),
        )

    def to_window(self, rect: pygame.Rect) -> pygame.Rect:
        area = self.shown_at
        kx, ky = area.w / max(self.size[0], 1), area.h / max(self.size[1], 1)
        return pygame.Rect(area.x + rect.x * kx, area.y + rect.y * ky, rect.w * kx, rect.h * ky)


def _window_size(window: "pygame.Window | None") -> tuple[int, int] | None:
    """The size of the space in which the mouse reports; None if there is no window."""
    display = pygame.display.get_surface()
    # Under pygame.SCALED, the display's own window reports in its surface's pixels.
    if window is None or is_display(window):
        # But OpenGL has no renderer to scale the mouse.
        if display and is_opengl(display):
            return pygame.display.get_window_size()
        return display.get_size() if display else None
    return window.size
