"""SDL's dummy drivers and the working folder's minigames, for the length of a test."""

import contextlib
import os
import sys
from collections.abc import Iterator
from pathlib import Path

import pygame

from ..locations import BUILT_IN_MINIGAMES
from ..plugins.importing import forget_module


@contextlib.contextmanager
def dummy_drivers() -> Iterator[bool]:
    """Start what is not yet running of pygame, with no window and no speaker, and stop it afterwards.

    Yields whether the display is ours to set a mode on.
    """
    before = {name: os.environ.get(name) for name in ("SDL_VIDEODRIVER", "SDL_AUDIODRIVER")}
    with contextlib.ExitStack() as stack:
        try:
            os.environ.update(dict.fromkeys(before, "dummy"))
            owns_display = not pygame.display.get_init()
            if owns_display:
                pygame.display.init()
                stack.callback(pygame.display.quit)
            if not pygame.mixer.get_init():
                with contextlib.suppress(pygame.error):
                    pygame.mixer.init(44100, buffer=256)
                    stack.callback(pygame.mixer.quit)
        finally:
            for name, value in before.items():
                os.environ.pop(name) if value is None else os.environ.update({name: value})
        yield owns_display


@contextlib.contextmanager
def local_minigames() -> Iterator[list[Path]]:
    """Yield ./minigames, if it is there. What is imported from it is forgotten afterwards."""
    folder = Path.cwd().resolve() / "minigames"
    if not folder.is_dir() or folder == BUILT_IN_MINIGAMES:
        yield []
        return
    known, parent = set(sys.modules), str(folder.parent)
    added = parent not in sys.path
    if added:
        sys.path.append(parent)
    try:
        yield [folder]
    finally:
        if added and parent in sys.path:
            sys.path.remove(parent)
        for name in sys.modules.keys() - known:
            file = getattr(sys.modules.get(name), "__file__", None)
            if file and folder in Path(file).resolve().parents:
                forget_module(name)
