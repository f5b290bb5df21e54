"""Runs a host's script with a win and then a loss stacked, and prints what a player would wait for."""

import runpy
import sys

import pygame

from backroom.overlay.slot import Slot
from playing import LOSE, WIN

request, render, last = Slot.request, Slot.render, []


def stacked(self, name, on_close, practice, options, *more):
    return request(self, name, on_close, practice, {"stack": f"{WIN} {LOSE}", **options}, *more)


def watched(self, *frame):
    render(self, *frame)
    if not self.session:
        state = "closed"
    elif self.session.is_idle:
        state = f"gold {self.session.stage.gold}, cursor {pygame.mouse.get_visible()}"
    else:
        return
    if [state] != last:
        last[:] = [state]
        print(state, flush=True)


Slot.request, Slot.render = stacked, watched
runpy.run_path(sys.argv[1], run_name="__main__")
