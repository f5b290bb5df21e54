"""Plays in a host, the test kit, the terminal and the town, on whichever esper is first on the path."""

import tempfile
from pathlib import Path

import esper

from backroom import InventoryComponent, MinigameOverlayManager, World
from backroom.testing import HeadlessWorld, check_minigame
from backroom_town.demo import TownPilot, run_demo
from playing import WIN, deal, play, through_json


class Counting(esper.Processor):
    frames = 0

    def process(self, dt):
        self.frames += 1


def hear(result):
    heard.append(result.gold)


# The host's own world, which on esper 3 is the default context.
own = {"world": esper.World()} if hasattr(esper, "World") else {}
host, inventory, counting, heard = own.get("world", esper), InventoryComponent(100), Counting(), []
player = host.create_entity(inventory)
host.add_processor(counting)
esper.set_handler("minigameClosed", hear)
overlays = MinigameOverlayManager(player, **own)
with HeadlessWorld(size=(320, 180)) as world:
    screen, theirs = world.screen.copy(), world.add(Counting())
    deal(world, WIN)
    world.overlays.restore(through_json(world.overlays.snapshot()))
    assert "ChipStack" in world.terminal.run("ecs") and "gold=90" in world.terminal.run(f"ecs {world.player}")
    play(world, ["s", "escape"])
    assert (world.inventory.gold, len(world.results)) == (110, 1) and theirs.frames
heard.clear()
spare = World()
thing, clock = spare.create_entity("thing"), spare.add_processor(Counting())
assert spare.add_component(thing, 7) == spare.remove_component(thing, int) == 7
assert spare.remove_component(thing, str) == "thing" and spare.entity_exists(thing)
spare.remove_processor(Counting)
spare.process(0)
assert clock.frames == 0 and spare.get_component(int) == []
spare.delete()
overlays.request("wheel")
for _ in range(3):
    overlays.process(0.1)
    overlays.after_render(screen, 0.1)
overlays.close()
overlays.process(0.1)
assert (counting.frames, heard) == (2, [0]) and host.component_for_entity(
    player, InventoryComponent
) is inventory
assert host.create_entity("new") == player + 1
for name in ("blackjack", "brawl", "fishing", "holdem", "stud", "wheel", "lockpick"):
    assert check_minigame(name, inputs=60) == [], name
with tempfile.TemporaryDirectory() as folder:
    run_demo(Path(folder))
    # The first town is closed but still alive, and must not hear the second's events.
    with TownPilot(Path(folder, "save.json"), (320, 180)) as first:
        first.click("Play")
    with TownPilot(Path(folder, "save.json"), (320, 180)) as second:
        second.click("Continue")
        with second.entered():
            second.overlays.request("blackjack", stack=WIN)
        second.wait_idle()
        second.type("10\n")
        assert '"wagers": [10]' in Path(folder, "save.json").read_text()
print("all is well on", esper.version)
