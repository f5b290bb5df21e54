"""A game on a pygame._sdl2 renderer. The table is drawn off screen, and shown as a texture. Press B."""

import pygame
from pygame._sdl2.video import Renderer, Texture

from backroom import MinigameOverlayManager, Purse

pygame.init()
window = pygame.Window("Backroom", (1280, 720))
renderer, clock, state = Renderer(window), pygame.Clock(), {"gold": 100}
overlays = MinigameOverlayManager(Purse(state, "gold"))


def draw_world() -> None:
    renderer.draw_color = pygame.Color("steelblue")
    renderer.clear()
    renderer.draw_color = pygame.Color("gold")
    renderer.fill_rect((100, 540, 4 * state["gold"], 80))


def play() -> None:
    draw_world()  # the frame that lies, blurred, behind the table
    surface = pygame.Surface(window.size)
    surface.blit(renderer.to_surface())
    texture = Texture(renderer, window.size, streaming=True)

    def present() -> None:
        texture.update(surface)
        texture.draw()
        renderer.present()

    overlays.play("blackjack", surface, present=present)


running = True
while running:
    clock.tick(60)
    for event in pygame.event.get():
        if event.type == pygame.QUIT:
            running = False
        elif event.type == pygame.KEYDOWN and event.key == pygame.K_b:
            play()
    draw_world()
    renderer.present()
print(f"You leave with {state['gold']} gold.")
