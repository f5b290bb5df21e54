"""A host that draws inside its processors, in a named esper context. Press B; ` opens the terminal."""

from dataclasses import dataclass

import esper
import pygame

from backroom import DebugTerminal, InventoryComponent, MinigameOverlayManager


@dataclass
class Ball:
    x: float
    y: float
    speed: float


class Rolling(esper.Processor):
    def process(self, dt: float) -> None:
        for _, ball in esper.get_component(Ball):
            ball.x = (ball.x + ball.speed * dt) % 1280


class Rendering(esper.Processor):
    def __init__(self, screen: pygame.Surface) -> None:
        self.screen = screen

    def process(self, dt: float) -> None:
        # No flip here: that comes after `after_render`, in the loop.
        self.screen.fill("steelblue")
        for _, ball in esper.get_component(Ball):
            pygame.draw.circle(self.screen, "gold", (ball.x, ball.y), 40)


pygame.init()
screen, clock = pygame.display.set_mode((1280, 720)), pygame.Clock()

esper.switch_world("harbour")
esper.add_processor(Rolling(), priority=1)
esper.add_processor(Rendering(screen))
for row in range(7):
    esper.create_entity(Ball(0, 60 + 100 * row, 80 + 50 * row))
inventory = InventoryComponent(gold=100)
overlays = MinigameOverlayManager(esper.create_entity(inventory))
DebugTerminal(overlays)

running = True
while running:
    dt = clock.tick(60) / 1000
    for event in overlays.filter_events(pygame.event.get()):
        if event.type == pygame.QUIT:
            running = False
        elif event.type == pygame.KEYDOWN and event.key == pygame.K_b:
            overlays.request("blackjack")
    overlays.process(dt)
    overlays.after_render(screen, dt)
    pygame.display.flip()

overlays.close()
print(f"You leave the {esper.current_world} with {inventory.gold} gold.")
