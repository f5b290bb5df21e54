import os

import esper
import pygame
import pytest

from backroom import Minigame
from backroom.testing import HeadlessWorld
from playing import WIN, deal


def test_worlds_do_not_leak_into_one_another():
    before = (esper.current_world, esper.list_worlds(), pygame.display.get_init(), dict(os.environ))
    with HeadlessWorld(size=(640, 360)) as first:
        first.spawn("a component")
        first.overlays.settings.muted = True
        deal(first, WIN)
        with HeadlessWorld(gold=5, size=(800, 600)) as second:
            assert not esper.get_component(str) and not second.overlays.settings.muted
            first.press("escape")
        assert (first.inventory.gold, second.inventory.gold, first.screen.get_size()) == (110, 5, (640, 360))
    assert (esper.current_world, esper.list_worlds(), pygame.display.get_init(), dict(os.environ)) == before


def test_a_failed_click_lists_the_labels(world):
    world.open("blackjack")
    with pytest.raises(LookupError, match=r"'Dael'.*'Deal'.*'Back'"):
        world.click("Dael")


def test_an_unknown_key_names_the_near_ones(world):
    with pytest.raises(ValueError, match="Did you mean escape"):
        world.press("escpae")


def test_wait_idle_gives_up_on_an_endless_animation(world):
    def again(stage):
        stage.timeline.add(0.1, done=lambda: again(stage))

    world.open(Minigame("Restless", again))
    with pytest.raises(TimeoutError):
        world.wait_idle(timeout=0.5)


def test_a_screenshot_is_a_png_of_the_window(headless_world, tmp_path):
    headless_world.open("blackjack")
    headless_world.screenshot(tmp_path / "new" / "shot.png")
    assert pygame.image.load(tmp_path / "new" / "shot.png").get_size() == (1280, 720)
