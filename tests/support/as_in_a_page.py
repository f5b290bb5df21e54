"""Runs the unpacked site in the working folder, with only pygame installed, and without what a browser lacks.

The arguments are the folder that holds pygame, and steps: "WORDS=KEYS" types the keys once the words show.
"""

import asyncio
import os
import sys
import threading
from pathlib import Path

os.environ.update(
    SDL_VIDEODRIVER="dummy", SDL_AUDIODRIVER="dummy", HOME=str(Path.cwd()), USERPROFILE=str(Path.cwd())
)
sys.path.append(sys.argv[1])
import pygame

sys.path[-1] = str(Path.cwd())
steps = [step.split("=") for step in sys.argv[2:]]


def refuse(thread):
    raise RuntimeError("can't start new thread")


def flip():
    """A page paints, and takes input, only when the game yields."""
    assert not unpainted, "a frame did not yield"
    unpainted.append(True)
    loop.call_soon(unpainted.clear)
    waited.append(any(text.startswith(steps[0][0]) for text in shown) if steps else False)
    assert len(waited) < 3000, f"{steps[0]} never came, but {shown}"
    shown.clear()
    if sum(waited) < 30:
        return
    waited.clear()
    keys = steps.pop(0)[1]
    if keys == "kill":
        os._exit(0)
    if keys == "quit":
        pygame.event.post(pygame.Event(pygame.QUIT))
        return
    for key in keys.replace("\n", "\r"):
        for kind in (pygame.KEYDOWN, pygame.KEYUP):
            pygame.event.post(pygame.Event(kind, key=ord(key.lower()), unicode=key))


loop, unpainted, waited, shown = asyncio.new_event_loop(), [], [], []
threading.Thread.start, pygame.display.flip, sys.platform = refuse, flip, "emscripten"
sys.modules.update(dict.fromkeys(["ctypes", "fcntl", "pygame.scrap", "pygame._sdl2.controller"]))
del pygame.scrap

import _launch

from backroom import Canvas

begin = Canvas.begin
Canvas.begin = lambda self, *size: (shown.extend(self.texts), begin(self, *size))[1]
print("started", flush=True)
loop.run_until_complete(_launch.run())
assert not steps
