"""A host that is set up as the variable HOST says. It plays once at B, and prints how it is left."""

import os

import pygame
from pygame._sdl2 import video

from backroom import MinigameOverlayManager, Purse
from backroom.sdl import Sdl

SIZE = (640, 360)
making, *habits = os.environ["HOST"].split()
os.environ["SDL_VIDEO_WINDOW_POS"] = "0,0"
pygame.init()


def stretching(canvas, show, target):
    def present():
        target().blit(pygame.transform.scale(canvas, target().get_size()))
        show()

    return canvas, present


def on_display(flags=0, **more):
    return pygame.display.set_mode(SIZE, flags, **more), pygame.display.flip


def in_window():
    window = pygame.Window("Game", SIZE, position=(0, 0))
    return window.get_surface(), window.flip


def on_canvas():
    pygame.display.set_mode((960, 540))
    return stretching(pygame.Surface(SIZE), pygame.display.flip, pygame.display.get_surface)


def beside_hidden_display():
    pygame.display.set_mode((1, 1), pygame.HIDDEN)
    window = pygame.Window("Game", (960, 540), position=(0, 0))
    return stretching(pygame.Surface(SIZE), window.flip, window.get_surface)


def by_renderer():
    renderer, canvas = (
        video.Renderer(pygame.Window("Game", (960, 540), position=(0, 0))),
        pygame.Surface(SIZE),
    )

    def present():
        video.Texture.from_surface(renderer, canvas).draw()
        renderer.present()

    return canvas, present


def by_opengl():
    on_display(pygame.OPENGL | pygame.SCALED)
    return pygame.Surface(SIZE), pygame.display.flip


screen, present = {
    "plain": on_display,
    "resizable": lambda: on_display(pygame.RESIZABLE | pygame.SCALED),
    "scaled": lambda: on_display(pygame.SCALED),
    "fullscreen": lambda: on_display(pygame.FULLSCREEN | pygame.SCALED),
    "vsync": lambda: on_display(vsync=1),
    "window": in_window,
    "canvas": on_canvas,
    "hidden": beside_hidden_display,
    "renderer": by_renderer,
    "opengl": by_opengl,
}[making]()
if "repeat" in habits:
    pygame.key.set_repeat(30, 20)
if "filter" in habits:
    pygame.event.set_blocked(None)
    pygame.event.set_allowed([pygame.QUIT, pygame.KEYDOWN])
if "second" in habits:
    second = pygame.Window("Tools", SIZE, position=(1280, 720))
    second.get_surface()


def set_up():
    kinds = (pygame.KEYDOWN, pygame.KEYUP, pygame.MOUSEBUTTONUP, pygame.MOUSEMOTION, pygame.JOYBUTTONDOWN)
    return [*map(pygame.event.get_blocked, kinds), pygame.key.get_repeat(), Sdl().is_text_input_on()]


player, results, before, clock = {"money": 100}, [], set_up(), pygame.Clock()
overlays = MinigameOverlayManager(Purse(player, "money"))
overlays.settings.speed = "instant"
heard = set()
print("ready", flush=True)
while not results:
    dt = clock.tick(60) / 1000
    events = pygame.event.get()
    for event in overlays.filter_events(events) if "loop" in habits else events:
        if event.type == pygame.KEYDOWN and event.key == pygame.K_b and not (results or overlays.is_open):
            if "loop" in habits:
                overlays.request("blackjack", on_close=results.append)
            else:
                overlays.play("blackjack", screen, present=present, on_close=results.append)
        elif event.type == pygame.KEYDOWN and "second" in habits and event.window is second:
            heard.add(event.key)
    screen.fill("sienna")
    overlays.after_render(screen, dt)
    present()
heard |= {event.key for event in pygame.event.get(pygame.KEYDOWN) if "second" in habits}
print(
    "left with", player["money"], "as before", set_up() == before, "heard 7", pygame.K_7 in heard, flush=True
)
