"""Plays a sitting with a pad, in a host with a world of its own, on whatever is first on the path."""

import esper
import pygame

from backroom import DebugTerminal, InventoryComponent, MinigameOverlayManager
from backroom.testing import Pilot
from playing import WIN
from virtual_pad import virtual_pad


class Counting(esper.Processor):
    frames = 0

    def process(self, dt):
        self.frames += 1


class Host(Pilot):
    def __init__(self):
        super().__init__((640, 360))
        own = {"world": esper.World()} if hasattr(esper, "World") else {}
        self.world, self.inventory, self.counting = (
            own.get("world", esper),
            InventoryComponent(100),
            Counting(),
        )
        self.player = self.world.create_entity(self.inventory)
        self.world.add_processor(self.counting)
        self.overlays = MinigameOverlayManager(self.player, **own)
        DebugTerminal(self.overlays)

    def frame(self, events, dt):
        self.overlays.filter_events(events)
        self.overlays.process(dt)
        self.overlays.after_render(self.screen, dt)


# Stand is Y, which this pad has on a button of its own.
with Host() as host, virtual_pad(host, "a:b0,b:b1,x:b2,y:b9") as pad:
    host.overlays.request("blackjack", stack=WIN)
    host.wait_idle()
    paused_at = host.counting.frames
    host.type("10")
    for button in (0, 9):
        pad.tap(button)
    assert host.counting.frames == paused_at
    pad.tap(1)
    host.tick()
    assert host.counting.frames > paused_at
    gold = host.world.component_for_entity(host.player, InventoryComponent).gold
    print(f"{gold} gold on esper {esper.version} and pygame-ce {pygame.version.ver}")
