"""A game on esper 2, whose world is an object. It needs `pip install "esper<3"`. Press B."""

import esper
import pygame

from backroom import InventoryComponent, MinigameOverlayManager

pygame.init()
screen, clock = pygame.display.set_mode((1280, 720)), pygame.Clock()
world = esper.World()  # type: ignore[attr-defined]
inventory = InventoryComponent(gold=100)
overlays = MinigameOverlayManager(world.create_entity(inventory), world=world)

running = True
while running:
    dt = clock.tick(60) / 1000
    for event in overlays.filter_events(pygame.event.get()):
        if event.type == pygame.QUIT:
            running = False
        elif event.type == pygame.KEYDOWN and event.key == pygame.K_b:
            overlays.request("blackjack")
    overlays.process(dt)  # in place of world.process(dt)
    screen.fill("darkolivegreen")
    overlays.after_render(screen, dt)
    pygame.display.flip()
overlays.close()
print(f"You leave with {inventory.gold} gold.")
