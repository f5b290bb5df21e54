"""The window of `backroom play` and of the town."""

import contextlib
import os
import signal
import time
from collections.abc import Iterator
from importlib import import_module
from typing import Protocol

import pygame

from backroom import MinigameOverlayManager

from ..sdl import is_browser

SIZE = (1280, 720)
_FRAME = 1 / 60
_NO_DISPLAY = (
    "there is no display to open a window on{detail}.\n"
    "To see Backroom without one, run: python run.py demo  (or: backroom demo)"
)


class App(Protocol):
    """What runs in the window."""

    overlays: MinigameOverlayManager
    running: bool

    @property
    def full_screen(self) -> bool: ...
    def toggle_full_screen(self) -> None: ...
    def frame(self, screen: pygame.Surface, events: list[pygame.Event], dt: float) -> None: ...
    def quit(self) -> None: ...


@contextlib.contextmanager
def pygame_started() -> Iterator[None]:
    """Start the display, the sound and the pads for a `with` block. Raises OSError if there is no display."""
    try:
        pygame.display.init()
    except pygame.error as error:
        raise OSError(_NO_DISPLAY.format(detail=f" ({error})")) from None
    try:
        # With no display, SDL picks a driver that draws nowhere, and says nothing.
        if pygame.display.get_driver() in ("offscreen", "dummy") and "SDL_VIDEODRIVER" not in os.environ:
            raise OSError(_NO_DISPLAY.format(detail=""))
        with contextlib.suppress(pygame.error):
            pygame.mixer.init(44100, allowedchanges=0)
        pygame.joystick.init()
        yield
    finally:
        pygame.quit()


def run_window(app: App, music: str | None = None, size: tuple[int, int] = SIZE) -> None:
    """Open the window, and run `app` until it quits. `music` is an asset to loop meanwhile."""
    for seconds in window_frames(app, music, size):
        time.sleep(seconds)


def window_frames(app: App, music: str | None = None, size: tuple[int, int] = SIZE) -> Iterator[float]:
    """`run_window`, a frame at a time. It yields the seconds to wait, which a browser must await."""
    # Ctrl-C in mid-frame could part a stake from its round, so it waits for the frame's end.
    signal.signal(signal.SIGINT, lambda *_: app.quit())
    assets, settings = app.overlays.assets, app.overlays.settings
    pygame.display.set_caption("Backroom")
    pygame.display.set_icon(assets.image("images/ui/icon.png"))
    pygame.key.set_repeat(400, 40)
    # An input method that is composing would swallow the letter keys. The terminal turns it on for itself.
    pygame.key.stop_text_input()
    if music and pygame.mixer.get_init():
        pygame.mixer.music.load(assets.path(music))
        pygame.mixer.music.set_volume(settings.music_level)
        pygame.mixer.music.play(-1)
    began, full_screen, f11_is_down = time.perf_counter(), None, False
    volume = settings.music_level
    while app.running:
        if full_screen != app.full_screen:
            _set_mode(app.full_screen, size, is_first=full_screen is None)
            full_screen = app.full_screen
        yield max(0.0, began + _FRAME - time.perf_counter())
        dt, began = time.perf_counter() - began, time.perf_counter()
        events = []
        for event in pygame.event.get():
            if event.type in (pygame.KEYDOWN, pygame.KEYUP) and event.key == pygame.K_F11:
                if event.type == pygame.KEYDOWN and not f11_is_down:
                    app.toggle_full_screen()
                f11_is_down = event.type == pygame.KEYDOWN
            else:
                events.append(event)
        screen = pygame.display.get_surface()
        assert screen is not None
        app.frame(screen, events, dt)
        # Only on a change: the call waits for as long as a minigame's music is being decoded.
        if volume != settings.music_level and pygame.mixer.get_init():
            volume = settings.music_level
            pygame.mixer.music.set_volume(volume)
        pygame.display.flip()


def _set_mode(full_screen: bool, size: tuple[int, int], *, is_first: bool) -> None:
    if is_browser() and is_first:
        # The page scales the canvas, so that a large window costs no more than a small one.
        pygame.display.set_mode(size)
    elif is_browser():
        import_module("js").toggleFullScreen()
    elif full_screen:
        # With no size, pygame takes that of the monitor which the window is on.
        pygame.display.set_mode((0, 0), pygame.FULLSCREEN)
    else:
        width, height = map(min, zip(size, *pygame.display.get_desktop_sizes(), strict=True))
        pygame.display.set_mode((width, height), pygame.RESIZABLE)
