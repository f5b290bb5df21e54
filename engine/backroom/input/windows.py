"""Finds which of the host's windows shows the surface that we draw on, and where in it."""

from dataclasses import dataclass

import pygame

from ..arguments import require_type
from ..sdl import Sdl, is_browser


def is_opengl(surface: pygame.Surface) -> bool:
    """Whether this is the display of a host that draws with OpenGL, where nothing blitted ever shows.

    The flag does not tell: a display also has it when SDL uses OpenGL to show a plain surface.
    """
    display = pygame.display.get_surface()
    if display is None or surface.get_abs_parent() is not display or not display.get_flags() & pygame.OPENGL:
        return False
    # With a renderer, `update` would flip. Without one it does nothing, or raises under OpenGL.
    if pygame.display._get_renderer_info() is not None:  # type: ignore[attr-defined]  # noqa: SLF001
        return False
    try:
        pygame.display.update(None)
    except pygame.error:
        return True
    return False


def check_screen(screen: pygame.Surface, shown_at: object) -> None:
    """Raise unless a minigame that is drawn on `screen` could be seen."""
    require_type(screen, pygame.Surface, "a minigame is drawn on a pygame.Surface")
    try:
        pygame.Rect((0, 0, 0, 0) if shown_at is None else shown_at)  # type: ignore[call-overload]
    except TypeError:
        raise TypeError(f"shown_at is a pygame.Rect, not {shown_at!r}") from None
    if is_opengl(screen):
        raise ValueError(
            "a minigame can't be drawn on an OpenGL display. Pass a pygame.Surface of the window's size in "
            "its place, and show that as a texture in each frame. With play, do that in present=."
        )


def is_display(window: "pygame.Window | None") -> bool:
    """Whether an event's `window` is that of `set_mode`, which has a `Window` only if the host made one."""
    if window is None:
        return True
    display = pygame.display
    return display.get_active() and (window.size, window.position) == (
        display.get_window_size(),
        display.get_window_position(),
    )


def _is_display_hidden() -> bool:
    display = pygame.display.get_surface()
    return display is not None and (display.get_size() == (1, 1) or bool(display.get_flags() & pygame.HIDDEN))


class OwnWindow:
    """Tells the events of the window that shows `screen` from those of the host's other windows.

    A surface that is no window's own is taken to be shown on the display, or where the keyboard is now.
    """

    def __init__(self, screen: pygame.Surface) -> None:
        whole, sdl = screen.get_abs_parent(), Sdl()
        self._has_display = pygame.display.get_init() and pygame.display.get_active()
        self._is_display = self._has_display and whole is pygame.display.get_surface()
        self._id = None if self._is_display else sdl.window_of(whole)
        self._is_unknown = False
        if not self._is_display and self._id is None:
            self._is_display, self._id = self._has_display, sdl.focused_window()
            self._is_unknown = self._id is None
        # In a browser all windows share one canvas, so a hidden display repeats each turn of the wheel.
        self._has_spare = is_browser() and self._is_unknown and _is_display_hidden()

    def is_foreign(self, event: pygame.Event) -> bool:
        """Whether `event` is another window's."""
        if self._is_unknown or not hasattr(event, "window"):
            return self._has_spare and event.type == pygame.MOUSEWHEEL and not getattr(event, "window", True)
        window = event.window
        if window is None:
            return self._has_display and not self._is_display
        try:
            return window.id != self._id and not (self._is_display and is_display(window))
        except (pygame.error, AttributeError):
            # It has been destroyed since, or is an event of the host's own with a field of that name.
            return True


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
