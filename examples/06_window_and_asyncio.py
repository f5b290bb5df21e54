"""An asyncio game that scales a canvas into a pygame.Window, and hides the cursor. Press B."""

import asyncio

import pygame

from backroom import MinigameOverlayManager, Purse


async def main() -> None:
    pygame.init()
    pygame.display.set_mode((1, 1), pygame.HIDDEN)  # as many games do, for Surface.convert
    window, canvas = pygame.Window("Backroom", (1280, 720), resizable=True), pygame.Surface((640, 360))
    pygame.mouse.set_visible(False)
    state, font = {"coins": 100}, pygame.Font(None, 24)
    overlays = MinigameOverlayManager(Purse(state, "coins"), currency="coins")

    def present() -> None:
        window.get_surface().blit(pygame.transform.scale(canvas, window.size))
        window.flip()

    running = True
    while running:
        for event in pygame.event.get():
            if event.type in (pygame.QUIT, pygame.WINDOWCLOSE):
                running = False
            elif event.type == pygame.KEYDOWN and event.key == pygame.K_b:
                await overlays.play_async("blackjack", canvas, present=present)
        canvas.fill("sienna")
        canvas.blit(font.render(f"{state['coins']} coins. Press B.", True, "white"), (20, 20))
        present()
        await asyncio.sleep(1 / 60)
    print(f"You leave with {state['coins']} coins.")


asyncio.run(main())
