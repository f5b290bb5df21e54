"""The guard opens the gate to whoever leaves his table richer. Press B to sit down."""

import esper
import pygame

from backroom import InventoryComponent, MinigameOverlayManager, MinigameResult

pygame.init()
screen = pygame.display.set_mode((1280, 720))
clock, font = pygame.Clock(), pygame.Font(None, 44)

overlays = MinigameOverlayManager(esper.create_entity(InventoryComponent(gold=100)))
story = ["The guard shuffles a deck. Beat him, and you may pass. (Press B)"]


def after_the_game(result: MinigameResult) -> None:
    if result.summary:  # set if the player left before seeing how the hand ended
        story.append(result.summary)
    if result.gold > 0:
        story.append(f"The guard, {result.gold} gold poorer, opens the gate.")
    else:
        story.append("The guard grins. The gate stays shut.")


running = True
while running:
    dt = clock.tick(60) / 1000
    for event in overlays.filter_events(pygame.event.get()):
        if event.type == pygame.QUIT:
            running = False
        elif event.type == pygame.KEYDOWN and event.key == pygame.K_b:
            overlays.request("blackjack", on_close=after_the_game, reward=None)
    overlays.process(dt)
    screen.fill("dimgray")
    screen.blit(font.render("\n".join(story[-8:]), True, "white", wraplength=1200), (40, 40))
    overlays.after_render(screen, dt)
    pygame.display.flip()

overlays.close()
print(story[-1])
