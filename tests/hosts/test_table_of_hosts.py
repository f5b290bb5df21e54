"""One sitting, by real keys and clicks, whatever the host has set up."""

from pathlib import Path

import pytest

from desktop import needs_x, running

pytestmark = needs_x
# In layout units.
STAND, LEAVE = (740, 682), (746, 448)
# There is no window manager to do this.
RESIZED = {"resizable": "1280 720", "fullscreen": "1920 1080"}
RENDERERS = [
    *(("scaled", {"SDL_RENDER_DRIVER": name}) for name in ("software", "opengl", "opengles2")),
    *(("renderer", {"SDL_RENDER_DRIVER": name}) for name in ("software", "opengl")),
    ("plain", {"SDL_FRAMEBUFFER_ACCELERATION": "opengl"}),
    ("resizable loop", {"SDL_RENDER_DRIVER": "opengl"}),
]
WINDOWS = ["fullscreen", "vsync", "window", "canvas", "hidden", "opengl"]
HABITS = [
    *(f"plain {habit} {way}" for habit in ("repeat", "filter", "second") for way in ("", "loop")),
    "window second loop",
    "hidden second repeat",
]


@pytest.mark.parametrize(
    ("host", "variables"), [*RENDERERS, *((each, {}) for each in WINDOWS + HABITS)], ids=str
)
@pytest.mark.slow(keep=1)
def test_a_sitting(tmp_path, host, variables):
    script = Path(__file__).parents[1] / "support/any_host.py"
    with running(script, tmp_path, (1920, 1080), HOST=host, **variables) as (screen, _, until):
        until("ready")
        game, _ = screen.window_at(600, 300)
        screen.xdotool(f"windowfocus --sync {game}")
        if size := RESIZED.get(host.split()[0]):
            screen.xdotool(f"windowsize --sync {game} {size}")
        until("gold 100", "key b")
        _, (width, height) = screen.window_at(600, 300)

        def click(place):
            x, y = place[0] * width // 1280, place[1] * height // 720
            screen.xdotool(f"sleep 0.5 mousemove --window {game} {x} {y} click 1")

        if "second" in host:
            tools, _ = screen.window_at(1800, 1000)
            # SDL moves the keyboard between windows only some frames after X has.
            screen.xdotool(f"windowfocus --sync {tools} key 7 sleep 1 windowfocus --sync {game} sleep 1")
        screen.xdotool("keydown 2 sleep 0.1 keyup 2 keydown 0 sleep 0.1 keyup 0 key Return")
        until("gold 80,")
        click(STAND)
        until("gold 120,")
        screen.xdotool("sleep 0.5 key Return")
        until("gold 100,", after="gold 120,")
        screen.xdotool("key Escape")
        click(LEAVE)
        assert until("left with") == f"left with 100 as before True heard 7 {'second' in host}\n"


@pytest.mark.parametrize("way", ["play(None, screen, present=print)", "after_render(screen, 0)"])
def test_an_opengl_display_is_refused_with_the_cure(tmp_path, way):
    (script := tmp_path / "host.py").write_text(f"""
import pygame
from backroom import InventoryComponent, MinigameOverlayManager
screen = pygame.display.set_mode((640, 360), pygame.OPENGL | pygame.DOUBLEBUF)
overlays = MinigameOverlayManager(InventoryComponent(100))
overlays.request("blackjack")
try:
    overlays.{way}
except ValueError as error:
    print(error, flush=True)
pygame.time.wait(60_000)
""")
    with running(script, tmp_path) as (_, _, until):
        assert "Pass a pygame.Surface" in until("OpenGL")
