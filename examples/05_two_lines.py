"""A game with no esper world, whose money is one attribute. Press B to play Blackjack."""

from dataclasses import dataclass

import pygame

from backroom import MinigameOverlayManager, Purse


@dataclass
class Player:
    money: int = 100


pygame.init()
screen = pygame.display.set_mode((1280, 720))
clock, font, player = pygame.Clock(), pygame.Font(None, 48), Player()
overlays = MinigameOverlayManager(Purse(player, "money", cap=9999))

running = True
while running:
    clock.tick(60)
    for event in pygame.event.get():
        if event.type == pygame.QUIT:
            running = False
        elif event.type == pygame.KEYDOWN and event.key == pygame.K_b:
            overlays.play("blackjack", screen)
            clock.tick()  # so that the time at the table is not one long frame
    screen.fill("darkolivegreen")
    screen.blit(font.render(f"{player.money} gold. Press B.", True, "white"), (40, 40))
    pygame.display.flip()
print(f"You leave with {player.money} gold.")
