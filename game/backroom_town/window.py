"""Runs the game in a real window."""

import contextlib
import logging
import os
import signal
import sys
from collections.abc import Callable
from pathlib import Path

import pygame

from .game import Game

# It is called with `dt`.
EachFrame = Callable[[float], None]

_SIZE = (1280, 720)
_MUSIC = "sounds/town/town-bgm.mp3"
_NO_DISPLAY = (
    "There is no display to open a window on{detail}.\n"
    "To see Backroom without one, run: python run.py demo  (or: backroom demo)"
)


def run_window(
    save: Path, folders: list[Path], begin: Callable[[Game], EachFrame | None] | None = None
) -> int:
    """Play until the player quits. `begin` may take the game straight somewhere, and add to each frame."""
    try:
        pygame.display.init()
        # With no display, SDL picks a driver that draws nowhere, and says nothing.
        unseen = pygame.display.get_driver() in ("offscreen", "dummy") and "SDL_VIDEODRIVER" not in os.environ
        detail = ""
    except pygame.error as error:
        unseen, detail = True, f" ({error})"
    if unseen:
        print(_NO_DISPLAY.format(detail=detail), file=sys.stderr)
        return 2
    with contextlib.suppress(pygame.error):
        pygame.mixer.init(44100, allowedchanges=0)
    pygame.joystick.init()
    game = Game(save, folders=folders)
    # Ctrl-C in mid-frame could part a stake from its round, so it waits for the frame's end.
    signal.signal(signal.SIGINT, lambda *_: game.quit())
    try:
        with game.world.entered():
            each_frame = begin(game) if begin else None
        _loop(game, each_frame)
        game.close()
    except Exception as error:
        logging.getLogger("backroom.town").exception("The town stopped")
        print(f"Backroom had to stop: {error}. Your last save is kept at {save}.", file=sys.stderr)
        return 1
    finally:
        pygame.quit()
    return 0


def _loop(game: Game, each_frame: EachFrame | None) -> None:
    assets, settings = game.overlays.assets, game.overlays.settings
    pygame.display.set_caption("Backroom")
    pygame.display.set_icon(assets.image("images/ui/icon.png"))
    pygame.key.set_repeat(400, 40)
    # An input method that is composing would swallow the letter keys. The terminal turns it on for itself.
    pygame.key.stop_text_input()
    if pygame.mixer.get_init():
        pygame.mixer.music.load(assets.path(_MUSIC))
        pygame.mixer.music.set_volume(settings.music_level)
        pygame.mixer.music.play(-1)
    clock, full_screen, f11_is_down = pygame.Clock(), None, False
    volume = settings.music_level
    while game.running:
        if full_screen != game.progress.full_screen:
            full_screen = game.progress.full_screen
            _set_mode(full_screen)
        dt = clock.tick(60) / 1000
        events = []
        for event in pygame.event.get():
            if event.type in (pygame.KEYDOWN, pygame.KEYUP) and event.key == pygame.K_F11:
                if event.type == pygame.KEYDOWN and not f11_is_down:
                    game.toggle_full_screen()
                f11_is_down = event.type == pygame.KEYDOWN
            else:
                events.append(event)
        screen = pygame.display.get_surface()
        assert screen is not None
        if each_frame:
            with game.world.entered():
                each_frame(dt)
        game.frame(screen, events, dt)
        # Only on a change: the call waits for as long as a minigame's music is being decoded.
        if volume != settings.music_level and pygame.mixer.get_init():
            volume = settings.music_level
            pygame.mixer.music.set_volume(volume)
        pygame.display.flip()


def _set_mode(full_screen: bool) -> None:
    if full_screen:
        # With no size, pygame takes that of the monitor which the window is on.
        pygame.display.set_mode((0, 0), pygame.FULLSCREEN)
    else:
        width, height = map(min, zip(_SIZE, *pygame.display.get_desktop_sizes(), strict=True))
        pygame.display.set_mode((width, height), pygame.RESIZABLE)
