"""Runs a host's script with a player at the keys: it presses B, bets 10, and closes the window."""

import runpy
import sys
from collections import defaultdict
from itertools import count

import pygame

from backroom import MinigameOverlayManager
from backroom.testing.keyboard import typing_events
from playing import WIN

frames = count()
script = defaultdict(list, {1: typing_events("b"), 4: typing_events("10\n"), 8: [pygame.Event(pygame.QUIT)]})
request = MinigameOverlayManager.request


def flip():
    for event in script[next(frames)]:
        pygame.event.post(event)


pygame.display.flip = flip
MinigameOverlayManager.request = lambda self, name, **options: request(self, name, **{"stack": WIN} | options)
runpy.run_path(sys.argv[1], run_name="__main__")
