"""Runs a host's script with a player at the keys: it presses B, bets 10, and closes the window."""

import runpy
import sys
from collections import defaultdict
from itertools import count

import pygame

from backroom.overlay.slot import Slot
from backroom.testing.devices import typing_events
from playing import WIN

frames = count()
script = defaultdict(list, {1: typing_events("b"), 4: typing_events("10\n"), 8: [pygame.Event(pygame.QUIT)]})
request = Slot.request


def flip():
    for event in script[next(frames) % 10]:
        pygame.event.post(event)


pygame.display.flip = flip
Slot.request = lambda self, *first, **_: request(self, *first[:3], {"stack": WIN} | first[3], *first[4:])
runpy.run_path(sys.argv[1], run_name="__main__")
