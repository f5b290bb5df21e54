"""The smallest host. Press B to play Blackjack."""

import esper
import pygame

from backroom import InventoryComponent, MinigameOverlayManager

pygame.init()
screen = pygame.display.set_mode((1280, 720), pygame.RESIZABLE)
clock, font = pygame.Clock(), pygame.Font(None, 48)

inventory = InventoryComponent(gold=100)
overlays = MinigameOverlayManager(esper.create_entity(inventory))

running = True
while running:
    dt = clock.tick(60) / 1000
    for event in overlays.filter_events(pygame.event.get()):
        if event.type == pygame.QUIT:
            running = False
        elif event.type == pygame.KEYDOWN and event.key == pygame.K_b:
            overlays.request("blackjack")
    overlays.process(dt)  # in place of esper.process(dt)
    screen.fill("darkolivegreen")
    screen.blit(font.render(f"{inventory.gold} gold. Press B.", True, "white"), (40, 40))
    overlays.after_render(screen, dt)
    pygame.display.flip()

overlays.close()  # settles a hand that is still open
print(f"You leave with {inventory.gold} gold.")
