"""A 320 × 180 pixel game. It gets the pixel look and the compact layout without asking. Press B."""

import pygame

from backroom import MinigameOverlayManager, Purse

pygame.init()
screen = pygame.display.set_mode((320, 180), pygame.SCALED)
clock, font, player = pygame.Clock(), pygame.Font(None, 16), {"gold": 100}
overlays = MinigameOverlayManager(Purse(player, "gold"))

running = True
while running:
    clock.tick(60)
    for event in pygame.event.get():
        if event.type == pygame.QUIT:
            running = False
        elif event.type == pygame.KEYDOWN and event.key == pygame.K_b:
            overlays.play("blackjack", screen)
    for x in range(20):
        for y in range(12):
            screen.fill("#3e9a52" if (x + y) % 2 else "#378a4b", (16 * x, 16 * y, 16, 16))
    screen.blit(font.render(f"{player['gold']} gold. Press B.", False, "white"), (8, 8))
    pygame.display.flip()
print(f"You leave with {player['gold']} gold.")
