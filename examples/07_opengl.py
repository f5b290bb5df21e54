"""An OpenGL game, with moderngl. The table is drawn off screen, and shown as a texture. Press B."""

import moderngl
import pygame

from backroom import MinigameOverlayManager, Purse

SIZE = (1280, 720)

pygame.init()
pygame.display.set_mode(SIZE, pygame.OPENGL | pygame.DOUBLEBUF)
gl, clock, state = moderngl.create_context(), pygame.Clock(), {"gold": 100}
overlays = MinigameOverlayManager(Purse(state, "gold"))
texture = gl.texture(SIZE, 4)
framebuffer = gl.framebuffer([texture])


def draw_world() -> None:
    gl.clear(0.2, 0.3, 0.6)
    gl.clear(0.9, 0.7, 0.2, viewport=(100, 100, 4 * state["gold"], 80))


def play() -> None:
    draw_world()  # the frame that lies, blurred, behind the table
    surface = pygame.Surface(SIZE)
    surface.blit(pygame.image.frombytes(gl.screen.read(), SIZE, "RGB", flipped=True))

    def present() -> None:
        texture.write(pygame.image.tobytes(surface, "RGBA", flipped=True))
        gl.copy_framebuffer(gl.screen, framebuffer)
        pygame.display.flip()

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
    pygame.display.flip()
print(f"You leave with {state['gold']} gold.")
