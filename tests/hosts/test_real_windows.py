"""Each kind of window, under real keys and clicks."""

from pathlib import Path

import pytest

from desktop import needs_x, running

pytestmark = needs_x
ROOT = Path(__file__).parents[2]
DEAL, STAND, BACK = "740 525", "740 682", "78 32"
POLLING = """
import pygame
from backroom import MinigameOverlayManager, Purse
pygame.init()
screen = pygame.display.set_mode((640, 360), pygame.SCALED)
overlays = MinigameOverlayManager(Purse({"gold": 100}, "gold"))
pygame.mouse.set_visible(False)
pygame.event.set_grab(True)
def cursor():
    return pygame.mouse.get_visible(), pygame.event.get_grab(), pygame.mouse.get_relative_mode()
while not any(event.type == pygame.KEYDOWN for event in pygame.event.get()):
    pygame.display.flip()
before = cursor()
overlays.play("blackjack", screen)
leaks = set()
for _ in range(30):
    polls = (pygame.key.get_pressed, pygame.key.get_just_pressed, pygame.key.get_just_released)
    leaks |= {poll.__name__ for poll in polls if poll()[pygame.K_ESCAPE]}
    leaks |= {"button"} if any(pygame.mouse.get_pressed()) else set()
    presses = (pygame.KEYDOWN, pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP)
    leaks |= {pygame.event.event_name(event.type) for event in pygame.event.get() if event.type in presses}
    pygame.time.wait(16)
print("leaks", sorted(leaks), "cursor as before", cursor() == before, flush=True)
"""


@pytest.mark.parametrize("number", ["05", "06", "07", "08"])
@pytest.mark.slow(keep=1)
def test_an_example_plays_a_hand_by_mouse(tmp_path, number):
    [example] = (ROOT / "examples").glob(f"{number}_*.py")
    with running(example, tmp_path) as (screen, host, until):
        until("gold 100, cursor True", "key b")
        screen.xdotool(f"key 1 0 mousemove {DEAL} click 1")
        until("gold 90")
        (red, green, blue), bar = screen.pixel(900, 200), screen.pixel(720, 32)
        assert green > 1.5 * red and green > blue and max(bar) < 80, "the felt and the purse are not on show"
        screen.xdotool(f"mousemove {STAND} sleep 0.5 click 1")
        until("gold 110")
        screen.xdotool(f"mousemove {BACK} click 1")
        until("closed")
        host.terminate()
        assert "110" in until("You leave with")


@pytest.mark.parametrize(
    "leaving", ["keydown Escape sleep 0.4 keyup Escape", f"mousemove {BACK} click --repeat 2 1"]
)
def test_what_closes_play_never_reaches_a_host_that_polls_and_its_cursor_is_put_back(tmp_path, leaving):
    (script := tmp_path / "polling.py").write_text(POLLING)
    with running(script, tmp_path) as (screen, _, until):
        until("gold 100, cursor True", "key b")
        screen.xdotool(leaving)
        assert until("leaks") == "leaks [] cursor as before True\n"


def test_a_key_that_is_held_while_leaving_play_goes_down_in_the_host_before_it_comes_up(tmp_path):
    listening = """
print("returned", flush=True)
seen = []
while "KeyUp" not in seen:
    keys = pygame.event.get([pygame.KEYDOWN, pygame.KEYUP])
    seen += [pygame.event.event_name(event.type) for event in keys if event.key == pygame.K_RIGHT]
print("seen", *seen, flush=True)
"""
    (script := tmp_path / "steering.py").write_text(POLLING.partition("leaks = set()")[0] + listening)
    with running(script, tmp_path) as (screen, _, until):
        until("gold 100, cursor True", "key b")
        screen.xdotool("keydown Right key Escape")
        until("returned")
        screen.xdotool("keyup Right")
        assert until("seen") == "seen KeyDown KeyUp\n"


def test_clicks_land_under_opengl_with_scaled(tmp_path):
    source = POLLING.replace("pygame.SCALED", "pygame.SCALED | pygame.OPENGL").replace(
        "set_grab(True)", "set_grab(False)"
    )
    (script := tmp_path / "scaled.py").write_text(
        source.replace(", screen)", ", pygame.Surface((640, 360)), present=pygame.display.flip)")
    )
    with running(script, tmp_path) as (_, _, until):
        until("gold 100, cursor True", "key b")
        # Back is here in the window, which is twice the size of the surface.
        assert until("closed", "mousemove 130 44 click 1")
